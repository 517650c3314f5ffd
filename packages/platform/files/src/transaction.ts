import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rm, rmdir } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { readText } from "./read.ts";
import { writeAtomic } from "./write.ts";

/** New contents by relative path, with forward slashes. Null deletes. */
export type Changes = Map<string, string | Buffer | null>;

export interface Site {
  /** The relative path of a file that exists only while a change is under way. */
  journal: string;
  /** The absolute path of a relative one. It must throw for a place that may not be written. */
  locate(path: string): string;
}

interface Journal {
  version: number;
  /** `before` is base64 and `after` a hash; each is absent where there is no file. */
  files: { path: string; before?: string; after?: string }[];
  newFolders: string[];
}

const JOURNAL_VERSION = 1;
const WRITES_AT_ONCE = 64;
/** What `writeAtomic` leaves when it is killed. */
const UNFINISHED_WRITE = /^\.[\da-f]{12}\.tmp$/;

const hashOf = (content: string | Buffer) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/** A file's bytes, or `undefined` when there is no such file. */
export async function readBytes(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw errorCode(error) === "EISDIR"
      ? new UserError("NOT_A_FILE", `${path} is a folder where a file belongs. Move it away.`)
      : error;
  }
}

/** Puts back each file that still holds what the interrupted change wrote. */
async function undo({ journal, locate }: Site, { files, newFolders }: Journal): Promise<void> {
  for (const { path, before, after } of files) {
    const target = locate(path);
    const now = await readBytes(target);
    if ((now && hashOf(now)) !== after) continue;
    await (before === undefined ? rm(target, { force: true }) : writeAtomic(target, Buffer.from(before, "base64")));
  }
  for (const folder of new Set(files.map(({ path }) => dirname(locate(path))))) {
    for (const name of await readdir(folder).catch(() => []))
      if (UNFINISHED_WRITE.test(name)) await rm(join(folder, name), { force: true });
  }
  for (const folder of newFolders.sort().reverse()) await rmdir(locate(folder)).catch(() => {});
  await rm(locate(journal));
}

/** Undoes a change that a killed process left half made. Call it under a lock, before reading what you will change. */
export async function recoverChanges(site: Site): Promise<void> {
  const text = await readText(site.locate(site.journal));
  if (text === undefined) return;
  let journal: Journal;
  try {
    journal = JSON.parse(text);
  } catch {
    throw new UserError(
      "BAD_JOURNAL",
      `${site.journal} does not parse, so an interrupted change cannot be undone. Check your files, and delete it.`,
    );
  }
  if (journal.version !== JOURNAL_VERSION)
    throw new UserError("NEWER_FORMAT", `${site.journal} was left by a newer release. Run that release once more.`);
  await undo(site, journal);
}

/** Makes all of the changes or none. Call it under the same lock as `recoverChanges`. */
export async function commitChanges(site: Site, changes: Changes): Promise<void> {
  const all = await Promise.all(
    [...changes].map(async ([path, content]) => {
      const target = site.locate(path);
      return { path, target, content, before: await readBytes(target) };
    }),
  );
  const steps = all.filter(({ content, before }) =>
    content === null ? before : !before?.equals(Buffer.from(content)),
  );
  if (steps.length === 0) return;
  const newFolders = new Set<string>();
  for (const { path, target } of steps) {
    for (
      let [folder, real] = [posix.dirname(path), dirname(target)];
      !existsSync(real);
      [folder, real] = [posix.dirname(folder), dirname(real)]
    )
      newFolders.add(folder);
  }
  const files = steps.map(({ path, content, before }) => ({
    path,
    before: before?.toString("base64"),
    after: content === null ? undefined : hashOf(content),
  }));
  const journal: Journal = { version: JOURNAL_VERSION, files, newFolders: [...newFolders] };
  // It holds the files' old contents, which may be secrets.
  await writeAtomic(site.locate(site.journal), JSON.stringify(journal), { mode: 0o600 });
  for (let start = 0; start < steps.length; start += WRITES_AT_ONCE) {
    const results = await Promise.allSettled(
      steps
        .slice(start, start + WRITES_AT_ONCE)
        .map(({ target, content }) => (content === null ? rm(target) : writeAtomic(target, content))),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (!failure) continue;
    await undo(site, journal);
    throw new UserError(
      "WRITE_FAILED",
      `Nothing was changed, because a file could not be written: ${errorMessage(failure.reason)}`,
    );
  }
  await rm(site.locate(site.journal));
}
