/** Edits between two words, where swapping two neighbours is one edit. Gives `limit + 1` once past `limit`. */
export function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  let twoBack: number[] = [];
  let previous = [0];
  for (let j = 1; j <= Math.min(b.length, limit); j++) previous.push(j);
  // A cell further than `limit` from the diagonal costs more than `limit`, so it is never filled.
  const beyond = limit + 1;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let best = i;
    for (let j = Math.max(1, i - limit); j <= Math.min(b.length, i + limit); j++) {
      const replaced = (previous[j - 1] ?? beyond) + (a[i - 1] === b[j - 1] ? 0 : 1);
      let cost = Math.min(replaced, (previous[j] ?? beyond) + 1, (row[j - 1] ?? beyond) + 1);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        cost = Math.min(cost, (twoBack[j - 2] ?? beyond) + 1);
      }
      row[j] = cost;
      best = Math.min(best, cost);
    }
    if (best > limit) return beyond;
    twoBack = previous;
    previous = row;
  }
  return Math.min(previous[b.length] ?? beyond, beyond);
}

const fold = (word: string) => word.toLowerCase().replace(/[-_ ]/g, "");

/** The candidates that `word` may be a slip for, likeliest first. Case and separators do not count. */
export function nearest(word: string, candidates: Iterable<string>, count = 3): string[] {
  const typed = fold(word);
  const limit = typed.length <= 4 ? 1 : typed.length <= 10 ? 2 : 3;
  const found: { candidate: string; cost: number }[] = [];
  for (const candidate of candidates) {
    const folded = fold(candidate);
    const distance = editDistance(typed, folded, limit);
    // People seldom get the first letter wrong, so it settles ties.
    if (distance <= limit) found.push({ candidate, cost: distance + (folded[0] === typed[0] ? 0 : 0.5) });
  }
  return found
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

export function closest(word: string, candidates: Iterable<string>): string | undefined {
  return nearest(word, candidates, 1)[0];
}
