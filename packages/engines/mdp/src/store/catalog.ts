import type { Parameter, Queries } from "@core/sql";
import { factsOf } from "../capsule/facts.ts";
import type { StateCapsule } from "../model.ts";
import { searchedFields } from "../search/passage.ts";
import type { Match } from "../search/query.ts";
import { termsOf } from "../search/terms.ts";

/** The columns that both back ends give `mdp_capsules`, beside its number `n` and their own. */
export const FACT_COLUMNS = ["id", "kind", "team", "context_team", "status", "touched_at", "expires_at"];
/** A cycle of corrections must end. */
const LONGEST_CHAIN = 100;

export function catalogEntry(capsule: StateCapsule) {
  const { kind, team, contextTeam, status, touchedAt, expiresAt, supersedes } = factsOf(capsule);
  return {
    facts: [capsule.id, kind, team, contextTeam, status, touchedAt, expiresAt],
    supersedes,
    terms: searchedFields(capsule).flatMap(({ text }) => termsOf(text)),
  };
}

export interface Selection {
  kind?: string;
  team?: string;
  status?: string;
  /** The start of the id. */
  prefix?: string;
  includeExpired?: boolean;
  limit?: number;
  offset?: number;
}

export interface Found {
  rows: { id: string; score?: number }[];
  total: number;
}

function conditions({ kind, team, status, prefix, includeExpired }: Selection) {
  const all: [unknown, string, ...Parameter[]][] = [
    [kind, "c.kind = ?", kind?.toLowerCase()],
    [team, "? IN (c.team, c.context_team)", team?.trim().toUpperCase()],
    [status, "c.status = ?", status?.toLowerCase()],
    [prefix, "substr(c.id, 1, CAST(? AS INTEGER)) = ?", prefix?.length, prefix],
    [!includeExpired, "(c.expires_at IS NULL OR c.expires_at > ?)", Date.now()],
  ];
  const used = all.filter(([isUsed]) => isUsed);
  return {
    where: used.map(([, sql]) => sql).join(" AND ") || "1 = 1",
    values: used.flatMap(([, , ...values]) => values),
  };
}

async function select(
  catalog: Queries,
  from: string,
  values: Parameter[],
  columns: string,
  order: string,
  range: Selection,
): Promise<Found> {
  const page = [range.limit ?? Number.MAX_SAFE_INTEGER, range.offset ?? 0];
  const [before = "", tables = from] = from.split("/* rows */");
  const rows = await catalog.all<Found["rows"][number] & { total: number }>(
    `${before} SELECT ${columns}, count(*) OVER () AS total FROM ${tables} ORDER BY ${order} LIMIT ? OFFSET ?`,
    [...values, ...page],
  );
  const counted =
    rows[0] ??
    (range.offset
      ? await catalog.get<{ total: number }>(`${before} SELECT count(*) AS total FROM ${tables}`, values)
      : undefined);
  return { rows, total: counted?.total ?? 0 };
}

export function listCatalog(catalog: Queries, selection: Selection, order: "id" | "newest"): Promise<Found> {
  const { where, values } = conditions(selection);
  const byId = catalog.dialect === "postgres" ? 'c.id COLLATE "C"' : "c.id";
  return select(
    catalog,
    `/* rows */ mdp_capsules c WHERE ${where}`,
    values,
    "c.id",
    order === "id" ? byId : `c.touched_at DESC, ${byId}`,
    selection,
  );
}

