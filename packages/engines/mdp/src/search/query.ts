import { FILLER } from "@core/search/filler";
import { type Chunk, chunksOf, fold } from "./terms.ts";

/** Later words of a very long query add little, and each costs an index lookup. */
const MOST_TERMS = 128;
const READ_CHARACTERS = 4000;
/** Questions to a memory are full of these, which elsewhere name things: "About us". */
const STOP_WORDS = new Set([...FILLER, "about", "if", "us", "who", "why"]);

/** A document matches when it has every term of any one group. */
export interface Match {
  groups: string[][];
  /** A term also matches the terms that start with it. */
  byPrefix: boolean;
}

function tellingChunks(text: string): Chunk[] {
  const all = [...chunksOf(text.slice(0, READ_CHARACTERS))];
  const telling = all.filter((chunk) => !STOP_WORDS.has(fold(chunk.text)));
  return telling.length > 0 ? telling : all;
}

/** The distinct terms of a text, without its stop words. */
export const tellingTerms = (text: string) => [...new Set(tellingChunks(text).flatMap(({ parts }) => parts))];

/** Ways to read a query, strictest first. The first that finds something is used. */
export function readings(query: string): Match[] {
  const chunks = tellingChunks(query);
  const loose = distinct(
    chunks.flatMap((chunk) =>
      [...chunk.parts, ...(chunk.kind === "compound" ? chunk.extras : [])].map((term) => [term]),
    ),
  );
  const strict = distinct(chunks.flatMap((chunk) => strictGroups(chunk, chunks.length > 3)));
  if (loose.length === 0) return [];
  const starts = distinct(chunks.map(({ parts }) => parts).filter((parts) => parts.join("").length > 2));
  // The parts of an identifier that nothing holds, such as "pr" of "pr-999", would only find strangers.
  const isOneName = chunks.length === 1 && chunks[0]?.kind === "compound" && /\d/.test(query);
  return [
    { groups: strict, byPrefix: false },
    ...(isOneName || String(strict) === String(loose) ? [] : [{ groups: loose, byPrefix: false }]),
    ...(starts.length > 0 ? [{ groups: starts, byPrefix: true }] : []),
  ];
}

/** An identifier or path matches whole, or by all of its parts. In a sentence, each part counts alone. */
function strictGroups({ kind, parts, extras }: Chunk, inSentence: boolean): string[][] {
  if (kind !== "compound") return parts.map((part) => [part]);
  return [extras.slice(0, 1), ...(inSentence ? parts.map((part) => [part]) : [parts.slice(0, MOST_TERMS / 4)])];
}

function distinct(groups: string[][]): string[][] {
  let terms = 0;
  return [...new Map(groups.map((group) => [String(group), group])).values()].filter((group) => {
    terms += group.length;
    return terms <= MOST_TERMS;
  });
}
