import { AsyncLocalStorage } from "node:async_hooks";
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, UserError } from "@core/diagnostics";
import { isAlive, localProcess, newHolder } from "./holder.ts";

const HEARTBEAT_MS = 2000;
/** Clients give up after a minute. */
const WAIT_MS = 45_000;
/** What a folder that holds something gives: the first two on POSIX, the others on Windows. */
const CONTENDED = ["ENOTEMPTY", "EEXIST", "EPERM", "EBUSY"];

const queues = new Map<string, Promise<unknown>>();
const held = new AsyncLocalStorage<{ lock: string; holder: string; isOver: boolean }[]>();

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

/** Throws if another machine has taken a lock that this call holds. Call it right before a step that changes a file. */
export function assertLocksHeld(): void {
  for (const { lock, holder, isOver } of held.getStore() ?? []) {
    if (!isOver && !existsSync(join(lock, holder)))
      throw new UserError(
        "LOCK_LOST",
        `This process stalled, and another took ${lock}. Read again, and redo the change.`,
      );
  }
}

async function holding<Result>(lock: string, work: () => Result | Promise<Result>): Promise<Result> {
  const holder = newHolder();
  const deadline = Date.now() + WAIT_MS;
  while (!(isFree(lock) && claim(lock, holder))) {
    if (Date.now() > deadline) throw stillLocked(lock);
    await sleep(2 + Math.random() * 20);
  }
  const beat = () => utimes(join(lock, holder), new Date(), new Date()).catch(() => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  const hold = { lock, holder, isOver: false };
  try {
    return await held.run([...(held.getStore() ?? []), hold], work);
  } finally {
    hold.isOver = true;
    clearInterval(heartbeat);
    release(lock, holder);
  }
}

/** Clears what killed processes left in a folder that holds only locks, and drafts that are written under them. */
export function clearAbandoned(folder: string): void {
  const names = () => unlessContended(() => readdirSync(folder)) ?? [];
  const drafts = names().filter((name) => name.endsWith(".tmp"));
  let isBusy = false;
  for (const name of names().filter((each) => !each.endsWith(".tmp"))) {
    const path = join(folder, name);
    const claimant = /-([\da-f]{8}-\d+-[\da-f]{12}(-\d+)?)$/.exec(name)?.[1];
    if (!claimant) isBusy = !isFree(path) || isBusy;
    else if (!isAlive(claimant, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0))
      rmSync(path, { recursive: true, force: true });
  }
  // With no lock held, the writer of each draft that was listed first has either finished or died.
  for (const name of isBusy ? [] : drafts) rmSync(join(folder, name), { force: true });
}

function stillLocked(lock: string): UserError {
  const pid = localProcess(holderOf(lock) ?? "");
  const advice = pid
    ? `Try again when process ${pid} is done; if it is paused, resume or end it.`
    : "Try again when it is done.";
  return new UserError("LOCKED", `Another process has held ${lock} for ${WAIT_MS / 1000} seconds. ${advice}`);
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

const holderOf = (lock: string) => unlessContended(() => readdirSync(lock))?.[0];

function isFree(lock: string): boolean {
  if (!existsSync(lock)) return true;
  const holder = holderOf(lock);
  const heard = holder && unlessContended(() => statSync(join(lock, holder)));
  if (heard && isAlive(holder, heard.mtimeMs)) return false;
  release(lock, holder);
  return true;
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
