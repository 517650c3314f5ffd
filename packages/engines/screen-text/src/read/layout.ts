import type { Item } from "@core/screen/sketch";
import type { Phrase } from "./phrase.ts";

/**
 * Applies the layout words of the phrases just read. The sentence's items start at `start`, and those of the
 * phrases at `from`. Items in a row or a grid are those of one kind that end the sentence so far, or else all of them.
 */
export function arrange(items: Item[], start: number, from: number, phrases: Phrase[]): void {
  const [first] = phrases;
  const owner = phrases.find(({ layout }) => layout && layout !== "after");
  const layout = first?.joint === "beside" ? "beside" : owner?.layout;
  if (layout === "top" && from < items.length) items.unshift(...items.splice(from));
  else if (first?.joint === "under") items.splice(start, 0, ...items.splice(from));
  else if (layout === "beside" && from > 0 && from < items.length)
    items.push({ kind: "row", items: items.splice(from - 1) });
  else if (layout === "row" || layout === "grid") {
    const run = Math.max(start, items.findLastIndex(({ kind }) => kind !== items.at(-1)?.kind) + 1);
    const begin = layout === "row" && items.length - run > 1 ? run : start;
    if (items.length - begin > 1)
      items.push({
        kind: layout,
        ...(layout === "grid" && { across: owner?.settings.across }),
        items: items.splice(begin),
      });
  }
}
