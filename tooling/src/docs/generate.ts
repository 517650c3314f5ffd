import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer, type ServerDefinition } from "@core/mcp-kit";
import { ROOT, readManifest } from "../workspace.ts";
import { pluginManifests, pluginSkill } from "./plugin.ts";
import { registryEntry } from "./registry-entry.ts";
import { jointToolsPage, toolsPage } from "./tools-page.ts";

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export async function loadServer(folder: string): Promise<ServerDefinition> {
  return (await import(pathToFileURL(join(folder, "src/server.ts")).href)).server;
}

async function adiaPage(): Promise<string> {
  const commands = ["gen-ui", "protocol", "factory"];
  const load = (command: string) => loadServer(join(ROOT, `packages/servers/adia-${command}`));
  return jointToolsPage("adia-mcp", await Promise.all(commands.map(async (command) => [command, await load(command)])));
}

/** Writes the files that follow from each server's definitions, or with `check` fails where they have drifted. */
export async function generateDocs(folders: string[], { check }: { check: boolean }): Promise<void> {
  const files = new Map([[join(ROOT, "apps/adia-mcp/TOOLS.md"), await adiaPage()]]);
  for (const [path, manifest] of pluginManifests()) files.set(path, json(manifest));
  for (const folder of folders) {
    const server = await loadServer(folder);
    if (server.skill) files.set(...(await pluginSkill(server, folder)));
    files.set(join(folder, "TOOLS.md"), toolsPage(server));
    files.set(join(folder, "tools.snapshot.json"), json(createServer(server, { env: {} }).listTools()));
    const script = join(folder, "scripts/docs.ts");
    const own: Record<string, string> = existsSync(script) ? (await import(pathToFileURL(script).href)).files : {};
    for (const [path, text] of Object.entries(own)) files.set(join(folder, path), text);
    files.set(join(folder, "server.json"), json(registryEntry(server, readManifest(folder))));
  }
  for (const [path, text] of files) {
    if (!check) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
      console.error(`${relative(ROOT, path)} is out of date. Run: npm run docs`);
      process.exitCode = 1;
    }
  }
}
