import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { errorCode } from "@core/diagnostics";

/** Says whether a path is `folder` or lies in it, once links are followed. Without a folder, every path does. */
export function isInside(path: string, folder: string | undefined): boolean {
  if (folder === undefined) return true;
  try {
    const way = relative(followLinks(folder), followLinks(path));
    return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
  } catch (error) {
    // A link that goes round in a circle, or that cannot be read, cannot be shown to stay inside.
    if (/^(ELOOP|EACCES)$/.test(errorCode(error) ?? "")) return false;
    throw error;
  }
}

/** Where a write to the path would land, even if the end of it does not exist yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (!/^(ENOENT|ENOTDIR)$/.test(errorCode(error) ?? "") || dirname(path) === path) throw error;
    const parent = followLinks(dirname(path));
    const isDanglingLink =
      errorCode(error) === "ENOENT" && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isDanglingLink ? followLinks(resolve(parent, readlinkSync(path))) : join(parent, basename(path));
  }
}
