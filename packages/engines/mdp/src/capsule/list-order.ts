/** For each key that both sides have, the keys that follow it up to the next. The start is "", and the end has its own. */
function gapsOf(keys: string[], shared: Set<string>, last: string | undefined) {
  const gaps = new Map<string, string[]>([["", []]]);
  let anchor = "";
  for (const key of keys) {
    if (shared.has(key)) gaps.set(key, []);
    else gaps.get(anchor)?.push(key);
    if (shared.has(key)) anchor = key;
  }
  // What was appended stays last, whichever key the other side moved to the end.
  const tail = last === undefined ? [] : (gaps.get(anchor)?.splice(0) ?? []);
  return { gaps, tail };
}

const areEqual = (a: string[], b: string[]) => a.length === b.length && a.every((key, index) => key === b[index]);

/**
 * The order of a merged list's keys, with each side's moves and insertions; `undefined` where those contradict each
 * other. It holds every key of either side.
 */
export function mergedOrder(base: string[], ours: string[], theirs: string[]): string[] | undefined {
  const [old, left, right] = [new Set(base), new Set(ours), new Set(theirs)];
  const shared = new Set(ours.filter((key) => right.has(key)));
  const sharedIn = (keys: string[]) => keys.filter((key) => shared.has(key));
  const isMoved = (keys: string[]) =>
    !areEqual(
      sharedIn(keys).filter((key) => old.has(key)),
      sharedIn(base),
    );
  const agree = areEqual(sharedIn(ours), sharedIn(theirs));
  if (!agree && isMoved(ours) === isMoved(theirs)) return undefined;
  const spine = sharedIn(isMoved(theirs) ? theirs : ours);
  const [a, b, before] = [ours, theirs, base].map((keys) => gapsOf(keys, shared, spine.at(-1)));
  if (!a || !b || !before) return undefined;

  const isNew = (key: string) => !old.has(key);
  const following = (keys: string[]) => new Map(keys.map((key, index) => [keys[index - 1] ?? "", key]));
  const next = following(spine);
  for (const [keys, { gaps }] of [
    [ours, a],
    [theirs, b],
  ] as const) {
    // An item that was put between two others has no place once the other side has parted them.
    for (const [anchor, key] of following(sharedIn(keys)))
      if (anchor && next.get(anchor) !== key && gaps.get(anchor)?.some(isNew)) return undefined;
  }

  const order: string[] = [];
  const fill = (mine: string[] = [], other: string[] = [], was: string[] = []) => {
    // Both sides rewrote one item.
    if (mine.some(isNew) && other.some(isNew) && was.some((key) => !left.has(key) && !right.has(key))) return false;
    // A side that dropped an item put its own in that item's place.
    const [outer, inner] = other.some((key) => old.has(key)) ? [other, mine] : [mine, other];
    const place = outer.findIndex((key) => old.has(key));
    order.push(...outer.toSpliced(place === -1 ? outer.length : place, 0, ...inner));
    return true;
  };
  for (const anchor of ["", ...spine]) {
    if (anchor) order.push(anchor);
    if (!fill(a.gaps.get(anchor), b.gaps.get(anchor), before.gaps.get(anchor))) return undefined;
  }
  return fill(a.tail, b.tail, before.tail) ? order : undefined;
}
