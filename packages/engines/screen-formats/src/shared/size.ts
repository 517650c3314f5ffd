import { UserError } from "@core/diagnostics";
import { allEntries, has, LIMITS, type Node, nodesOfPage, type Screen, walk } from "@core/screen";

/** So many characters count as one value. */
const WORD = 32;

export const sizeOfText = (text: unknown) => (typeof text === "string" ? Math.floor(text.length / WORD) : 0);

const count = (members: { label: unknown }[]) => members.reduce((sum, { label }) => sum + 1 + sizeOfText(label), 0);

/** How many values a node becomes, apart from the nodes in it. A short row or series is filled up to the longest. */
export function sizeOf(node: Node): number {
  let size = 1;
  for (const key in node) size += sizeOfText(Reflect.get(node, key));
  if (node.kind === "table") {
    const longest = node.rows.reduce((most, row) => Math.max(most, row.length), node.columns.length);
    const keys = node.columns.reduce((sum, { key, label }) => sum + sizeOfText(key ?? label.slice(0, 200)), longest);
    for (const row of node.rows) size += row.reduce<number>((sum, cell) => sum + sizeOfText(cell), keys);
    return size + count(node.columns);
  }
  if (node.kind === "chart") {
    const longest = node.series.reduce((most, { values }) => Math.max(most, values.length), node.labels.length);
    return size + longest * node.series.reduce((sum, { name }) => sum + 1 + sizeOfText(name), 1);
  }
  return (
    size + (has(node, "entries") ? count(allEntries(node.entries)) : has(node, "choice") ? count(node.options) : 0)
  );
}

/** Stops a small source that becomes a vast screen, before the work is done. */
export class Budget {
  private spent = 0;

  spend(values: number): void {
    this.spent += values;
    if (this.spent > LIMITS.values)
      throw new UserError(
        "TOO_LARGE",
        `With its tables, repeats and layouts written out, the screen has more than ${LIMITS.values} values. Use fewer rows, columns or pages.`,
      );
  }
}

/** `sharesLayouts` says that the target writes a layout once, and not in each of its pages. */
export function checkSize({ pages, layouts = [] }: Screen, sharesLayouts: boolean): void {
  const budget = new Budget();
  for (const page of pages) walk(nodesOfPage(page), (node) => budget.spend(sizeOf(node)));
  for (const { id, children } of layouts) {
    const uses = sharesLayouts ? 1 : pages.filter(({ layout }) => layout === id).length;
    walk(children, (node) => budget.spend(uses * sizeOf(node)));
  }
}
