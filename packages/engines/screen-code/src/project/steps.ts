// What the project lacks, and what its developer does next.
import type { CodeFormat } from "../names.ts";
import { importsIn } from "../runtime.ts";
import type { CodeFile, Router } from "../writer.ts";
import { type Project, routerOf, slashed } from "./read.ts";
import type { Saved } from "./save.ts";

export interface Needs {
  components: string[];
  packages: string[];
}

export function lacking(files: CodeFile[], { packages, shadcn }: Project): Needs {
  const sources = new Set(files.flatMap(({ text, role }) => (role === "vendor" ? [] : importsIn(text))));
  const ui = `${shadcn?.ui ?? "@/components/ui"}/`;
  const components = [...sources].filter((source) => source.startsWith(ui)).map((source) => source.slice(ui.length));
  return {
    components: components.filter((name) => !shadcn?.has(name)).sort(),
    packages: ["react", "react-native", "lucide-react", "recharts"].filter(
      (name) => sources.has(name) && !packages.has(name),
    ),
  };
}

export function installSteps(to: CodeFormat, { components, packages }: Needs, project: Project): string[] {
  return [
    to === "react" && !project.shadcn && `${project.run} shadcn@latest init --base base`,
    components.length > 0 && `${project.run} shadcn@latest add ${components.join(" ")}`,
    packages.length > 0 && `${project.add} ${packages.join(" ")}`,
  ].filter((step) => typeof step === "string");
}

/** How the pages come on the screen. `outDir` ends with a slash, unless it is the root. */
export function mountSteps(to: CodeFormat, project: Project, router: Router | undefined, outDir: string): string[] {
  if (to === "adia-app") return [`Run npm start in ${outDir.slice(0, -1) || "."}. There is nothing to install.`];
  const render = `Render the default export of ${outDir}index.tsx. It takes no props.`;
  const usual = routerOf(project, to)?.usual;
  if (router?.config)
    return router.config.isFlat
      ? []
      : [
          `In ${router.config.path}, import routeConfig from ${outDir}route-config.ts and add ...routeConfig to the routes.`,
        ];
  if (router?.folder !== undefined)
    return router.name === "react-router"
      ? ["The route files are named for flatRoutes() of @react-router/fs-routes."]
      : [];
  // In framework mode an app has no router object.
  if (router?.name === "react-router" && !project.packages.has("@react-router/dev"))
    return [`Add the routeObjects of ${outDir}route-objects.ts to your router.`];
  return usual
    ? [`For real routes, export again with a routesDir, such as ${slashed(project.root, usual)}.`, render]
    : [render];
}

export function mendingSteps({ conflicts, skipped, broken }: Saved, shown: (path: string) => string): string[] {
  return [
    conflicts.length > 0 &&
      "Make each change in conflicts by hand: from base to theirs, on your lines. Then export again with resolved.",
    skipped.length > 0 &&
      "The files in skipped were kept: no export recorded them, or they need one of those. Export to another outDir to compare, or set overwrite, which keeps copies.",
    ...broken
      .slice(0, 5)
      .map(
        ([path, gone]) => `${shown(path)} imports ${shown(gone)}, which you deleted. Its newest text is under .screen.`,
      ),
  ].filter((step) => typeof step === "string");
}
