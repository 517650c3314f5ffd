import { createHash, randomBytes } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { errorCode } from "@core/diagnostics";

/** A holder that cannot be probed, as on another machine, counts as dead after this much silence. */
const SILENT_MS = 20_000;
const CLOCK_SLACK_MS = 2000;
const MACHINE = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

function fromProc(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Containers may share a host name and still number their processes apart. */
const processSpace = () => fromProc(() => readlinkSync("/proc/self/ns/pid"))?.replace(/\D/g, "") ?? "0";

export const newHolder = () => [MACHINE, process.pid, randomBytes(6).toString("hex"), processSpace()].join("-");

/** The holder's process id, if it means the same process here. */
export function localProcess(holder: string): number | undefined {
  const [machine, pid, , space = processSpace()] = holder.split("-");
  return machine === MACHINE && space === processSpace() ? Number(pid) : undefined;
}

/** A paused process is silent too, and would go on to write, so one of this machine is alive for as long as it exists. */
export function isAlive(holder: string, heardAt: number): boolean {
  const pid = localProcess(holder);
  const isRecent = Date.now() - heardAt < SILENT_MS;
  if (pid === undefined) return isRecent;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  if (isRecent) return true;
  // Linux gives the state, and the start in hundredths of a second since boot. Elsewhere only the boot is known.
  const fields = fromProc(() => readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /s, ""))?.split(" ");
  const startedAt = Date.now() - uptime() * 1000 + Number(fields?.[19] ?? 0) * 10;
  // One that started later has only been given the same id.
  return fields?.[0] !== "Z" && startedAt < heardAt + CLOCK_SLACK_MS;
}
