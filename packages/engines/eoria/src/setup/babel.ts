import { join } from "node:path";
import { readProjectText } from "../project/boundary.ts";
import { readJsonc } from "../project/jsonc.ts";
import { has, upwards } from "../project/locate.ts";
import type { Packages } from "../project/packages.ts";
import { withoutComments } from "../project/sources.ts";

const UNISTYLES = "react-native-unistyles/plugin";
const WORKLETS = "react-native-worklets/plugin";
const FIRST_EXPO_WITH_WORKLETS = 54;

export const babelFile = (root: string) =>
  ["js", "cjs", "mjs", "json"].map((extension) => `babel.config.${extension}`).find((name) => has(root, name));

async function expoMajor(root: string, packages: Packages): Promise<number> {
  const home = upwards(root).find((folder) => has(folder, "node_modules/expo/package.json"));
  const version = home
    ? (await readJsonc(join(home, "node_modules/expo/package.json")))?.value.version
    : packages.range("expo");
  return Number(/^(?:[~^]|>=)?\s*(\d+)(?!\d)[\w.+-]*$/.exec(String(version))?.[1]);
}

/** Whether another entry follows the plugin's in its list, be that a string, a call or a pair with options. */
function isFollowed(code: string, plugin: string): boolean {
  const at = code.indexOf(plugin);
  const isPair = /[[,]\s*\[\s*["'`]$/.test(code.slice(0, at));
  let rest = code.slice(at + plugin.length + 1);
  if (isPair) {
    let depth = 1;
    rest = rest
      .slice([...rest.matchAll(/[[\]]/g)].find(([bracket]) => (bracket === "[" ? ++depth : --depth) === 0)?.index ?? 0)
      .slice(1);
  }
  return /^[\s)]*,\s*[^\s\]]/.test(rest);
}

/** What is wrong with the Babel config, if anything. */
export async function babelFault(
  root: string,
  packages: Packages,
): Promise<{ status: "fail" | "warn"; message: string; remedy: string } | undefined> {
  const file = babelFile(root);
  if (!file)
    return { status: "fail", message: "There is no babel.config.js.", remedy: "Run `eoria init --yes` to create it." };
  const code = withoutComments((await readProjectText(join(root, file))) ?? "");
  const presetAddsWorklets =
    code.includes("babel-preset-expo") &&
    !/@react-native\/babel-preset|metro-react-native-babel-preset|(worklets|reanimated)["']?\s*:\s*false/.test(code) &&
    (await expoMajor(root, packages)) >= FIRST_EXPO_WITH_WORKLETS;
  const lacking = [UNISTYLES, ...(presetAddsWorklets ? [] : [WORKLETS])].filter((plugin) => !code.includes(plugin));
  if (lacking.length > 0)
    return {
      status: "fail",
      message: `${file} lacks ${lacking.join(" and ")}.`,
      remedy: `In "plugins", list ['${UNISTYLES}', { root: <your source folder> }], and '${WORKLETS}' last.`,
    };
  if (code.includes(WORKLETS) && isFollowed(code, WORKLETS))
    return {
      status: "warn",
      message: `${WORKLETS} is not the last plugin in ${file}.`,
      remedy: 'Move it to the end of "plugins".',
    };
  return undefined;
}
