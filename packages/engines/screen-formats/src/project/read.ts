// What a project already has, from its package.json and components.json.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import { parseEdited } from "@core/json/syntax";
import { isObject, type Json } from "@core/screen";
import type { Conventions } from "../shared/format.ts";

export interface Project {
  root: string;
  packages: Set<string>;
  /** The command that adds packages, and the one that runs a package's program. */
  add: string;
  run: string;
  /** Absent with no components.json. */
  shadcn?: Conventions & { has(component: string): boolean };
}

const MANAGERS = [
  ["pnpm-lock.yaml", "pnpm add", "pnpm dlx"],
  ["yarn.lock", "yarn add", "npx"],
  ["bun.lock", "bun add", "bunx"],
  ["bun.lockb", "bun add", "bunx"],
] as const;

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

async function shadcnOf(root: string, packages: Set<string>): Promise<Project["shadcn"]> {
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
  const packages = new Set(
    ["dependencies", "devDependencies", "peerDependencies"].flatMap((key) => Object.keys(objectAt(manifest, key))),
  );
  const [, add = "npm install", run = "npx"] =
    upwards(root, boundary).flatMap((each) => MANAGERS.filter(([lock]) => existsSync(join(each, lock))))[0] ?? [];
  return { root, packages, add, run, shadcn: await shadcnOf(root, packages) };
}
