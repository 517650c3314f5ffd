/** In a reply, where a line break or a quote takes two characters. */
export const sizeOf = (value: unknown) => JSON.stringify(value).length;

/** The leading items that fit. */
export function within<Item>(items: Item[], room: number): Item[] {
  let left = room;
  const misfit = items.findIndex((item) => {
    left -= sizeOf(item) + 1;
    return left < 0;
  });
  return misfit === -1 ? items : items.slice(0, misfit);
}
