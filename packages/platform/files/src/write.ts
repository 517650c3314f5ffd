import { randomBytes } from "node:crypto";
import {
  closeSync,
  fchmodSync,
  fsync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { renamePatiently } from "./rename.ts";

export interface WriteOptions {
  mode?: number;
  /** An existing folder on the same file system, for the draft that a killed writer would leave. Default: beside the file. */
  draftFolder?: string;
}

/**
 * Replaces a file whole or not at all, and returns once that would survive a power cut.
 * It makes missing folders, keeps the file's permissions, and writes through a link.
 * Only the flushes wait for the disk; the other steps are quicker than a trip through the thread pool.
 */
export async function writeAtomic(
  path: string,
  contents: string | Uint8Array,
  options: WriteOptions = {},
): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync(path) : path;
  const folder = dirname(target);
  mkdirSync(folder, { recursive: true });
  const mode = options.mode ?? existing?.mode;
  const draft = join(options.draftFolder ?? folder, `.${randomBytes(6).toString("hex")}.tmp`);
  try {
    await flushed(openSync(draft, "wx", mode), (file) => {
      if (mode !== undefined) fchmodSync(file, mode);
      writeFileSync(file, contents);
    });
    await renamePatiently(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw Object.assign(error as Error, { path });
  }
  // The rename is an entry in the folder. Windows cannot open a folder to flush it.
  if (process.platform !== "win32") await flushed(openSync(folder, "r"));
}

async function flushed(descriptor: number, write?: (descriptor: number) => void): Promise<void> {
  try {
    write?.(descriptor);
    await promisify(fsync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
