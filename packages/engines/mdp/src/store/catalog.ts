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
  ids: string[];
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

interface Statement {
  /** A WITH clause. */
  prelude?: string;
  columns: string;
  from: string;
  order: string;
  values: Parameter[];
}

async function select(
  catalog: Queries,
  { prelude = "", columns, from, order, values }: Statement,
  range: Selection,
): Promise<Found> {
  const { limit = Number.MAX_SAFE_INTEGER, offset = 0 } = range;
  // The second half gives the total even where the page is empty.
  const rows = await catalog.all<{ id: string | null; total: number }>(
    `${prelude ? `${prelude},` : "WITH"} chosen AS MATERIALIZED (SELECT ${columns} FROM ${from})
    SELECT id, 0 AS total FROM (SELECT id FROM chosen ORDER BY ${order} LIMIT ? OFFSET ?) AS page
    UNION ALL SELECT NULL, count(*) FROM chosen`,
    [...values, limit, offset],
  );
  return { ids: rows.flatMap((row) => row.id ?? []), total: rows.find((row) => row.id === null)?.total ?? 0 };
}

const byId = ({ dialect }: Queries) => (dialect === "postgres" ? 'id COLLATE "C"' : "id");

export function listCatalog(catalog: Queries, selection: Selection, order: "id" | "newest"): Promise<Found> {
  const { where, values } = conditions(selection);
  const sorting = order === "id" ? byId(catalog) : `touched_at DESC, ${byId(catalog)}`;
  return select(
    catalog,
    { columns: "c.id, c.touched_at", from: `mdp_capsules c WHERE ${where}`, order: sorting, values },
    selection,
  );
}

/** A capsule that supersedes a hit takes that hit's score and stands before it, whether or not it matches. */
const WITH_SUCCESSORS = `lifted(n, score, steps) AS (
    SELECT l.n, hits.score, 1 FROM hits CROSS JOIN mdp_capsules old CROSS JOIN mdp_supersedes l WHERE old.n = hits.n AND l.old_id = old.id
    UNION
    SELECT l.n, lifted.score, steps + 1 FROM lifted JOIN mdp_capsules old ON old.n = lifted.n JOIN mdp_supersedes l ON l.old_id = old.id
    WHERE steps < ${LONGEST_CHAIN}
  ),
  ranked(n, score, steps) AS (
    SELECT n, max(score), max(steps) FROM (SELECT * FROM lifted UNION ALL SELECT n, score, 0 FROM hits) AS candidates GROUP BY n
  )`;

/** Ranks by BM25. */
export async function searchCatalog(
  catalog: Queries,
  match: Match,
  selection: Selection,
  hasSuccessors: boolean,
): Promise<Found> {
  const hits = catalog.dialect === "sqlite" ? sqliteHits(match) : postgresHits(match);
  const { where, values } = conditions(selection);
  const statement = {
    prelude: `WITH RECURSIVE ${hits.tables}, ${hasSuccessors ? WITH_SUCCESSORS : "ranked(n, score, steps) AS (SELECT n, score, 0 FROM hits)"}`,
    columns: "c.id, c.touched_at, score, steps",
    from: `ranked CROSS JOIN mdp_capsules c WHERE c.n = ranked.n AND ${where}`,
    order: `score DESC, steps DESC, touched_at DESC, ${byId(catalog)}`,
    values: [...hits.values, ...values],
  };
  return select(catalog, statement, selection);
}

export async function anySuperseded(catalog: Queries): Promise<boolean> {
  return (await catalog.get("SELECT n FROM mdp_supersedes LIMIT 1")) !== undefined;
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
