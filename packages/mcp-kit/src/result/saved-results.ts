import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { errorCode } from "@core/diagnostics";
import { renamePatiently } from "@core/files";

const KEPT_FOR_MS = 24 * 60 * 60 * 1000;
const KEPT_BYTES = 512 * 1024 * 1024;
const DRAFT_MS = 10 * 60 * 1000;
/** Clearing looks at every file, so it waits for this much time or this many new bytes. */
const CLEAR_AFTER = { ms: 60 * 60 * 1000, bytes: KEPT_BYTES / 16 };
const SAVED_NAME = /^[0-9a-f]{24}\.(json|txt|html)$/;

const cleared = new Map<string, { at: number; bytesSince: number }>();

const folderOf = (dataDir: string) => join(dataDir, "results");

/** Keeps a text that is too long for a reply. The name is its hash, so saving it twice costs nothing more. */
export async function saveResult(dataDir: string, text: string, extension: "json" | "txt" | "html") {
  const folder = folderOf(dataDir);
  const name = `${createHash("sha256").update(text).digest("hex").slice(0, 24)}.${extension}`;
  const path = join(folder, name);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const last = cleared.get(folder);
  if (!last || Date.now() - last.at > CLEAR_AFTER.ms || last.bytesSince > CLEAR_AFTER.bytes) {
    cleared.set(folder, { at: Date.now(), bytesSince: text.length });
    await clearOld(folder);
  } else last.bytesSince += text.length;
  const draft = join(folder, `${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, text);
    await renamePatiently(draft, path);
  } catch (error) {
    // The disk may be full of old results.
    cleared.delete(folder);
    await rm(draft, { force: true }).catch(() => {});
    throw Object.assign(error as Error, { path });
  }
  return { name, path };
}

/** One part of a saved text, counted from 1. Joined in order, the parts are the whole. */
export async function readSavedPart(dataDir: string, name: string, part: number, size: number) {
  if (!SAVED_NAME.test(name) || !Number.isInteger(part) || part < 1) return undefined;
  try {
    const text = await readFile(join(folderOf(dataDir), name), "utf8");
    const boundary = (index: number) => {
      const at = index === 0 ? 0 : Math.min(index * partLength(size), text.length);
      return /[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at;
    };
    return part > countParts(text, size) ? undefined : text.slice(boundary(part - 1), boundary(part));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** One less than the budget, which leaves room to keep a surrogate pair together. */
const partLength = (budget: number) => budget - 1;

export function countParts(text: string, budget: number): number {
  return Math.max(1, Math.ceil(text.length / partLength(budget)));
}

async function clearOld(folder: string): Promise<void> {
  const files = await Promise.all(
    (await readdir(folder)).map(async (name) => {
      const path = join(folder, name);
      // Another copy of the server may have cleared it already.
      const found = await stat(path).catch(() => undefined);
      return found ? [{ path, size: found.size, written: found.mtimeMs }] : [];
    }),
  );
  let bytes = 0;
  for (const file of files.flat().sort((a, b) => b.written - a.written)) {
    bytes += file.size;
    const keptFor = file.path.endsWith(".tmp") ? DRAFT_MS : KEPT_FOR_MS;
    if (bytes > KEPT_BYTES - CLEAR_AFTER.bytes || Date.now() - file.written > keptFor)
      await rm(file.path, { force: true });
  }
}
