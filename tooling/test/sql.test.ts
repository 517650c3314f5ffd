import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "@core/sql";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { hasPostgres, startPostgres, tempDir } from "../src/testing/index.ts";

const first = "CREATE TABLE t_counter (n INTEGER NOT NULL, label TEXT); INSERT INTO t_counter (n) VALUES (0)";

describe.each(["sqlite", ...(hasPostgres() ? ["postgres"] : [])])("%s", (dialect) => {
  const file = join(tempDir(), "new/t.db");
  let postgres;
  const open = (...migrations) => openDatabase({ url: postgres?.url, file, schema: { name: "t", migrations } });
  beforeAll(async () => {
    if (dialect === "postgres") postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  test("connections that open and write at once lose nothing", async () => {
    const databases = await Promise.all([open(first), open(first)]);
    const increment = async (queries) =>
      queries.run("UPDATE t_counter SET n = ?", [(await queries.get("SELECT n FROM t_counter")).n + 1]);
    await Promise.all(
      databases.flatMap((database) => Array.from({ length: 20 }, () => database.transaction(increment))),
    );
    expect(
      await databases[0].all("SELECT n, '?' AS mark, count(*) AS c FROM t_counter WHERE 1 = ? GROUP BY n", [true]),
    ).toEqual([{ n: 40, mark: "?", c: 1 }]);
    await Promise.all(databases.map((database) => database.close()));
  });

  test("a failed transaction leaves no trace", async () => {
    const database = await open(first);
    const failing = database.transaction(async (queries) => {
      await queries.run("UPDATE t_counter SET label = 'x'");
      await queries.run("UPDATE t_counter SET label = ?", ["a\0b"]);
    });
    await expect(failing).rejects.toThrow("NUL");
    expect(await database.get("SELECT label FROM t_counter")).toEqual({ label: null });
    await database.close();
  });

  test.runIf(dialect === "postgres")("a held key delays neither another key nor a start", async () => {
    const [one, two] = await Promise.all([open(first), open(first)]);
    const order = [];
    let release;
    let held;
    await new Promise((holding) => {
      held = one.transaction(
        async (queries) => {
          await queries.runByCommit("UPDATE t_counter SET label = ?", ["it's ? \\"]);
          await new Promise((resolve) => {
            release = resolve;
            holding();
          });
          order.push("held");
        },
        ["b", "a"],
      );
    });
    const waiting = Array.from({ length: 15 }, () => two.transaction(async () => order.push("same"), ["a"]));
    await two.transaction((queries) => queries.run("UPDATE t_counter SET label = 'other'"), ["c"]);
    await (await open(first)).close();
    const whole = two.transaction(async () => order.push("whole"));
    await two.get("SELECT pg_sleep(0.1)");
    expect(order).toEqual([]);
    release();
    await Promise.all([held, whole, ...waiting]);
    expect([order[0], order.length]).toEqual(["held", 17]);
    expect(await two.get("SELECT label FROM t_counter")).toEqual({ label: "it's ? \\" });
    await Promise.all([one.close(), two.close()]);
  });

  test.runIf(dialect === "postgres" && process.platform !== "win32")("a frozen server is given up on", async () => {
    const database = await open(first);
    const { pid } = await database.get("SELECT pg_backend_pid() AS pid");
    process.kill(pid, "SIGSTOP");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    try {
      const failed = database.transaction((queries) => queries.get("SELECT 1")).catch((error) => error);
      await vi.advanceTimersByTimeAsync(100);
      await vi.advanceTimersByTimeAsync(20_000);
      vi.useRealTimers();
      // Without this, a call that waits for ever would leave the server frozen.
      const stillWaiting = sleep(10_000, new Error("still waiting"), { ref: false });
      expect((await Promise.race([failed, stillWaiting])).message).toContain("gave no answer in 20 seconds");
    } finally {
      vi.useRealTimers();
      process.kill(pid, "SIGCONT");
    }
    expect(await database.get("SELECT n FROM t_counter")).toEqual({ n: 40 });
    await database.close();
  });

  test.runIf(dialect === "sqlite")("the file alone is whole after a close", async () => {
    const [written, copy] = [join(tempDir(), "t.db"), join(tempDir(), "t.db")];
    await (await openDatabase({ file: written, schema: { name: "t", migrations: [first] } })).close();
    copyFileSync(written, copy);
    const database = await openDatabase({ file: copy, schema: { name: "other", migrations: [] } });
    expect(await database.all("SELECT n FROM t_counter")).toEqual([{ n: 0 }]);
    await database.close();
  });

  test("migrates forward, and refuses a newer format", async () => {
    await (await open(first, "ALTER TABLE t_counter ADD COLUMN more TEXT")).close();
    await expect(open(first)).rejects.toMatchObject({ code: "NEWER_FORMAT" });
  });

  test.runIf(dialect === "postgres")(
    "a database that goes away gives a clear error, and works again when it is back",
    async () => {
      const database = await open(first, "SELECT 1");
      await postgres.restart(() =>
        expect(database.get("SELECT 1")).rejects.toMatchObject({ code: "DATABASE_UNAVAILABLE" }),
      );
      expect(await database.get("SELECT n FROM t_counter")).toEqual({ n: 40 });
      await database.close();
    },
  );

  test.runIf(dialect === "sqlite")("a full database gives a clear error, and works again with room", async () => {
    const database = await open(first, "SELECT 1");
    const grow = () =>
      database.transaction((queries) => queries.run("UPDATE t_counter SET label = ?", ["x".repeat(1e6)]));
    await database.all("PRAGMA max_page_count = 10");
    await expect(grow()).rejects.toMatchObject({ code: "DATABASE_UNWRITABLE" });
    await database.all("PRAGMA max_page_count = 100000");
    expect(await grow()).toBe(1);
    await database.close();
  });
});

test("a file that is no database is named", async () => {
  const file = join(tempDir(), "t.db");
  writeFileSync(file, "not a database ".repeat(100));
  await expect(openDatabase({ file, schema: { name: "t", migrations: [] } })).rejects.toMatchObject({
    code: "DATABASE_DAMAGED",
  });
});
