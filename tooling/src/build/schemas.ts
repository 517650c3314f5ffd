import { existsSync } from "node:fs";
import { join } from "node:path";
import { listedSchema } from "@core/mcp-kit/describe";
import { loadServer } from "../docs/generate.ts";
import { readManifest, serverFolders } from "../workspace.ts";

/** The listed schema of each tool of a package, or of the servers that it bundles, by name. */
export async function listedSchemas(folder: string): Promise<Record<string, object>> {
  const { devDependencies = {} } = readManifest(folder);
  const folders = [folder, ...serverFolders().filter((each) => readManifest(each).name in devDependencies)];
  const servers = await Promise.all(folders.filter((each) => existsSync(join(each, "src/server.ts"))).map(loadServer));
  return Object.fromEntries(servers.flatMap(({ tools }) => tools).map((tool) => [tool.name, listedSchema(tool)]));
}
