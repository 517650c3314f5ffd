import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { errorMessage } from "@core/diagnostics";
import { settingFlags, usageError } from "../cli/flags.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { findHost, HOSTS, type McpHost, type Place } from "./hosts.ts";
import { entryText, installEntry, npxCommand, type Outcome } from "./install.ts";
import { hookText, installHook } from "./install-hook.ts";
import { installSkill } from "./install-skill.ts";
import { nodeCommand } from "./node-command.ts";
import { shellLine } from "./shell.ts";
import { skillName, skillText } from "./skill-text.ts";

const hostsWith = (feature: keyof McpHost) => HOSTS.flatMap((host) => (host[feature] ? host.name : [])).join(", ");

const USAGE = `Usage: init --client <host> [--skills] [--hooks] [--user] [--name <key>] [--npx] [--force] [--print] [settings]

  --client  ${hostsWith("name")}
  --skills  Write an Agent Skill, which teaches the command line, in place of the MCP entry.
  --hooks   Also have the running app checked before the agent stops (screen only). For ${hostsWith("hooks")}.
  --user    Write the user's config, not the project's. Some hosts have no other.
  --name    The entry's key.
  --npx     Start the published package through npx, not this installed copy.
  --force   Replace an entry's command, a skill or a hook that differs.
  --print   Show what would be written, and write nothing.

Settings given as flags, such as --read-only, go into the entry. So does --lean, unless you pass --lean=false.`;

const text = { type: "string" } as const;
const on = { type: "boolean" } as const;
const OPTIONS = { client: text, name: text, skills: on, hooks: on, user: on, npx: on, force: on, print: on, help: on };

function readOptions(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw usageError(`${errorMessage(error)}\n${USAGE}`);
  }
}

interface Setup {
  runtime: Runtime;
  host: McpHost;
  options: ReturnType<typeof readOptions>;
  /** What follows `node` or `npx -y`: the bin or the package, and the settings. */
  program: string[];
  locate(place: Place): string;
}

/** One thing that `init` adds to a host. */
interface Addition {
  title: string;
  path: string;
  text: string;
  install(): Promise<Outcome>;
}

function serverEntry({ runtime, host, options, program, locate }: Setup): Addition {
  const path = locate({ project: host.projectFile, user: host.userFile });
  const start = options.npx ? npxCommand(program) : nodeCommand(program);
  const entry = { host, path, name: options.name ?? runtime.server.key, force: options.force, ...start };
  return { title: `"${entry.name}"`, path, text: entryText(entry), install: () => installEntry(entry) };
}

/** A skill's commands run in the agent's shell, which has a PATH. */
const shellStart = ({ options, program }: Setup) => [...(options.npx ? ["npx", "-y"] : ["node"]), ...program];

async function skill(setup: Setup): Promise<Addition> {
  const { runtime, host, options, locate } = setup;
  const { server, toolbox } = runtime;
  if (!host.skills) throw usageError(`${host.title} reads no skills from a folder. These do: ${hostsWith("skills")}.`);
  if (!server.skill) throw usageError(`${server.key} has no skill.`);
  if (options.name) throw usageError("--name is the key of an MCP entry, which --skills does not write.");
  const name = skillName(server);
  const path = join(locate(host.skills), name, "SKILL.md");
  const text = skillText(server, (await server.skill()).skill, shellLine(shellStart(setup)), toolbox.offered());
  return { title: `the skill "${name}"`, path, text, install: () => installSkill(path, text, options.force) };
}

function stopHook(setup: Setup): Addition {
  const { runtime, host, options, program, locate } = setup;
  const { key, stopHook: name, package: manifest } = runtime.server;
  const { hooks } = host;
  if (!name) throw usageError(`${key} has no hook. Leave out --hooks.`);
  if (!hooks) throw usageError(`--hooks cannot set up ${host.title}. It can set up: ${hostsWith("hooks")}.`);
  const node = nodeCommand(program);
  // PowerShell, which some hosts use, takes a quoted first word for a string.
  const start = options.npx || process.platform === "win32" ? shellStart(setup) : [node.command, ...node.args];
  const isOurs = (other: string) =>
    other.endsWith(` ${name}`) &&
    [manifest.name, `${key}/dist/bin.js`].some((part) => other.replaceAll("\\", "/").includes(part));
  const entry = { hooks, path: locate(hooks), command: shellLine([...start, name]), isOurs, force: options.force };
  return { title: `the ${key} hook`, path: entry.path, text: hookText(entry), install: () => installHook(entry) };
}

export async function initCommand(runtime: Runtime, words: string[], flags: Record<string, string>, launch: string[]) {
  const { server, context } = runtime;
  const options = readOptions(words);
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  if (!options.client) throw usageError(`init needs --client.\n${USAGE}`);
  if ("http" in flags || "port" in flags)
    throw usageError("init writes an entry that a host starts over stdio. Leave out --http and --port.");

  const host = findHost(options.client);
  const switches = settingFlags(server);
  const settings = Object.entries({
    ...(server.tools.some((tool) => tool.lean) && { lean: "true" }),
    ...flags,
    // Hosts start a server in any folder, so the project's path must be absolute.
    ...(context.projectDir && { "project-dir": context.projectDir }),
  }).map(([flag, value]) => (switches.get(flag) && value === "true" ? `--${flag}` : `--${flag}=${value}`));
  const setup: Setup = {
    runtime,
    host,
    options,
    program: [...(options.npx ? [server.package.name] : [realpathSync(process.argv[1] ?? ""), ...launch]), ...settings],
    locate: ({ project, user }) => (project && !options.user ? resolve(context.projectDir ?? ".", project) : user()),
  };
  const additions = [
    options.skills ? await skill(setup) : serverEntry(setup),
    ...(options.hooks ? [stopHook(setup)] : []),
  ];
  for (const { title, path, text, install } of additions) {
    if (options.print) {
      console.log(text);
      continue;
    }
    const restart = `Restart ${host.title} to load it.`;
    const messages = {
      added: `Added ${title} to ${path}. ${restart}`,
      replaced: `Replaced ${title} in ${path}. ${restart}`,
      unchanged: `${path} already has ${title}.`,
    };
    console.log(messages[await install()]);
  }
  if (options.hooks && !options.print && host.hooks?.advice) console.log(host.hooks.advice);
  return 0;
}
