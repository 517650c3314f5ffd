import { posix } from "node:path";
import { UserError } from "@core/diagnostics";
import { isEnvFile } from "../additions/env-file.ts";
import { type Config, tidyPath } from "../project/config.ts";
import { possibleImports } from "../project/sources.ts";
import type { Item } from "../registry/registry.ts";
import { MOST_ITEMS } from "../registry/resolve.ts";
import type { ItemFile } from "../registry/schema.ts";
import type { Workspace } from "../workspace.ts";
import { type Neighbour, type Spot, shadcnLayout } from "./shadcn-layout.ts";

/** A registry file as it belongs in this project. */
export interface Placed {
  path: string;
  content: string;
}
type Layout = Awaited<ReturnType<typeof shadcnLayout>>;

const layouts = new WeakMap<Config, Promise<Layout>>();

function eoriaSpot(config: Config, { path, target }: ItemFile): Spot {
  const wanted = (target || path).replaceAll("\\", "/");
  const [, folder, rest = posix.basename(wanted)] = /^components\/(ui|blocks)\/(.*)$/s.exec(wanted) ?? [];
  return [folder === "blocks" ? config.blocks : config.components, rest];
}

function pathOf(config: Config, item: Item, file: ItemFile, layout: Layout | undefined): string {
  const plainSpot = eoriaSpot(config, file);
  const spot =
    layout && item.format === "shadcn" ? layout.spot(file, file.target?.replaceAll("\\", "/") || undefined) : plainSpot;
  if (!spot) throw refusal(item, file, "needs a target");
  const rest = tidyPath(spot[1]);
  if (/^(\/|\.\.?(\/|$))|[\p{Cc}:]/u.test(rest)) throw refusal(item, file, "would land outside its folder");
  const [path, earlier] = [posix.join(spot[0], rest), posix.join(...plainSpot)];
  const shadcn = item.format === "shadcn" ? layout : undefined;
  const routed = (file.type === "registry:page" && shadcn?.router.pathOf(tidyPath(file.target ?? ""))) || path;
  const fitted = shadcn?.wantsJavaScript ? routed.replace(/(?<!\.d)\.([cm]?)ts(x?)$/, ".$1js$2") : routed;
  // A file that is recorded at its plain place stays there, where the app imports it.
  const recorded = config.installed.get(item.key);
  const stays = (place: string) => recorded?.has(place) && !recorded.has(fitted);
  return stays(path) ? path : item.isUnlisted && stays(earlier) ? earlier : fitted;
}

const refusal = ({ key }: Item, { target, path }: ItemFile, why: string) =>
  new UserError("UNSAFE_ITEM", `The file ${JSON.stringify(target || path)} of "${key}" ${why}. Nothing was written.`);

/** The files that an item's imports may mean: its own, those of what it needs, and then those installed before. */
async function neighboursOf(
  { registry }: Workspace,
  config: Config,
  item: Item,
  beside: Item[],
  layout: Layout,
): Promise<Neighbour[]> {
  const closure = new Map([[item.key, item]]);
  for (const { needs } of closure.values()) {
    const fetched = await Promise.all(needs.map((key) => registry.item(key).catch(() => undefined)));
    for (const need of fetched) if (need && closure.size < MOST_ITEMS) closure.set(need.key, need);
  }
  return [
    ...[...closure.values(), ...beside].flatMap((item) =>
      item.files.map((file) => ({ from: file.path, path: pathOf(config, item, file, layout) })),
    ),
    ...[...config.installed.values()].flatMap((files) => [...files.keys()].map((path) => ({ from: "", path }))),
  ];
}

/** An item owns its files, except for env files, to which it only adds variables. */
export const byOwner = (files: Placed[]) => ({
  owned: files.filter(({ path }) => !isEnvFile(path)),
  envFiles: files.filter(({ path }) => isEnvFile(path)),
});

/** In the order of the item's files. `beside` are items that it may use without saying so. */
export async function placeFiles(
  workspace: Workspace,
  config: Config,
  item: Item,
  beside: Item[] = [],
): Promise<Placed[]> {
  if (item.format === "shadcn" && !layouts.has(config)) layouts.set(config, shadcnLayout(workspace, config));
  const layout = item.format === "shadcn" ? await layouts.get(config) : undefined;
  const files = item.files.map((file) => {
    const path = pathOf(config, item, file, layout);
    if (file.content === undefined) throw refusal(item, file, "has no content: the registry may not have been built");
    return { path, content: file.content };
  });
  if (!layout)
    return files.map(({ path, content }) => ({
      path,
      content: content.replace(/(?<=["'])@\/components\/ui\//g, () => `${config.alias}/`),
    }));

  for (const [index, file] of files.entries()) {
    const { type, path, target } = item.files[index] as ItemFile;
    if (/\.[cm]?tsx?$/.test(target || path) && /\.[cm]?jsx?$/.test(file.path))
      file.content = await (await import("./javascript.ts")).withoutTypes(file.path, file.content);
    if (type === "registry:page" && !layout.router.isByFile)
      item.notApplied.push(`a route for ${file.path} (add it to your router)`);
  }
  if (!files.some(({ content }) => content.includes("@/"))) return files;
  const neighbours = await neighboursOf(workspace, config, item, beside, layout);
  for (const file of files.filter(({ content }) => content.includes("@/"))) {
    const pieces: string[] = [];
    let taken = 0;
    for (const { specifier, start, end } of await possibleImports(file.content)) {
      if (!specifier.startsWith("@/")) continue;
      const others = neighbours.filter(({ path }) => path !== file.path);
      pieces.push(file.content.slice(taken, start), layout.specifier(specifier, others).replace(/[\\"']/g, "\\$&"));
      taken = end;
    }
    file.content = pieces.join("") + file.content.slice(taken);
  }
  return files;
}
