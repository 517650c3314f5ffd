import { diff3Merge } from "node-diff3";
import { plain } from "./content.ts";

export interface Conflict {
  /** In the user's file, from 1. */
  line: number;
  base: string;
  yours: string;
  registry: string;
}

/** The merge slows with the square of repeated lines. */
export const MOST_LINES = 5000;

export function mergeThreeWays(
  yours: string,
  base: string,
  registry: string,
): { text: string } | { conflicts: Conflict[] } | undefined {
  const [a = [], o = [], b = []] = [yours, base, registry].map((text) => plain(text).split("\n"));
  if (Math.max(a.length, o.length, b.length) > MOST_LINES) return undefined;
  const regions = diff3Merge(a, o, b, { excludeFalseConflicts: true });
  const conflicts = regions.flatMap(({ conflict }) =>
    conflict
      ? {
          line: conflict.aIndex + 1,
          base: conflict.o.join("\n"),
          yours: conflict.a.join("\n"),
          registry: conflict.b.join("\n"),
        }
      : [],
  );
  return conflicts.length > 0 ? { conflicts } : { text: regions.flatMap(({ ok }) => ok ?? []).join("\n") };
}
