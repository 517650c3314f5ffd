import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { errorMessage } from "@core/diagnostics";
import { settingFlags, usageError } from "../cli/flags.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { findHost, HOSTS } from "./hosts.ts";
import { entryText, installEntry, npxCommand } from "./install.ts";
import { nodeCommand } from "./node-command.ts";

const USAGE = `Usage: init --client <host> [--user] [--name <key>] [--npx] [--force] [--print] [settings]

  --client  ${HOSTS.map((host) => host.name).join(", ")}
  --user    Write the user's config, not the project's. Some hosts have no other.
  --name    The entry's key.
  --npx     Start the published package through npx, not this installed copy.
  --force   Replace the command of an entry that has other settings.
  --print   Show the entry and write nothing.

Settings given as flags, such as --read-only, go into the entry. So does --lean, unless you pass --lean=false.`;

const text = { type: "string" } as const;
const on = { type: "boolean" } as const;

function readOptions(args: string[]) {
  try {
    return parseArgs({ args, options: { client: text, name: text, user: on, npx: on, force: on, print: on, help: on } })
      .values;
  } catch (error) {
    throw usageError(`${errorMessage(error)}\n${USAGE}`);
  }
}

export async function initCommand(
  { server, context }: Runtime,
  words: string[],
  flags: Record<string, string>,
  launch: string[],
) {
  const options = readOptions(words);
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  if (!options.client) throw usageError(`init needs --client.\n${USAGE}`);
  if ("http" in flags || "port" in flags)
    throw usageError("init writes an entry that a host starts over stdio. Leave out --http and --port.");

  const host = findHost(options.client);
  const projectFile = options.user ? undefined : host.projectFile;
  const path = projectFile ? resolve(context.projectDir ?? ".", projectFile) : host.userFile();
  const switches = settingFlags(server);
  // Hosts start a server in any folder, so the project's path must be whole.
  const isLean = server.tools.some((tool) => tool.lean);
  const settings = Object.entries({
    ...(isLean && { lean: "true" }),
    ...flags,
    ...(context.projectDir && { "project-dir": context.projectDir }),
  }).map(([flag, value]) => (switches.get(flag) && value === "true" ? `--${flag}` : `--${flag}=${value}`));
  const start = options.npx
    ? npxCommand([server.package.name, ...settings])
    : nodeCommand([realpathSync(process.argv[1] ?? ""), ...launch, ...settings]);
  const entry = { host, path, name: options.name ?? server.key, force: options.force, ...start };
  if (options.print) {
    console.log(entryText(entry));
    return 0;
  }
  const outcome = await installEntry(entry);
  const said = {
    added: `Added "${entry.name}" to`,
    replaced: `Replaced "${entry.name}" in`,
    unchanged: `"${entry.name}" is already in`,
  };
  console.log(`${said[outcome]} ${path}.${outcome === "unchanged" ? "" : ` Restart ${host.title} to load it.`}`);
  return 0;
}
