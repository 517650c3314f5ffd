#!/usr/bin/env node
import { spawn } from "node:child_process";
import util from "node:util";
import { doctor } from "./doctor.js";
import { exitCode, ROOT, readManifest, USER_FOLDER } from "./run.js";
import { serveAll } from "./serve-all.js";
import { chooseServers, findProgram, programs, UsageError } from "./servers.js";
import { ensureBrowser, HOW_TO_GET_A_BROWSER } from "./system-programs.js";
import { build, isCheckout } from "./workspace.js";

function help() {
  const start = isCheckout ? "npm start --" : readManifest(ROOT).name;
  const width = Math.max(...programs().map(({ name }) => name.length));
  /** @param {boolean} isServer */
  const list = (isServer) =>
    programs()
      .flatMap((each) => (each.isServer === isServer ? `  ${each.name.padEnd(width)}  ${each.description}` : []))
      .join("\n");
  return `Usage
  ${start} [--servers a,b]                       Serve on loopback HTTP, and print the config for a host.
  ${start} <server> [arguments]                  Run one server's bin. Try: wireweave --help
  ${start} init --client <host> [--servers a,b]  Add servers or skills to a host. See: init --help
  ${start} doctor [--servers a,b]                Check this machine and each server.

Servers
${list(true)}

Other programs
${list(false)}`;
}

/** @param {string} bin @param {string[]} args */
function runBin(bin, args) {
  const child = spawn(process.execPath, [bin, ...args], { cwd: USER_FOLDER, stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.once(signal, () => child.kill(signal));
  return exitCode(child);
}

/** @param {string[]} words */
async function init(words) {
  const { chosen, rest } = chooseServers(words);
  if (chosen.length > 1 && rest.includes("--name"))
    throw new UsageError("--name fits one server only. Choose it with --servers.");
  if (rest.includes("--hooks") && !chosen.some(({ name }) => name === "screen"))
    throw new UsageError("--hooks checks the app with screen. Add screen to --servers.");
  let worst = 0;
  for (const { name, bin } of chosen) {
    const own = rest.filter((word) => word !== "--hooks" || name === "screen");
    worst = Math.max(worst, await runBin(bin, ["init", ...own]));
    if (worst === 2 || rest.includes("--help")) break;
  }
  return worst;
}

/** @param {string[]} words */
async function start(words) {
  const [first = "", ...rest] = words;
  if (!("parseEnv" in util)) throw new Error(`Node 20.12, or 21.7 or later, is needed; this is ${process.version}.`);
  const isCommand = ["", "help", "init", "doctor"].includes(first) || first.startsWith("-");
  const program = isCommand ? undefined : findProgram(first, programs());
  await build();
  if (program) return runBin(program.bin, rest);
  if (["help", "--help", "-h", "--version"].includes(first)) {
    console.log(first === "--version" ? readManifest(ROOT).version : help());
    return 0;
  }
  if (first === "init") return init(rest);
  if (first === "doctor") return doctor(chooseServers(rest).chosen);
  const { chosen, rest: flags } = chooseServers(words);
  if (!(await ensureBrowser())) console.error(`Going on without pictures. ${HOW_TO_GET_A_BROWSER}`);
  return serveAll(chosen, flags);
}

try {
  process.exitCode = await start(process.argv.slice(2));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(error instanceof UsageError ? 2 : 1);
}
