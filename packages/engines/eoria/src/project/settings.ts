import { existsSync, realpathSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import { type Config, configOf, DEFAULTS, readConfig, tidyPath } from "./config.ts";
import { objectOr, readJsonc, textOr } from "./jsonc.ts";
import { has, SHADCN_FILE, upwards } from "./locate.ts";
import { readTsconfig, type Tsconfig } from "./tsconfig.ts";

/** The folder that an import alias stands for: by tsconfig.json, or by the `exports` of a linked workspace package. */
export async function folderOfAlias(root: string, alias: string, tsconfig: Tsconfig): Promise<string | undefined> {
  const inner = tsconfig?.resolve(`${alias}/x`);
  if (inner) return posix.dirname(inner);
  const [, name, rest = ""] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/.exec(alias) ?? [];
  const link =
    name &&
    upwards(root)
      .map((folder) => join(folder, "node_modules", name))
      .find(existsSync);
  const home = link && realpathSync(link);
  if (!home || /[\\/]node_modules[\\/]/.test(home)) return tsconfig?.resolve(alias);
  const exported = Object.entries(objectOr((await readJsonc(join(home, "package.json")))?.value.exports));
  const [pattern = "./*", target = "./*"] =
    exported.find(([key]) => key.endsWith("/*") && `.${rest}/`.startsWith(key.slice(0, -1))) ?? [];
  const file = [target, ...Object.values(Object(target))].find(
    (each) => typeof each === "string" && each.includes("*"),
  );
  const path = String(file ?? "./*").replace("*", `.${rest}/x`.slice(pattern.length - 1));
  return tidyPath(relative(realpathSync(root), resolve(home, path, "..")));
}

/** Whichever of the folder and the alias is not given follows from the other, so that the two agree. */
export async function chooseSettings(
  root: string,
  given: { dir?: string; alias?: string },
  existing: Config | undefined,
  tsconfig: Tsconfig,
) {
  const dir = given.dir && tidyPath(relative(root, resolve(root, given.dir)));
  const named = given.alias ?? existing?.alias ?? (await shadcnAlias(root));
  const home = tsconfig?.resolve("@/") ?? (dir && !dir.startsWith("src/") ? "." : "src");
  const inHome = dir && posix.relative(home, dir);
  const alias = named ?? (inHome && !inHome.startsWith("..") ? `@/${inHome}` : DEFAULTS.alias);
  const components =
    dir ||
    existing?.components ||
    (await folderOfAlias(root, alias, tsconfig)) ||
    (/^[@~]\//.test(alias) ? `src/${alias.slice(2)}` : DEFAULTS.components);
  return { components, alias };
}

async function shadcnAlias(root: string): Promise<string | undefined> {
  const { ui, components } = objectOr((await readJsonc(join(root, SHADCN_FILE)))?.value.aliases);
  return textOr(ui) ?? (textOr(components) && `${textOr(components)}/ui`);
}

/** eoria.json, or what components.json implies until the first change writes one. */
export async function readSettings(root: string, registry?: string): Promise<Config | undefined> {
  const config = await readConfig(root);
  if (config || !has(root, SHADCN_FILE)) return config;
  return configOf({ registry, ...(await chooseSettings(root, {}, undefined, await readTsconfig(root))) });
}
