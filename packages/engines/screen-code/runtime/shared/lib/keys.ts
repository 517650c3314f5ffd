const keys = new WeakMap<object, number>();
let count = 0;

/** A React key that stays with an item while others come and go, so that its fields keep their values. */
export function keyOf(item: unknown, index: number) {
  if (typeof item !== "object" || !item) return index;
  if (!keys.has(item)) keys.set(item, count++);
  return `item-${keys.get(item)}`;
}
