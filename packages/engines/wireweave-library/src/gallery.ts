import type { Queries } from "@core/sql";
import { checkTags, paging, rangeOf } from "./fields.ts";
import { EVERYONE, listName, readLists, tagLists } from "./listings.ts";
import { fromRow, type WireframeRow } from "./records.ts";
import type { InputOf } from "./routes.ts";

/** A longer source is left out of the list. */
const LONGEST_LISTED_CODE = 20_000;
const CODE = `(SELECT code FROM wireweave_versions v WHERE v.wireframe_id = w.id AND v.version = w.version AND v.size <= ${LONGEST_LISTED_CODE}) AS code`;

/** The wireframes that any team has made public. */
export async function gallery(queries: Queries, { tags, ...given }: InputOf<"gallery">) {
  const range = rangeOf(given, 20, 100);
  const lists = tagLists(EVERYONE, checkTags(tags));
  const { rows, total } = await readLists<WireframeRow & { code: string | null }>(
    queries,
    lists.length > 0 ? lists : [listName(EVERYONE)],
    range,
    `w.*, ${CODE}`,
  );
  const wireframes = rows.map((row) => {
    const { projectId: _private, ...shown } = fromRow(row);
    return { ...shown, code: row.code ?? undefined };
  });
  return { wireframes, ...paging(range, rows.length, total) };
}

/** Only the current version is public: an earlier one may hold what was removed before publishing. */
export function findPublic(queries: Queries, id: string) {
  return queries.get<{ name: string; code: string }>(
    `SELECT w.name, v.code FROM wireweave_wireframes w JOIN wireweave_versions v ON v.wireframe_id = w.id AND v.version = w.version
     WHERE w.id = ? AND w.is_public = 1`,
    [id],
  );
}
