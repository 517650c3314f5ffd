import { createIndex, keywords, type SearchIndex, termsFor, words } from "@core/search";
import type { Summary } from "./schema.ts";

const indexes = new WeakMap<Summary[], SearchIndex<Summary>>();

/** Words that fit any component, and so choose none. */
const VAGUE = new Set(
  "component components widget element control react native app ui user users let lets show display add make give get find me kind sort-of thing way simple nice".split(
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

const phraseOf = (text: string) =>
  ` ${keywords(text)
    .map((word) => word.replace(/s$/, ""))
    .join(" ")} `;

/** How much of the query is, word for word, one of the item's names. */
function namedShare(item: Summary, query: string): number {
  const names = [bareName(item), ...termsFor(bareName(item))].map(phraseOf);
  return Math.max(0, ...names.filter((name) => query.includes(name)).map((name) => name.length)) / query.length;
}

/** Best first. An exact name leads, and what matches far less than the best is left out. */
export function searchItems(items: Summary[], query: string, keep: (item: Summary) => boolean): Summary[] {
  const telling = (text: string) =>
    words(text)
      .filter((word) => !VAGUE.has(word))
      .join(" ");
  const asked = telling(query) || query;
  const phrase = phraseOf(asked);
  const head = phraseOf(telling(query.split(LINK_WORD)[0] ?? ""));
  const joined = words(query).join("");
  const hits = indexOf(items)
    .search(asked, { filter: keep })
    .map(({ item, score, coverage }, rank) => {
      const share = rank < 50 ? namedShare(item, phrase) : 0;
      // In "a spinner for my button", what comes first is what is wanted.
      const leads = share > 0 && namedShare(item, head) === 1;
      return {
        item,
        related: coverage > 0.5 || share > 0 || (coverage === 0.5 && score > 8),
        score: score * (1 + 2 * share + Number(leads)),
      };
    })
    .filter(({ related }) => related)
    .sort((a, b) => b.score - a.score);
  const ranked = hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) / 5).map(({ item }) => item);

  const squeezed = (item: Summary) =>
    bareName(item)
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  const byName = joined ? items.filter((item) => squeezed(item).includes(joined) && keep(item)) : [];
  const exact = byName.filter((item) => squeezed(item) === joined);
  // A fragment such as "pick" or "ta" finds the names that have a word starting with it.
  const partial = byName.filter((item) => ranked.length === 0 || `-${bareName(item)}`.includes(`-${joined}`));
  return [...new Set([...exact, ...ranked, ...partial])];
}
