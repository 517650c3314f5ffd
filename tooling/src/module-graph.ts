import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { allFolders, ROOT, readManifest } from "./workspace.ts";

/** What each layer's source may import. */
const MAY_IMPORT: Record<string, string[]> = {
  apps: ["servers", "mcp-kit", "engines", "platform"],
  servers: ["mcp-kit", "engines", "platform"],
  "mcp-kit": ["platform"],
  engines: ["engines", "platform"],
  platform: ["platform"],
  tooling: ["mcp-kit", "platform"],
};

function layerOf(path: string): string {
  const [top = "", second = ""] = relative(ROOT, path).split(sep);
  return top === "packages" ? second : top;
}

/** Why `file` may not import `specifier`, or `undefined` when it may. */
export function importFault(file: string, specifier: string, folders = allFolders()): string | undefined {
  const layer = layerOf(file);
  if (specifier.startsWith("@modelcontextprotocol/") && layer !== "mcp-kit" && layer !== "tooling")
    return "only the kit imports an MCP SDK";
  // The launcher runs before anything is installed, so it takes its finders by path.
  if (specifier.endsWith("/find-postgres.js") && layer === "apps") return undefined;
  const owner = (path: string) => folders.find((folder) => path.startsWith(folder + sep));
  const target = specifier.startsWith(".")
    ? owner(resolve(dirname(file), specifier))
    : specifier.startsWith("@") &&
      folders.find((folder) => `${specifier}/`.startsWith(`${readManifest(folder).name}/`));
  if (!target || target === owner(file) || MAY_IMPORT[layer]?.includes(layerOf(target))) return undefined;
  return `${layer} may not import from ${layerOf(target)}`;
}

export function moduleGraphFaults(): string[] {
  const folders = allFolders();
  return folders
    .filter((folder) => layerOf(folder) in MAY_IMPORT)
    .flatMap((folder) =>
      readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" }).map((name) => join(folder, "src", name)),
    )
    .filter((file) => /(?<!\.test)\.[jt]s$/.test(file))
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles.flatMap(({ fileName }) => {
        const fault = importFault(file, fileName, folders);
        return fault ? `${relative(ROOT, file)} imports ${fileName}: ${fault}` : [];
      }),
    );
}
