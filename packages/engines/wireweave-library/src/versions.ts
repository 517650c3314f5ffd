import { diff } from "@core/wireweave";
import { now, paging, rangeOf, type Shelf } from "./fields.ts";
import { findVersion, findWireframe, store } from "./records.ts";
import type { InputOf } from "./routes.ts";
import { judge } from "./wireframes.ts";

/** Characters of code in one page of versions, beyond its first entry. */
const CODE_ALLOWANCE = 16_000;

/** Newest first. Versions have no gaps, so a page is a range of numbers. */
export async function getVersions({ database, team }: Shelf, { wireframeId, ...given }: InputOf<"getVersions">) {
  const range = rangeOf(given, 200, 1000);
  const { version: latest } = await findWireframe(database, team, wireframeId);
  const newest = latest - range.offset;
  const between =
    "FROM wireweave_versions WHERE wireframe_id = ? AND version <= ? AND version > ? ORDER BY version DESC";
  const rows = await database.all<{ version: number; size: number; restored_from: number | null; created_at: string }>(
    `SELECT version, size, restored_from, created_at ${between}`,
    [wireframeId, newest, Math.max(0, newest - range.limit)],
  );
  let used = 0;
  const withCode = rows.filter(({ size }, index) => {
    used += size;
    return index === 0 || used <= CODE_ALLOWANCE;
  }).length;
  const codes = await database.all<{ code: string }>(`SELECT code ${between}`, [
    wireframeId,
    newest,
    newest - withCode,
  ]);
  const versions = rows.map(({ version, size, ...row }, index) => ({
    version,
    createdAt: row.created_at,
    size,
    restoredFrom: row.restored_from ?? undefined,
    code: codes[index]?.code,
  }));
  const note =
    withCode < rows.length
      ? `Older entries leave out their code. To read version N, set offset to ${latest} - N.`
      : undefined;
  return { versions, ...paging(range, rows.length, latest), note };
}

export async function restoreVersion({ database, team }: Shelf, { wireframeId, version }: InputOf<"restoreVersion">) {
  // A version never changes, so it is read and checked before the write takes its turn.
  const code = await findVersion(database, await findWireframe(database, team, wireframeId), version);
  const verdict = judge(code);
  return database.transaction(
    async (queries) => {
      const old = await findWireframe(queries, team, wireframeId);
      const wireframe = { ...old, version: old.version + 1, updatedAt: now(), code };
      await store(queries, team, old, wireframe, [
        { code, parses: verdict.valid, restoredFrom: version, createdAt: wireframe.updatedAt },
      ]);
      return { wireframe, restoredFrom: version, ...verdict };
    },
    [wireframeId],
  );
}

export async function diffVersions(
  { database, team }: Shelf,
  { wireframeId, versionA, versionB }: InputOf<"diffVersions">,
) {
  const wireframe = await findWireframe(database, team, wireframeId);
  return {
    ...diff(await findVersion(database, wireframe, versionA), await findVersion(database, wireframe, versionB)),
    versionA,
    versionB,
  };
}
