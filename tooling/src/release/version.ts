import { writeFileSync } from "node:fs";
import { join } from "node:path";
import readChangesets from "@changesets/read";
import { shell } from "../pack.ts";
import { allFolders, publishedFolders, ROOT, readManifest } from "../workspace.ts";

/** The published packages whose bundle holds code of the named one. */
export function bundlersOf(name: string): string[] {
  const manifests = new Map(
    allFolders()
      .map(readManifest)
      .map((manifest) => [manifest.name, manifest]),
  );
  const holds = (holder: string): boolean => {
    const { dependencies, devDependencies } = manifests.get(holder) ?? {};
    const inside = Object.keys({ ...dependencies, ...devDependencies }).filter(
      (each) => manifests.has(each) && each !== "@core/tooling",
    );
    return inside.some((each) => each === name || holds(each));
  };
  return publishedFolders()
    .map((folder) => readManifest(folder).name)
    .filter(holds);
}

/** Changesets does not bump a package for its devDependencies, and those are what a server bundles. */
export async function versionPackages(): Promise<void> {
  for (const { id, summary, releases } of await readChangesets(ROOT)) {
    const bumps = new Map<string, string>(releases.map(({ name, type }) => [name, type]));
    for (const { name, type } of releases) {
      for (const bundler of bundlersOf(name)) if (type !== "none" && !bumps.has(bundler)) bumps.set(bundler, "patch");
    }
    const header = [...bumps].map(([name, type]) => `"${name}": ${type}\n`).join("");
    writeFileSync(join(ROOT, ".changeset", `${id}.md`), `---\n${header}---\n\n${summary}\n`);
  }
  console.log(shell("pnpm exec changeset version && node tooling/bin/repo.js docs", ROOT));
}
