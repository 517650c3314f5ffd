import { createIndex, type SearchIndex, words } from "@core/search";
import patterns from "../generated/patterns.js";
import type { Pattern } from "./pattern.ts";

export type { Pattern };
export { patterns };

const LONGEST_NAME = 5;
/** "sign in", "sign-in" and "signins" are one name. A stemmer would also make "price" the name "pricing". */
const keyOf = (run: string[]) => run.join("").replace(/s$/, "");
let byName: Map<string, Pattern> | undefined;

export interface Mention {
  pattern: Pattern;
  /** The words of the text that name it. */
  words: string[];
  /** Which word they start at. */
  at: number;
}

/** Each pattern that a text names, in order. Of names that overlap, the longest counts. */
export function mentionsIn(text: string): Mention[] {
  byName ??= new Map(
    patterns.flatMap((pattern) =>
      [pattern.name, ...pattern.names].map((name) => [keyOf(name.split(/\W+/)), pattern] as const),
    ),
  );
  const all = words(text);
  const found: Mention[] = [];
  for (let at = 0, end = 0; at < all.length; at++) {
    for (let length = Math.min(LONGEST_NAME, all.length - at); length > 0 && at + length > end; length--) {
      const run = all.slice(at, at + length);
      const pattern = byName.get(keyOf(run));
      if (!pattern) continue;
      found.push({ pattern, words: run, at });
      end = at + length;
    }
  }
  return found;
}

let index: SearchIndex<Pattern> | undefined;

/** Best first. */
export function searchPatterns(query: string, limit = 8) {
  index ??= createIndex(patterns, {
    fields: {
      name: { weight: 4, text: ({ name }) => name },
      names: { weight: 4, text: ({ names }) => names },
      about: { weight: 1, text: ({ about }) => about },
      has: { weight: 0.7, text: ({ has }) => has },
    },
  });
  return index.search(query, { limit });
}
