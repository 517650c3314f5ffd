import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publishedFolders, ROOT, readManifest } from "../workspace.ts";

export const releasedFile = (folder: string) => join(ROOT, "tooling/released", `${basename(folder)}.txt`);

const declarations = (folder: string) =>
  readManifest(folder).exports?.["."] ? readFileSync(join(folder, "dist/index.d.ts"), "utf8") : "";

/** The values and types that a built package's entry exports. */
export function exportedNames(folder: string): string[] {
  const lists = declarations(folder).matchAll(/^export (?:type )?\{(.*)\};$/gm);
  return [...lists].flatMap(([, list = ""]) => list.split(",").flatMap((each) => each.trim().split(" ").at(-1) ?? []));
}

/** All that another program can be written against, a line for each. Lines may be added; a released one stays. */
export async function surfaceOf(folder: string): Promise<string[]> {
  const { bin = {}, exports = {} } = readManifest(folder);
  const generated = (file: string, none: unknown) =>
    existsSync(join(folder, file)) ? JSON.parse(readFileSync(join(folder, file), "utf8")) : none;
  const library: object = exports["."] ? await import(pathToFileURL(join(folder, "dist/index.js")).href) : {};
  const tools: { name: string; inputSchema: { properties: object; required?: string[] } }[] = generated(
    "tools.snapshot.json",
    [],
  );
  const variables: { name: string }[] = generated("server.json", {}).packages?.[0].environmentVariables ?? [];
  const types = declarations(folder);
  const isPublic = (method: string) => !new RegExp(`(private|protected) (abstract )?${method}\\b`).test(types);
  return [
    ...Object.keys(bin).map((name) => `bin ${name}`),
    ...Object.keys(exports).map((path) => `path ${path}`),
    ...exportedNames(folder).map((name) => `declared ${name}`),
    ...Object.entries(library).flatMap(([name, value]) => [
      `${typeof value} ${name}`,
      ...methodsOf(value?.prototype)
        .filter(isPublic)
        .map((method) => `method ${name}.${method}`),
    ]),
    ...variables.map(({ name }) => `variable ${name}`),
    ...tools.flatMap(({ name, inputSchema: { properties, required = [] } }) => [
      `tool ${name}`,
      ...Object.keys(properties).flatMap((key) => [
        `argument ${name} ${key}`,
        ...(required.includes(key) ? [] : [`optional ${name} ${key}`]),
      ]),
    ]),
  ];
}

function methodsOf(prototype: object | undefined): string[] {
  if (!prototype || prototype === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");
  return [...new Set([...own, ...methodsOf(Object.getPrototypeOf(prototype))])];
}

export async function recordSurfaces(): Promise<void> {
  for (const folder of publishedFolders())
    writeFileSync(releasedFile(folder), `${(await surfaceOf(folder)).join("\n")}\n`);
}
