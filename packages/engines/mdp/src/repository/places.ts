import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";

export const shortPath = (root: string, file: string) =>
  relative(root, resolve(root, file)).replaceAll("\\", "/") || ".";

export function isFolder(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}

/** The way from a folder down to a path, with forward slashes; `undefined` if the path is not in it. */
export function wayDown(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way.replaceAll(sep, "/");
}

/** Where a path leads once links are followed, from the root; `undefined` if that is outside the project or nowhere. */
export function realPlace(root: string, path: string): string | undefined {
  try {
    return wayDown(realpathSync.native(root), realpathSync.native(join(root, path)));
  } catch {
    return undefined;
  }
}

/** "a/b/c" gives "a", "a/b" and "a/b/c". */
export const stepsTo = (path: string) => path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
