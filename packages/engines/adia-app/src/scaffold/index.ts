import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import { findUp, isInside } from "@core/files";
import { type Bounded, dependenciesOf, posixPath } from "../project.ts";
import { FRAMEWORKS, type Framework, KIT_PACKAGE, type Shell } from "../vocabulary.ts";
import { appAround, appBelow } from "./app.ts";
import { componentConnections, pageConnections } from "./connect.ts";
import { elementFiles } from "./element.ts";
import { namesFor } from "./names.ts";
import { pageFiles } from "./page.ts";
import { entryOf, spaFiles } from "./spa.ts";
import { ssrFiles } from "./ssr.ts";
import { VENDOR, vendorFiles } from "./vendor.ts";
import { type Files, refuseOthersPage, writeFiles } from "./write.ts";

export interface ScaffoldOptions extends Bounded {
  name: string;
  /** An absolute path. Nothing is written outside it. */
  outDir: string;
  force?: boolean;
}

const shellWord = (path: string) => (/^[\w/\\:.-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

export async function scaffoldApp(
  options: ScaffoldOptions & { mode?: "spa" | "ssr"; framework?: Framework; shell?: Shell },
) {
  const { outDir, force, framework, shell = "none", mode = "spa" } = options;
  const names = namesFor(options.name);
  const root = join(outDir, names.slug);
  if (mode === "spa") {
    await refuseOthersPage(join(root, entryOf(names)), names.title, options);
    const result = await writeFiles(outDir, root, { ...spaFiles(names, shell), ...(await vendorFiles()) }, force);
    const warnings = framework ? [`framework is used only with mode "ssr", so this is a static app.`] : undefined;
    return {
      ...result,
      entry: entryOf(names) as string | null,
      next: [`cd ${shellWord(root)}`, "npm start"],
      warnings,
    };
  }
  if (!framework) throw new UserError("INVALID_ARGUMENTS", `mode "ssr" needs a framework: ${FRAMEWORKS.join(", ")}.`);
  const { files, install } = ssrFiles(names, framework, shell);
  return { ...(await writeFiles(outDir, root, files, force)), entry: null, next: [install], warnings: undefined };
}

/** Where code in `outDir` finds the kit: a copy above it, the project's npm package, or else a new copy. */
async function kitFor({
  outDir,
  boundary,
}: ScaffoldOptions): Promise<{ from?: (folder: string) => string; toVendor: boolean }> {
  const found = findUp(outDir, `${VENDOR}/kit.js`, { boundary });
  const project = found ? undefined : findUp(outDir, "package.json", { boundary });
  if (project && KIT_PACKAGE in ((await dependenciesOf(project, { boundary })) ?? {})) return { toVendor: false };
  return {
    from: (folder) => posixPath(folder, join(found ?? outDir, VENDOR)).replace(/^(?!\.)/, "./"),
    toVendor: !found,
  };
}

async function writeWithKit({ outDir, force }: ScaffoldOptions, files: Files, toVendor: boolean) {
  const { written, ...result } = await writeFiles(
    outDir,
    outDir,
    { ...files, ...(toVendor && (await vendorFiles())) },
    force,
  );
  const vendored = written.filter((file) => !(file in files));
  return { ...result, written: written.filter((file) => file in files), ...(vendored.length > 0 && { vendored }) };
}

export async function scaffoldPage({ duo, ...given }: ScaffoldOptions & { duo?: boolean }) {
  const names = namesFor(given.name);
  const app = (await appAround(given.outDir, given)) ?? (await appBelow(given.outDir, given));
  // Given the app itself or the folder that holds it, the page goes beside the app's first one.
  const folder = app && isInside(app.src, given.outDir) ? app.src : given.outDir;
  const options = { ...given, outDir: folder };
  if (folder === app?.src && names.slug === "index")
    throw new UserError("NAME_TAKEN", "Nothing was written: index.html is the app's first page. Choose another name.");
  const entry = `${names.slug}.html`;
  await refuseOthersPage(join(folder, entry), names.title, options);
  const { from, toVendor } = await kitFor(options);
  const kit = from?.(folder);
  return {
    ...(await writeWithKit(options, pageFiles(names, { app, folder, kit }, duo), toVendor)),
    entry,
    connect: pageConnections(app, folder, names),
    next: kit ? [`adia-factory-mcp call verify_surface --path ${shellWord(join(folder, entry))}`] : ["npm run dev"],
  };
}

export async function scaffoldComponent(options: ScaffoldOptions) {
  const names = namesFor(options.name);
  const { from, toVendor } = await kitFor(options);
  const imports = from
    ? `import { defineIfFree, UIElement } from "${from(join(options.outDir, "components", names.tag))}/kit.js";`
    : `import { UIElement } from "${KIT_PACKAGE}/core/element";\nimport { defineIfFree } from "${KIT_PACKAGE}/core/register";`;
  const starter = {
    markup: `<card-ui>\n  <section><text-ui>${names.title}</text-ui></section>\n</card-ui>`,
    setup: "",
    css: "",
  };
  const connect = componentConnections(await appAround(options.outDir, options), options.outDir, names);
  return { ...(await writeWithKit(options, elementFiles(names, starter, imports), toVendor)), tag: names.tag, connect };
}

/** A static app's files, for a caller that brings its own screens. Nothing is written. */
export async function appFiles(name: string) {
  const names = namesFor(name);
  return { names, entry: entryOf(names), files: { ...spaFiles(names, "none"), ...(await vendorFiles()) } };
}
