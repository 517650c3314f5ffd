import { editDistance } from "@core/diagnostics";
import { createIndex, keywords, type SearchIndex, stem, termsFor, words } from "@core/search";
import type { Summary } from "./schema.ts";

const indexes = new WeakMap<Summary[], SearchIndex<Summary>>();

/** Words that fit any component, and so choose none. */
const VAGUE = new Set(
  "component components widget element control react native app ui let lets show display add make give get find me kind page while tell has have people thing way simple nice".split(
    " ",
  ),
);
const LINK_WORD = /\s(?:of|for|with|that|where|which|when|while|on|in|to)\s/i;
const bareName = ({ name }: Summary) => name.replace(/^@.*\//, "");

function indexOf(items: Summary[]): SearchIndex<Summary> {
  const index =
    indexes.get(items) ??
    createIndex(items, {
      fields: {
        name: { weight: 4, text: (item) => [bareName(item), item.title ?? ""] },
        terms: { weight: 4, text: (item) => termsFor(bareName(item)) },
        // "Built on Text" is about another item.
        description: {
          weight: 1.2,
          text: ({ description }) => description.replace(/\b(Extends the|[Bb]uilt on|used by) [^.]*/g, ""),
        },
      },
    });
  indexes.set(items, index);
  return index;
}

const stemsOf = (text: string) => keywords(text).map(stem);

/** Words that name an item when they stand alone, and in a longer request usually describe another. */
const WEAK = new Set(
  stemsOf(
    "list row box view text field input item line title type press tap click photo picture image messages form layout container paging padding search find options product change",
  ),
);
const WEIGHT = { weak: 0.3, word: 1, phrase: 1.4 };

/** The weight of each word of the query that is part of a whole name of the item. Word order does not count. */
function namedWords(item: Summary, query: Set<string>): number[] {
  const weights = new Map<string, number>();
  for (const name of [bareName(item), ...termsFor(bareName(item))]) {
    // Filler counts here: "sign in" is more than "sign", and "no results" more than "results".
    const all = words(name).map(stem);
    if (!all.every((word) => query.has(word))) continue;
    for (const word of stemsOf(name)) {
      const weight = all.length > 1 ? WEIGHT.phrase : WEAK.has(word) ? WEIGHT.weak : WEIGHT.word;
      weights.set(word, Math.max(weights.get(word) ?? 0, weight));
    }
  }
  return [...weights.values()];
}

/** Scoring by names is the costly part, so only the leading hits get it. */
const RESCORED = 50;

function ranked(items: Summary[], query: string, keep: (item: Summary) => boolean) {
  const telling = (text: string) =>
    words(text)
      .filter((word) => !VAGUE.has(word))
      .join(" ");
  const asked = telling(query) || query;
  const stems = stemsOf(asked);
  const head = telling(query.split(LINK_WORD)[0] ?? "");
  const [inQuery, inHead] = [new Set(words(query).map(stem)), new Set(words(head).map(stem))];
  const hits = indexOf(items)
    .search(asked, { filter: keep })
    .map(({ item, score, coverage }, rank) => {
      const weights = rank < RESCORED ? namedWords(item, inQuery) : [];
      const share = weights.reduce((sum, weight) => sum + weight, 0) / new Set(stems).size;
      const named = weights.some((weight) => weight > WEIGHT.weak);
      // In "a spinner for my button", what comes first is what is wanted.
      const leads =
        named &&
        namedWords(item, inHead).filter((weight) => weight > WEIGHT.weak).length === (stemsOf(head).length || -1);
      const related = named || coverage > 0.5 || coverage * stems.length >= 2;
      return { item, share, related, score: score * (0.6 + 3 * share + (leads ? 0.7 : 0)) };
    })
    .filter(({ related }) => related)
    .sort((a, b) => b.score - a.score);
  return hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) / 5);
}

const squeezed = (item: Summary) =>
  bareName(item)
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

/** Best first. An exact name leads, and what matches far less than the best is left out. */
export function searchItems(items: Summary[], typed: string, keep: (item: Summary) => boolean): Summary[] {
  const query = typed.replace(/(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ");
  const joined = words(query).join("");
  let hits = ranked(items, query, keep);
  if (joined.length >= 5 && !hits[0]?.share) {
    const slips = joined.length >= 8 ? 2 : 1;
    const meant = items.find(
      (item) => Math.abs(item.name.length - joined.length) < 5 && editDistance(squeezed(item), joined, slips) <= slips,
    );
    if (meant) hits = ranked(items, bareName(meant), keep);
  }
  const byName = joined
    ? items.filter((item) => item.name.length >= joined.length && squeezed(item).includes(joined) && keep(item))
    : [];
  const exact = byName.filter((item) => squeezed(item) === joined);
  // A fragment such as "pick" or "ta" finds the names that have a word starting with it.
  const partial = byName.filter((item) => `-${bareName(item)}`.includes(`-${joined}`));
  const found = [...new Set([...exact, ...hits.map(({ item }) => item), ...partial])];
  return found.length > 0 ? found : byName;
}
