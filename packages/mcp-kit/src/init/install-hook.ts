import { errorMessage, UserError } from "@core/diagnostics";
import { readText, withLock, writeAtomic } from "@core/files";
import { isObject } from "@core/json";
import { formatOf, setJson } from "./formats.ts";
import type { StopHooks } from "./hosts.ts";
import type { Outcome } from "./install.ts";

export interface HookEntry {
  hooks: StopHooks;
  path: string;
  command: string;
  /** Recognises an earlier install of this hook, whose path or settings may differ. */
  isOurs(command: string): boolean;
  force?: boolean;
}

/** The hook alone, as text to paste. */
export function hookText({ hooks, command }: HookEntry): string {
  return JSON.stringify({ ...hooks.root, hooks: { [hooks.event]: [hooks.entry(command)] } }, null, 2);
}

/** Each command in a list of hooks, with its path. Most hosts put their hooks in groups. */
function commandsIn(list: unknown[], at: (string | number)[]): { path: (string | number)[]; command: string }[] {
  return list.flatMap((item, index) => {
    if (!isObject(item)) return [];
    if (Array.isArray(item.hooks)) return commandsIn(item.hooks, [...at, index, "hooks"]);
    return typeof item.command === "string" ? { path: [...at, index, "command"], command: item.command } : [];
  });
}

function readHooks(text: string, entry: HookEntry) {
  try {
    const config = formatOf(entry.path).parse(text);
    if (!isObject(config)) throw new Error("it must hold an object");
    const { hooks = {} } = config;
    const list = isObject(hooks) && (entry.hooks.event in hooks ? hooks[entry.hooks.event] : []);
    if (!Array.isArray(list)) throw new Error(`"hooks" must be an object, with a list under "${entry.hooks.event}"`);
    return { config, list };
  } catch (error) {
    const cause = errorMessage(error).split("\n")[0];
    const advice = `Mend it, or add this by hand:\n${hookText(entry)}`;
    throw new UserError("BAD_CONFIG", `${entry.path} was left as it is: ${cause}. ${advice}`);
  }
}

/** Adds one hook to a host's settings, and keeps the rest of the file. */
export function installHook(entry: HookEntry): Promise<Outcome> {
  const { hooks, path, command } = entry;
  return withLock(`${path}.lock`, async () => {
    let text = (await readText(path)) ?? "";
    const { config, list } = readHooks(text, entry);
    const old = commandsIn(list, ["hooks", hooks.event]).find(
      (each) => each.command === command || entry.isOurs(each.command),
    );
    if (old?.command === command) return "unchanged";
    if (old && !entry.force)
      throw new UserError(
        "ENTRY_EXISTS",
        `${path} already has this hook with other settings. Pass --force to replace it.`,
      );
    for (const [key, value] of Object.entries(hooks.root ?? {}))
      if (!(key in config)) text = setJson(text, [key], value);
    await writeAtomic(
      path,
      old ? setJson(text, old.path, command) : setJson(text, ["hooks", hooks.event, -1], hooks.entry(command)),
    );
    return old ? "replaced" : "added";
  });
}
