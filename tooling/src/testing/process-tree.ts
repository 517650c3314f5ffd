import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

/** Running processes as [id, parent]. One that has ended but is not yet collected does not count. */
function running(): [number, number][] {
  const table =
    process.platform === "win32"
      ? execFileSync("powershell", [
          "-Command",
          "Get-CimInstance Win32_Process | % { '{0} {1}' -f $_.ProcessId, $_.ParentProcessId }",
        ])
      : execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="]);
  const rows = table
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  return rows.filter((row) => !row[2]?.startsWith("Z")).map((row) => [Number(row[0]), Number(row[1])]);
}

export function descendants(pid: number, table = running()): number[] {
  return table.filter(([, parent]) => parent === pid).flatMap(([child]) => [child, ...descendants(child, table)]);
}

/** Gives those that are still running after a generous wait. */
export async function waitUntilGone(pids: number[]): Promise<number[]> {
  for (let tries = 0; ; tries++) {
    const left = running().flatMap(([pid]) => (pids.includes(pid) ? pid : []));
    if (left.length === 0 || tries === 100) return left;
    await sleep(100);
  }
}

export function residentMegabytes(pid: number): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}
