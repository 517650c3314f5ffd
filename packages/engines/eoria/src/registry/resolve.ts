import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { Item, Registry } from "./registry.ts";
import { isPlainName } from "./schema.ts";

export const MOST_ITEMS = 1000;

/** The catalogue names the whole closure at once, which saves a round trip for each level of dependencies. */
async function prefetch(registry: Registry, keys: string[]): Promise<void> {
  const { format, items } = await registry.catalogue();
  if (format !== "eoria") return;
  const needs = new Map(items.map((item) => [item.name, item.registryDependencies]));
  const wanted = new Set(keys);
  for (const key of wanted)
    for (const name of needs.get(key) ?? []) if (isPlainName(name) && wanted.size < MOST_ITEMS) wanted.add(name);
  await Promise.allSettled([...wanted].map((key) => registry.item(key)));
}

/** The items and all that they need, dependencies first. It fails with every item that could not be had. */
export async function resolveItems(registry: Registry, keys: string[]): Promise<Item[]> {
  const fetched = new Map<string, Item | undefined>();
  const failures: unknown[] = [];
  const fetchAll = async (key: string): Promise<void> => {
    if (fetched.has(key)) return;
    if (fetched.size === MOST_ITEMS)
      throw new UserError("TOO_MANY_ITEMS", `These items need more than ${MOST_ITEMS} others.`);
    fetched.set(key, undefined);
    const item = await registry.item(key).catch((error) => void failures.push(error));
    fetched.set(key, item);
    await Promise.all(item?.needs.map(fetchAll) ?? []);
  };
  await Promise.all([keys.some(isPlainName) && prefetch(registry, keys).catch(() => {}), ...keys.map(fetchAll)]);
  const [first] = failures;
  if (first) {
    if (failures.length === 1 || !(first instanceof UserError) || errorCode(first) === "UNREACHABLE") throw first;
    throw new UserError(first.code, failures.map(errorMessage).sort().join("\n"));
  }

  const ordered = new Map<string, Item>();
  const visit = (key: string, chain: string[]): void => {
    if (chain.includes(key))
      throw new UserError(
        "CYCLE",
        `The registry's items need each other: ${[...chain.slice(chain.indexOf(key)), key].join(" > ")}.`,
      );
    const item = fetched.get(key);
    if (!item || ordered.has(key)) return;
    for (const need of item.needs) visit(need, [...chain, key]);
    ordered.set(key, item);
  };
  for (const key of keys) visit(key, []);
  return [...ordered.values()];
}

/** Each installed item as the registry has it now, or why it does not. */
export async function fetchEach(registry: Registry, keys: Iterable<string>): Promise<Map<string, Item | UserError>> {
  const fetchOne = async (key: string) => {
    try {
      return [key, await registry.item(await registry.keyOf(key))] as const;
    } catch (error) {
      if (error instanceof UserError) return [key, error] as const;
      throw error;
    }
  };
  return new Map<string, Item | UserError>(await Promise.all([...keys].map(fetchOne)));
}

/** By item, the parts of the shadcn format that an install leaves to the user. */
export function notApplied(items: Item[]): { notApplied?: Record<string, string[]> } {
  const entries = items
    .filter((item) => item.notApplied.length > 0)
    .map((item) => [item.key, [...new Set(item.notApplied)]]);
  return entries.length > 0 ? { notApplied: Object.fromEntries(entries) } : {};
}
