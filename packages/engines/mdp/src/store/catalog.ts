import type { Parameter, Queries } from "@core/sql";
import { factsOf } from "../capsule/facts.ts";
import type { StateCapsule } from "../model.ts";
import { searchedFields } from "../search/passage.ts";
import type { Entry, Sample } from "../search/rank.ts";
import { termsOf } from "../search/terms.ts";

/** The columns that both back ends give `mdp_capsules`, beside its number `n` and their own. */
export const FACT_COLUMNS = ["id", "kind", "team", "context_team", "status", "touched_at", "expires_at", "length"];
export type FactRow = [string, string, string, string, string, number, number | null, number];

export function entryOf([id, kind, team, contextTeam, status, touchedAt, expiresAt, length]: FactRow): Entry {
  return { id, kind, team, contextTeam, status, touchedAt, expiresAt, length, tally: undefined };
}

export function catalogRow(capsule: StateCapsule) {
  const { kind, team, contextTeam, status, touchedAt, expiresAt, supersedes } = factsOf(capsule);
  const terms = searchedFields(capsule).flatMap(({ text }) => termsOf(text));
  return {
    facts: [capsule.id, kind, team, contextTeam, status, touchedAt, expiresAt, terms.length],
    supersedes,
    terms,
  };
}

/** What a back end knows of its capsules without opening them. */
export interface Catalog {
  queries: Queries;
  sample(terms: string[], byPrefix: boolean): Promise<Sample>;
  titles(ids: string[]): Promise<Map<string, string>>;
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

/** The test that `conditions` makes in SQL, for an entry in hand. */
export function selects(selection: Selection): (entry: Entry) => boolean {
  const { prefix, includeExpired } = selection;
  const [kind, status] = [selection.kind?.toLowerCase(), selection.status?.toLowerCase()];
  const team = selection.team?.trim().toUpperCase();
  const now = Date.now();
  return (entry) =>
    (!kind || entry.kind === kind) &&
    (!team || entry.team === team || entry.contextTeam === team) &&
    (!status || entry.status === status) &&
    (!prefix || entry.id.startsWith(prefix)) &&
    (includeExpired || entry.expiresAt == null || entry.expiresAt > now);
}

function conditions({ kind, team, status, prefix }: Selection) {
  const all: [unknown, string, ...Parameter[]][] = [
    [kind, "kind = ?", kind?.toLowerCase()],
    [team, "? IN (team, context_team)", team?.trim().toUpperCase()],
    [status, "status = ?", status?.toLowerCase()],
    [prefix, "substr(id, 1, CAST(? AS INTEGER)) = ?", prefix?.length, prefix],
  ];
  const used = all.filter(([isUsed]) => isUsed);
  return { tests: used.map(([, sql]) => sql), values: used.flatMap(([, , ...values]) => values) };
}

export async function listCatalog({ queries }: Catalog, selection: Selection, order: "id" | "newest") {
  const { limit = Number.MAX_SAFE_INTEGER, offset = 0, includeExpired } = selection;
  const { tests, values } = conditions(selection);
  const from = (...more: string[]) =>
    `FROM mdp_capsules ${tests.length + more.length > 0 ? "WHERE" : ""} ${[...tests, ...more].join(" AND ")}`;
  const isSqlite = queries.dialect === "sqlite";
  const now = includeExpired ? Number.MIN_SAFE_INTEGER : Date.now();
  // All less the expired is counted from the indexes alone. One JSON value leaves the driver faster than many rows.
  const row = await queries.get<{ ids: string | null; total: number }>(
    `SELECT (SELECT count(*) ${from()}) - (SELECT count(*) ${from("expires_at <= ?")}) AS total,
      (SELECT CAST(${isSqlite ? "json_group_array" : "json_agg"}(id) AS TEXT) FROM (
        SELECT id ${from("(expires_at IS NULL OR expires_at > ?)")}
        ORDER BY ${order === "id" ? "" : "touched_at DESC,"} id ${isSqlite ? "" : 'COLLATE "C"'} LIMIT ? OFFSET ?) AS page) AS ids`,
    [...values, ...values, now, ...values, now, limit, offset],
  );
  return { ids: JSON.parse(row?.ids ?? "[]") as string[], total: row?.total ?? 0 };
}

/** For each superseded id, the capsules that supersede it. */
export async function successorsIn({ queries }: Catalog): Promise<Map<string, Entry[]>> {
  const links = await queries.all<{ old_id: string; facts: string }>(
    `SELECT old_id, CAST(${queries.dialect === "sqlite" ? "json_array" : "json_build_array"}(${FACT_COLUMNS}) AS TEXT) AS facts
    FROM mdp_supersedes l CROSS JOIN mdp_capsules c WHERE c.n = l.n ORDER BY id`,
  );
  const successors = new Map<string, Entry[]>();
  for (const { old_id: old, facts } of links)
    successors.set(old, [...(successors.get(old) ?? []), entryOf(JSON.parse(facts))]);
  return successors;
}
