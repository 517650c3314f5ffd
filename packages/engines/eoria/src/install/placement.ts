import { posix } from "node:path";
import { UserError } from "@core/diagnostics";
import { type Config, tidyPath } from "../project/config.ts";
import { readTsconfig } from "../project/tsconfig.ts";
import type { Workspace } from "../project/workspace.ts";
import type { Item } from "../registry/registry.ts";
import type { ItemFile } from "../registry/schema.ts";
import { aliasPrefix, sourceRoot } from "../setup/layout.ts";

/** A registry file as it belongs in this project. */
export interface Placed {
  path: string;
  content: string;
}
type Spot = [folder: string, rest: string];
interface Rules {
  spot(file: ItemFile, target: string | undefined): Spot | undefined;
  rewrite(content: string): string;
}

const eoriaRules = (config: Config): Rules => ({
  spot({ path }, target = path.replaceAll("\\", "/")) {
    const [, folder, rest = posix.basename(target)] = /^components\/(ui|blocks)\/(.*)$/s.exec(target) ?? [];
    return [folder === "blocks" ? config.blocks : config.components, rest];
  },
  rewrite: (content) => content.replace(/(?<=["'])@\/components\/ui\//g, () => `${config.alias}/`),
});

async function shadcnRules({ root, registry }: Workspace, config: Config): Promise<Rules> {
  const [namespaces, tsconfig] = await Promise.all([registry.namespaces(), readTsconfig(root)]);
  const source = sourceRoot(config, tsconfig);
  const prefix = aliasPrefix(config.alias) ?? source;
  const aliasOf = (name: string) => (name === "ui" ? config.alias : (namespaces.alias(name) ?? `${prefix}/${name}`));
  const folderOf = (name: string) =>
    name === "ui" ? config.components : (tsconfig?.resolve(aliasOf(name)) ?? posix.join(source, name));
  return {
    spot({ path, type }, target) {
      if (target?.startsWith("~/")) return [".", target.slice(2)];
      const [, alias, rest = ""] = /^@(ui|components|lib|hooks)\/(.*)$/s.exec(target ?? "") ?? [];
      if (alias) return [folderOf(alias), rest];
      if (target) return source === "src" ? ["src", target.replace(/^src\//, "")] : [".", target];
      if (type === "registry:page" || type === "registry:file") return undefined;
      const name = { "registry:ui": "ui", "registry:lib": "lib", "registry:hook": "hooks" }[type] ?? "components";
      const parts = path.split(/[\\/]/);
      return [folderOf(name), parts.slice(parts.includes(name) ? parts.lastIndexOf(name) + 1 : -1).join("/")];
    },
    rewrite: (content) =>
      content.replace(
        /(?<=["'])@\/(?:registry\/(?:[\w-]+\/)*?)?(components\/ui|ui|lib\/utils(?=["'])|lib|hooks|components)(?=["'/])/g,
        (_, part: string) =>
          part === "lib/utils"
            ? (namespaces.alias("utils") ?? `${aliasOf("lib")}/utils`)
            : aliasOf(posix.basename(part)),
      ),
  };
}

/** In the order of the item's files. */
export async function placeFiles(workspace: Workspace, config: Config, item: Item): Promise<Placed[]> {
  const rules = item.format === "eoria" ? eoriaRules(config) : await shadcnRules(workspace, config);
  return item.files.map((file) => {
    const refuse = (why: string) =>
      new UserError(
        "UNSAFE_ITEM",
        `The file ${JSON.stringify(file.target || file.path)} of "${item.key}" ${why}. Nothing was written.`,
      );
    const spot = rules.spot(file, file.target?.replaceAll("\\", "/") || undefined);
    if (!spot) throw refuse("needs a target");
    const rest = tidyPath(spot[1]);
    if (/^(\/|\.\.?(\/|$))|[\p{Cc}:]/u.test(rest)) throw refuse("would land outside its folder");
    if (file.content === undefined) throw refuse("has no content: the registry may not have been built");
    return { path: posix.join(spot[0], rest), content: rules.rewrite(file.content) };
  });
}
