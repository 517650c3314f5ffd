import { openDatabase, type Queries } from "@core/sql";
import type { StateCapsule } from "../model.ts";
import type { Backend } from "./backend.ts";
import { catalogEntry, FACT_COLUMNS } from "./catalog.ts";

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
  return {
    location: `PostgreSQL ${url?.host ?? ""}${url?.pathname ?? ""}`.trim(),
    read: (id) => read(database, id),
    write: (id, change) =>
      database.transaction(async (queries) => {
        const before = await read(queries, id);
        const after = change(before);
        if (after !== before) await queries.run("DELETE FROM mdp_capsules WHERE id = ?", [id]);
        if (after && after !== before) await insert(queries, after);
        return { before, after };
      }),
    withCatalog: (work) => work(database),
    faults: async () => [],
    close: () => database.close(),
  };
}

async function read(queries: Queries, id: string): Promise<StateCapsule | undefined> {
  const row = await queries.get<{ doc: string }>("SELECT doc FROM mdp_capsules WHERE id = ?", [id]);
  return row && JSON.parse(row.doc);
}

async function insert(queries: Queries, capsule: StateCapsule): Promise<void> {
  const { facts, supersedes, terms } = catalogEntry(capsule);
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, Math.min(MOST_POSITIONS, (counts.get(term) ?? 0) + 1));
  // Ranking needs only how often a term occurs, so its positions are simply counted off.
  const vector = [...counts]
    .map(([term, count]) => `'${term}':${Array.from({ length: count }, (_, index) => index + 1)}`)
    .join(" ");
  const row = await queries.get<{ n: number }>(
    `INSERT INTO mdp_capsules (${FACT_COLUMNS}, doc, terms, length) VALUES (${facts.map(() => "?")}, ?, CAST(? AS tsvector), ?) RETURNING n`,
    [...facts, JSON.stringify(capsule), vector, terms.length],
  );
  for (const old of supersedes)
    await queries.run("INSERT INTO mdp_supersedes (n, old_id) VALUES (?, ?)", [row?.n, old]);
}
