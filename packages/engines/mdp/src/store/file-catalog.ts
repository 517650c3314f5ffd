import type { Queries } from "@core/sql";
import { type Entry, Holders, type Postings, type Sample } from "../search/rank.ts";
import { type Catalog, entryOf, FACT_COLUMNS, type FactRow } from "./catalog.ts";

const ATTEMPTS = 3;
/** Kept lists of holders are dropped once they have this many entries together, about 16 MB. */
const MOST_KEPT = 1_000_000;
/** What a term itself takes, counted in entries. */
const TERM_COST = 20;
const LAST_CHARACTER = "\u{10ffff}";

/** Reads the embedded index. A changed file gets a new number, so what is known of a number never goes stale. */
export class FileCatalog implements Catalog {
  private entries: Entry[] = [];
  private learnt = 0;
  /** The holders of terms that were asked for, which stand until the index changes. Common words cost most, and recur most. */
  private kept = { state: "", count: 0, holders: new Map<string, Holders>() };

  constructor(readonly queries: Queries) {}

  async sample(terms: string[], byPrefix: boolean): Promise<Sample> {
    for (let attempt = 1; ; attempt++) {
      const { kept } = this;
      const wanted = byPrefix ? terms : terms.filter((term) => !kept.holders.has(term));
      const row = await this.queries.get<{ size: number; length: number; newest: number; places: string }>(
        `SELECT size, length, (SELECT max(n) FROM mdp_capsules) AS newest, (
          SELECT '[' || group_concat('[' || coalesce((SELECT group_concat(doc) FROM mdp_places WHERE ${
            byPrefix ? `term >= value AND term < value || '${LAST_CHARACTER}'` : "term = value"
          }), '') || ']') || ']' FROM json_each(?)) AS places FROM mdp_totals`,
        [JSON.stringify(wanted)],
      );
      const { size = 0, length = 0, newest } = row ?? {};
      const state = `${size} ${newest}`;
      const isCluttered = this.learnt > 2 * size;
      if (isCluttered) [this.entries, this.learnt] = [[], 0];
      if (isCluttered || state !== kept.state || kept.count > MOST_KEPT) {
        this.kept = { state, count: 0, holders: new Map() };
        if (wanted.length < terms.length) continue;
      }
      const places: number[][] = JSON.parse(row?.places ?? "[]");
      // Each term comes in the order of the files, but a prefix stands for several terms.
      if (byPrefix) for (const numbers of places) numbers.sort((a, b) => a - b);
      // Another process may index a file anew between the two statements.
      if (!(await this.learn(places)) && attempt < ATTEMPTS) continue;
      const read = new Map(wanted.map((term, index) => [term, this.counted(places[index] ?? [])]));
      for (const [term, holders] of byPrefix ? [] : read) {
        this.kept.holders.set(term, holders);
        this.kept.count += TERM_COST + holders.entries.length;
      }
      const postings: Postings = new Map(
        terms.map((term) => [term, read.get(term) ?? kept.holders.get(term) ?? new Holders()]),
      );
      return { size, length, postings };
    }
  }

  async titles(ids: string[]): Promise<Map<string, string>> {
    const row = await this.queries.get<{ titles: string }>(
      "SELECT json_group_array(json_array(c.id, title)) AS titles FROM json_each(?) CROSS JOIN mdp_capsules c WHERE c.id = value",
      [JSON.stringify(ids)],
    );
    return new Map(JSON.parse(row?.titles ?? "[]"));
  }

  private async learn(places: number[][]): Promise<boolean> {
    const unknown = new Set<number>();
    for (const numbers of places) for (const n of numbers) if (!this.entries[n]) unknown.add(n);
    if (unknown.size === 0) return true;
    const row = await this.queries.get<{ found: string }>(
      `SELECT json_group_array(json_array(n, ${FACT_COLUMNS})) AS found FROM mdp_capsules WHERE n IN (SELECT value FROM json_each(?))`,
      [JSON.stringify([...unknown])],
    );
    const found: [number, ...FactRow][] = JSON.parse(row?.found ?? "[]");
    for (const [n, ...facts] of found) this.entries[n] = entryOf(facts);
    this.learnt += found.length;
    return found.length === unknown.size;
  }

  private counted(numbers: number[]): Holders {
    const holders = new Holders();
    for (const n of numbers) {
      const entry = this.entries[n];
      if (entry) holders.add(entry, 1);
    }
    return holders;
  }
}
