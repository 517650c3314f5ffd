// What a project already has, from its package.json and components.json.
import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { UserError } from "@core/diagnostics";
import { findUp, isInside, readText } from "@core/files";
import { parseEdited } from "@core/json/syntax";
import { isObject, type Json } from "@core/screen";
import type { CodeFormat } from "../names.ts";
import type { Conventions, Router, RouterName } from "../writer.ts";

export interface Project {
  root: string;
  /** By name, the range of versions that it asks for. */
  packages: Map<string, string>;
  /** The command that adds packages, and the one that runs a package's program. */
  add: string;
  run: string;
  /** Absent with no components.json. */
  shadcn?: Conventions & { unsupported?: string; has(component: string): boolean };
}

const MANAGERS = [
  ["pnpm-lock.yaml", "pnpm add", "pnpm dlx"],
  ["yarn.lock", "yarn add", "npx"],
  ["bun.lock", "bun add", "bunx"],
  ["bun.lockb", "bun add", "bunx"],
] as const;

/** By target, each router with a package that shows it, the one to import from, and the name of its folder. */
const ROUTERS: Record<CodeFormat, [name: RouterName, sign: string, source: string, folder: string][]> = {
  react: [
    ["next", "next", "next/navigation", "app"],
    ["tanstack", "@tanstack/react-router", "@tanstack/react-router", "routes"],
    ["react-router", "react-router", "react-router", "routes"],
    ["react-router", "react-router-dom", "react-router-dom", "routes"],
  ],
  "react-native": [["expo", "expo-router", "expo-router", "app"]],
  "adia-app": [],
};
const LAYOUT_FILES = ["layout.tsx", "route.tsx", "__root.tsx", "root.tsx"];

export const slashed = (from: string, to: string) => relative(from, to).replaceAll(sep, "/");

const objectAt = (value: unknown, key: string): Json => (isObject(value) && isObject(value[key]) ? value[key] : {});

async function jsonAt(path: string): Promise<Json | undefined> {
  const text = await readText(path);
  if (text === undefined) return undefined;
  const { value, fault = "it holds another value" } = parseEdited(text);
  if (isObject(value)) return value;
  throw new UserError("INVALID_PROJECT", `${path} is not a JSON object (${fault}). Mend it, and export again.`);
}

function upwards(folder: string, boundary: string | undefined): string[] {
  if (!isInside(folder, boundary)) return [];
  return dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder), boundary)];
}

