// What becomes of each file of an export, given what the last one wrote and what is there now.
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside } from "@core/files";
import { type Conflict, Formats, type Formatter, sameText, savedLike } from "@core/merge";
import { importsIn, needsOf } from "../runtime.ts";
import type { CodeFile } from "../writer.ts";
import { mergedFile } from "./merge.ts";
import { type ExportRecord, hashOf, type Store } from "./store.ts";

/** `hash` is of its text before that was formatted. */
export type Placed = CodeFile & { hash: string };

export interface SaveOptions {
  overwrite?: boolean;
  resolved?: boolean;
  /** The folders that may be written. */
  folders: string[];
  formatter?: Formatter;
}

export interface Saved {
  written: string[];
  merged: string[];
  removed: string[];
  /** They have no base and differ, or need a file that does. */
  skipped: string[];
  /** The user deleted them. */
  deleted: string[];
  /** The design no longer has them, and they were edited. */
  kept: string[];
  unchanged: string[];
  copies: string[];
  conflicts: (Conflict & { path: string })[];
  /** Each is a file, and a deleted one that it imports. */
  broken: [string, string][];
  files: ExportRecord["files"];
}

type Outcome = "written" | "merged" | "removed" | "skipped" | "deleted" | "kept" | "unchanged";

interface Fate {
  path: string;
  /** Absent where the design no longer has it. */
  file?: Placed;
  local?: string;
  /** Absent where nothing is to be said or done. */
  outcome?: Outcome;
  /** What is written, and the next base where that is not the design's text. */
  text?: string;
  base?: string;
  conflicts?: Conflict[];
  isCopied?: boolean;
}

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

export function checkPlace(path: string, folders: string[]): void {
  if (!folders.some((folder) => isInside(path, folder)))
    throw new UserError(
      "OUTSIDE",
      `${path} is a link that leads out of outDir. Nothing was written. Remove the link, or give another outDir.`,
    );
  let above = dirname(path);
  while (!kindOf(above) && dirname(above) !== above) above = dirname(above);
  const blocker =
    kindOf(path) === "folder" ? `${path} is a folder` : kindOf(above) === "file" ? `${above} is a file` : undefined;
  if (blocker)
    throw new UserError(
      "IN_THE_WAY",
      `${blocker}, which is in the way. Nothing was written. Move it, or give another outDir.`,
    );
}

class Judge {
  private readonly formats: Formats;

  constructor(
    private readonly store: Store,
    private readonly record: ExportRecord,
    private readonly options: SaveOptions,
  ) {
    this.formats = new Formats(options.formatter);
  }

  async fateOf(path: string, file?: Placed): Promise<Fate> {
    const local = await this.store.read(path);
    return { path, file, local, ...(await this.decide(path, file, local)) };
  }

  private async decide(path: string, file?: Placed, local?: string): Promise<Partial<Fate>> {
    const { formats, options } = this;
    const hash = Object.hasOwn(this.record.files, path) ? this.record.files[path] : undefined;
    if (local === undefined) {
      if (!file) return {};
      return hash && !options.overwrite ? { outcome: "deleted" } : { outcome: "written", text: file.text };
    }
    if (file && (await formats.isSame(path, local, file.text))) return { outcome: "unchanged" };
    const base = hash && (await this.store.read(this.store.basePath(path)));
    const isEdited = hashOf(local) !== hash && !(base && (await formats.isSame(path, local, base)));
    if (!file) return isEdited && !options.overwrite ? { outcome: "kept" } : { outcome: "removed", isCopied: isEdited };
    if (options.overwrite || (!isEdited && !base)) return { outcome: "written", text: file.text, isCopied: isEdited };
    if (!isEdited && base) {
      const [restyle] = await formats.stylesOf(path, local, base, file.text);
      return { outcome: "written", text: await restyle(file.text) };
    }
    const isOpen = this.record.conflicts.includes(path);
    if (file.hash === hash && (!isOpen || options.resolved)) return { outcome: "unchanged" };
    const merge = base && (await mergedFile(formats, path, local, base, file.text));
    if (!merge) return { outcome: "skipped" };
    if (sameText(merge.text, local)) return { ...merge, outcome: "unchanged", text: undefined };
    return {
      ...merge,
      outcome: "merged",
      text: merge.conflicts.length > 0 ? merge.text : await this.tidied(path, local, merge.text),
    };
  }

