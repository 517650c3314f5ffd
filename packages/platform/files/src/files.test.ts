import { spawn } from "node:child_process";
import { once } from "node:events";
import fs, {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os, { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findUp, readText, withLock, writeAtomic } from "./index.ts";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "files-"));
});
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
  rmSync(folder, { recursive: true });
});

test("reads UTF-8 without its mark, and names another encoding", async () => {
  const path = join(folder, "a");
  expect(await readText(path)).toBeUndefined();
  await writeAtomic(path, "\ufeffé");
  expect(await readText(path)).toBe("é");
  await writeAtomic(path, Buffer.from("é", "latin1"));
  await expect(readText(path)).rejects.toThrow("not UTF-8");
});

test.skipIf(process.platform === "win32")("a write keeps a link and the permissions", async () => {
  writeFileSync(join(folder, "real"), "old", { mode: 0o600 });
  symlinkSync("real", join(folder, "link"));
  await writeAtomic(join(folder, "link"), "new");
  expect([await readText(join(folder, "real")), statSync(join(folder, "real")).mode & 0o777]).toEqual(["new", 0o600]);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
});

async function startHolder(lock) {
  const hold = `import { withLock } from ${JSON.stringify(new URL("lock.ts", import.meta.url).href)};
    withLock(process.argv[1], () => new Promise(() => { console.log("held"); setInterval(() => {}, 1000); }));`;
  const holder = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", hold, lock]);
  await once(holder.stdout, "data");
  return holder;
}

test("a lock waits for a living holder, and is taken from a killed one", async () => {
  const lock = join(folder, "lock");
  const holder = await startHolder(lock);
  setTimeout(() => holder.kill("SIGKILL"), 300);
  expect(await withLock(lock, () => holder.killed)).toBe(true);
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(process.platform === "win32")("a paused holder keeps its lock, however long it is silent", async () => {
  const lock = join(folder, "lock");
  const holder = await startHolder(lock);
  holder.kill("SIGSTOP");
  const [now, up] = [Date.now, os.uptime];
  vi.spyOn(Date, "now").mockImplementation(() => now() + 30_000);
  vi.spyOn(os, "uptime").mockImplementation(() => up() + 30);
  syncBuiltinESMExports();
  let isEnded = false;
  setTimeout(() => {
    isEnded = holder.kill("SIGKILL");
  }, 300);
  expect(await withLock(lock, () => isEnded)).toBe(true);
});

test("a lock is taken from a holder whose process id has been given out again", async () => {
  const lock = join(folder, "lock");
  const name = await withLock(lock, () => readdirSync(lock)[0]);
  await writeAtomic(join(lock, name), "");
  utimesSync(join(lock, name), 0, 0);
  expect(await withLock(lock, () => readdirSync(lock))).not.toContain(name);
});

test("a holder whose lock another machine has taken writes nothing", async () => {
  const [lock, path] = [join(folder, "lock"), join(folder, "a")];
  const stalled = withLock(lock, () => {
    rmSync(lock, { recursive: true });
    writeFileSync(path, "theirs");
    return writeAtomic(path, "stale");
  });
  await expect(stalled).rejects.toMatchObject({ code: "LOCK_LOST" });
  expect([readdirSync(folder), await readText(path)]).toEqual([["a"], "theirs"]);
});

test("a write outlasts a rename that is refused for a moment", async () => {
  const refuse = () => {
    throw Object.assign(new Error("busy"), { code: "EPERM" });
  };
  const rename = vi.spyOn(fs, "renameSync").mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  syncBuiltinESMExports();
  await writeAtomic(join(folder, "a"), "new");
  expect([rename.mock.calls.length, await readText(join(folder, "a"))]).toEqual([3, "new"]);
});

test("findUp gives the nearest folder with the marker, and stops at a boundary or at the repository's top", () => {
  const [repository, start] = [join(folder, "repository"), join(folder, "repository/a/b")];
  for (const path of [start, join(repository, ".git")]) mkdirSync(path, { recursive: true });
  for (const path of ["outer", "both", "repository/both"]) writeFileSync(join(folder, path), "");
  expect(findUp(start, "both", { withinRepository: true })).toBe(repository);
  expect(findUp(start, "outer")).toBe(folder);
  expect(findUp(start, "outer", { withinRepository: true })).toBeUndefined();
  expect(findUp(start, "outer", { boundary: repository })).toBeUndefined();
});
