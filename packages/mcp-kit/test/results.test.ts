import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startFixture } from "./support.ts";

const KEY = 'sk/"plum" 42';
let mcp;
beforeAll(async () => {
  mcp = await startFixture({ env: { FIXTURE_KEY: KEY } });
});
afterAll(() => mcp.close());

test("a secret leaves in no result, key, error, log or saved file", async () => {
  const answers = [];
  for (const fail of [false, true])
    for (const padding of [0, 5995, 60_000]) answers.push(await mcp.call("leak", { fail, padding }));
  expect(answers[0].json).toEqual({ text: "[redacted] [redacted]", "[redacted]": true });
  const saved = readFileSync(answers[2].json.fullResult.path, "utf8");
  expect(JSON.stringify(answers) + saved + mcp.stderr()).not.toMatch(/plum|sk\/|sk%2F/);
});

test.each([
  ["postgres", "We use postgres"],
  ["Admin123", "We use Admin123"],
  ["x9%24Lq2vTz", "We use [redacted]"],
])("the database password %s never spoils content that is an ordinary word", async (password, shown) => {
  const url = `postgres://postgres:${password}@127.0.0.1:1/db`;
  const server = await startFixture({ env: { MCP_KIT_DATABASE_URL: url, FIXTURE_KEY: "secret" } });
  const title = `We use ${decodeURIComponent(password)}`;
  const { json } = await server.call("echo_back", { title, tags: [url, "a secret garden"] });
  expect(json).toEqual({ title: shown, tags: ["postgres://[redacted]/db", "a secret garden"] });
  expect((await server.call("leak", { fail: true })).text).not.toContain("secret");
  await server.close();
});

test("a result that cannot be saved leaves no draft", async () => {
  const { path } = (await mcp.call("long_list", { paged: false })).json.fullResult;
  rmSync(path);
  mkdirSync(path);
  expect((await mcp.call("long_list", { paged: false })).json.code).toBe("RESULT_TOO_LONG");
  rmSync(path, { recursive: true });
  expect(readdirSync(join(path, "..")).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a folder that cannot be made is not called missing", async () => {
  const { describeFailure } = await import("../src/result/failure.ts");
  const error = Object.assign(new Error("ENOENT"), { code: "ENOENT", syscall: "mkdir", path: "/read-only/data" });
  expect(describeFailure(error).message).toContain("read-only or full");
});

test("paging gives each of 5,000 notes once, within the budget", async () => {
  const ids = [];
  for (let offset = 0; offset !== undefined; ) {
    const { json, text } = await mcp.call("long_list", { offset });
    expect(text.length).toBeLessThanOrEqual(48_000);
    ids.push(...json.items.map((note) => note.id));
    offset = json.nextOffset;
  }
  expect(ids).toEqual([...Array(5000).keys()]);
});

test("an oversized result is kept whole, by path and as a resource", async () => {
  const { json } = await mcp.call("long_list", { paged: false });
  expect(json).toMatchObject({
    ok: true,
    truncated: true,
    omitted: [`notes: ${5000 - json.notes.length} of 5000 items`],
  });
  let joined = "";
  for (let part = 1; part <= json.fullResult.parts; part++) {
    joined += (await mcp.client.readResource({ uri: json.fullResult.uri.replace(/1$/, String(part)) })).contents[0]
      .text;
  }
  expect(joined).toBe(readFileSync(json.fullResult.path, "utf8"));
  expect(JSON.parse(joined).notes).toHaveLength(5000);
  await expect(mcp.client.readResource({ uri: "result://..%2Fnotes.json/1" })).rejects.toThrow("Unknown resource");
});

test("a long text is cut between lines and says so, and old files are cleared now and then", async () => {
  const old = join(mcp.dataDir, "fixture/results/old.txt");
  mkdirSync(join(old, ".."), { recursive: true });
  writeFileSync(old, "");
  utimesSync(old, 0, 0);
  await mcp.call("long_text", { lines: 20_001 });
  expect(existsSync(old), "each result looks at all the others").toBe(true);
  await mcp.close();
  mcp = await startFixture({ env: { MCP_KIT_DATA_DIR: mcp.dataDir } });
  expect((await mcp.call("long_text", { lines: 20_000 })).text).toMatch(/line 😀 \d+\n\n\[This is only the start/);
  expect(existsSync(old)).toBe(false);
});

test("a budget of 0 turns it off", async () => {
  const unbounded = await startFixture({ env: { MCP_KIT_MAX_RESULT_CHARS: "0" } });
  expect((await unbounded.call("long_list", { paged: false })).json.notes).toHaveLength(5000);
  await unbounded.close();
});

test("an unusable data folder gives a clear error, and the next call works once it is mended", async () => {
  const blocker = join(tempDir(), "data");
  writeFileSync(blocker, "");
  const blocked = await startFixture({ env: { MCP_KIT_DATA_DIR: blocker } });
  expect((await blocked.call("add_note", { text: "a" })).json.code).toBe("FILE_SYSTEM");
  expect((await blocked.call("long_list", { paged: false })).json.error).toContain("MCP_KIT_DATA_DIR");
  rmSync(blocker);
  expect((await blocked.call("add_note", { text: "a" })).json).toEqual({ count: 1 });
  await blocked.close();
});

test("two processes that save 20 notes each at once keep 40", async () => {
  const second = await startFixture({ env: { MCP_KIT_DATA_DIR: mcp.dataDir } });
  await Promise.all(
    [mcp, second].flatMap((each, side) =>
      [...Array(20).keys()].map((n) => each.call("add_note", { text: `${side}-${n}` })),
    ),
  );
  expect(new Set(JSON.parse(readFileSync(join(mcp.dataDir, "fixture/notes.json"), "utf8"))).size).toBe(40);
  await second.close();
});
