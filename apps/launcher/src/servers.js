import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "./run.js";

/** @typedef {{ name: string, description: string, bin: string, isServer: boolean }} Program */

/** Every bin of the workspace. A server's main bin goes by its folder's name. @returns {Program[]} */
export function programs() {
  const all = ["packages/servers", "apps"].flatMap((parent) =>
    readdirSync(join(ROOT, parent))
      .filter((key) => existsSync(join(ROOT, parent, key, "package.json")))
      .flatMap((key) => {
        const folder = join(ROOT, parent, key);
        const { name, description, bin = {} } = readManifest(folder);
        return Object.entries(bin).map(([binName, file]) => {
          const isMain = name.endsWith(`/${binName}`);
          const isServer = isMain && parent !== "apps";
          // A command line that has its server's name, as eoria's has, gives way to the server.
          const shown = isServer ? key : binName === key && !isMain ? `${key}-cli` : binName;
          return {
            name: shown,
            description: isMain ? description : `The ${binName} command of ${key}.`,
            bin: join(folder, file),
            isServer,
          };
        });
      }),
  );
  return [...all.filter((each) => each.isServer), ...all.filter((each) => !each.isServer)];
}

export const servers = () => programs().filter((each) => each.isServer);

export class UsageError extends Error {}

/** @param {string} typed @param {Program[]} among */
export function findProgram(typed, among) {
  const name = typed.trim().toLowerCase();
  const found = among.find((each) => each.name === name) ?? among.find((each) => `${each.name}-mcp` === name);
  if (!found)
    throw new UsageError(`Unknown server "${typed}". Choose from: ${among.map((each) => each.name).join(", ")}.`);
  return found;
}

/** Takes `--servers a,b` out of the words. Without it, all servers are chosen. @param {string[]} words */
export function chooseServers(words) {
  const at = words.findIndex((word) => /^--servers(=|$)/.test(word));
  if (at === -1) return { chosen: servers(), rest: words };
  const joined = words[at]?.split("=")[1];
  const names = (joined ?? words[at + 1] ?? "").split(",");
  const chosen = new Set(names.map((name) => findProgram(name, servers()).name));
  return {
    chosen: servers().filter(({ name }) => chosen.has(name)),
    rest: words.toSpliced(at, joined === undefined ? 2 : 1),
  };
}
