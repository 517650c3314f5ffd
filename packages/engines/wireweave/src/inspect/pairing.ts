/** What pairing needs to know of a node. Equal `identity` means equal subtrees. */
export interface Comparable {
  type: string;
  label: string;
  identity: number;
}

/** The members of a longest rising run: the children that stayed while others moved around them. */
function longestRise(values: number[]): Set<number> {
  const tails: number[] = [];
  const before = new Map<number, number | undefined>();
  for (const value of values) {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle] ?? 0) < value) low = middle + 1;
      else high = middle;
    }
    before.set(value, tails[low - 1]);
    tails[low] = value;
  }
  const run = new Set<number>();
  for (let value = tails.at(-1); value !== undefined; value = before.get(value)) run.add(value);
  return run;
}

/** For each new child, the index of the old child that it is, or -1; and the old children that kept their order. */
export function pairChildren(
  olds: Comparable[],
  news: Comparable[],
  ignoreOrder: boolean,
): { partners: number[]; stayed: Set<number> } {
  const partners = news.map(() => -1);
  const taken = new Set<number>();
  const pair = (oldIndex: number, newIndex: number) => {
    partners[newIndex] = oldIndex;
    taken.add(oldIndex);
  };
  type Key = (node: Comparable, index: number) => string | number | undefined;
  const pairBy = (oldKey: Key, newKey = oldKey) => {
    if (taken.size === olds.length || taken.size === news.length) return;
    const waiting = new Map<unknown, number[]>();
    for (let index = olds.length - 1; index >= 0; index--) {
      const key = taken.has(index) ? undefined : oldKey(olds[index] as Comparable, index);
      if (key !== undefined) (waiting.get(key) ?? waiting.set(key, []).get(key))?.push(index);
    }
    news.forEach((node, index) => {
      const partner = partners[index] === -1 ? waiting.get(newKey(node, index))?.pop() : undefined;
      if (partner !== undefined) pair(partner, index);
    });
  };
  const inOrder = () => longestRise(partners.filter((partner) => partner >= 0));

  const shorter = Math.min(olds.length, news.length);
  let same = 0;
  for (; same < shorter && olds[same]?.identity === news[same]?.identity; same++) pair(same, same);
  for (let back = 1; back <= shorter - same && olds.at(-back)?.identity === news.at(-back)?.identity; back++)
    pair(olds.length - back, news.length - back);

  // Twins, such as dividers, wait until the children that cannot be mistaken have marked out the stretches.
  const seen = new Map<number, number>();
  for (const { identity } of [...olds, ...news]) seen.set(identity, (seen.get(identity) ?? 0) + 1);
  const isTwin = ({ identity }: Comparable) => (seen.get(identity) ?? 0) > 2;
  pairBy((node) => (isTwin(node) ? undefined : node.identity));
  pairBy((node) => (node.label && !isTwin(node) ? `${node.type} ${node.label}` : undefined));

  const anchors = ignoreOrder ? new Set<number>() : inOrder();
  const stretches = (oldIndexes: number[]) => {
    let passed = 0;
    return oldIndexes.map((index) => (anchors.has(index) ? ++passed : passed));
  };
  const [oldStretch, newStretch] = [stretches([...olds.keys()]), stretches(partners)];
  const pairInStretch = (key: Key) =>
    pairBy(
      (node, index) => `${oldStretch[index]} ${key(node, index)}`,
      (node, index) => `${newStretch[index]} ${key(node, index)}`,
    );
  pairInStretch((node) => node.identity);
  pairBy((node) => node.identity);
  pairInStretch((node) => `${node.type} ${node.label}`);
  pairBy((node) => `${node.type} ${node.label}`);
  pairInStretch((node) => node.type);
  return { partners, stayed: ignoreOrder ? taken : inOrder() };
}
