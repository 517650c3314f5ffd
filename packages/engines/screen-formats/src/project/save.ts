import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside, readText, writeAtomic } from "@core/files";
import type { File } from "../shared/format.ts";

export interface Saved {
  written: string[];
  /** They exist and differ. */
  skipped: string[];
  unchanged: string[];
}

/** Git may have turned a file's line ends, and a licence that we copy has both kinds. */
const withPlainLineEnds = (text: string) => text.replaceAll("\r\n", "\n");

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

function check(path: string, outDir: string): void {
  if (!isInside(path, outDir))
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

/** Every path is checked before the first is written. */
export async function save(
  files: File[],
  outDir: string,
  { overwrite, dryRun }: { overwrite?: boolean; dryRun?: boolean },
): Promise<Saved> {
  const saved: Saved = { written: [], skipped: [], unchanged: [] };
  for (const { path } of files) check(join(outDir, path), outDir);
  for (const file of files) {
    const path = join(outDir, file.path);
    const before = await readText(path);
    if (before !== undefined && withPlainLineEnds(before) === withPlainLineEnds(file.text)) saved.unchanged.push(path);
    else if (before !== undefined && !overwrite) saved.skipped.push(path);
    else {
      if (!dryRun) await writeAtomic(path, file.text);
      saved.written.push(path);
    }
  }
  return saved;
}
