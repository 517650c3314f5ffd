import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { copyFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UserError } from "@core/diagnostics";
import { assertLocksHeld, clearAbandoned, isInside, withLock, writeAtomic } from "@core/files";
import { capsuleFile } from "../capsule/id.ts";
import type { Backend } from "./backend.ts";
import { type CapsuleFile, readCapsuleFile } from "./capsule-file.ts";
import { CACHE } from "./changes.ts";
import { FileIndex } from "./file-index.ts";

export interface FileOptions {
  watch?: boolean;
  /** No file outside this folder is read or written, through a link or otherwise. */
  boundary?: string;
}

/** A file a capsule. Writes leave the index alone: it learns of them as it does of an editor's. */
export function openFileBackend(baseDir: string, { watch = true, boundary }: FileOptions = {}): Backend {
  const root = resolve(baseDir);
  const cache = join(root, CACHE);
  const scratch = join(cache, "writing");
  if (!isInside(cache, boundary))
    throw new UserError("OUTSIDE_PROJECT", `${root} leads outside the project, and HTTP callers stay inside it.`);
  const makeCacheFolder = () => {
    if (existsSync(scratch) && existsSync(join(cache, ".gitignore"))) return;
    mkdirSync(scratch, { recursive: true });
    writeFileSync(join(cache, ".gitignore"), "*\n");
  };
  try {
    clearAbandoned(scratch);
  } catch {
    // A store that cannot be written is still read.
  }
  const index = new FileIndex(root, watch, makeCacheFolder, boundary);
  const soundFile = (file: string, found: CapsuleFile) => {
    if (!found.fault) return found;
    const advice = found.isConflicted ? "keep one side of each marked part" : "mend it, or restore it from git";
    throw new UserError(
      found.isConflicted ? "MERGE_CONFLICT" : "CONNECTION_ERROR",
      `Cannot use ${join(root, file)}: ${found.fault}. It was left as it is; ${advice}.`,
    );
  };

  return {
    location: root,
    async read(id) {
      const file = capsuleFile(id);
      const { capsule } = soundFile(file, readCapsuleFile(root, file, boundary));
      return capsule?.id === id ? capsule : undefined;
    },
    readMany: async (ids) =>
      ids.flatMap((id) => {
        const { capsule } = readCapsuleFile(root, capsuleFile(id), boundary);
        return capsule?.id === id ? capsule : [];
      }),
    fileOf: (id) => join(root, capsuleFile(id)),
    async write(id, change, { replaceDamaged = false } = {}) {
      const file = capsuleFile(id);
      const path = join(root, file);
      if (!isInside(path, boundary)) soundFile(file, readCapsuleFile(root, file, boundary));
      // A write that is going to be refused should not leave a new store behind.
      if (!existsSync(root) && !change(undefined)) return { before: undefined, after: undefined };
      makeCacheFolder();
      return withLock(join(scratch, createHash("sha1").update(file).digest("hex")), async () => {
        const found = readCapsuleFile(root, file, boundary);
        // A link to something that is no capsule is not ours to copy or write through.
        const mayReplace = replaceDamaged && !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
        const { capsule, fault, hasComments } = mayReplace ? found : soundFile(file, found);
        const before = capsule?.id === id ? capsule : undefined;
        const after = change(before);
        if (after === before && !fault) return { before, after };
        if (capsule && !before) {
          throw new UserError(
            "CONFLICT",
            `${id} would share the file ${path} with ${capsule.id}. Choose another project, team or slug.`,
          );
        }
        const backup = fault || (hasComments && after) ? `${path}.${Date.now()}.bak` : undefined;
        if (backup) await copyFile(path, backup);
        if (after) await writeAtomic(path, JSON.stringify(after, null, 2), { draftFolder: scratch });
        else {
          assertLocksHeld();
          await rm(path, { force: true });
        }
        return { before, after, backup };
      });
    },
    withCatalog: async (work, watching) => (existsSync(root) ? index.use(work, watching) : undefined),
    faults: async () => (existsSync(root) ? index.faults : []),
    indexFault: () => index.diskFault,
    close: () => index.close(),
  };
}
