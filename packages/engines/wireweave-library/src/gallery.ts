import type { Database, Queries } from "@core/sql";
import { checkTags, paging, rangeOf } from "./fields.ts";
import { EVERYONE, listName, readLists, tagLists } from "./listings.ts";
import { fromRow, type WireframeRow } from "./records.ts";
import type { InputOf } from "./routes.ts";

/** A longer source is left out of the list. */
const LONGEST_LISTED_CODE = 20_000;
const CODE = `(SELECT code FROM wireweave_versions v WHERE v.wireframe_id = w.id AND v.version = w.version AND v.size <= ${LONGEST_LISTED_CODE}) AS code`;

/** The wireframes that any team has made public. */
export async function gallery(queries: Database, { tags, ...given }: InputOf<"gallery">, search?: string) {
  const range = rangeOf(given, 20, 100);
  const lists = tagLists(EVERYONE, checkTags(tags));
  const { rows, total } = await readLists<WireframeRow & { code: string | null }>(
    queries,
    lists.length > 0 ? lists : [listName(EVERYONE)],
    range,
    `w.*, ${CODE}`,
    search,
  );
  const wireframes = rows.map((row) => {
    const { projectId: _private, ...shown } = fromRow(row);
    return { ...shown, code: row.code ?? undefined };
  });
  return { wireframes, ...paging(range, rows.length, total) };
}

/** Only the current version is public: an earlier one may hold what was removed before publishing. */
export function findPublic(queries: Queries, id: string) {
  return queries.get<{ id: string; title: string; version: number }>(
    "SELECT id, name AS title, version FROM wireweave_wireframes WHERE id = ? AND is_public = 1",
    [id],
  );
}

/** The gallery's most used tags, in lower case. */
export async function galleryTags(queries: Queries): Promise<{ tag: string; total: number }[]> {
  const prefix = listName(EVERYONE, "tag");
  const rows = await queries.all<{ list: string; total: number }>(
    "SELECT list, total FROM wireweave_list_sizes WHERE list LIKE ? AND total > 0 ORDER BY total DESC, list LIMIT 40",
    [`${prefix}%`],
  );
  return rows.map(({ list, total }) => ({ tag: list.slice(prefix.length), total }));
}
