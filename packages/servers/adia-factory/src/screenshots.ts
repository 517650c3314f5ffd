import { randomUUID } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomic } from "@core/files";

const KEPT = 50;

/** Saves at the caller's path, or else in a folder that keeps only the latest. */
export async function saveScreenshot(png: Uint8Array, folder: string, chosen?: string): Promise<string> {
  const path = chosen ?? join(folder, `${Date.now()}-${randomUUID().slice(0, 8)}.png`);
  await writeAtomic(path, png);
  const old = chosen
    ? []
    : (await readdir(folder))
        .filter((name) => name.endsWith(".png"))
        .sort()
        .slice(0, -KEPT);
  await Promise.all(old.map((name) => rm(join(folder, name), { force: true })));
  return path;
}
