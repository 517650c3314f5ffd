import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  license?: string;
  bin?: Record<string, string>;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  mcpName?: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function packagesIn(...parents: string[]): string[] {
  return parents
    .map((parent) => join(ROOT, parent))
    .flatMap((parent) => (existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : []))
    .filter((folder) => existsSync(join(folder, "package.json")));
}

export const serverFolders = () => packagesIn("packages/servers");
export const publishedFolders = () =>
  packagesIn("packages/servers", "apps").filter((folder) => !readManifest(folder).private);
export const allFolders = () => [
  join(ROOT, "packages/mcp-kit"),
  join(ROOT, "tooling"),
  ...packagesIn("packages/platform", "packages/engines", "packages/servers", "apps"),
];

/** The file of one of a package's bins. By default, the bin that has the package's name. */
export function binPath(folder: string, name?: string): string {
  const { bin = {}, name: packageName } = readManifest(folder);
  // npm's short form, which a peer in the benchmark uses.
  if (typeof bin === "string") return join(folder, bin);
  const file = name ? bin[name] : (bin[packageName.replace(/^@[^/]+\//, "")] ?? Object.values(bin)[0]);
  if (!file) throw new Error(`${packageName} has no bin ${name ?? ""}`);
  return join(folder, file);
}
