/** Room left for the keys around the list. */
const ENVELOPE = 1000;

export interface Page<Item> {
  items: Item[];
  total: number;
  /** The `offset` of the next page. Absent on the last. */
  nextOffset?: number;
}

/** One page of a list, shortened to fit the budget. It always holds one item, so that paging ends. */
export function page<Item>(
  all: readonly Item[],
  range: { offset?: number; limit?: number },
  budget: number,
): Page<Item> {
  const { offset = 0, limit = all.length } = range;
  const items = fitBudget(all.slice(offset, offset + limit), budget);
  const next = offset + items.length;
  return { items, total: all.length, ...(next < all.length && { nextOffset: next }) };
}

/** The leading items that fit in one result, for a list that its store has already paged. */
export function fitBudget<Item>(items: readonly Item[], budget: number): Item[] {
  return items.slice(0, Math.max(1, countThatFit(items, budget - Math.min(ENVELOPE, budget / 2))));
}

export function countThatFit(items: readonly unknown[], characters: number): number {
  if (characters === Number.POSITIVE_INFINITY) return items.length;
  let used = 2;
  for (const [index, item] of items.entries()) {
    used += (JSON.stringify(item) ?? "null").length + 1;
    if (used > characters) return index;
  }
  return items.length;
}
