import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer, type ServerDefinition } from "@core/mcp-kit";
import { ROOT, readManifest } from "../workspace.ts";
import { registryEntry } from "./registry-entry.ts";
import { toolsPage } from "./tools-page.ts";

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export async function loadServer(folder: string): Promise<ServerDefinition> {
  return (await import(pathToFileURL(join(folder, "src/server.ts")).href)).server;
}

/** Writes the files that follow from each server's definitions, or with `check` fails where they have drifted. */
export async function generateDocs(folders: string[], { check }: { check: boolean }): Promise<void> {
  for (const folder of folders) {
    const server = await loadServer(folder);
    const files = {
      "TOOLS.md": toolsPage(server),
      "tools.snapshot.json": json(createServer(server, { env: {} }).listTools()),
      "server.json": json(registryEntry(server, readManifest(folder))),
    };
    for (const [name, text] of Object.entries(files)) {
      const path = join(folder, name);
      if (!check) writeFileSync(path, text);
      else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
        console.error(`${relative(ROOT, path)} is out of date. Run: npm run docs`);
        process.exitCode = 1;
      }
    }
  }
}
