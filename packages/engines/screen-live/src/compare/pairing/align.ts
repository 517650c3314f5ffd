import { groupBy } from "../items.ts";

/** A larger task is cut into pieces, so that the time grows in line with the lists. */
const MOST_CELLS = 40_000;
const PIECE = 60;

type Keyed = { key: string };
type Score<Each> = (a: Each, b: Each) => number;

/** The pairs, in the order of both lists, with the greatest sum of scores. A score of 0 is no pair. */
export function align<Each extends Keyed>(first: Each[], second: Each[], score: Score<Each>): [Each, Each][] {
  if (first.length * second.length <= MOST_CELLS || Math.min(first.length, second.length) <= PIECE)
    return alignWhole(first, second, score);
  const anchors = anchorsOf(first, second, score);
  const pieces = Math.ceil(Math.min(first.length, second.length) / PIECE);
  const even = Array.from({ length: pieces - 1 }, (_, at) =>
    [first, second].map(({ length }) => Math.round((length * (at + 1)) / pieces)),
  );
  const cuts = [
    ...(anchors.length > 0
      ? anchors.flatMap(([a, b]) => [
          [a, b],
          [a + 1, b + 1],
        ])
      : even),
    [first.length, second.length],
  ];
  return cuts.flatMap(([a, b], at) =>
    align(first.slice(cuts[at - 1]?.[0] ?? 0, a), second.slice(cuts[at - 1]?.[1] ?? 0, b), score),
  );
}

/** The places of the longest run, in order, of wordings that each list has once: the anchors of a patience diff. */
function anchorsOf<Each extends Keyed>(first: Each[], second: Each[], score: Score<Each>): [number, number][] {
  const [own, other] = [first, second].map((list) => groupBy(list.keys(), (at) => list[at]?.key || undefined));
  type Link = { pair: [number, number]; before?: Link };
  const ends: Link[] = [];
  for (const [key, [a = 0, ...more]] of own ?? []) {
    const [b, ...others] = other?.get(key) ?? [];
    if (b === undefined || more.length + others.length > 0 || !score(first[a] as Each, second[b] as Each)) continue;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as Link).pair[1] < b) low = middle + 1;
      else high = middle;
    }
    ends[low] = { pair: [a, b], before: ends[low - 1] };
  }
  const anchors: [number, number][] = [];
  for (let link = ends.at(-1); link; link = link.before) anchors.push(link.pair);
  return anchors.reverse();
}

function alignWhole<Each>(first: Each[], second: Each[], score: Score<Each>): [Each, Each][] {
  const width = second.length + 1;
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
