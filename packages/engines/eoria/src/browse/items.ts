import { UserError } from "@core/diagnostics";
import { placeFiles } from "../install/placement.ts";
import type { Item } from "../registry/registry.ts";
import { notApplied, resolveItems } from "../registry/resolve.ts";
import type { Summary } from "../registry/schema.ts";
import { searchItems } from "../search/index.ts";
import { optionalConfig, type Workspace } from "../workspace.ts";
import { examplesOf } from "./examples.ts";

export type ItemType = "ui" | "block";
export interface Filter {
  type?: ItemType;
  /** A registry of components.json, such as `@acme`, in place of the configured one. */
  namespace?: string;
}

async function listing(
  workspace: Workspace,
  { type, namespace }: Filter,
  choose: (items: Summary[], keep: (item: Summary) => boolean) => Summary[],
) {
  const config = optionalConfig(workspace);
  const { registry } = workspace;
  const all = namespace ? await registry.namespaceCatalogue(namespace) : (await registry.catalogue()).items;
  const chosen = choose(all, (item) => !type || item.type === `registry:${type}`);
  const items = chosen.map(({ name, title = name, description, type }) => ({
    name,
    title,
    description,
    type,
    installed: config ? config.installed.has(name) : null,
  }));
  return { registry: namespace ?? registry.label, items, ...workspace.provenance() };
}

export const listComponents = (workspace: Workspace, filter: Filter = {}) =>
  listing(workspace, filter, (items, keep) => items.filter(keep));

export async function searchComponents(workspace: Workspace, { query, ...filter }: Filter & { query: string }) {
  if (!query.trim())
    throw new UserError("EMPTY_QUERY", "The query is blank. Say what you are looking for, or list the components.");
  const { registry, ...rest } = await listing(workspace, filter, (items, keep) =>
    searchItems(items, query.slice(0, 500), keep),
  );
  return { registry, query, ...rest };
}

export async function viewComponent(
  workspace: Workspace,
  { name, source = false }: { name: string; source?: boolean },
) {
  const config = optionalConfig(workspace);
  const { registry } = workspace;
  const all = await resolveItems(registry, [await registry.keyOf(name)]);
  const item = all.at(-1) as Item;
  const placed = config && (await placeFiles(workspace, config, item));
  return {
    registry: registry.label,
    name: item.key,
    title: item.title ?? item.name,
    description: item.description,
    type: item.type,
    dependencies: item.dependencies,
    registryDependencies: item.registryDependencies,
    allRegistryDependencies: all.slice(0, -1).map(({ key }) => key),
    allDependencies: [...new Set(all.flatMap(({ dependencies }) => dependencies))],
    installed: config ? config.installed.has(item.key) : null,
    files: item.files.map(({ path, type, target, content }, at) => ({
      path,
      type,
      target: target || path,
      localPath: placed?.[at]?.path ?? null,
      ...(source && { content: placed?.[at]?.content ?? content }),
    })),
    ...(item.css && { css: item.css }),
    ...(item.cssVars && { cssVars: item.cssVars }),
    ...(item.envVars && { envVars: item.envVars }),
    ...(await examplesOf(workspace, item)),
    ...notApplied(all),
    ...workspace.provenance(),
  };
}
