import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { isReadable } from "./boundary.ts";
import type { Config } from "./config.ts";
import type { Import } from "./parser.ts";
import { readTsconfig } from "./tsconfig.ts";

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\/.*|\/\*[\s\S]*?\*\//g;
export const withoutComments = (source: string) => source.replace(STRING_OR_COMMENT, "$1");

export const isScript = (path: string) => /\.[cm]?[jt]sx?$/.test(path);

/** `undefined` if the source does not parse. */
export async function importsOf(source: string): Promise<Import[] | undefined> {
  return (await import("./parser.ts")).parseImports(source);
}

/** For a file that is half written or is no script, every quoted path may be an import. */
export async function possibleImports(source: string): Promise<Import[]> {
  const quoted = () =>
    [...source.matchAll(/(?<=["'])[^"'\s]*\/[^"'\s]*(?=["'])/g)].map(({ 0: specifier, index: start }) => ({
      specifier,
      start,
      end: start + specifier.length,
    }));
  return (await importsOf(source)) ?? quoted();
}

export const moduleOf = (path: string) =>
  path.replace(/(\.(ios|android|native|web))?\.[cm]?[jt]sx?$/, "").replace(/\/index$/, "");

/** Reads the project's sources once, and gives a way to ask which of them import any of `among`. */
export async function findImporters(
  root: string,
  config: Config,
  among: string[],
): Promise<(paths: Iterable<string>) => string[]> {
  const tsconfig = await readTsconfig(root).catch(() => undefined);
  const { glob } = await import("tinyglobby");
  const files = await glob("**/*.{ts,tsx,js,jsx,mjs,cjs}", {
    cwd: root,
    ignore: ["**/node_modules/**", "{ios,android,dist,build,web-build,coverage}/**"],
    followSymbolicLinks: false,
  });
  const names = [...new Set(among.map((path) => posix.basename(moduleOf(path))))];
  // An index file can be imported as "." or through an alias, without its name.
  const mayImport = (source: string) =>
    among.some((path) => /\/index\.[^/]+$/.test(path)) || names.some((name) => source.includes(name));
  const importers = new Map<string, string[]>();
  for (const file of files.filter((each) => isReadable(join(root, each)))) {
    const source = await readFile(join(root, file), "utf8");
    for (const { specifier } of mayImport(source) ? await possibleImports(source) : []) {
      const aliased = `${specifier}/`.startsWith(`${config.alias}/`)
        ? config.components + specifier.slice(config.alias.length)
        : (tsconfig?.resolve(specifier) ?? specifier);
      const key = moduleOf(specifier.startsWith(".") ? posix.join(file, "..", specifier) : aliased);
      if (!importers.get(key)?.push(file)) importers.set(key, [file]);
    }
  }
  return (paths) => [...new Set([...paths].flatMap((path) => importers.get(moduleOf(path)) ?? []))].sort();
}

const PLATFORMS = ["", ".native", ".ios", ".android", ".web"];
const ENDINGS = [".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mjs", ".cjs", ".json"];

/** The files that an import of this path may mean, to TypeScript or to Metro. */
export function filesMeantBy(path: string): string[] {
  const stem = path.replace(/\.[cm]?jsx?$|\/$/, "");
  const scripts = [stem, posix.join(stem, "index")].flatMap((base) =>
    PLATFORMS.flatMap((platform) => ENDINGS.map((ending) => base + platform + ending)),
  );
  return [path, ...scripts, ...["@2x", "@3x"].map((density) => path.replace(/\.\w+$/, `${density}$&`))];
}