/** Ranks by BM25. A capsule that supersedes a hit takes that hit's score and stands before it, whether or not it matches. */
export async function searchCatalog(catalog: Queries, match: Match, selection: Selection): Promise<Found> {
  const hits = catalog.dialect === "sqlite" ? sqliteHits(match) : postgresHits(match);
  const { where, values } = conditions(selection);
  const from = `WITH RECURSIVE ${hits.tables},
    lifted(n, score, steps) AS (
      SELECT l.n, hits.score, 1 FROM mdp_supersedes l CROSS JOIN mdp_capsules old CROSS JOIN hits WHERE old.id = l.old_id AND hits.n = old.n
      UNION
      SELECT l.n, lifted.score, steps + 1 FROM lifted JOIN mdp_capsules old ON old.n = lifted.n JOIN mdp_supersedes l ON l.old_id = old.id
      WHERE steps < ${LONGEST_CHAIN}
    ),
    ranked(n, score, steps) AS (
      SELECT n, score, 0 FROM hits WHERE n NOT IN (SELECT n FROM lifted)
      UNION ALL
      SELECT n, max(score), max(steps) FROM (
        SELECT * FROM lifted UNION ALL SELECT n, score, 0 FROM hits WHERE n IN (SELECT n FROM lifted)
      ) AS successors GROUP BY n
    )
    /* rows */ ranked JOIN mdp_capsules c ON c.n = ranked.n WHERE ${where}`;
  return select(
    catalog,
    from,
    [...hits.values, ...values],
    "c.id, ranked.score",
    "ranked.score DESC, steps DESC, c.touched_at DESC, c.id",
    selection,
  );
}

function sqliteHits({ groups, byPrefix }: Match) {
  const query = groups
    .map((group) => `(${group.map((term) => `"${term}"${byPrefix ? "*" : ""}`).join(" AND ")})`)
    .join(" OR ");
  return {
    tables: "hits(n, score) AS MATERIALIZED (SELECT rowid, -bm25(mdp_terms) FROM mdp_terms WHERE mdp_terms MATCH ?)",
    values: [query],
  };
}

/** PostgreSQL's own ranking ignores how rare a term is, so BM25 (k1 1.2, b 0.75, as in SQLite) is worked out from the vectors. */
function postgresHits({ groups, byPrefix }: Match) {
  const query = groups
    .map((group) => `(${group.map((term) => `'${term}'${byPrefix ? ":*" : ""}`).join(" & ")})`)
    .join(" | ");
  const occurrences = byPrefix
    ? "unnest(c.terms) t WHERE t.lexeme ^@ ANY (string_to_array(?, ' ')) AND"
    : "unnest(ts_filter(setweight(c.terms, 'A', string_to_array(?, ' ')), '{a}')) t WHERE";
  const tables = `corpus AS MATERIALIZED (SELECT count(*)::float8 AS size, avg(length)::float8 AS mean FROM mdp_capsules),
    found AS (
      SELECT c.n, c.length, cardinality(t.positions) AS tf, count(*) OVER (PARTITION BY t.lexeme) AS df
      FROM mdp_capsules c, ${occurrences} c.terms @@ CAST(? AS tsquery)
    ),
    hits(n, score) AS MATERIALIZED (
      SELECT n, round(sum(greatest(1e-6, ln((size - df + 0.5) / (df + 0.5))) * tf * 2.2 / (tf + 1.2 * (0.25 + 0.75 * length / mean)))::numeric, 12)
      FROM found, corpus GROUP BY n
    )`;
  return { tables, values: [[...new Set(groups.flat())].join(" "), query] };
}

/** For each of the ids that is superseded, the capsules that supersede it. */
export async function successorsOf(catalog: Queries, ids: string[]): Promise<Map<string, string[]>> {
  const members =
    catalog.dialect === "sqlite"
      ? "SELECT value FROM json_each(?)"
      : "SELECT json_array_elements_text(CAST(? AS json))";
  const links = await catalog.all<{ old_id: string; id: string }>(
    `SELECT l.old_id, c.id FROM mdp_supersedes l JOIN mdp_capsules c ON c.n = l.n WHERE l.old_id IN (${members}) ORDER BY c.id`,
    [JSON.stringify(ids)],
  );
  const successors = new Map<string, string[]>();
  for (const { old_id: old, id } of links) successors.set(old, [...(successors.get(old) ?? []), id]);
  return successors;
}
