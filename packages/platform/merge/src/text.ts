/** The text without what editors and git add of their own accord. */
export const plain = (text: string) => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
export const sameText = (a: string, b: string) => plain(a) === plain(b);

/** The share of two texts' lines that only one of them has, from 0 to 1. */
export function distance(a: string, b: string): number {
  const [left, right] = [plain(a).split("\n"), plain(b).split("\n")];
  const counts = new Map<string, number>();
  for (const line of left) counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const line of right) counts.set(line, (counts.get(line) ?? 0) - 1);
  return [...counts.values()].reduce((sum, count) => sum + Math.abs(count), 0) / (left.length + right.length);
}

/** The text, saved the way the file that it replaces was. */
export function savedLike(existing: string | undefined, text: string): string {
  if (existing === undefined) return text;
  const isCrlf = existing.split("\r\n").length - 1 > (existing.split("\n").length - 1) / 2;
  return (
    (existing.startsWith("\uFEFF") ? "\uFEFF" : "") + (isCrlf ? plain(text).replaceAll("\n", "\r\n") : plain(text))
  );
}
