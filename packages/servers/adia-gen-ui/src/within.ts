import { UserError } from "@core/diagnostics";

/** The items with this value, in any letter case, or all with none. A value that no item has is an error. */
export function within<Key extends string, Item extends Record<Key, string>>(
  items: Item[],
  key: Key,
  value?: string,
): Item[] {
  const found = items.filter((item) => !value || item[key].toLowerCase() === value.trim().toLowerCase());
  if (found.length > 0) return found;
  const known = [...new Set(items.map((item) => item[key]))];
  throw new UserError("NOT_FOUND", `There is no ${key} "${value?.slice(0, 80)}".`, { suggestions: known });
}
