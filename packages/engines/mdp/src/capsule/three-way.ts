import { isObject } from "@core/json";
import { diff3Merge, diffComm } from "node-diff3";
import { canonicalJson, listOf, parseObject } from "../json.ts";

import { mergedOrder } from "./list-order.ts";
import { NOTE_PREFIX } from "./note.ts";

/** Lists whose order says nothing. */
const UNORDERED = /^(supersedes|evidence|policy_ids|context\.(keywords|paths))$/;

type Side = "ours" | "theirs";
type Fields = Record<string, unknown>;

const same = (a: unknown, b: unknown) =>
  a === undefined || b === undefined ? a === b : canonicalJson(a) === canonicalJson(b);
const marked = (ours: string[], theirs: string[]) => ["<<<<<<< ours", ...ours, "=======", ...theirs, ">>>>>>> theirs"];
const linesOf = (text: string) => text.split(/\r?\n/);

/** Merges two branches' copies of a capsule file by key. Markers stand only around the values that clash. */
export function mergeCapsuleFiles(base: string, ours: string, theirs: string): { text: string; clashes: string[] } {
  const [old, left, right] = [base.trim() || "{}", ours, theirs].map(strictObject);
  if (!old || !left || !right) return mergeAsText(base, ours, theirs);
  const clashes = new Set<string>();
  const [first = [], second = []] = (["ours", "theirs"] as const).map((side) =>
    linesOf(JSON.stringify(new Merge(side, clashes).capsule(old, left, right), null, 2)),
  );
  const lines =
    clashes.size === 0
      ? first
      : diffComm(first, second).flatMap((part) => part.common ?? marked(part.buffer1, part.buffer2));
  return { text: lines.join("\n"), clashes: [...clashes] };
}

/** Comments would not survive a merge by key. */
function strictObject(text: string): Fields | undefined {
  try {
    const { value, isStrict } = parseObject(text);
    return isStrict ? value : undefined;
  } catch {
    return undefined;
  }
}

function mergeAsText(base: string, ours: string, theirs: string) {
  const parts = diff3Merge(linesOf(ours), linesOf(base), linesOf(theirs));
  return {
    text: parts.flatMap(({ ok, conflict }) => ok ?? marked(conflict?.a ?? [], conflict?.b ?? [])).join("\n"),
    clashes: parts.some(({ conflict }) => conflict) ? ["its text"] : [],
  };
}

/** One merge, in which every clash goes to the same side. */
class Merge {
  constructor(
    private readonly side: Side,
    private readonly clashes: Set<string>,
  ) {}

  capsule(base: Fields, ours: Fields, theirs: Fields): unknown {
    const times = (key: string) =>
      [ours[key], theirs[key]].filter(Boolean).sort((a, b) => Date.parse(String(a)) - Date.parse(String(b)));
    const [old = 1, left = 1, right = 1] = [base, ours, theirs].map(({ version }) => Number(version) || 1);
    const settled = {
      version: Math.max(left + right - old, left, right),
      created_at: times("created_at")[0],
      updated_at: times("updated_at").at(-1),
    };
    const differing = Object.fromEntries(
      Object.entries(settled).filter(([key]) => key === "version" || !same(ours[key], theirs[key])),
    );
    const origin = settledOrigin(base, ours, theirs);
    const settle = (side: Fields) => ({
      ...side,
      ...differing,
      ...(origin && { metadata: { ...Object(side.metadata), ...origin } }),
    });
    return this.value(base, settle(ours), settle(theirs), "");
  }

  private value(base: unknown, ours: unknown, theirs: unknown, place: string): unknown {
    if (same(ours, theirs) || same(base, theirs)) return ours;
    if (same(base, ours)) return theirs;
    if (isObject(ours) && isObject(theirs)) {
      const members = (value: unknown) => new Map(Object.entries(isObject(value) ? value : {}));
      return Object.fromEntries(this.members(members(base), members(ours), members(theirs), place));
    }
    if (place === "supersedes" || (Array.isArray(ours) && Array.isArray(theirs)))
      return this.list(listOf(base), listOf(ours), listOf(theirs), place);
    if (typeof base === "string" && typeof ours === "string" && typeof theirs === "string") {
      const { text, clashes } = mergeAsText(base, ours, theirs);
      if (clashes.length === 0) return text;
      this.clashes.add(place);
      return diff3Merge(linesOf(ours), linesOf(base), linesOf(theirs))
        .flatMap(({ ok, conflict }) => ok ?? conflict?.[this.side === "ours" ? "a" : "b"] ?? [])
        .join("\n");
    }
    this.clashes.add(place);
    return this.side === "ours" ? ours : theirs;
  }

  private members(base: Map<string, unknown>, ours: Map<string, unknown>, theirs: Map<string, unknown>, place: string) {
    return [...new Set([...ours.keys(), ...theirs.keys()])]
      .map((key): [string, unknown] => [
        key,
        this.value(base.get(key), ours.get(key), theirs.get(key), place ? `${place}.${key}` : key),
      ])
      .filter(([, value]) => value !== undefined);
  }

  private list(base: unknown[], ours: unknown[], theirs: unknown[], place: string): unknown[] {
    const [old, left, right] = [keyed(base), keyed(ours), keyed(theirs)];
    // The same answer, given at two times, is one decision.
    for (const [key, item] of right) {
      const other = left.get(key);
      if (!old.has(key) && isObject(item) && isObject(other) && "question" in item && "timestamp" in other)
        right.set(key, { ...item, timestamp: other.timestamp });
    }
    const order = mergedOrder([...old.keys()], [...left.keys()], [...right.keys()]);
    if (!order && !UNORDERED.test(place)) {
      this.clashes.add(place);
      return this.side === "ours" ? ours : theirs;
    }
    const items = new Map(this.members(old, left, right, place));
    return (order ?? [...items.keys()]).filter((key) => items.has(key)).map((key) => items.get(key));
  }
}

/** Where both branches saved one note, its first author stands, and it speaks of the files as the later save saw them. */
function settledOrigin(base: Fields, ours: Fields, theirs: Fields): Fields | undefined {
  const [old, left, right] = [base, ours, theirs].map(({ metadata }): Fields => Object(metadata));
  if (!old || !left || !right || !String(ours.id).startsWith(NOTE_PREFIX)) return undefined;
  const isOursEarlier = (time: (side: Fields) => unknown) => String(time(ours)) <= String(time(theirs));
  const bothSet = (...keys: string[]) => [left, right].every((side) => keys.some((key) => !same(side[key], old[key])));
  const { author } = isOursEarlier((side) => side.created_at) ? left : right;
  const { commit, uncommitted } = isOursEarlier((side) => side.updated_at ?? side.created_at) ? right : left;
  const settled = {
    ...(!base.id && bothSet("author") && { author }),
    ...(bothSet("commit", "uncommitted") && { commit, uncommitted }),
  };
  return Object.keys(settled).length > 0 ? settled : undefined;
}

/** Evidence is known by its ref, a decision by its question, and anything else by its value. Repeats are numbered. */
function keyed(items: unknown[]): Map<string, unknown> {
  const seen = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const name = canonicalJson(isObject(item) ? (item.ref ?? item.question ?? item.id ?? item) : item);
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return [count > 1 ? `${name}#${count}` : name, item];
    }),
  );
}
