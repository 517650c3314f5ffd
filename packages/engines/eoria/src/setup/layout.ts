import { join, posix } from "node:path";
import { readText } from "@core/files";
import { type Config, tidyPath } from "../project/config.ts";
import { has, isFolder } from "../project/locate.ts";
import { importsOf } from "../project/sources.ts";
import type { Tsconfig } from "../project/tsconfig.ts";

const ENTRY_FILES = [
  "app/_layout.tsx",
  "app/_layout.jsx",
  "app/_layout.js",
  "App.tsx",
  "App.jsx",
  "App.js",
  "index.tsx",
  "index.js",
];

export const aliasPrefix = (alias: string) => /^(~|@[^/]*)\//.exec(alias)?.[1];

/** The folder that the alias's prefix stands for, or should. The project's own is ".". */
export function sourceRoot({ alias, components }: Pick<Config, "alias" | "components">, tsconfig: Tsconfig): string {
  const prefix = aliasPrefix(alias);
  const first = components.split("/")[0] ?? ".";
  if (!prefix) return first;
  const tail = alias.slice(prefix.length);
  return (
    tsconfig?.resolve(`${prefix}/`) ??
    (`/${components}`.endsWith(tail) ? tidyPath(components.slice(0, -tail.length) || ".") : first)
  );
}

export function entryFile(root: string, source: string): string | undefined {
  return ENTRY_FILES.flatMap((file) => [posix.join(source, file), file]).find((file) => has(root, file));
}

/** Whether the entry file, or the file that package.json's `main` names, loads the theme. */
export async function importsTheme(
  root: string,
  entry: string | undefined,
  main: string | undefined,
): Promise<boolean> {
  const mains = main ? ["", ".ts", ".tsx", ".js"].map((extension) => main + extension) : [];
  for (const file of [entry, ...mains]) {
    const text = file && !isFolder(join(root, file)) && (await readText(join(root, file)));
    if (text && importsOf(text).some((specifier) => /\/unistyles(\.[jt]s)?$/.test(specifier))) return true;
  }
  return false;
}
