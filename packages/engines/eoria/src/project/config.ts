import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import { stripComments } from "jsonc-parser";
import { isEnvFile } from "../additions/env-file.ts";
import { editJsonc, type JsonObject, readJsonc, textOr } from "./jsonc.ts";

export const CONFIG_FILE = "eoria.json";
export const DEFAULTS = {
  $schema: "https://eoria.adamtrip.pt/schema.json",
  registry: "https://eoria.adamtrip.pt/r",
  components: "src/components/ui",
  alias: "@/components/ui",
};

/** Item name, then project-relative path, then hash. */
export type Installed = Map<string, Map<string, string>>;

export interface Config {
  registry: string;
  components: string;
  blocks: string;
  alias: string;
  installed: Installed;
  /** The file as it was read. */
  file?: { text: string; value: JsonObject };
}

export const tidyPath = (path: string) => posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");

export function configOf(value: JsonObject, path = CONFIG_FILE): Config {
  const wrong = (key: string, wanted: string) => new UserError("BAD_CONFIG", `In ${path}, "${key}" must be ${wanted}.`);
  for (const key of ["registry", "components", "alias", "blocks"])
    if (typeof (value[key] ?? "") !== "string") throw wrong(key, "a string");
  const records = value.installed ?? {};
  if (!isObject(records)) throw wrong("installed", "an object of items");
  const installed: Installed = new Map();
  for (const [name, files] of Object.entries(records)) {
    if (!isObject(files) || Object.values(files).some((hash) => typeof hash !== "string"))
      throw wrong(`installed.${name}`, "an object of paths and hashes");
    // An env file is the user's, even where a record lists it among an item's files.
    const owned = Object.entries(files).filter(([file]) => !isEnvFile(file));
    installed.set(name, new Map(owned.map(([file, hash]) => [tidyPath(file), hash as string])));
  }
  const components = tidyPath(textOr(value.components) ?? DEFAULTS.components);
  return {
    registry: textOr(value.registry) ?? DEFAULTS.registry,
    components,
    blocks: tidyPath(textOr(value.blocks) ?? posix.join(components, "../blocks")),
    alias: (textOr(value.alias) ?? DEFAULTS.alias).replace(/\/$/, ""),
    installed,
  };
}

export async function readConfig(root: string): Promise<Config | undefined> {
  const path = join(root, CONFIG_FILE);
  const file = await readJsonc(path);
  return file && { ...configOf(file.value, path), file };
}

/** The text of eoria.json with these changes. One with comments is edited in place; any other is laid out afresh. */
export function configText(file: Config["file"], installed: Installed, settings: JsonObject = {}): string {
  const records = Object.fromEntries([...installed].map(([name, files]) => [name, Object.fromEntries(files)]));
  if (!file || stripComments(file.text) === file.text) {
    const text = `${JSON.stringify(Object.assign({ ...DEFAULTS, installed: {} }, file?.value, settings, { installed: records }), null, 2)}\n`;
    return file?.text.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  }
  const patch = (text: string, path: string[], from: unknown, to: unknown): string => {
    if (isDeepStrictEqual(from, to)) return text;
    if (!isObject(from) || !isObject(to)) return editJsonc(text, path, to);
    const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
    return [...new Set([...after.keys(), ...before.keys()])].reduce(
      (edited, key) => patch(edited, [...path, key], before.get(key), after.get(key)),
      text,
    );
  };
  return patch(file.text, [], file.value, { ...file.value, ...settings, installed: records });
}
