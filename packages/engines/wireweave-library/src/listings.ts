import type { Database, Queries } from "@core/sql";
import type { Range } from "./fields.ts";
import { mentionOf } from "./mentions.ts";

// Each wireframe is entered in every list that shows it, and each list keeps its size,
// so a page and its total cost the same however large the library is.

/** The owner of the gallery's lists. No team can have this name. */
export const EVERYONE = "*";

export const listName = (owner: string, kind = "all", value = "") => `${owner} ${kind} ${value}`;
export const tagLists = (owner: string, tags: string[]) => tags.map((tag) => listName(owner, "tag", tag.toLowerCase()));

export function listsOf(
  team: string,
  { projectId, tags, isPublic }: { projectId: string; tags: string[]; isPublic: boolean },
): string[] {
  const owners = isPublic ? [team, EVERYONE] : [team];
  return [
    listName(team, "project", projectId),
    ...owners.flatMap((owner) => [listName(owner), ...tagLists(owner, tags)]),
  ];
}

let lastTouch = 0;
/** Microseconds that never repeat in one process, so that quick writes keep their order. */
function touchNow(): number {
  lastTouch = Math.max(lastTouch + 1, Date.now() * 1000);
  return lastTouch;
}

const marks = (items: unknown[], each = "?") => items.map(() => each).join(", ");

/** Moves a wireframe from the lists `before` to the top of the lists `after`. */
export async function relist(
  queries: Queries,
  id: string,
  before: string[],
  after: string[],
  touched = touchNow(),
): Promise<void> {
  if (before.length > 0) await queries.run("DELETE FROM wireweave_listings WHERE wireframe_id = ?", [id]);
  if (after.length > 0) {
    await queries.run(
      `INSERT INTO wireweave_listings (wireframe_id, list, touched) VALUES ${marks(after, "(?, ?, ?)")}`,
      after.flatMap((list) => [id, list, touched]),
    );
  }
  const steps = [
    ...before.filter((list) => !after.includes(list)).map((list) => [list, -1]),
    ...after.filter((list) => !before.includes(list)).map((list) => [list, 1]),
  ];
  if (steps.length === 0) return;
  // In one order, so that two writes never each hold a count that the other needs.
  await queries.runByCommit(
    `INSERT INTO wireweave_list_sizes (list, total) VALUES ${marks(steps, "(?, ?)")}
     ON CONFLICT (list) DO UPDATE SET total = wireweave_list_sizes.total + excluded.total`,
    steps.sort(([a = ""], [b = ""]) => (a < b ? -1 : 1)).flat(),
  );
}

export async function listSizes(queries: Queries, lists: string[]): Promise<Map<string, number>> {
  if (lists.length === 0) return new Map();
  const rows = await queries.all<{ list: string; total: number }>(
    `SELECT list, total FROM wireweave_list_sizes WHERE list IN (${marks(lists)})`,
    lists,
  );
  return new Map(rows.map(({ list, total }) => [list, total]));
}

const MOST_WORDS = 8;
const SEARCHED = "(f.name || ' ' || COALESCE(f.description, '') || ' ' || f.tags)";

/**
 * One page of the wireframes that are in all of `lists`, the last changed first. `columns` may read the wireframe `w`.
 * Each word of `search` must be in its name, description or tags.
 */
export async function readLists<Row>(
  queries: Database,
  lists: string[],
  { limit, offset }: Range,
  columns: string,
  search = "",
): Promise<{ rows: Row[]; total: number }> {
  const sizes = await listSizes(queries, lists);
  const bySize = lists.toSorted((a, b) => (sizes.get(a) ?? 0) - (sizes.get(b) ?? 0));
  const alsoIn =
    " AND EXISTS (SELECT 1 FROM wireweave_listings other WHERE other.wireframe_id = l.wireframe_id AND other.list = ?)";
  const words = search
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, MOST_WORDS)
    .map((word) => mentionOf(word, queries.dialect));
  const mentions = words.map(
    ({ operator }) =>
      ` AND EXISTS (SELECT 1 FROM wireweave_wireframes f WHERE f.id = l.wireframe_id AND ${SEARCHED} ${operator} ?)`,
  );
  const members = `FROM wireweave_listings l WHERE l.list = ?${alsoIn.repeat(lists.length - 1)}${mentions.join("")}`;
  const values = [...bySize, ...words.map(({ pattern }) => pattern)];
  const rows = await queries.all<Row>(
    `SELECT ${columns} FROM (SELECT l.wireframe_id, l.touched ${members} ORDER BY l.touched DESC, l.wireframe_id DESC LIMIT ? OFFSET ?) shown
     JOIN wireweave_wireframes w ON w.id = shown.wireframe_id ORDER BY shown.touched DESC, shown.wireframe_id DESC`,
    [...values, limit, offset],
  );
  const total =
    values.length === 1
      ? sizes.get(lists[0] ?? "")
      : (await queries.get<{ total: number }>(`SELECT COUNT(*) AS total ${members}`, values))?.total;
  return { rows, total: total ?? 0 };
}
