import { openDatabase, type Queries } from "@core/sql";
import { titleOf } from "../capsule/facts.ts";
import type { StateCapsule } from "../model.ts";
import { emptyPostings, type Sample } from "../search/rank.ts";
import type { Backend } from "./backend.ts";
import { type Catalog, catalogRow, entryOf, FACT_COLUMNS, type FactRow } from "./catalog.ts";

/** A tsvector keeps at most this many positions for one term. */
const MOST_POSITIONS = 255;

// `doc` is text, not jsonb, which would reorder keys and refuse \u0000.
const schema = {
  name: "mdp",
  migrations: [
    `CREATE TABLE mdp_capsules (
      n BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, team TEXT NOT NULL,
      context_team TEXT NOT NULL, status TEXT NOT NULL, touched_at DOUBLE PRECISION NOT NULL, expires_at DOUBLE PRECISION,
      doc TEXT NOT NULL, terms TSVECTOR NOT NULL, length INTEGER NOT NULL);
    CREATE INDEX mdp_capsules_terms ON mdp_capsules USING GIN (terms);
    CREATE TABLE mdp_supersedes (n BIGINT NOT NULL REFERENCES mdp_capsules ON DELETE CASCADE, old_id TEXT NOT NULL, PRIMARY KEY (n, old_id));
    CREATE INDEX mdp_supersedes_old ON mdp_supersedes (old_id);`,
  ],
};

export async function openPostgresBackend(dsn: string): Promise<Backend> {
  const database = await openDatabase({ url: dsn, file: "", schema });
  const url = URL.canParse(dsn) ? new URL(dsn) : undefined;
  const catalog: Catalog = {
    queries: database,
    sample: (terms, byPrefix) => sample(database, terms, byPrefix),
    titles: async (ids) => new Map((await readMany(database, ids)).map((capsule) => [capsule.id, titleOf(capsule)])),
  };
  return {
    location: `PostgreSQL ${url?.host ?? ""}${url?.pathname ?? ""}`.trim(),
    read: (id) => read(database, id),
    readMany: (ids) => readMany(database, ids),
    write: (id, change) =>
      database.transaction(
        async (queries) => {
          const before = await read(queries, id);
          const after = change(before);
          if (after !== before) await queries.run("DELETE FROM mdp_capsules WHERE id = ?", [id]);
          if (after && after !== before) await insert(queries, after);
          return { before, after };
        },
        [id],
      ),
    withCatalog: (work) => work(catalog),
    faults: async () => [],
    close: () => database.close(),
  };
}

async function read(queries: Queries, id: string): Promise<StateCapsule | undefined> {
  const row = await queries.get<{ doc: string }>("SELECT doc FROM mdp_capsules WHERE id = ?", [id]);
  return row && JSON.parse(row.doc);
}

async function readMany(queries: Queries, ids: string[]): Promise<StateCapsule[]> {
  const rows = await queries.all<{ doc: string }>(
    "SELECT doc FROM mdp_capsules WHERE id IN (SELECT json_array_elements_text(CAST(? AS json)))",
    [JSON.stringify(ids)],
  );
  return rows.map(({ doc }) => JSON.parse(doc));
}

/** One statement, so that a capsule which is being rewritten is seen exactly once. */
async function sample(queries: Queries, terms: string[], byPrefix: boolean): Promise<Sample> {
  const occurrences = byPrefix
    ? "unnest(c.terms) t WHERE t.lexeme ^@ ANY (string_to_array(?, ' '))"
    : "unnest(ts_filter(setweight(c.terms, 'A', string_to_array(?, ' ')), '{a}')) t";
  // Each term is looked up alone: for an OR of them the planner reads every vector, which takes three times as long.
  const row = await queries.get<{ size: number; length: number; found: string | null }>(
    `SELECT count(*) AS size, coalesce(sum(length), 0) AS length, (
      SELECT CAST(json_agg(json_build_array(
        (SELECT json_agg(json_build_array(t.lexeme, cardinality(t.positions))) FROM ${occurrences}), ${FACT_COLUMNS})) AS TEXT)
      FROM mdp_capsules c WHERE c.n = ANY (ARRAY(
        SELECT n FROM unnest(string_to_array(?, ' ')) wanted,
          LATERAL (SELECT n FROM mdp_capsules WHERE terms @@ CAST(wanted AS tsquery) OFFSET 0) holders))
    ) AS found FROM mdp_capsules`,
    [terms.join(" "), terms.map((term) => `'${term}'${byPrefix ? ":*" : ""}`).join(" ")],
  );
  const postings = emptyPostings(terms);
  for (const [counts, ...facts] of JSON.parse(row?.found ?? "[]") as [[string, number][] | null, ...FactRow][]) {
    const entry = entryOf(facts);
    for (const [lexeme, count] of counts ?? []) {
      for (const term of byPrefix ? terms.filter((each) => lexeme.startsWith(each)) : [lexeme]) {
        postings.get(term)?.add(entry, count);
      }
    }
  }
  return { size: row?.size ?? 0, length: row?.length ?? 0, postings };
}

async function insert(queries: Queries, capsule: StateCapsule): Promise<void> {
  const { facts, supersedes, terms } = catalogRow(capsule);
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, Math.min(MOST_POSITIONS, (counts.get(term) ?? 0) + 1));
  // Ranking needs only how often a term occurs, so its positions are simply counted off.
  const vector = [...counts]
    .map(([term, count]) => `'${term}':${Array.from({ length: count }, (_, index) => index + 1)}`)
    .join(" ");
  const row = await queries.get<{ n: number }>(
    `INSERT INTO mdp_capsules (${FACT_COLUMNS}, doc, terms) VALUES (${facts.map(() => "?")}, ?, CAST(? AS tsvector)) RETURNING n`,
    [...facts, JSON.stringify(capsule), vector],
  );
  for (const old of supersedes)
    await queries.run("INSERT INTO mdp_supersedes (n, old_id) VALUES (?, ?)", [row?.n, old]);
}
