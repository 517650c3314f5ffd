import { createHash, randomBytes } from "node:crypto";
import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, UserError } from "@core/diagnostics";

const HEARTBEAT_MS = 2000;
/** A holder on another machine cannot be probed, so it counts as dead after this much silence. */
const SILENT_MS = 20_000;
const WAIT_MS = 60_000;
const MACHINE = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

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
  while (!((await isFree(lock)) && (await claim(lock, holder)))) {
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
    await release(lock, holder);
  }
}

/** The folder arrives with its holder's name in it, and a rename never replaces a folder that holds something. */
async function claim(lock: string, holder: string): Promise<boolean> {
  const draft = `${lock}-${holder}`;
  await mkdir(draft, { recursive: true });
  try {
    await writeFile(join(draft, holder), "");
    await rename(draft, lock);
    return true;
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    if (["ENOTEMPTY", "EEXIST", "EPERM"].includes(errorCode(error) ?? "")) return false;
    throw error;
  }
}

/** Removes only this holder's name, so two processes that both find it dead cannot remove a later holder. */
async function release(lock: string, holder: string | undefined): Promise<void> {
  if (holder) await rm(join(lock, holder), { force: true });
  await rmdir(lock).catch(() => {});
}

async function isFree(lock: string): Promise<boolean> {
  const holders = await readdir(lock).catch(() => undefined);
  if (!holders) return true;
  const [holder] = holders;
  if (holder && (await isAlive(lock, holder))) return false;
  await release(lock, holder);
  return true;
}

async function isAlive(lock: string, holder: string): Promise<boolean> {
  const [machine, pid] = holder.split("-");
  try {
    if (machine === MACHINE) process.kill(Number(pid), 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH") return false;
  }
  const heard = await stat(join(lock, holder)).catch(() => undefined);
  return heard !== undefined && Date.now() - heard.mtimeMs < SILENT_MS;
}
