import { diffComm, diffIndices } from "node-diff3";
import { plain } from "./text.ts";

/** Lines that both sides changed, in different ways. */
export interface Conflict {
  /** In the merged text, from 1. */
  line: number;
  base: string;
  yours: string;
  theirs: string;
}

export interface Merge {
  /** The user's text with every clean change of the other side. At a conflict, it has the user's lines. */
  text: string;
  conflicts: Conflict[];
  /** The base with the same clean changes. Keep it for the next merge, which then reports only what is still open. */
  base: string;
}

export interface MergeOptions {
  /** Merges changes to lines that touch and do not overlap, which git counts as a conflict. */
  mergesNeighbours?: boolean;
}

/** The comparison slows with the square of repeated lines. */
export const MOST_LINES = 5000;

/** One side's replacement of the base's lines from `start` up to `end`. */
interface Change {
  side: "yours" | "theirs";
  start: number;
  end: number;
  lines: string[];
}

/** Changes that can only be judged together. */
type Group = { start: number; end: number; changes: Change[] };

const linesOf = (text: string) => plain(text).split("\n");

const changesOf = (side: Change["side"], base: string[], changed: string[]): Change[] =>
  diffIndices(base, changed).map(({ buffer1: [start, length], buffer2Content }) => ({
    side,
    start,
    end: start + length,
    lines: buffer2Content,
  }));

/** Two insertions at one place have no order, and a line that both sides add would arrive twice. */
function areEntangled(a: Change, b: Change): boolean {
  return (a.start === a.end && b.start === b.end) || a.lines.some((line) => /\w/.test(line) && b.lines.includes(line));
}

function grouped(changes: Change[], { mergesNeighbours }: MergeOptions): Group[] {
  const groups: Group[] = [];
  for (const change of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
    const last = groups.at(-1);
    const touched = last?.changes.filter(({ end }) => end === change.start) ?? [];
    if (last && (change.start < last.end || touched.some((each) => !mergesNeighbours || areEntangled(each, change)))) {
      last.changes.push(change);
      last.end = Math.max(last.end, change.end);
    } else groups.push({ start: change.start, end: change.end, changes: [change] });
  }
  return groups;
}

function linesBy(side: Change["side"], { start, end, changes }: Group, base: string[]): string[] {
  const lines: string[] = [];
  let taken = start;
  for (const change of changes.filter((each) => each.side === side)) {
    lines.push(...base.slice(taken, change.start), ...change.lines);
    taken = change.end;
  }
  return [...lines, ...base.slice(taken, end)];
}

const areEqual = (a: string[], b: string[]) => a.length === b.length && a.every((line, index) => line === b[index]);

/** Merges line by line. The result has LF endings and no BOM. `undefined` for a text of over `MOST_LINES`. */
export function mergeThreeWays(
  yours: string,
  base: string,
  theirs: string,
  options: MergeOptions = {},
): Merge | undefined {
  const [mine, start, other] = [linesOf(yours), linesOf(base), linesOf(theirs)];
  if (Math.max(mine.length, start.length, other.length) > MOST_LINES) return undefined;
  const merged: string[] = [];
  const advanced: string[] = [];
  const conflicts: Conflict[] = [];
  let taken = 0;
  for (const group of grouped([...changesOf("yours", start, mine), ...changesOf("theirs", start, other)], options)) {
    for (const lines of [merged, advanced]) lines.push(...start.slice(taken, group.start));
    taken = group.end;
    const before = start.slice(group.start, group.end);
    const [a, b] = [linesBy("yours", group, start), linesBy("theirs", group, start)];
    const isClean = areEqual(a, before) || areEqual(b, before) || areEqual(a, b);
    if (!isClean)
      conflicts.push({ line: merged.length + 1, base: before.join("\n"), yours: a.join("\n"), theirs: b.join("\n") });
    merged.push(...(areEqual(a, before) ? b : a));
    advanced.push(...(isClean ? b : before));
  }
  const rest = start.slice(taken);
  return { text: [...merged, ...rest].join("\n"), conflicts, base: [...advanced, ...rest].join("\n") };
}

/** With no base, every difference is for the user to judge. */
export function differences(yours: string, theirs: string): Conflict[] {
  const [a, b] = [linesOf(yours), linesOf(theirs)];
  let line = 1;
  return (Math.max(a.length, b.length) > MOST_LINES ? [] : diffComm(a, b)).flatMap(({ common, buffer1, buffer2 }) => {
    const start = line;
    line += (common ?? buffer1).length;
    return common ? [] : { line: start, base: "", yours: buffer1.join("\n"), theirs: buffer2.join("\n") };
  });
}
