import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, UserError } from "@core/diagnostics";

const HEARTBEAT_MS = 2000;
/** A holder on another machine cannot be probed, so it counts as dead after this much silence. */
const SILENT_MS = 20_000;
const WAIT_MS = 60_000;
const MACHINE = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
/** What a folder that holds something gives: the first two on POSIX, the others on Windows. */
const CONTENDED = ["ENOTEMPTY", "EEXIST", "EPERM", "EBUSY"];

const queues = new Map<string, Promise<unknown>>();

/**
 * Runs `work` while no other process or call holds the lock at `path`, a folder that exists only meanwhile.
 * It is not re-entrant. The lock of a killed process is taken over at once, which lock libraries cannot do.
 */
export function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  const lock = resolve(path);
  const turn = (queues.get(lock) ?? Promise.resolve()).then(() => holding(lock, work));
  const done = turn.catch(() => {}).then(() => queues.get(lock) === done && queues.delete(lock)) as Promise<unknown>;
  queues.set(lock, done);
  return turn;
}

async function holding<Result>(lock: string, work: () => Result | Promise<Result>): Promise<Result> {
  const holder = `${MACHINE}-${process.pid}-${randomBytes(6).toString("hex")}`;
  const deadline = Date.now() + WAIT_MS;
  while (!(isFree(lock) && claim(lock, holder))) {
    if (Date.now() > deadline)
      throw new UserError("LOCKED", `Another process has held ${lock} for a minute. Try again when it is done.`);
    await sleep(2 + Math.random() * 20);
  }
  const beat = () => utimes(join(lock, holder), new Date(), new Date()).catch(() => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    release(lock, holder);
  }
}

/** The folder arrives with its holder's name in it, and a rename never replaces a folder that holds something. */
function claim(lock: string, holder: string): boolean {
  const draft = `${lock}-${holder}`;
  mkdirSync(draft, { recursive: true });
  try {
    writeFileSync(join(draft, holder), "");
    renameSync(draft, lock);
    return true;
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (CONTENDED.includes(errorCode(error) ?? "")) return false;
    throw error;
  }
}

/** Removes only this holder's name, so two processes that both find it dead cannot remove a later holder. */
function release(lock: string, holder: string | undefined): void {
  if (holder) rmSync(join(lock, holder), { force: true });
  unlessContended(() => rmdirSync(lock));
}

function isFree(lock: string): boolean {
  if (!existsSync(lock)) return true;
  const [holder] = unlessContended(() => readdirSync(lock)) ?? [];
  if (holder && isAlive(lock, holder)) return false;
  release(lock, holder);
  return true;
}

function isAlive(lock: string, holder: string): boolean {
  const [machine, pid] = holder.split("-");
  try {
    if (machine === MACHINE) process.kill(Number(pid), 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH") return false;
  }
  const heard = unlessContended(() => statSync(join(lock, holder)));
  return heard !== undefined && Date.now() - heard.mtimeMs < SILENT_MS;
}

/** Another process may take or release the lock between any two steps. */
function unlessContended<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    if (["ENOENT", ...CONTENDED].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}
