import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { ServerDefinition } from "@core/mcp-kit";
import { listedSchema } from "@core/mcp-kit/describe";
import { readManifest, serverFolders } from "../workspace.ts";

/** The listed schema of each tool of a package, or of the servers that it bundles, by name. */
export async function listedSchemas(folder: string): Promise<Record<string, object>> {
  const { devDependencies = {} } = readManifest(folder);
  const files = [folder, ...serverFolders().filter((each) => readManifest(each).name in devDependencies)]
    .map((each) => join(each, "src/server.ts"))
    .filter(existsSync);
  const modules: { server?: ServerDefinition }[] = await Promise.all(
    files.map((file) => import(pathToFileURL(file).href)),
  );
  return Object.fromEntries(
    modules.flatMap(({ server }) => server?.tools ?? []).map((tool) => [tool.name, listedSchema(tool)]),
  );
}
