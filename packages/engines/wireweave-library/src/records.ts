import { UserError } from "@core/diagnostics";
import type { Queries } from "@core/sql";
import { wholeNumber } from "./fields.ts";
import { listsOf, relist } from "./listings.ts";

/** A wireframe without its code, which lives in its versions. */
export interface Wireframe {
  id: string;
  name: string;
  description: string | null;
  projectId: string;
  tags: string[];
  isPublic: boolean;
  version: number;
  createdAt: string;
  updatedAt: string;
}

export interface NewVersion {
  code: string;
  parses: boolean;
  restoredFrom?: number | null;
  createdAt: string;
}

export type WireframeRow = Pick<Wireframe, "id" | "name" | "description" | "version"> & {
  project_id: string;
  tags: string;
  is_public: number;
  created_at: string;
  updated_at: string;
};

export const fromRow = ({ id, name, description, version, ...row }: WireframeRow): Wireframe => ({
  id,
  name,
  description,
  projectId: row.project_id,
  tags: JSON.parse(row.tags),
  isPublic: row.is_public === 1,
  version,
  createdAt: row.created_at,
  updatedAt: row.updated_at,
});

/** Another team's wireframe gets the same answer as one that never was. */
export async function findWireframe(queries: Queries, team: string, id: string): Promise<Wireframe & { code: string }> {
  const row = await queries.get<WireframeRow & { code: string }>(
    `SELECT w.*, v.code FROM wireweave_wireframes w JOIN wireweave_versions v ON v.wireframe_id = w.id AND v.version = w.version
     WHERE w.id = ? AND w.team = ?`,
    [id, team],
  );
  if (!row) throw new UserError("NOT_FOUND", "Wireframe not found. wireweave_cloud_list_wireframes gives the ids.");
  return { ...fromRow(row), code: row.code };
}

export async function findVersion(queries: Queries, wireframe: Wireframe, version: number): Promise<string> {
  const code = await codeOf(queries, wireframe.id, wholeNumber("A version", version, 1));
  if (code === undefined)
    throw new UserError(
      "NOT_FOUND",
      `Version ${version} not found. This wireframe has versions 1 to ${wireframe.version}.`,
    );
  return code;
}

/** The latest version that can be drawn, so that a draft with faults does not break a page that people have open. */
export function lastDrawable(queries: Queries, id: string) {
  return queries.get<{ version: number; latest: number }>(
    `SELECT v.version, w.version AS latest FROM wireweave_versions v JOIN wireweave_wireframes w ON w.id = v.wireframe_id
     WHERE w.id = ? AND v.parses = 1 ORDER BY v.version DESC LIMIT 1`,
    [id],
  );
}

/** For a caller that has already found that this version may be shown. */
export async function codeOf(queries: Queries, id: string, version: number): Promise<string | undefined> {
  const row = await queries.get<{ code: string }>(
    "SELECT code FROM wireweave_versions WHERE wireframe_id = ? AND version = ?",
    [id, version],
  );
  return row?.code;
}

/** The one way in which a wireframe is written. `added` are its last versions. Call it inside a transaction. */
export async function store(
  queries: Queries,
  team: string,
  old: Wireframe | undefined,
  wireframe: Wireframe,
  added: NewVersion[],
  touched?: number,
): Promise<void> {
  const { id, projectId, name, description, tags, isPublic, version, createdAt, updatedAt } = wireframe;
  const changing = [name, description, JSON.stringify(tags), isPublic, version, updatedAt];
  if (old) {
    await queries.run(
      "UPDATE wireweave_wireframes SET name = ?, description = ?, tags = ?, is_public = ?, version = ?, updated_at = ? WHERE id = ?",
      [...changing, id],
    );
    // A link that was given no title of its own follows the name. A file keeps what it was written with.
    if (name !== old.name)
      await queries.run(
        "UPDATE wireweave_shares SET title = ? WHERE wireframe_id = ? AND title = ? AND token IS NOT NULL",
        [name, id, old.name],
      );
  } else {
    await queries.run(
      "INSERT INTO wireweave_wireframes (name, description, tags, is_public, version, updated_at, id, team, project_id, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      [...changing, id, team, projectId, createdAt],
    );
  }
  for (const [index, each] of added.entries()) {
    await queries.run(
      "INSERT INTO wireweave_versions (wireframe_id, version, size, parses, restored_from, created_at, code) VALUES (?, ?, ?, ?, ?, ?, ?)",
      [
        id,
        version - added.length + 1 + index,
        each.code.length,
        each.parses,
        each.restoredFrom,
        each.createdAt,
        each.code,
      ],
    );
  }
  await relist(queries, id, old ? listsOf(team, old) : [], listsOf(team, wireframe), touched);
}
