import { editDistance, nearest } from "@core/diagnostics";
import { keywords, senseOf, sensesOf, words } from "@core/search";
import pluralize from "pluralize";

/** Words that fit any component, and so choose none. */
const VAGUE = new Set(
  sensesOf(
    `component widget element control react native app ui let show shown display get me kind has have thing way simple
    nice been was were they we s t just allow used screen`,
  ),
);
const SCREEN = new Set(sensesOf("screen flow template block"));
/** In "a spinner for my button", what comes before such a word is what is wanted. */
const LINKS = new Set("of for with that where which when while on in to after if as next inside".split(" "));
const AFTER_LINK = 0.7;

/** A query, as the ranking reads it. */
export interface Request {
  /** The telling words, with slips mended. */
  text: string;
  /** Every word, in order. */
  senses: string[];
  /** How much each telling word counts. */
  weights: Map<string, number>;
  /** Neighbours as one word, so that "tool tip" is a tooltip. */
  pairs: [joined: string, parts: string[]][];
  /** The noun that the request is for, where its grammar shows one. */
  head?: string;
  wantsScreen: boolean;
}

/** Short real words lie close to names: a chart is not a chat, nor a scanner a spinner. */
function isSlipFor(word: string, name: string): boolean {
  const slips = word.length >= 8 ? 2 : 1;
  if (name[0] !== word[0] || editDistance(word, name, slips) > slips) return false;
  return word.length >= 6 || name.length > word.length || [...name].sort().join() === [...word].sort().join();
}

/** The last word of a short opening noun phrase. "Rate the product" has none, and "a list of tabs" is not for a list. */
function headOf(all: string[]): string | undefined {
  const end = all.findIndex((word) => LINKS.has(word));
  const opening = (end < 0 ? all : all.slice(0, end)).filter((word) => !VAGUE.has(senseOf(word)));
  const phrase = opening.slice(
    Math.max(
      0,
      opening.findIndex((word) => keywords(word).length > 0),
    ),
  );
  const last = phrase.at(-1);
  return last && phrase.length <= 2 && all[end] !== "of" ? senseOf(last) : undefined;
}

/** `names` are the words that a slip may be for; `isKnown` tells a real word from a slip. */
export function readRequest(query: string, names: Set<string>, isKnown: (word: string) => boolean): Request {
  const mend = (word: string) => {
    if (word.length < 4 || VAGUE.has(senseOf(word)) || keywords(word).length === 0 || isKnown(word)) return word;
    const singular = pluralize.singular(word);
    const near = (typed: string) => nearest(typed, names).find((name) => isSlipFor(typed, name));
    return near(word) ?? near(singular) ?? word;
  };
  const all = words(query).slice(0, 48).map(mend);
  const senses = all.map(senseOf);
  const meaningful = all.filter((word) => keywords(word).length > 0);
  const specific = meaningful.filter((word) => !VAGUE.has(senseOf(word)));
  const telling = specific.length > 0 ? specific : meaningful;
  const weights = new Map<string, number>();
  let weight = 1;
  for (const word of all) {
    if (LINKS.has(word) && weights.size > 0) weight = AFTER_LINK;
    if (telling.includes(word) && !weights.has(senseOf(word))) weights.set(senseOf(word), weight);
  }
  return {
    text: telling.join(" "),
    senses,
    weights,
    pairs: all.slice(1).map((word, at) => [senseOf(all[at] + word), senses.slice(at, at + 2)]),
    head: headOf(all),
    wantsScreen: senses.some((sense) => SCREEN.has(sense)),
  };
}
