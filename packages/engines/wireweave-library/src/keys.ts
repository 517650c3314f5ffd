import { createHash, randomBytes } from "node:crypto";
import { UserError } from "@core/diagnostics";
import type { Queries } from "@core/sql";
import { invalid, now } from "./fields.ts";

/** A key is 256 random bits, so a fast hash is enough. */
const hashOf = (key: string) => createHash("sha256").update(key).digest("hex");

export function checkTeam(given: string): string {
  const team = given.trim().toLowerCase();
  if (!/^[a-z\d][\w.-]{0,63}$/.test(team))
    throw invalid("A team's name is up to 64 letters, digits, dots, dashes and underscores, such as design.");
  return team;
}

/** The only time that the key itself is seen. */
export async function createKey(queries: Queries, teamName: string, label?: string) {
  const created = {
    id: randomBytes(6).toString("hex"),
    team: checkTeam(teamName),
    key: `wwk_${randomBytes(32).toString("base64url")}`,
  };
  await queries.run("INSERT INTO wireweave_keys (id, team, label, hash, created_at) VALUES (?, ?, ?, ?, ?)", [
    created.id,
    created.team,
    label,
    hashOf(created.key),
    now(),
  ]);
  return created;
}

export function listKeys(queries: Queries) {
  return queries.all<{ id: string; team: string; label: string | null; created_at: string; revoked_at: string | null }>(
    "SELECT id, team, label, created_at, revoked_at FROM wireweave_keys ORDER BY created_at, id",
  );
}

export async function revokeKey(queries: Queries, idOrKey: string): Promise<void> {
  const changed = await queries.run(
    "UPDATE wireweave_keys SET revoked_at = COALESCE(revoked_at, ?) WHERE id = ? OR hash = ?",
    [now(), idOrKey, hashOf(idOrKey)],
  );
  if (changed === 0) throw new UserError("NOT_FOUND", "There is no such key. `keys list` gives the ids.");
}

export function findKey(queries: Queries, key: string) {
  return queries.get<{ id: string; team: string }>(
    "SELECT id, team FROM wireweave_keys WHERE hash = ? AND revoked_at IS NULL",
    [hashOf(key)],
  );
}
