import { lstatSync, realpathSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { UserError } from "@core/diagnostics";
import { writeAtomic } from "@core/files";
import { type Bounded, readWithin } from "../project.ts";

/** Relative path to contents. */
export type Files = Record<string, string>;

const exists = (path: string) => !!lstatSync(path, { throwIfNoEntry: false });

function staysInside(path: string, outDir: string): boolean {
  if (!exists(path)) return staysInside(dirname(path), outDir);
  try {
    return (realpathSync(path) + sep).startsWith(join(realpathSync(outDir), sep));
  } catch {
    // A link that leads nowhere cannot be shown to stay inside.
    return false;
  }
}

/** Writes nothing at all if a link would lead one file out of `outDir`. */
export async function writeFiles(outDir: string, root: string, files: Files, force = false) {
  await mkdir(outDir, { recursive: true });
  const skipped = force ? [] : Object.keys(files).filter((file) => exists(join(root, file)));
  const written = Object.keys(files).filter((file) => !skipped.includes(file));
  const escaping = written.find((file) => !staysInside(join(root, file), outDir));
  if (escaping)
    throw new UserError(
      "OUTSIDE_OUT_DIR",
      `A link leads ${join(root, escaping)} out of ${outDir}, so nothing was written. Remove the link, or choose another outDir.`,
    );
  await Promise.all(written.map((file) => writeAtomic(join(root, file), files[file] ?? "")));
  const note =
    written.length === 0 && "Nothing was written, as every file exists already. Set force to overwrite them.";
  return { ok: true, root, written, skipped, ...(note && { note }) };
}

/** Two names can give one slug, and the second must not pass for written. */
export async function refuseOthersPage(
  page: string,
  title: string,
  { force, boundary }: Bounded & { force?: boolean },
): Promise<void> {
  const isFile = lstatSync(page, { throwIfNoEntry: false })?.isFile();
  const theirs = isFile && !force && /<title>(.*)<\/title>/.exec((await readWithin(page, { boundary })) ?? "")?.[1];
  if (theirs && theirs !== title)
    throw new UserError(
      "NAME_TAKEN",
      `Nothing was written: this name leads to ${page}, which has another title. Choose another name or outDir, or set force to overwrite it.`,
    );
}
