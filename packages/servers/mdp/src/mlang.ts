#!/usr/bin/env node
import { main } from "@core/mcp-kit";
import { capsuleCommand } from "./mlang/capsule.ts";
import { checkCommand } from "./mlang/check.ts";
import { initCommand } from "./mlang/init.ts";
import { server } from "./server.ts";

const USAGE = `Usage
  mlang init     ${initCommand.description}
  mlang check    ${checkCommand.description}
  mlang gateway --mode mcp [--stdio | --http --port 8080] [--base-path .mlang] [--verbose]
  mlang capsule ${capsuleCommand.usage}

The gateway is mdp-mcp and takes all of its settings: see mdp-mcp --help.`;

const [command, ...words] = process.argv.slice(2).flatMap((word) => word.split(/(?<=^--mode)=/));
const modeAt = words.indexOf("--mode");
const [, mode = "mcp"] = modeAt === -1 ? [] : words.splice(modeAt, 2);
const wantsHelp = [command, ...words].some((word) => word === "--help" || word === "-h");
if (words.includes("--verbose")) process.env.MCP_KIT_DEBUG = "1";
const rest = words.filter((word) => word !== "--verbose" && word !== "--stdio");

if (wantsHelp) {
  console.log(USAGE);
} else if (command === "--version" || command === "-V") {
  console.log(server.package.version);
} else if (command === "capsule" || command === "check" || command === "init") {
  main({ ...server, commands: [capsuleCommand, checkCommand, initCommand] }, { argv: [command, ...rest] });
} else if (command === "gateway" && mode.toLowerCase() === "mcp") {
  const withoutPort = rest.filter((word, at) => !word.startsWith("--port") && rest[at - 1] !== "--port");
  main(server, {
    argv: words.includes("--stdio") && !words.includes("--http") ? withoutPort : rest,
    launch: ["gateway"],
  });
} else {
  const fault =
    command === "gateway"
      ? `The only mode is mcp, not ${mode}.`
      : command
        ? `Unknown command ${command}.`
        : "Name a command.";
  console.error(`${fault}\n${USAGE}`);
  process.exitCode = 2;
}
