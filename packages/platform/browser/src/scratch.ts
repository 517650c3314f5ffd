import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode } from "@core/diagnostics";

/** Machines and containers may share a temporary folder, and number their processes apart. */
function prefix(): string {
  let space = hostname();
  try {
    space += readlinkSync("/proc/self/ns/pid");
  } catch {
    // Only Linux has these.
  }
  return `mcp-${createHash("sha256").update(space).digest("hex").slice(0, 4)}-`;
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It is another user's, or still in use. A later start tries again.
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

/** A folder for all that one browser writes. Making one clears those of killed processes. */
export function scratchFolder(): { path: string; remove(): void } {
  const [parent, start] = [tmpdir(), prefix()];
  for (const name of readdirSync(parent)) {
    if (name.startsWith(start) && hasEnded(Number.parseInt(name.slice(start.length), 10))) remove(join(parent, name));
  }
  const path = mkdtempSync(join(parent, `${start}${process.pid}-`));
  return { path, remove: () => remove(path) };
}
