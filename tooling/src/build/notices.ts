import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "../workspace.ts";

/** The licence of each third-party package that a bundle holds code or data of. */
export function notices(inputs: string[]): string {
  const folders = new Set(inputs.map((input) => input.replaceAll("\\", "/")).flatMap(originsOf));
  const sections = [...folders].map((folder) => {
    const { name, version, license = "no licence stated" } = readManifest(folder);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)(\.|-|$)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
    return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${["# Third-party notices", ...new Set(sections.sort())].join("\n\n")}\n`;
}

function originsOf(input: string): string[] {
  const installed = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
  if (installed) return [installed];
  // An engine's generated data is made from its development dependencies.
  const engine = /^(.*)\/generated\//.exec(input)?.[1];
  if (!engine || !existsSync(join(engine, "package.json"))) return [];
  return Object.keys(readManifest(engine).devDependencies ?? {})
    .filter((name) => !/^@(core|types)\/|^(esbuild|playwright-core)$/.test(name))
    .map((name) => realpathSync(join(engine, "node_modules", name)).replaceAll("\\", "/"));
}
