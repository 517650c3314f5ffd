import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import type { Queries } from "@core/sql";
import { checkCode, checkColor, checkDescription, checkName, checkTags, now, type Shelf } from "./fields.ts";
import { MANIFEST_FILE, type Manifest, readManifest } from "./manifest.ts";
import { defaultProjectId, insertProject } from "./projects.ts";
import { findWireframe, type NewVersion, store } from "./records.ts";
import { judge } from "./wireframes.ts";

type Entry = Omit<Manifest["wireframes"][number], "stem"> & { file: string; history: string };

/** The same parts always give the same id, so that importing twice adds nothing. */
const derivedId = (...parts: string[]) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
/** Editors and git change these without anyone meaning to. */
const plain = (code: string) => code.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** An exported id is kept, unless another team has it. */
async function ownId(
  queries: Queries,
  table: string,
  team: string,
  id: string,
): Promise<{ id: string; exists: boolean }> {
  const row = await queries.get<{ team: string }>(`SELECT team FROM ${table} WHERE id = ?`, [id]);
  return row && row.team !== team
    ? ownId(queries, table, team, derivedId(team, id))
    : { id, exists: row !== undefined };
}

async function readCode(path: string): Promise<string> {
  const code = await readText(path);
  if (code === undefined) throw new UserError("BAD_EXPORT", `${path} is missing.`);
  return checkCode(code);
}

async function readEntry({ file, history, versions, ...fields }: Entry) {
  const past: Omit<NewVersion, "parses">[] = [];
  for (const [index, version] of versions.entries())
    past.push({ ...version, code: await readCode(join(history, `${index + 1}.wf`)) });
  const checked = {
    ...fields,
    name: checkName(fields.name),
    description: checkDescription(fields.description),
    tags: checkTags(fields.tags),
  };
  return { fields: checked, past, current: await readCode(file) };
}

async function findEntries(folder: string, { wireframes }: Manifest): Promise<Entry[]> {
  const listed = wireframes.map(({ stem, ...entry }) => ({
    ...entry,
    file: join(folder, `${stem}.wf`),
    history: join(folder, "history", stem),
  }));
  const known = new Set(listed.map(({ file }) => file.normalize()));
  const isLoose = (name: string) =>
    /\.wf$/i.test(name) &&
    !known.has(join(folder, name).normalize()) &&
    !(listed.length > 0 && name.startsWith(`history${sep}`)) &&
    !name.split(sep).some((part) => part.startsWith(".") || part === "node_modules");
  const loose = (await readdir(folder, { recursive: true }))
    .filter(isLoose)
    .sort()
    .map((name) => ({
      id: derivedId(join(folder, name)),
      name: basename(name).slice(0, -3),
      description: null,
      projectId: "",
      tags: [],
      isPublic: false,
      createdAt: now(),
      updatedAt: now(),
      versions: [],
      file: join(folder, name),
      history: "",
    }));
  return [...listed, ...loose];
}

async function merge(
  queries: Queries,
  team: string,
  entry: Awaited<ReturnType<typeof readEntry>>,
  projectId: string,
): Promise<{ outcome: "added" | "updated" | "unchanged" | "copied"; versions: number }> {
  const { fields, past, current } = entry;
  const { id, exists } = await ownId(queries, "wireweave_wireframes", team, fields.id);
  const stored = (
    await queries.all<{ code: string }>("SELECT code FROM wireweave_versions WHERE wireframe_id = ? ORDER BY version", [
      id,
    ])
  ).map(({ code }) => plain(code));
  if (past.some(({ code }, index) => index < stored.length && plain(code) !== stored[index])) {
    const copy = {
      ...fields,
      id: derivedId(id, ...past.map(({ code }) => plain(code))),
      name: `${fields.name.slice(0, 180)} (imported)`,
    };
    const merged = await merge(queries, team, { ...entry, fields: copy }, projectId);
    return merged.outcome === "added" ? { ...merged, outcome: "copied" } : merged;
  }
  const added = past.slice(stored.length);
  const sinceExport =
    past.length > 0 ? [plain(past.at(-1)?.code ?? ""), ...stored.slice(past.length)] : stored.slice(-1);
  if (!sinceExport.includes(plain(current))) added.push({ code: current, createdAt: now() });
  if (added.length === 0) return { outcome: "unchanged", versions: 0 };
  const old = exists ? await findWireframe(queries, team, id) : undefined;
  const wireframe = {
    ...(old ? { ...old, updatedAt: now() } : { ...fields, id, projectId }),
    version: stored.length + added.length,
  };
  await store(
    queries,
    team,
    old,
    wireframe,
    added.map((version) => ({ ...version, parses: judge(version.code).valid })),
    Date.parse(wireframe.updatedAt) * 1000,
  );
  return { outcome: old ? "updated" : "added", versions: added.length };
}

/**
 * Reads an export, or any folder of .wf files. It only adds: a file edited since the export becomes a new version,
 * and a history that went another way than the library's becomes a copy.
 */
export async function importLibrary({ database, team }: Shelf, folder: string) {
  const manifest = await readManifest(join(folder, MANIFEST_FILE));
  const entries = await findEntries(folder, manifest);
  if (entries.length === 0 && !existsSync(join(folder, MANIFEST_FILE)))
    throw new UserError("BAD_EXPORT", `${folder} holds no .wf file and no ${MANIFEST_FILE}.`);
  const projects = manifest.projects.map((each) => ({
    ...each,
    name: checkName(each.name),
    description: checkDescription(each.description),
    color: checkColor(each.color),
  }));
  // Files are read twice, so that a fault stops the import before any write and memory holds one wireframe at a time.
  const faults: string[] = [];
  for (const entry of entries)
    await readEntry(entry).catch((error) => faults.push(`${entry.file}: ${errorMessage(error)}`));
  if (faults.length > 0) throw new UserError("BAD_EXPORT", `Nothing was imported.\n${faults.join("\n")}`);

  const projectIds = new Map<string, string>();
  await database.transaction(async (queries) => {
    for (const project of projects) {
      const { id, exists } = await ownId(queries, "wireweave_projects", team, project.id);
      if (!exists && !project.isDefault) await insertProject(queries, team, { ...project, id });
      projectIds.set(
        project.id,
        !exists && project.isDefault ? await defaultProjectId(queries, team, { ...project, id }) : id,
      );
    }
  });
  const counts = { added: 0, updated: 0, copied: 0, unchanged: 0, versions: 0 };
  for (const entry of entries) {
    const read = await readEntry(entry);
    const { outcome, versions } = await database.transaction(async (queries) =>
      merge(queries, team, read, projectIds.get(entry.projectId) ?? (await defaultProjectId(queries, team))),
    );
    counts[outcome]++;
    counts.versions += versions;
  }
  return counts;
}
