import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { glob } from "tinyglobby";
import type { Config } from "./config.ts";
import { readTsconfig } from "./tsconfig.ts";

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)|\/\/.*|\/\*[\s\S]*?\*\//g;
export const withoutComments = (source: string) => source.replace(STRING_OR_COMMENT, "$1");

export function importsOf(source: string): string[] {
  return [...withoutComments(source).matchAll(/\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g)].map(
    (match) => match[1] ?? "",
  );
}

const moduleOf = (path: string) =>
  path.replace(/(\.(ios|android|native|web))?\.[cm]?[jt]sx?$/, "").replace(/\/index$/, "");

/** Reads the project's sources once, and gives a way to ask which of them import some files. */
export async function findImporters(root: string, config: Config): Promise<(paths: Iterable<string>) => string[]> {
  const tsconfig = await readTsconfig(root).catch(() => undefined);
  const files = await glob("**/*.{ts,tsx,js,jsx,mjs,cjs}", {
    cwd: root,
    ignore: ["**/node_modules/**", "{ios,android,dist,build,web-build,coverage}/**"],
    followSymbolicLinks: false,
  });
  const importers = new Map<string, string[]>();
  for (const file of files) {
    for (const specifier of importsOf(await readFile(join(root, file), "utf8"))) {
      const aliased = `${specifier}/`.startsWith(`${config.alias}/`)
        ? config.components + specifier.slice(config.alias.length)
        : (tsconfig?.resolve(specifier) ?? specifier);
      const key = moduleOf(specifier.startsWith(".") ? posix.join(file, "..", specifier) : aliased);
      if (!importers.get(key)?.push(file)) importers.set(key, [file]);
    }
  }
  return (paths) => [...new Set([...paths].flatMap((path) => importers.get(moduleOf(path)) ?? []))].sort();
}
