import { isDeepStrictEqual } from "node:util";
import { errorMessage, UserError } from "@core/diagnostics";
import { readText, withLock, writeAtomic } from "@core/files";
import { isObject } from "@core/json";
import { formatOf } from "./formats.ts";
import type { McpHost } from "./hosts.ts";

export interface HostEntry {
  host: McpHost;
  /** The config file. */
  path: string;
  name: string;
  command: string;
  args: string[];
  /** Replace an entry that starts something else. Its other keys, such as `env`, stay. */
  force?: boolean;
}

export type Outcome = "added" | "replaced" | "unchanged";

const REMOTE_KEYS = ["url", "httpUrl", "serverUrl", "headers", "http_headers", "transport"];

/** The command that runs a published package. Windows hosts cannot spawn npx, a batch file, without a shell. */
export function npxCommand(words: string[], platform = process.platform): { command: string; args: string[] } {
  return platform === "win32"
    ? { command: "cmd", args: ["/c", "npx", "-y", ...words] }
    : { command: "npx", args: ["-y", ...words] };
}

/** The entry alone, as text to paste. */
export function entryText({ host, path, name, command, args }: HostEntry): string {
  return formatOf(path)
    .set("", host.key, name, { ...host.local, command, args })
    .trimEnd();
}

/** The script and arguments of an entry that Node starts by its whole path. */
function programOf({ command, args }: { command?: unknown; args?: unknown }): unknown[] | undefined {
  const words = [command, args].flat();
  const node = words.findIndex((word) => /[\\/]node(\.exe)?$/.test(String(word)));
  return node < 0 ? undefined : words.slice(node + 1);
}

/** Adds one server to a host's config, and keeps the rest of the file. */
export function installEntry(entry: HostEntry): Promise<Outcome> {
  const { host, path, name, command, args } = entry;
  const format = formatOf(path);
  const orRefuse = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch (error) {
      const cause = errorMessage(error).split("\n")[0];
      throw new UserError(
        "BAD_CONFIG",
        `${path} was left as it is: ${cause}. Mend it, or add this by hand:\n${entryText(entry)}`,
      );
    }
  };
  return withLock(`${path}.lock`, async () => {
    const text = (await readText(path)) ?? "";
    const old = orRefuse(() => {
      const config = format.parse(text);
      const servers = isObject(config) && (host.key in config ? config[host.key] : {});
      const found = isObject(servers) && servers[name];
      if (found !== undefined && !isObject(found)) throw new Error(`"${host.key}" must be an object of servers`);
      return found;
    });
    // An entry without --lean is as good, and its owner may have taken the flag out.
    const fuller = { ...entry, args: args.filter((arg) => arg !== "--lean") };
    const accepted = entry.force ? [entry] : [entry, fuller];
    if (old?.command === command && accepted.some((each) => isDeepStrictEqual(old.args, each.args))) return "unchanged";
    const isOnlyAnotherNode =
      old && programOf(entry) && accepted.some((each) => isDeepStrictEqual(programOf(old), programOf(each)));
    if (old && !entry.force && !isOnlyAnotherNode) {
      throw new UserError(
        "ENTRY_EXISTS",
        `${path} already has "${name}" with other settings. Pass --force to replace its command.`,
      );
    }
    const dropped = Object.fromEntries(REMOTE_KEYS.filter((key) => old && key in old).map((key) => [key, undefined]));
    const values = { ...host.local, ...(old?.type !== undefined && { type: "stdio" }), command, args, ...dropped };
    await writeAtomic(
      path,
      orRefuse(() => format.set(text, host.key, name, values)),
    );
    return old ? "replaced" : "added";
  });
}
