import { randomUUID } from "node:crypto";
import { UserError } from "@core/diagnostics";
import { boundedText, FIELD_LIMITS, now, paging, rangeOf, type Shelf } from "./fields.ts";
import { findWireframe } from "./records.ts";
import type { InputOf } from "./routes.ts";
import { judge } from "./wireframes.ts";

/** A link has a `token` and follows the wireframe. A file has the `version` that it was written from. */
export interface ShareRow {
  id: string;
  wireframe_id: string;
  token: string | null;
  version: number | null;
  title: string;
  allow_copy: number;
  password_hash: string | null;
  expires_at: string | null;
  created_at: string;
}

/** How shares reach people: as files on this machine, or as links to a server. */
export interface Sharing {
  /** Makes the share reachable, and gives the columns that this way of sharing fills. */
  publish(
    draft: ShareRow,
    input: InputOf<"createShare">,
    wireframe: { code: string; version: number },
  ): Promise<Partial<ShareRow>>;
  locate(share: ShareRow): { url?: string; path?: string; access: string };
  /** Takes back what `publish` made. */
  withdraw?(wireframeId: string, shareId?: string): Promise<void>;
}

const describe = (row: ShareRow, sharing: Sharing) => ({
  id: row.id,
  wireframeId: row.wireframe_id,
  title: row.title,
  ...sharing.locate(row),
  allowCopy: row.allow_copy === 1,
  hasPassword: row.password_hash !== null,
  expiresAt: row.expires_at,
  createdAt: row.created_at,
});

export async function createShare({ database, team }: Shelf, sharing: Sharing, input: InputOf<"createShare">) {
  const wireframe = await findWireframe(database, team, input.wireframeId);
  const { valid, diagnostics } = judge(wireframe.code);
  if (!valid)
    throw new UserError(
      "NOT_DRAWABLE",
      "The wireframe has syntax faults, so there is no page to share. wireweave_validate lists them.",
      { diagnostics },
    );
  const draft: ShareRow = {
    id: randomUUID(),
    wireframe_id: wireframe.id,
    token: null,
    version: null,
    title: boundedText("title", input.title?.trim() || wireframe.name, FIELD_LIMITS.name),
    allow_copy: input.allowCopy ? 1 : 0,
    password_hash: null,
    expires_at: null,
    created_at: now(),
  };
  const row = { ...draft, ...(await sharing.publish(draft, input, wireframe)) };
  try {
    await database.transaction(
      async (queries) => {
        // It may have been deleted meanwhile.
        await findWireframe(queries, team, wireframe.id);
        const columns = Object.keys(row);
        await queries.run(
          `INSERT INTO wireweave_shares (${columns.join(", ")}) VALUES (${columns.map(() => "?").join(", ")})`,
          Object.values(row),
        );
      },
      [wireframe.id],
    );
  } catch (error) {
    await sharing.withdraw?.(wireframe.id, row.id);
    throw error;
  }
  return { share: describe(row, sharing) };
}

export async function listShares(
  { database, team }: Shelf,
  sharing: Sharing,
  { wireframeId, offset }: InputOf<"listShares">,
) {
  const range = rangeOf({ offset }, 50, 50);
  await findWireframe(database, team, wireframeId);
  const members = "FROM wireweave_shares WHERE wireframe_id = ?";
  const rows = await database.all<ShareRow>(`SELECT * ${members} ORDER BY created_at DESC, id LIMIT ? OFFSET ?`, [
    wireframeId,
    range.limit,
    range.offset,
  ]);
  const counted = await database.get<{ total: number }>(`SELECT COUNT(*) AS total ${members}`, [wireframeId]);
  return { shares: rows.map((row) => describe(row, sharing)), ...paging(range, rows.length, counted?.total ?? 0) };
}

export function revokeShare({ database, team }: Shelf, sharing: Sharing, { wireframeId, id }: InputOf<"revokeShare">) {
  return database.transaction(
    async (queries) => {
      await findWireframe(queries, team, wireframeId);
      const removed = await queries.run("DELETE FROM wireweave_shares WHERE id = ? AND wireframe_id = ?", [
        id,
        wireframeId,
      ]);
      if (removed === 0)
        throw new UserError("NOT_FOUND", "Share not found. wireweave_cloud_list_shares gives the ids.");
      await sharing.withdraw?.(wireframeId, id);
      return { success: true, id };
    },
    [wireframeId],
  );
}
