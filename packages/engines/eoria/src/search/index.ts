import { editDistance } from "@core/diagnostics";
import { createIndex, cuesFor, keywords, senseOf, sensesOf, termsFor, words } from "@core/search";
import type { Summary } from "../registry/schema.ts";
import { bareName, evidenceFor, ownDescription } from "./evidence.ts";
import { readRequest } from "./request.ts";

/** Weighing the evidence is the costly part, so only the leading hits of the word index get it. */
const WEIGHED = 200;
/** What the word index's own score can add. It knows synonyms, prefixes and how rare a word is. */
const INDEX_SHARE = 0.35;
/** A request names the things that it is about, and whole screens are named after those too. */
const BLOCK_FACTOR = { asked: 1.25, unasked: 0.9 };

const squeeze = (text: string) => words(text).join("");
const sensesIn = (texts: readonly string[]) => keywords(texts.join(" ")).map(senseOf);

function shelve(items: Summary[]) {
  const names = items.map(bareName);
  const terms = names.flatMap(termsFor);
  const bySense = new Map<string, Summary[]>();
  for (const item of items) {
    const name = bareName(item);
    for (const sense of new Set(sensesIn([...termsFor(name), ...cuesFor(name)])))
      bySense.set(sense, [...(bySense.get(sense) ?? []), item]);
  }
  const described = new Set(words(items.map(({ title = "", description }) => `${title} ${description}`).join(" ")));
  return {
    bySense,
    squeezed: names.map(squeeze),
    known: new Set([...bySense.keys(), ...sensesOf(names.join(" ")), ...[...described].map(senseOf)]),
    nameWords: new Set(keywords([...names, ...terms].join(" ")).filter((word) => word.length >= 4)),
    index: createIndex(items, {
      fields: {
        name: { weight: 4, text: (item) => [bareName(item), item.title ?? ""] },
        terms: { weight: 3, text: (item) => termsFor(bareName(item)) },
        description: { weight: 1.2, text: ownDescription },
      },
    }),
  };
}
type Shelf = ReturnType<typeof shelve>;
const shelves = new WeakMap<Summary[], Shelf>();

function ranked({ index, bySense, known, nameWords }: Shelf, query: string, keep: (item: Summary) => boolean) {
  const request = readRequest(query, nameWords, (word) => known.has(senseOf(word)));
  const hits = index.search(request.text, { filter: keep });
  const leading = new Map(hits.slice(0, WEIGHED).map((hit) => [hit.item, hit]));
  const hinted = [...request.weights.keys()].flatMap((sense) => bySense.get(sense) ?? []).filter(keep);
  const weighed = [...new Set([...leading.keys(), ...hinted])]
    .map((item) => {
      const { score, isNamed, isRelated } = evidenceFor(item, request);
      const hit = leading.get(item);
      const factor = item.type === "registry:block" ? BLOCK_FACTOR[request.wantsScreen ? "asked" : "unasked"] : 1;
      return {
        item,
        isNamed,
        // Only the index knows synonyms and prefixes.
        isRelated: isRelated || (score === 0 && hit?.coverage === 1),
        isClose: hit?.coverage === 1 && hit.score >= (hits[0]?.score ?? 0) / 3,
        score: (score + (INDEX_SHARE * (hit?.score ?? 0)) / (hits[0]?.score || 1)) * factor,
      };
    })
    .filter(({ isRelated }) => isRelated)
    .sort((a, b) => b.score - a.score);
  const best = weighed[0]?.score ?? 0;
  const rest = hits.slice(WEIGHED).filter(({ coverage }) => coverage === 1);
  return {
    isNamed: weighed[0]?.isNamed,
    items: [...weighed.filter(({ score, isClose }) => isClose || score >= best / 2), ...rest].map(({ item }) => item),
  };
}

/** Best first. An exact name leads, and what matches far less than the best is left out. */
export function searchItems(items: Summary[], query: string, keep: (item: Summary) => boolean): Summary[] {
  const shelf = shelves.get(items) ?? shelve(items);
  shelves.set(items, shelf);
  const joined = squeeze(query);
  const named = (fits: (name: string) => boolean) =>
    items.filter((item, at) => fits(shelf.squeezed[at] ?? "") && keep(item));
  let hits = ranked(shelf, query, keep);
  if (joined.length >= 6 && !hits.isNamed) {
    const slips = joined.length >= 8 ? 2 : 1;
    const [meant] = named((name) => editDistance(name, joined, slips) <= slips);
    if (meant) hits = ranked(shelf, bareName(meant), keep);
  }
  const byName = joined ? named((name) => name.includes(joined)) : [];
  const exact = named((name) => name === joined || `${name}s` === joined);
  // A fragment such as "pick" or "ta" finds the names that have a word starting with it.
  const partial = byName.filter((item) => `-${bareName(item)}`.includes(`-${joined}`));
  const found = [...new Set([...exact, ...(hits.isNamed ? hits.items : []), ...partial, ...hits.items])];
  return found.length > 0 ? found : byName;
}
