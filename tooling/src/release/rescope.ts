import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shell } from "../pack.ts";
import { publishedFolders, ROOT, readManifest } from "../workspace.ts";

/** Renames the published packages, and their names in the MCP Registry, in every tracked file. */
export function rescope(scope = "", owner = scope.slice(1)): void {
  if (!/^@[a-z0-9][\w.-]*$/.test(scope) || !/^[a-zA-Z0-9-]+$/.test(owner))
    throw new Error("Usage: repo rescope @<npm scope> [<GitHub owner>]");
  const renames = publishedFolders()
    .map(readManifest)
    .flatMap(({ name, mcpName }) => [
      [name, name.replace(/^@[^/]+/, scope)] as const,
      ...(mcpName ? [[mcpName, mcpName.replace(/^[^/]+/, `io.github.${owner}`)] as const] : []),
    ]);
  for (const file of shell('git grep -lI ""', ROOT).trim().split("\n")) {
    const text = readFileSync(join(ROOT, file), "utf8");
    const renamed = renames.reduce((rest, [from, to]) => rest.replaceAll(from, to), text);
    if (renamed !== text) writeFileSync(join(ROOT, file), renamed);
  }
  shell("pnpm install --no-frozen-lockfile --config.confirmModulesPurge=false && pnpm format", ROOT);
}
