import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside } from "@core/files/inside";

/** Hosts pass `~` on as typed, because no shell stands between them and the server. */
export function absolutePath(path: string, base: string): string {
  if (path.includes("\0")) throw new UserError("INVALID_PATH", "A path cannot hold a NUL character.");
  return resolve(base, /^~($|[\\/])/.test(path) ? join(homedir(), path.slice(1)) : path);
}

export function confine(path: string, root: string | undefined): string {
  if (!isInside(path, root)) {
    throw new UserError(
      "OUTSIDE_PROJECT",
      `${path} is outside the project folder ${root}, and HTTP callers stay inside it. ` +
        "Use a path within it, or start the server with another --project-dir.",
    );
  }
  return path;
}
