import { existsSync } from "node:fs";

const HOMEBREW = /^(.*)\/Cellar\/([^/]+)\/[^/]+(\/bin\/node)$/;
const VERSION_MANAGER = /^(.*\/\.?(?:nvm|fnm|volta|asdf|mise|nodenv)\/(?:.*\/)?)v?\d+\.\d+\.\d+(\/.*)$/;

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A command that runs `words` with Node, even once an upgrade has removed this Node's folder. Hosts may have no PATH. */
export function nodeCommand(words: string[], node = process.execPath): { command: string; args: string[] } {
  const linked = node.replace(HOMEBREW, "$1/opt/$2$3");
  if (linked !== node && existsSync(linked)) return { command: linked, args: words };
  const [, versions, rest] = VERSION_MANAGER.exec(node) ?? [];
  if (!versions || !rest) return { command: node, args: words };
  const newest = `"$(ls -d ${quoted(versions)}*${quoted(rest)} 2>/dev/null | sort -V | tail -n 1)"`;
  const script = `for each in "$0" ${newest}; do [ -x "$each" ] && exec "$each" "$@"; done; exec node "$@"`;
  return { command: "/bin/sh", args: ["-c", script, node, ...words] };
}
