import { posix, resolve } from "node:path";
import type { Config } from "../project/config.ts";
import { homeOf } from "../project/layout.ts";
import { isFile } from "../project/locate.ts";
import { routerOf } from "../project/router.ts";
import { folderOfAlias } from "../project/settings.ts";
import { filesMeantBy, moduleOf } from "../project/sources.ts";
import { readTsconfig } from "../project/tsconfig.ts";
import type { ItemFile } from "../registry/schema.ts";
import type { Workspace } from "../workspace.ts";

export type Spot = [folder: string, rest: string];

/** A file of the item or of one that it needs: its path in the registry, and in the project. */
export interface Neighbour {
  from: string;
  path: string;
}

const KINDS: Record<string, string> = { "registry:ui": "ui", "registry:lib": "lib", "registry:hook": "hooks" };
const OF_A_KIND = /^@\/(?:registry\/(?:[\w.-]+\/)*?)?(components\/ui|ui|lib\/utils$|lib|hooks|components)(?=$|\/)/;

/** Where shadcn's format puts a file in this project, and how the project imports it. */
export async function shadcnLayout({ root, registry }: Workspace, config: Config) {
  const [namespaces, tsconfig] = await Promise.all([registry.namespaces(), readTsconfig(root)]);
  const { source, prefix = source } = homeOf(root, config, tsconfig);
  const router = await routerOf(root, source);
  const besideUtils = /^.*\/lib(?=\/utils$)/.exec(namespaces.alias("utils") ?? "")?.[0];
  const places = new Map([["ui", { alias: config.alias, folder: config.components }]]);
  for (const name of ["lib", "hooks", "components"]) {
    const alias = namespaces.alias(name) ?? (name === "lib" ? besideUtils : undefined) ?? `${prefix}/${name}`;
    places.set(name, { alias, folder: (await folderOfAlias(root, alias, tsconfig)) ?? posix.join(source, name) });
  }
  const home = { alias: prefix, folder: source };
  const placeOf = (name: string) => places.get(name) ?? home;
  const all = [...places.values(), home].sort((a, b) => b.folder.length - a.folder.length);

  const specifierOf = (path: string) => {
    const place = all.find(({ folder }) => (folder === "." ? !path.startsWith("../") : path.startsWith(`${folder}/`)));
    return place && `${place.alias}/${posix.relative(place.folder, moduleOf(path))}`.replace(/\/$/, "");
  };
  const usualSpecifier = (specifier: string) => {
    const [start, kind] = OF_A_KIND.exec(specifier) ?? [];
    if (kind === "lib/utils") return namespaces.alias("utils") ?? `${placeOf("lib").alias}/utils`;
    if (start && kind) return placeOf(posix.basename(kind)).alias + specifier.slice(start.length);
    const [inRegistry] = /^@\/registry(\/[^/]+)?(?=\/)/.exec(specifier) ?? [];
    return inRegistry ? placeOf("components").alias + specifier.slice(inRegistry.length) : prefix + specifier.slice(1);
  };

  return {
    router,
    wantsJavaScript: namespaces.wantsJavaScript,

    spot({ path, type }: ItemFile, target: string | undefined): Spot | undefined {
      if (target?.startsWith("~/")) return [".", target.slice(2)];
      const [, name, rest = ""] = /^@(ui|components|lib|hooks|)\/(.*)$/s.exec(target ?? "") ?? [];
      if (name !== undefined) return [placeOf(name).folder, rest];
      if (target) return source === "src" ? ["src", target.replace(/^src\//, "")] : [".", target];
      if (type === "registry:page" || type === "registry:file") return undefined;
      const kind = KINDS[type] ?? "components";
      const parts = path.split(/[\\/]/);
      return [placeOf(kind).folder, parts.slice(parts.includes(kind) ? parts.lastIndexOf(kind) + 1 : -1).join("/")];
    },

    /** An import of the registry's own `@/`, as this project must write it. It follows the file to where it landed. */
    specifier(written: string, neighbours: Neighbour[]): string {
      const usual = usualSpecifier(written);
      const landed = neighbours.flatMap(({ from, path }) => {
        const specifier = specifierOf(path);
        return specifier ? { from: `/${moduleOf(from.replaceAll("\\", "/"))}`, specifier } : [];
      });
      if (written.endsWith("/lib/utils")) return usual;
      const exact = landed.find(({ from }) => from.endsWith(moduleOf(written).slice(1)));
      if (exact) return moduleOf(usual) === exact.specifier ? usual : exact.specifier;
      const isThere =
        landed.some(({ specifier }) => specifier === moduleOf(usual)) ||
        (tsconfig?.candidates(usual) ?? []).flatMap(filesMeantBy).some((file) => isFile(resolve(root, file)));
      const namesake = landed.find(({ specifier }) => posix.basename(specifier) === posix.basename(moduleOf(written)));
      return isThere ? usual : (namesake?.specifier ?? usual);
    },
  };
}
