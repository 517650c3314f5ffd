import type { Match } from "./query.ts";

const K1 = 1.2;
const B = 0.75;
/** A cycle of corrections must end. */
const LONGEST_CHAIN = 100;
/** Up to this many, the best are picked without sorting the rest. */
const MOST_PICKED = 200;

/** What ranking and filters know of a capsule or a decision record. */
export interface Entry {
  id: string;
  kind: string;
  team: string;
  contextTeam: string;
  status: string;
  touchedAt: number;
  expiresAt?: number | null;
  /** In terms. */
  length: number;
  /** Set only while one query is scored, which a map would make several times slower. */
  tally?: Scored;
}

/** The entries that hold a term, and how often each does. Two lists are built several times faster than a map. */
export class Holders {
  readonly entries: Entry[] = [];
  readonly counts: number[] = [];

  /** The counts of one entry must be added one after another. */
  add(entry: Entry, count: number): void {
    const last = this.entries.length - 1;
    if (last >= 0 && this.entries[last] === entry) this.counts[last] = (this.counts[last] ?? 0) + count;
    else {
      this.entries.push(entry);
      this.counts.push(count);
    }
  }
}

export type Postings = Map<string, Holders>;

export const emptyPostings = (terms: string[]): Postings => new Map(terms.map((term) => [term, new Holders()]));

/** The part of a collection that one query needs. */
export interface Sample {
  size: number;
  /** Of all its entries together. */
  length: number;
  postings: Postings;
}

export interface Scored {
  entry: Entry;
  score: number;
  /** How many corrections lie between this entry and the one that earned the score. */
  steps: number;
}

/** BM25 over several collections as if they were one, so that their scores can be compared. */
export class Ranking {
  private readonly size: number;
  private readonly meanLength: number;

  constructor(private readonly samples: Sample[]) {
    this.size = samples.reduce((sum, { size }) => sum + size, 0);
    this.meanLength = samples.reduce((sum, { length }) => sum + length, 0) / this.size || 1;
  }

  rarity(term: string): number {
    const holders = this.samples.reduce((sum, { postings }) => sum + (postings.get(term)?.entries.length ?? 0), 0);
    return Math.log(1 + (Math.max(0, this.size - holders) + 0.5) / (holders + 0.5));
  }

  holds(entry: Entry, term: string): boolean {
    return this.samples.some(({ postings }) => postings.get(term)?.entries.includes(entry));
  }

  score({ groups }: Match, weightOf: (term: string) => number): Scored[] {
    const terms = new Set(groups.flat());
    const all: Scored[] = [];
    for (const term of terms) {
      const rarity = this.rarity(term) * weightOf(term) * (K1 + 1);
      for (const { entries, counts } of this.holders(term)) {
        for (let index = 0; index < entries.length; index++) {
          const entry = entries[index] as Entry;
          const count = counts[index] ?? 0;
          if (!entry.tally) {
            entry.tally = { entry, score: 0, steps: 0 };
            all.push(entry.tally);
          }
          entry.tally.score += (rarity * count) / (count + K1 * (1 - B + (B * entry.length) / this.meanLength));
        }
      }
    }
    for (const { entry } of all) entry.tally = undefined;
    if (groups.every((group) => group.length === 1)) return all;
    const sets = new Map(
      [...terms].map((term) => [term, new Set(this.holders(term).flatMap(({ entries }) => entries))]),
    );
    return all.filter(({ entry }) => groups.some((group) => group.every((term) => sets.get(term)?.has(entry))));
  }

  private holders(term: string): Holders[] {
    return this.samples.flatMap(({ postings }) => postings.get(term) ?? []);
  }
}

/** A capsule that supersedes a hit takes that hit's score and stands before it, whether or not it matches. */
export function withSuccessors(hits: Scored[], successors: Map<string, Entry[]>): Scored[] {
  if (successors.size === 0) return hits;
  const byId = new Map(hits.map((hit) => [hit.entry.id, hit]));
  let front = hits.filter(({ entry }) => successors.has(entry.id));
  for (let steps = 1; front.length > 0 && steps <= LONGEST_CHAIN; steps++) {
    const lifted = new Set<Scored>();
    for (const old of front) {
      for (const entry of successors.get(old.entry.id) ?? []) {
        const hit = byId.get(entry.id) ?? { entry, score: 0, steps };
        byId.set(entry.id, Object.assign(hit, { score: Math.max(hit.score, old.score), steps }));
        lifted.add(hit);
      }
    }
    front = [...lifted];
  }
  return [...byId.values()];
}

const compare = (a: Scored, b: Scored) =>
  b.score - a.score || b.steps - a.steps || b.entry.touchedAt - a.entry.touchedAt || (a.entry.id < b.entry.id ? -1 : 1);

/** The best `count`, in order. */
export function best(hits: Scored[], count: number): Scored[] {
  if (count > MOST_PICKED) return hits.sort(compare).slice(0, count);
  let kept: Scored[] = [];
  let worst: Scored | undefined;
  for (const hit of hits) {
    if (worst && compare(hit, worst) > 0) continue;
    if (kept.push(hit) < 2 * count) continue;
    kept = kept.sort(compare).slice(0, count);
    worst = kept.at(-1);
  }
  return kept.sort(compare).slice(0, count);
}
