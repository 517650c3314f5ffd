import { diff3Merge, diffComm } from "node-diff3";
import type { Formats } from "../format/formats.ts";
import { plain } from "../format/text.ts";

export interface Conflict {
  /** In the user's file, from 1. */
  line: number;
  base: string;
  yours: string;
  registry: string;
}

export interface Merge {
  /** The user's file with every clean change of the registry. Where the two clash, it has the user's lines. */
  text: string;
  conflicts: Conflict[];
  /** The base with the same clean changes, which therefore differs from the registry only at the clashes. */
  base: string;
}

/** The merge slows with the square of repeated lines. */
export const MOST_LINES = 5000;

const linesOf = (text: string) => plain(text).split("\n");

export function mergeThreeWays(yours: string, base: string, registry: string): Merge | undefined {
  const [a, o, b] = [linesOf(yours), linesOf(base), linesOf(registry)];
  if (Math.max(a.length, o.length, b.length) > MOST_LINES) return undefined;
  const merged: string[] = [];
  const advanced: string[] = [];
  const conflicts: Conflict[] = [];
  let taken = 0;
  for (const { ok = [], conflict } of diff3Merge(a, o, b, { excludeFalseConflicts: true })) {
    if (conflict) {
      const sides = { base: conflict.o.join("\n"), yours: conflict.a.join("\n"), registry: conflict.b.join("\n") };
      conflicts.push({ line: merged.length + 1, ...sides });
      advanced.push(...b.slice(taken, conflict.bIndex), ...conflict.o);
      taken = conflict.bIndex + conflict.b.length;
    }
    merged.push(...(conflict?.a ?? ok));
  }
  return { text: merged.join("\n"), conflicts, base: [...advanced, ...b.slice(taken)].join("\n") };
}

/** Merges in the file's own format. Where that clashes, another format may show that the clash was only of layout. */
export async function mergeInFormat(formats: Formats, path: string, yours: string, base: string, registry: string) {
  let closest: Merge | undefined;
  for (const restyle of await formats.stylesOf(path, yours, base, registry)) {
    const merge = mergeThreeWays(yours, await restyle(base), await restyle(registry));
    if (merge?.conflicts.length === 0) return merge;
    closest ??= merge;
  }
  return closest;
}

/** With no base, every difference is for the user to judge. */
export function differences(yours: string, registry: string): Conflict[] {
  const [a, b] = [linesOf(yours), linesOf(registry)];
  let line = 1;
  return (Math.max(a.length, b.length) > MOST_LINES ? [] : diffComm(a, b)).flatMap(({ common, buffer1, buffer2 }) => {
    const start = line;
    line += (common ?? buffer1).length;
    return common ? [] : { line: start, base: "", yours: buffer1.join("\n"), registry: buffer2.join("\n") };
  });
}
