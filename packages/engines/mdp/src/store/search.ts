import { isObject } from "@core/json";
import { titleOf } from "../capsule/facts.ts";
import { listOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import type { DecisionRecords } from "../repository/records.ts";
import { type Match, readings } from "../search/query.ts";
import { best, type Entry, Ranking, type Scored, withSuccessors } from "../search/rank.ts";
import { weaknessTest } from "../search/strength.ts";
import { fold, termsOf } from "../search/terms.ts";
import type { Backend } from "./backend.ts";
import { type Catalog, listCatalog, type Selection, selects, successorsIn } from "./catalog.ts";

/** Related words are chosen to be in the answer, while many of a question's own are there only to ask. */
const RELATED_WEIGHT = 1.5;

export interface SearchOptions extends Selection {
  /** Other words that the answer may use. */
  related?: string[];
  /** Values that a capsule's `metadata` must have. */
  metadata?: Record<string, unknown>;
  /** How many of the first hits are judged weak or not. Default: all. */
  judged?: number;
  /** Searched along with the capsules. */
  records?: DecisionRecords;
}

export interface Ranked {
  found: { id: string; isWeak?: boolean; supersededBy?: string[] }[];
  total: number;
  match?: Match;
  /** Keys of the metadata filter that no candidate has. */
  unknownKeys: string[];
  successors: Map<string, Entry[]>;
}

/** One page of ids, best first. A blank query gives every capsule, newest first. */
export async function rank(
  backend: Backend,
  catalog: Catalog | undefined,
  query: string,
  options: SearchOptions,
): Promise<Ranked> {
  const { related = [], metadata = {}, records, limit = Number.MAX_SAFE_INTEGER, offset = 0 } = options;
  const successors = catalog ? await successorsIn(catalog) : new Map<string, Entry[]>();
  const supersededBy = (id: string) => successors.get(id)?.map((entry) => entry.id);
  const isFiltered = Object.keys(metadata).length > 0;
  const words = [query, ...related].join(" ");

  if (!words.trim()) {
    const range = isFiltered ? { limit: undefined, offset: 0 } : {};
    const listed = catalog ? await listCatalog(catalog, { ...options, ...range }, "newest") : { ids: [], total: 0 };
    const { kept, unknownKeys } = isFiltered
      ? withMetadata(await backend.readMany(listed.ids), metadata)
      : { kept: undefined, unknownKeys: [] };
    const ids = kept ? listed.ids.filter((id) => kept.has(id)).slice(offset, offset + limit) : listed.ids;
    return {
      found: ids.map((id) => ({ id, supersededBy: supersededBy(id) })),
      total: kept?.size ?? listed.total,
      unknownKeys,
      successors,
    };
  }

  const isSelected = selects(options);
  const foreseen = new Set(related.flatMap(termsOf));
  const weightOf = (term: string) => (foreseen.has(term) ? RELATED_WEIGHT : 1);
  let unknownKeys: string[] = [];
  for (const match of readings(words)) {
    const terms = [...new Set(match.groups.flat())];
    const samples = [await catalog?.sample(terms, match.byPrefix), records?.sample(terms, match.byPrefix)];
    const ranking = new Ranking(samples.filter((sample) => sample !== undefined));
    let hits = withSuccessors(ranking.score(match, weightOf), successors).filter(({ entry }) => isSelected(entry));
    if (isFiltered && hits.length > 0) {
      const ids = hits.map(({ entry }) => entry.id);
      const stored = await backend.readMany(ids.filter((id) => !records?.get(id)));
      const outcome = withMetadata([...stored, ...ids.flatMap((id) => records?.get(id) ?? [])], metadata);
      hits = hits.filter(({ entry }) => outcome.kept.has(entry.id));
      ({ unknownKeys } = outcome);
    }
    if (hits.length === 0) continue;
    const isWeak = weaknessTest(ranking, query, related);
    const describe = ({ entry, steps }: Scored, index: number) => ({
      id: entry.id,
      isWeak: steps === 0 && index < (options.judged ?? limit) && isWeak(entry),
      supersededBy: supersededBy(entry.id),
    });
    const page = best(hits, offset + limit).slice(offset);
    return { found: page.map(describe), total: hits.length, match, unknownKeys, successors };
  }
  return { found: [], total: 0, unknownKeys, successors };
}

/** The titles of the ranked ids and then of the newest, marked where they no longer hold. */
export async function outline(
  catalog: Catalog | undefined,
  ranked: string[],
  limit: number,
  successors: Map<string, Entry[]>,
  records?: DecisionRecords,
): Promise<{ titles: Map<string, string>; total: number }> {
  const newest = catalog ? await listCatalog(catalog, { limit }, "newest") : { ids: [], total: 0 };
  const ids = [...new Set([...ranked, ...newest.ids, ...(records?.ids() ?? [])])].slice(0, limit);
  const stored = await catalog?.titles(ids);
  const titles = ids.map((id): [string, string] => {
    const record = records?.get(id);
    const mark = successors.has(id) ? "superseded" : record?.metadata?.status;
    const title = record ? titleOf(record) : (stored?.get(id) ?? id);
    return [id, mark && mark !== "accepted" ? `${title} (${mark})` : title];
  });
  return { titles: new Map(titles), total: newest.total + (records?.size ?? 0) };
}

const plain = (value: unknown) => fold(typeof value === "string" ? value.trim() : (JSON.stringify(value) ?? ""));

/** A list on either side matches by any of its items. Letter case is ignored. */
function withMetadata(capsules: StateCapsule[], filter: Record<string, unknown>) {
  const tests = Object.entries(filter).map(([key, wanted]) => ({ key, wanted: listOf(wanted).map(plain) }));
  const at = ({ metadata }: StateCapsule, key: string) =>
    isObject(metadata) && Object.hasOwn(metadata, key) ? metadata[key] : undefined;
  const kept = capsules.filter((capsule) =>
    tests.every(({ key, wanted }) => listOf(at(capsule, key)).some((value) => wanted.includes(plain(value)))),
  );
  return {
    kept: new Set(kept.map(({ id }) => id)),
    unknownKeys: Object.keys(filter).filter((key) => capsules.every((capsule) => at(capsule, key) === undefined)),
  };
}