/** The folders that an import alias may stand for. */
async function foldersOf(alias: string, root: string): Promise<string[]> {
  const folders = ["src", "", "app"].map((base) => join(root, base, alias.replace(/^[@~#]\/?/, "")));
  for (const name of ["tsconfig.json", "tsconfig.app.json", "jsconfig.json"]) {
    const options = objectAt(await jsonAt(join(root, name)), "compilerOptions");
    for (const [pattern, targets] of Object.entries(objectAt(options, "paths"))) {
      const start = pattern.replace(/\*$/, "");
      if (alias.startsWith(start) && Array.isArray(targets))
        folders.push(
          ...targets.map((target) =>
            join(root, String(options.baseUrl ?? ""), String(target).replace("*", alias.slice(start.length))),
          ),
        );
    }
  }
  return folders;
}

/** What in a components.json our code would not compile with. */
function unsupportedIn(config: Json): string | undefined {
  const { style, tsx, iconLibrary = "lucide" } = config;
  const { prefix } = objectAt(config, "tailwind");
  if (String(style).startsWith("aria-")) return `the style "${style}" (React Aria). Base UI and Radix are supported`;
  if (tsx === false) return '"tsx": false. The export is TypeScript';
  if (prefix) return `the Tailwind prefix "${prefix}". The export's classes have none`;
  return iconLibrary === "lucide" ? undefined : `the icon library "${iconLibrary}". The export uses lucide`;
}

async function shadcnOf(root: string, packages: Project["packages"]): Promise<Project["shadcn"]> {
  const config = await jsonAt(join(root, "components.json"));
  if (!config) return undefined;
  const aliases = objectAt(config, "aliases");
  const ui = String(aliases.ui ?? `${aliases.components ?? "@/components"}/ui`);
  const folders = await foldersOf(ui, root);
  return {
    ui,
    utils: String(aliases.utils ?? "@/lib/utils"),
    rsc: config.rsc === true || packages.has("next"),
    isBaseUi: String(config.style).startsWith("base-"),
    unsupported: unsupportedIn(config),
    has: (component) =>
      folders.some((folder) => [".tsx", ".jsx", "/index.tsx"].some((end) => existsSync(join(folder, component + end)))),
  };
}

/** The project around `folder`: the nearest with a package.json or a components.json, or else `otherwise`. */
export async function projectAround(folder: string, otherwise: string, boundary?: string): Promise<Project> {
  const above = upwards(folder, boundary);
  const root =
    above.find((each) => ["package.json", "components.json"].some((name) => existsSync(join(each, name)))) ?? otherwise;
  const manifest = await jsonAt(join(root, "package.json"));
  const packages = new Map(
    ["peerDependencies", "devDependencies", "dependencies"]
      .flatMap((key) => Object.entries(objectAt(manifest, key)))
      .map(([name, range]) => [name, String(range)]),
  );
  const [, add = "npm install", run = "npx"] =
    upwards(root, boundary).flatMap((each) => MANAGERS.filter(([lock]) => existsSync(join(each, lock))))[0] ?? [];
  return { root, packages, add, run, shadcn: await shadcnOf(root, packages) };
}

/** The project's router, and the folder of its route files where it has one. */
export function routerOf({ root, packages }: Project, to: CodeFormat) {
  const [name, , source = "", folder = ""] = ROUTERS[to].find(([, sign]) => packages.has(sign)) ?? [];
  const usual = ["src", "", "app"].map((above) => join(root, above, folder)).find((each) => existsSync(each));
  // Next's older router has no such folder.
  return name && (usual || name !== "next") ? { name, package: source, folder, usual } : undefined;
}

async function routeConfigOf({ root, packages }: Project, routesDir: string): Promise<Router["config"]> {
  const app = packages.has("@react-router/dev") && findUp(routesDir, "root.tsx", { boundary: root });
  const text = app && (await readText(join(app, "routes.ts")));
  if (!app || !text) return undefined;
  const folder = slashed(app, routesDir);
  return {
    path: slashed(root, join(app, "routes.ts")),
    folder,
    isFlat: folder === "routes" && /\bflatRoutes\(/.test(text),
  };
}

async function routesIn(
  project: Project,
  to: CodeFormat,
  outDir: string,
  routesDir?: string,
): Promise<Router | undefined> {
  const found = routerOf(project, to);
  if (!found && routesDir)
    throw new UserError(
      "NO_ROUTER",
      `routesDir is for Next's app router, TanStack Router, React Router and Expo Router, and ${project.root} has none for ${to}. Leave it out.`,
    );
  const router = found && { name: found.name, package: found.package };
  if (!found || !router || !routesDir) return router;
  const parts = slashed(project.root, routesDir).split("/");
  const layouts = upwards(routesDir, project.root).flatMap((folder) =>
    LAYOUT_FILES.map((name) => readText(join(folder, name))),
  );
  return {
    ...router,
    config: await routeConfigOf(project, routesDir),
    folder: slashed(outDir, routesDir),
    above: parts.includes(found.folder) ? parts.slice(parts.indexOf(found.folder) + 1) : [],
    hasMain: (await Promise.all(layouts)).some((text) => /<main\b/.test(text ?? "")),
  };
}

export async function conventionsOf(
  project: Project,
  to: CodeFormat,
  outDir: string,
  routesDir?: string,
): Promise<Conventions> {
  const { packages, shadcn, root } = project;
  if (to === "react" && shadcn?.unsupported)
    throw new UserError(
      "UNSUPPORTED_PROJECT",
      `${join(root, "components.json")} has ${shadcn.unsupported}. Nothing was written.`,
    );
  return {
    // These two are what `shadcn init` sets up in a project that has none.
    rsc: packages.has("next"),
    isBaseUi: true,
    ...shadcn,
    isTailwind3: /^\D*3\b/.test(packages.get("tailwindcss") ?? ""),
    hasSafeArea: packages.has("react-native-safe-area-context"),
    router: await routesIn(project, to, outDir, routesDir),
  };
}
