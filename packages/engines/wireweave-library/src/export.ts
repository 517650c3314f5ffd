import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import { writeAtomic } from "@core/files";
import type { Shelf } from "./fields.ts";
import { FORMAT, MANIFEST_FILE, type Manifest } from "./manifest.ts";
import { listProjects } from "./projects.ts";
import { fromRow, type WireframeRow } from "./records.ts";

const VERSIONS_AT_ONCE = 20;

function stemOf(name: string, id: string, taken: Set<string>): string {
  const words =
    [...name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 40).join("").replace(/^-|-$/g, "") || "wireframe";
  const short = `${words}-${id.slice(0, 8)}`;
  const stem = taken.has(short) ? `${words}-${id}` : short;
  taken.add(stem);
  return stem;
}

/** Writes a team's library as plain files. Shares and keys stay behind. */
export async function exportLibrary(shelf: Shelf, folder: string) {
  const { database, team } = shelf;
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).some((name) => !name.startsWith("."))) {
    throw new UserError("NOT_EMPTY", `${folder} is not empty, and an export overwrites nothing. Choose a new folder.`);
  }
  const manifest: Manifest = { format: FORMAT, projects: [], wireframes: [] };
  const stems = new Set<string>();
  for (const row of await database.all<WireframeRow>(
    "SELECT * FROM wireweave_wireframes WHERE team = ? ORDER BY created_at, id",
    [team],
  )) {
    const { version: latest, ...wireframe } = fromRow(row);
    const stem = stemOf(row.name, row.id, stems);
    const versions: Manifest["wireframes"][number]["versions"] = [];
    await mkdir(join(folder, "history", stem), { recursive: true });
    for (let from = 0; from < latest; from += VERSIONS_AT_ONCE) {
      const batch = await database.all<{
        version: number;
        code: string;
        created_at: string;
        restored_from: number | null;
      }>("SELECT * FROM wireweave_versions WHERE wireframe_id = ? AND version > ? AND version <= ? ORDER BY version", [
        row.id,
        from,
        Math.min(latest, from + VERSIONS_AT_ONCE),
      ]);
      for (const { version, code, created_at, restored_from } of batch) {
        await writeFile(join(folder, "history", stem, `${version}.wf`), code);
        if (version === latest) await writeFile(join(folder, `${stem}.wf`), code);
        versions.push({ createdAt: created_at, restoredFrom: restored_from });
      }
    }
    // One that was deleted meanwhile is left out.
    if (versions.length === latest) manifest.wireframes.push({ ...wireframe, stem, versions });
  }
  // Projects are never deleted, so reading them last finds every one that a wireframe names.
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page = await listProjects(shelf, { includeArchived: true, offset });
    manifest.projects.push(...page.projects.map(({ wireframeCount: _derived, ...project }) => project));
    offset = page.nextOffset;
  }
  await writeAtomic(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  const versions = manifest.wireframes.reduce((sum, each) => sum + each.versions.length, 0);
  return { folder, projects: manifest.projects.length, wireframes: manifest.wireframes.length, versions };
}
