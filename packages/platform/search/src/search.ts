import MiniSearch from "minisearch";
import { uiSynonyms } from "./vocabulary.ts";
import { keywords, stem, words } from "./words.ts";

export interface Field<Item> {
  weight: number;
  text(item: Item): string | readonly string[] | undefined;
}

export interface IndexOptions<Item> {
  /** An item whose first field is the whole query ranks first, so put its name there. */
  fields: Record<string, Field<Item>>;
  /** Groups of words with one meaning, beside the built-in ones. */
  synonyms?: readonly (readonly string[])[];
  /** What `save()` gave for the same items and fields, to skip the indexing. */
  saved?: string;
}

export interface SearchOptions<Item> {
  limit?: number;
  filter?(item: Item): boolean;
}

export interface Hit<Item> {
  item: Item;
  /** Higher is better. Only comparable within one search. */
  score: number;
  /** The share of the query's words that the item matches, from 0 to 1. */
  coverage: number;
}

export interface SearchIndex<Item> {
  /** Best first. A query that matches nothing, or has no words, gives none. */
  search(query: string, options?: SearchOptions<Item>): Hit<Item>[];
  save(): string;
}

const MAX_QUERY_CHARS = 2000;
const MAX_QUERY_WORDS = 48;
const WEIGHT = { joined: 1, synonym: 0.6, prefix: 0.4, typo: 0.7 };

const phraseKey = (phrase: string) => stem(words(phrase).join(""));

/** Stems, and each pair of neighbours as one word, so that `check box` finds `Checkbox` and the reverse. */
function indexTerms(text: string): string[] {
  return text.split(/[\n.,;:]/).flatMap((phrase) => {
    const all = words(phrase);
    const pairs = all.length <= 4 ? all.slice(1).map((word, at) => all[at] + word) : [];
    return [...keywords(phrase), ...pairs].map(stem);
  });
}

function synonymTable(groups: readonly (readonly string[])[]): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const keys of groups.map((group) => group.map(phraseKey))) {
    for (const key of keys) table.set(key, [...(table.get(key) ?? []), ...keys.filter((other) => other !== key)]);
  }
  return table;
}

export function createIndex<Item>(items: readonly Item[], options: IndexOptions<Item>): SearchIndex<Item> {
  const names = Object.keys(options.fields);
  const textOf = (id: number, field = "") => [options.fields[field]?.text(items[id] as Item) ?? []].flat().join("\n");
  const settings = {
    fields: names,
    idField: "#",
    extractField: (id: number, field: string) => (field === "#" ? String(id) : textOf(id, field)),
    tokenize: indexTerms,
    searchOptions: {
      tokenize: (term: string) => [term],
      boost: Object.fromEntries(Object.entries(options.fields).map(([name, { weight }]) => [name, weight])),
      weights: { prefix: WEIGHT.prefix, fuzzy: WEIGHT.typo },
    },
  };
  const index = options.saved ? MiniSearch.loadJSON<number>(options.saved, settings) : new MiniSearch<number>(settings);
  if (!options.saved) index.addAll([...items.keys()]);
  const synonyms = synonymTable([...uiSynonyms(), ...(options.synonyms ?? [])]);
  const nameKeys: string[][] = [];
  const isNamed = (id: number, key: string) => {
    nameKeys[id] ??= textOf(id, names[0]).split("\n").map(phraseKey);
    return nameKeys[id].includes(key);
  };

  /** Each item's best score for one word of the query, by whichever spelling or synonym suits it. */
  function scoreWord(word: string, joined: string[]): Map<number, number> {
    const best = new Map<number, number>();
    const add = (term: string, weight: number, how = {}) => {
      for (const { id, score } of index.search(term, how)) {
        best.set(Number(id), Math.max(best.get(Number(id)) ?? 0, score * weight));
      }
    };
    const term = stem(word);
    add(term, 1, { prefix: term.length >= 4 });
    for (const pair of joined) add(pair, WEIGHT.joined);
    for (const other of [term, ...joined].flatMap((key) => synonyms.get(key) ?? [])) add(other, WEIGHT.synonym);
    // Only a word that nothing knows is taken for a typo: `cart` must not find `card`.
    if (best.size === 0 && word.length >= 4 && word.length <= 30 && !synonyms.has(term)) {
      add(term, 1, { fuzzy: word.length >= 8 ? 2 : 1 });
      for (let at = 1; at < word.length; at++) {
        add(stem(word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1)), WEIGHT.typo);
      }
    }
    return best;
  }

  return {
    save: () => JSON.stringify(index),
    search(query, { limit = Number.POSITIVE_INFINITY, filter } = {}) {
      const all = words(query.slice(0, MAX_QUERY_CHARS)).slice(0, MAX_QUERY_WORDS);
      const asked = new Set(keywords(all.join(" ")));
      const totals = new Map<number, { score: number; matched: number }>();
      for (const word of asked) {
        const at = all.indexOf(word);
        const joined = [at > 0 && all[at - 1] + word, at + 1 < all.length && word + all[at + 1]];
        for (const [id, score] of scoreWord(word, joined.filter((pair) => pair !== false).map(stem))) {
          const total = totals.get(id) ?? { score: 0, matched: 0 };
          totals.set(id, { score: total.score + score, matched: total.matched + 1 });
        }
      }
      const whole = stem(all.join(""));
      const top = [...totals.values()].reduce((most, { score }) => Math.max(most, score), 0);
      const hits: Hit<Item>[] = [];
      for (const [id, { score, matched }] of [...totals].sort(([a], [b]) => a - b)) {
        const item = items[id] as Item;
        if (filter && !filter(item)) continue;
        const coverage = matched / asked.size;
        const named = isNamed(id, whole);
        hits.push({ item, score: Math.round((score * Math.sqrt(coverage) + (named ? top : 0)) * 100) / 100, coverage });
      }
      return hits.sort((a, b) => b.score - a.score).slice(0, limit);
    },
  };
}
