import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { isObject } from "@core/json";
import { tidyPath } from "./config.ts";
import { editJsonc, objectOr, readJsonc, textOr } from "./jsonc.ts";
import { has, isFolder } from "./locate.ts";

// get-tsconfig would do most of this, but throws when a base such as expo/tsconfig.base is not installed yet.

interface Options {
  baseUrl?: string;
  paths?: { declaredIn: string; patterns: Record<string, unknown> };
}

function configFile(specifier: string, from: string): string | undefined {
  const isPath = specifier.startsWith(".") || isAbsolute(specifier);
  const lookup = createRequire(from).resolve;
  const bases = isPath
    ? [resolve(dirname(from), specifier)]
    : (lookup.paths(specifier) ?? []).map((folder) => join(folder, specifier));
  const found = bases
    .flatMap((base) => [base, `${base}.json`, join(base, "tsconfig.json")])
    .find((path) => existsSync(path) && !isFolder(path));
  if (found || isPath) return found;
  try {
    return [lookup(specifier)].find((path) => path.endsWith(".json"));
  } catch {
    // Not in the package's exports either.
    return undefined;
  }
}

// biome-ignore lint/suspicious/noTemplateCurlyInString: TypeScript's own placeholder
const CONFIG_DIR = "${configDir}";

async function optionsOf(path: string, top: string, chain: string[] = []): Promise<Options> {
  const config = (await readJsonc(path))?.value ?? {};
  const options: Options = {};
  for (const specifier of [config.extends].flat()) {
    const base = typeof specifier === "string" && configFile(specifier, path);
    if (base && !chain.includes(base)) Object.assign(options, await optionsOf(base, top, [...chain, path]));
  }
  const { baseUrl, paths } = objectOr(config.compilerOptions);
  if (typeof baseUrl === "string") options.baseUrl = resolve(dirname(path), baseUrl.replace(CONFIG_DIR, top));
  if (isObject(paths)) options.paths = { declaredIn: path, patterns: paths };
  return options;
}

/** Each pattern with its targets as absolute paths. */
function mappings({ baseUrl, paths }: Options, top: string): [string, string[]][] {
  if (!paths) return [];
  const absolute = (target: unknown) =>
    resolve(baseUrl ?? dirname(paths.declaredIn), String(target).replace(CONFIG_DIR, top));
  return Object.entries(paths.patterns).map(([pattern, targets]) => [pattern, [targets].flat().map(absolute)]);
}

export type Tsconfig = Awaited<ReturnType<typeof readTsconfig>>;

/** The project's path aliases, through `extends` and `references`. Undefined with no tsconfig.json or jsconfig.json. */
export async function readTsconfig(root: string) {
  const name = !has(root, "tsconfig.json") && has(root, "jsconfig.json") ? "jsconfig.json" : "tsconfig.json";
  const path = join(root, name);
  const file = await readJsonc(path);
  if (!file) return undefined;
  const options = await optionsOf(path, root);
  const all = mappings(options, root);
  for (const reference of [file.value.references ?? []].flat()) {
    const other = configFile(resolve(root, textOr(objectOr(reference).path) ?? "."), path);
    // Another package's aliases do not hold in this one.
    if (other && !(dirname(other) !== root && existsSync(join(dirname(other), "package.json"))))
      all.push(...mappings(await optionsOf(other, dirname(other)), dirname(other)));
  }
  const mapping = (specifier: string) => {
    const fits = ([pattern]: [string, string[]]) =>
      pattern === specifier || (pattern.endsWith("*") && specifier.startsWith(pattern.slice(0, -1)));
    return all.filter(fits).sort(([a], [b]) => b.length - a.length)[0];
  };
  const targets = (specifier: string) => {
    const [pattern = "", found = []] = mapping(specifier) ?? [];
    return found.map((target) =>
      tidyPath(
        relative(
          root,
          target.replace("*", () => specifier.slice(pattern.length - 1)),
        ),
      ),
    );
  };
  return {
    name,
    /** The project-relative path that an import specifier stands for. */
    resolve: (specifier: string): string | undefined => targets(specifier)[0],
    /** Every path where TypeScript looks for it before it looks for a package. */
    candidates: (specifier: string): string[] => [
      ...targets(specifier),
      ...(options.baseUrl ? [tidyPath(relative(root, join(options.baseUrl, specifier)))] : []),
    ],
    isAlias: (specifier: string) => (mapping(specifier)?.[0] ?? "*") !== "*",
    /** The file's text with one more alias. A new `paths` hides an inherited one, so its entries are carried over. */
    withAlias(pattern: string, folder: string): string {
      const written = (target: string) =>
        tidyPath(relative(options.baseUrl ?? root, target)).replace(/^(?!\.\.\/)/, "./");
      const entry = [written(join(root, folder, "*"))];
      if (options.paths?.declaredIn === path) return editJsonc(file.text, ["compilerOptions", "paths", pattern], entry);
      const inherited = mappings(options, root).map(([key, targets]) => [key, targets.map(written)]);
      return editJsonc(file.text, ["compilerOptions", "paths"], { ...Object.fromEntries(inherited), [pattern]: entry });
    },
  };
}
