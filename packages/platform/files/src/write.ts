import { randomBytes } from "node:crypto";
import { mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";

export interface WriteOptions {
  mode?: number;
  /** An existing folder on the same file system, for the draft that a killed writer would leave. Default: beside the file. */
  draftFolder?: string;
}

/**
 * Replaces a file whole or not at all, and returns once that would survive a power cut.
 * It makes missing folders, keeps the file's permissions, and writes through a link.
 */
export async function writeAtomic(
  path: string,
  contents: string | Uint8Array,
  options: WriteOptions = {},
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const folder = dirname(target);
  await mkdir(folder, { recursive: true });
  const mode = options.mode ?? (await stat(target).catch(() => undefined))?.mode;
  const draft = join(options.draftFolder ?? folder, `.${randomBytes(6).toString("hex")}.tmp`);
  try {
    const file = await open(draft, "wx", mode);
    try {
      if (mode !== undefined) await file.chmod(mode);
      await file.writeFile(contents);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw Object.assign(error as Error, { path });
  }
  // The rename is an entry in the folder. Windows cannot open a folder to flush it.
  if (process.platform === "win32") return;
  const entries = await open(folder, "r");
  await entries.sync().finally(() => entries.close());
}
