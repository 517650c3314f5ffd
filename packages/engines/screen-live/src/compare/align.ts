import { UserError } from "@core/diagnostics";

const MOST_CELLS = 30_000_000;

/** The pairs, in the order of both lists, with the greatest sum of scores. A score of 0 is no pair. */
export function align<Each>(first: Each[], second: Each[], score: (a: Each, b: Each) => number): [Each, Each][] {
  const width = second.length + 1;
  if (first.length * width > MOST_CELLS)
    throw new UserError(
      "TOO_LARGE",
      `${first.length} things of the design are too many to pair with ${second.length} of the page. Compare a smaller page.`,
    );
  const best = new Float32Array((first.length + 1) * width);
  const at = (row: number, column: number) => best[row * width + column] as number;
  for (let row = first.length - 1; row >= 0; row--)
    for (let column = second.length - 1; column >= 0; column--) {
      const gain = score(first[row] as Each, second[column] as Each);
      best[row * width + column] = Math.max(
        at(row + 1, column),
        at(row, column + 1),
        gain && gain + at(row + 1, column + 1),
      );
    }
  const pairs: [Each, Each][] = [];
  for (let row = 0, column = 0; row < first.length && column < second.length; ) {
    const [a, b] = [first[row] as Each, second[column] as Each];
    const gain = score(a, b);
    if (gain && at(row, column) === Math.fround(gain + at(row + 1, column + 1))) {
      pairs.push([a, b]);
      row++;
      column++;
    } else if (at(row, column) === at(row + 1, column)) row++;
    else column++;
  }
  return pairs;
}
