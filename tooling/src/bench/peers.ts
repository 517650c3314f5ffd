import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shell } from "../pack.ts";
import { readManifest } from "../workspace.ts";

const PLAIN_SERVER = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";
const server = new McpServer({ name: "plain", version: "1.0.0" });
server.registerTool("echo", { description: "Echo a text.", inputSchema: { text: z.string() } }, ({ text }) => ({ content: [{ type: "text", text }] }));
await server.connect(new StdioServerTransport());`;

const PEERS = {
  "@modelcontextprotocol/server-memory": { install: "@modelcontextprotocol/server-memory", args: [] },
  "@playwright/mcp": { install: "@playwright/mcp", args: [] },
  shadcn: { install: "shadcn", args: ["mcp"] },
  "a plain SDK server": { install: "@modelcontextprotocol/sdk@1.32.3 zod@4", args: [] },
};

export type PeerName = keyof typeof PEERS;
export const PEER_NAMES = Object.keys(PEERS) as PeerName[];

/** Installs packages in a project outside the checkout on first use, and gives its folder. No install script runs. */
export function installed(packages: string): string {
  const project = join(tmpdir(), "mcp-bench-peers", packages.replace(/\W+/g, "-"));
  if (!existsSync(join(project, "package-lock.json"))) {
    mkdirSync(project, { recursive: true });
    writeFileSync(
      join(project, "package.json"),
      JSON.stringify({ name: "plain", version: "1.32.3", bin: { plain: "plain.mjs" } }),
    );
    writeFileSync(join(project, "plain.mjs"), PLAIN_SERVER);
    shell(`npm install --no-audit --no-fund --ignore-scripts ${packages}`, project);
  }
  return project;
}

export function peer(name: PeerName): { folder: string; args: string[]; version: string } {
  const { install, args } = PEERS[name];
  const project = installed(install);
  const folder = name === install ? join(project, "node_modules", name) : project;
  return { folder, args, version: readManifest(folder).version };
}