  /** A file that the project's formatter left alone stays so. */
  private async tidied(path: string, local: string, text: string): Promise<string> {
    const { formatter } = this.options;
    const isFormatted = sameText((await formatter?.format(path, local)) ?? "", local);
    return (isFormatted && (await formatter?.format(path, text))) || text;
  }
}

/** Nothing is written that needs a skipped file, however far down. */
function holdBack(fates: Map<string, Fate>): void {
  const stale = new Set([...fates.values()].filter(({ outcome }) => outcome === "skipped").map(({ path }) => path));
  for (const path of stale) {
    for (const fate of fates.values()) {
      if (fate.text === undefined || !fate.file?.needs.includes(path)) continue;
      Object.assign(fate, { outcome: "skipped", text: undefined, conflicts: undefined, isCopied: false });
      stale.add(fate.path);
    }
  }
}

/** The files that a file imports, as it will be. The user's own imports may go through an alias. */
function importedBy({ path, text, local = "" }: Fate, fates: Map<string, Fate>): string[] {
  const tails = importsIn(text ?? local).flatMap((source) => /^[@~#](\/.+)/.exec(source)?.[1] ?? []);
  const aliased = [...fates.keys()].filter((each) =>
    tails.some((tail) => `/${each}`.replace(/\.[jt]sx?$/, "").endsWith(tail)),
  );
  return [...needsOf(path, text ?? local, fates), ...aliased];
}

/** A helper is written only if a file will import it, and no file is removed that another still imports. */
function followImports(fates: Map<string, Fate>): Saved["broken"] {
  const isRoot = ({ file, outcome, local }: Fate) =>
    outcome === "kept" || (!!file && outcome !== "deleted" && (file.role !== "helper" || local !== undefined));
  const reached = new Set([...fates.values()].filter(isRoot));
  const broken: Saved["broken"] = [];
  for (const fate of reached) {
    for (const next of importedBy(fate, fates).flatMap((path) => fates.get(path) ?? [])) {
      if (next.outcome === "deleted") broken.push([fate.path, next.path]);
      else if (fate.outcome !== "skipped" || next.local !== undefined) reached.add(next);
    }
  }
  for (const fate of fates.values()) {
    if (fate.outcome === "removed" && reached.has(fate)) Object.assign(fate, { outcome: "kept", isCopied: false });
    else if (fate.outcome !== "deleted" && fate.file && !reached.has(fate))
      Object.assign(fate, { outcome: undefined, text: undefined });
  }
  return broken;
}

/** Puts the changes in the store, which has not yet made them. The files' paths are from its home. */
export async function save(files: Placed[], store: Store, record: ExportRecord, options: SaveOptions): Promise<Saved> {
  const given = new Map(files.map((file) => [file.path, file]));
  const isOurs = (path: string) => options.folders.some((folder) => isInside(join(store.home, path), folder));
  for (const { path } of files) checkPlace(join(store.home, path), options.folders);
  const judge = new Judge(store, record, options);
  const fates = new Map<string, Fate>();
  for (const path of new Set([...given.keys(), ...Object.keys(record.files).filter(isOurs)]))
    fates.set(path, await judge.fateOf(path, given.get(path)));
  holdBack(fates);
  const broken = followImports(fates);

  const saved: Saved = {
    written: [],
    merged: [],
    removed: [],
    skipped: [],
    deleted: [],
    kept: [],
    unchanged: [],
    copies: [],
    conflicts: [],
    broken,
    files: {},
  };
  for (const { path, file, local, outcome, text, base, conflicts = [], isCopied } of fates.values()) {
    if (outcome) saved[outcome].push(path);
    saved.conflicts.push(...conflicts.map((each) => ({ path, ...each })));
    if (isCopied && local !== undefined) {
      store.changes.set(store.copyPath(path, local), local);
      saved.copies.push(store.copyPath(path, local));
    }
    if (outcome === "removed") store.changes.set(path, null);
    else if (text !== undefined) store.changes.set(path, savedLike(local, text));
    const old = Object.hasOwn(record.files, path) && record.files[path];
    if (outcome === "skipped" || outcome === "kept") Object.assign(saved.files, old && { [path]: old });
    else if (!file || !outcome) store.changes.set(store.basePath(path), null);
    else {
      saved.files[path] = file.hash;
      if (file.role !== "vendor" && (saved.files[path] !== old || record.conflicts.includes(path)))
        store.changes.set(store.basePath(path), base ?? file.text);
    }
  }
  return saved;
}
