import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { readText, withLock, writeAtomic } from "./index.ts";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "files-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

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

test("a lock waits for a living holder, and is taken from a killed one", async () => {
  const lock = join(folder, "lock");
  const hold = `import { withLock } from ${JSON.stringify(new URL("lock.ts", import.meta.url).href)};
    withLock(process.argv[1], () => new Promise(() => { console.log("held"); setInterval(() => {}, 1000); }));`;
  const holder = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", hold, lock]);
  await once(holder.stdout, "data");
  setTimeout(() => holder.kill("SIGKILL"), 300);
  expect(await withLock(lock, () => holder.killed)).toBe(true);
  expect(readdirSync(folder)).toEqual([]);
});
