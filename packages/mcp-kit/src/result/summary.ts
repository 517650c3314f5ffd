import { countThatFit } from "./page.ts";

/** A summary stays short even under a large budget: whoever needs more reads the whole. */
const LONGEST_SUMMARY = 12_000;
const NAMED_OMISSIONS = 10;

export function summaryRoom(budget: number): number {
  return Math.min(budget / 2, LONGEST_SUMMARY);
}

/** The small fields whole and the start of each long list, with what was left out. No value is cut in the middle. */
export function summarise(data: Record<string, unknown>, room: number): { kept: object; omitted: string[] } {
  const fields = Object.entries(data)
    .map(([key, value]) => ({ key, value, size: key.length + (JSON.stringify(value) ?? "").length + 4 }))
    .sort((a, b) => a.size - b.size);
  const kept = new Map<string, unknown>();
  const omitted: string[] = [];
  let left = room;
  for (const [index, { key, value, size }] of fields.entries()) {
    if (size <= left) {
      kept.set(key, value);
      left -= size;
    } else if (Array.isArray(value) && left > key.length + 6) {
      const start = value.slice(0, countThatFit(value, left / (fields.length - index)));
      kept.set(key, start);
      left -= key.length + JSON.stringify(start).length + 4;
      omitted.push(`${key}: ${value.length - start.length} of ${value.length} items`);
    } else {
      omitted.push(`${key.slice(0, 60)}: ${size} characters`);
    }
  }
  if (omitted.length > NAMED_OMISSIONS) {
    omitted.splice(NAMED_OMISSIONS, omitted.length, `${omitted.length - NAMED_OMISSIONS} more fields`);
  }
  const inOrder = Object.keys(data).filter((key) => kept.has(key));
  return { kept: Object.fromEntries(inOrder.map((key) => [key, kept.get(key)])), omitted };
}
