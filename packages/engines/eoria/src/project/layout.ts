import { join, posix } from "node:path";
import { readProjectText } from "./boundary.ts";
import { type Config, tidyPath } from "./config.ts";
import { has, isFolder } from "./locate.ts";
import { possibleImports } from "./sources.ts";
import type { Tsconfig } from "./tsconfig.ts";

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
function sourceRoot({ alias, components }: Pick<Config, "alias" | "components">, tsconfig: Tsconfig): string {
  const prefix = aliasPrefix(alias);
  const first = components.split("/")[0] ?? ".";
  if (!prefix) return first;
  const tail = alias.slice(prefix.length);
  return (
    tsconfig?.resolve(`${prefix}/`) ??
    (`/${components}`.endsWith(tail) ? tidyPath(components.slice(0, -tail.length) || ".") : first)
  );
}

/** The app's own source folder and the alias for it, even where its components live in another package. */
export function homeOf(root: string, config: Config, tsconfig: Tsconfig): { source: string; prefix?: string } {
  const source = sourceRoot(config, tsconfig);
  if (source.split("/")[0] !== "..") return { source, prefix: aliasPrefix(config.alias) };
  const prefix = ["@", "~"].find((each) => tsconfig?.resolve(`${each}/`));
  return { source: tsconfig?.resolve(`${prefix}/`) ?? (has(root, "src") ? "src" : "."), prefix };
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
    const text = file && !isFolder(join(root, file)) && (await readProjectText(join(root, file)));
    if (text && (await possibleImports(text)).some(({ specifier }) => /\/unistyles(\.[jt]s)?$/.test(specifier)))
      return true;
  }
  return false;
}
