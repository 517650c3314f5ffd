import { UserError } from "@core/diagnostics";
import { placeFiles } from "../install/placement.ts";
import { optionalConfig, type Workspace } from "../project/workspace.ts";
import { searchItems } from "../search/index.ts";
import type { Item } from "./registry.ts";
import { resolveItems } from "./resolve.ts";
import type { Summary } from "./schema.ts";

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

/** By item, the parts of the shadcn format that an install leaves to the user. */
export function notApplied(items: Item[]): { notApplied?: Record<string, string[]> } {
  const entries = items.filter((item) => item.notApplied.length > 0).map((item) => [item.key, item.notApplied]);
  return entries.length > 0 ? { notApplied: Object.fromEntries(entries) } : {};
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
    ...notApplied(all),
    ...workspace.provenance(),
  };
}
