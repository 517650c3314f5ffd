import { closest } from "@core/diagnostics";
import { binName, type ServerDefinition } from "../definition/server.ts";
import { Runtime } from "../runtime/runtime.ts";
import { callCommand, claimsFlag } from "./call.ts";
import { doctorCommand } from "./doctor.ts";
import { settingFlags, takeFlags, usageError } from "./flags.ts";
import { helpText } from "./help.ts";
import { toolsCommand } from "./tools.ts";

const KIT_COMMANDS = ["tools", "call", "init", "doctor"];

/** Runs any command line that does not serve, and gives its exit code. */
export async function runCommand(server: ServerDefinition, argv: string[], launch: string[]): Promise<number> {
  const { flags, words } = takeFlags(server, argv, (flag, before) => claimsFlag(server, flag, before));
  const [name = "", ...rest] = words;
  if (["--help", "-h", "help"].includes(name) || (["tools", "call"].includes(name) && rest[0] === "--help")) {
    console.log(helpText(server));
    return 0;
  }
  if (name === "--version" || name === "-v") {
    console.log(server.package.version);
    return 0;
  }
  const own = server.commands?.find((command) => command.name === name);
  if (!own && !KIT_COMMANDS.includes(name)) throw unknownWord(server, name);

  const runtime = new Runtime(server, "cli", { flags });
  const interrupt = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupt.abort());
  const channel = { signal: interrupt.signal, host: { notify: (message: string) => runtime.log(message) } };
  try {
    if (own) return await own.run(rest, runtime.contextFor(channel));
    if (name === "tools") return toolsCommand(runtime, rest);
    if (name === "call") return await callCommand(runtime, rest, channel);
    if (name === "doctor") return await doctorCommand(runtime, runtime.contextFor(channel));
    const { initCommand } = await import("../init/command.ts");
    return await initCommand(runtime, rest, flags, launch);
  } finally {
    await runtime.close();
  }
}

function unknownWord(server: ServerDefinition, word: string) {
  const flags = [...settingFlags(server).keys(), "help", "version"].map((flag) => `--${flag}`);
  const commands = [...KIT_COMMANDS, ...(server.commands ?? []).map((command) => command.name)];
  const isTool = server.tools.some((tool) => tool.name === word);
  const meant = isTool ? `call ${word}` : closest(word.split("=")[0] ?? "", word.startsWith("-") ? flags : commands);
  const kind = word.startsWith("-") ? "flag" : "command";
  return usageError(`Unknown ${kind} ${word}.${meant ? ` Did you mean ${meant}?` : ""} See ${binName(server)} --help.`);
}
