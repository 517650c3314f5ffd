#!/usr/bin/env node
import pkg from "../package.json";

const SERVERS = new Map([
  ["gen-ui", () => import("@core/adia-gen-ui-mcp/definition")],
  ["protocol", () => import("@core/adia-protocol-mcp/definition")],
  ["factory", () => import("@core/adia-factory-mcp/definition")],
]);

const MENU = `Usage: adia-mcp <server> [arguments]

  gen-ui    Turn a sentence into A2UI, then preview and refine it.
  protocol  Validate an A2UI document.
  factory   Scaffold, audit and verify an app built on the Adia components.

For a server's commands and settings: adia-mcp <server> --help`;

const [name = "--help", ...argv] = process.argv.slice(2);
const load = SERVERS.get(name);
if (load) {
  const [{ main }, { server }] = await Promise.all([import("@core/mcp-kit"), load()]);
  await main(server, { argv, launch: [name] });
} else if (/^(--help|-h|help)$/.test(name)) console.log(MENU);
else if (/^(--version|-v)$/.test(name)) console.log(pkg.version);
else {
  console.error(`adia-mcp: there is no server "${name}".\n\n${MENU}`);
  process.exitCode = 2;
}
