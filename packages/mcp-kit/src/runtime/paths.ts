import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { errorCode, UserError } from "@core/diagnostics";

/** Hosts pass `~` on as typed, because no shell stands between them and the server. */
export function absolutePath(path: string, base: string): string {
  if (path.includes("\0")) throw new UserError("INVALID_PATH", "A path cannot hold a NUL character.");
  return resolve(base, /^~($|[\\/])/.test(path) ? join(homedir(), path.slice(1)) : path);
}

export function confine(path: string, root: string): string {
  const way = relative(followLinks(root), followLinks(path));
  if (way === ".." || way.startsWith(`..${sep}`) || isAbsolute(way)) {
    throw new UserError(
      "OUTSIDE_PROJECT",
      `${path} is outside the project folder ${root}, and HTTP callers stay inside it. ` +
        "Use a path within it, or start the server with another --project-dir.",
    );
  }
  return path;
}

/** Where a write to the path would land, even if the end of it does not exist yet. */
function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || dirname(path) === path) throw error;
    const parent = followLinks(dirname(path));
    const isDanglingLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isDanglingLink ? followLinks(resolve(parent, readlinkSync(path))) : join(parent, basename(path));
  }
}
