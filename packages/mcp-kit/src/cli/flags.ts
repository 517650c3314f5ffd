import { UserError } from "@core/diagnostics";
import type { ServerDefinition } from "../definition/server.ts";
import { allSettings } from "../runtime/settings.ts";

/** The bin exits with 2 on this error. */
export function usageError(message: string): UserError {
  return new UserError("USAGE", message);
}

export function splitFlag(word: string): { name: string; value: string | undefined } | undefined {
  const found = /^--([^=]+)(?:=(.*))?$/s.exec(word);
  return found?.[1] ? { name: found[1], value: found[2] } : undefined;
}

/** Every flag that sets a setting, and whether it is a switch. */
export function settingFlags(server: ServerDefinition): Map<string, boolean> {
  const flags = new Map([["http", true]]);
  for (const { flag, isSwitch } of allSettings(server)) if (flag) flags.set(flag, isSwitch ?? false);
  for (const alias of server.settingAliases ?? []) if (alias.flag) flags.set(alias.flag, alias.for.isSwitch ?? false);
  return flags;
}

/** Takes the settings' flags out of the words. A flag that `isOwn` claims stays for the command. */
export function takeFlags(
  server: ServerDefinition,
  argv: string[],
  isOwn = (_name: string, _before: string[]) => false,
) {
  const known = settingFlags(server);
  const flags: Record<string, string> = {};
  const words: string[] = [];
  const queue = [...argv];
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const flag = splitFlag(word);
    if (!flag || !known.has(flag.name) || isOwn(flag.name, words)) {
      words.push(word);
      continue;
    }
    const value = flag.value ?? (known.get(flag.name) ? "true" : queue.shift());
    if (value === undefined || (flag.value === undefined && value.startsWith("--")))
      throw usageError(`--${flag.name} needs a value.`);
    flags[flag.name] = value;
  }
  return { flags, words };
}
