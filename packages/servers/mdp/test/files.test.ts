import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { start } from "@core/tooling/testing";
import { MODERN_META, openWire } from "@core/tooling/testing/wire";
import { expect, onTestFinished, test } from "vitest";
import { capsule, fileOf, id, project, write } from "./support.ts";

const STORE = ".mlang/state/capsules";
const note = (slug, text) => ({ [fileOf(slug)]: capsule(slug, { context: { text } }) });

async function open(files, options = {}) {
  const cwd = project(files);
  const mcp = await start({ cwd, ...options });
  onTestFinished(() => mcp.close());
  const search = async (query) => (await mcp.call("memory_search", { query })).json.data;
  return { cwd, mcp, search, total: async (query) => (await search(query)).total };
}

test.each([[[]], [["--poll"]]])("a change made outside shows in the very next call %j", async (args) => {
  const { cwd, total } = await open(note("a", "word0"), { args });
  for (let n = 1; n < 30; n++) {
    write(cwd, note("a", `word${n}`));
    expect([await total(`word${n}`), await total(`word${n - 1}x`)]).toEqual([1, 0]);
  }
  write(cwd, { [`${STORE}/new-B/issue/b.json`]: capsule("b", { id: "capsule://new/B/issue/b" }) });
  expect(await total("")).toBe(2);
  renameSync(join(cwd, STORE, "new-B"), join(cwd, "away"));
  expect(await total("")).toBe(1);
  rmSync(join(cwd, ".mlang"), { recursive: true });
  expect(await total("")).toBe(0);
  write(cwd, note("c", "again"));
  expect(await total("again")).toBe(1);
});

test("the index stays out of git, and follows a checkout", async () => {
  const { cwd, mcp, total } = await open(note("a", "apple"));
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...words], {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
    });
  await total("apple");
  for (const words of [["init"], ["add", "."], ["commit", "-m", "one"]]) git(...words);
  expect(git("ls-files").trim()).toBe(fileOf("a"));
  await mcp.call("memory_update", { id: id("a"), patch: { context: { text: "pear" } } });
  expect(await total("pear")).toBe(1);
  git("checkout", ".");
  expect([await total("pear"), await total("apple")]).toEqual([0, 1]);
  git("clean", "-xdf");
  expect(await total("apple")).toBe(1);
});

test("a damaged index is built again, with progress", async () => {
  const { mcp } = await open({ ...note("a", "apple"), [`${STORE}/.cache/index-2.db`]: "garbage ".repeat(999) });
  // Read from the transport: the SDK's `onprogress` drops what arrives in the same read as the reply.
  const { transport } = mcp.client;
  const deliver = transport.onmessage;
  const received = [];
  transport.onmessage = (message) => {
    received.push(message);
    deliver(message);
  };
  await mcp.client.callTool({ name: "memory_search", arguments: { query: "apple" }, _meta: { progressToken: "p" } });
  expect(received).toMatchObject([
    { method: "notifications/progress", params: { progressToken: "p", progress: 1, total: 1 } },
    { result: { structuredContent: { data: { total: 1 } } } },
  ]);
});

test("a damaged file is named, stops nothing else, and is never overwritten silently", async () => {
  const broken = {
    [fileOf("cut")]: '{"id":',
    [fileOf("merged")]: "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> b\n",
    [fileOf("moved")]: capsule("elsewhere"),
  };
  const { mcp, search } = await open({
    ...note("a", "apple"),
    ...broken,
    [fileOf("wide")]: Buffer.from("\ufeff{}", "utf16le"),
  });
  const { total, warnings } = await search("apple");
  expect([total, warnings.join("\n")]).toEqual([
    1,
    expect.stringMatching(
      /cut.json.*not valid JSON.*\n.*merged.json.*merge.*\n.*moved.json.*place.*\n.*wide.json.*UTF-8/,
    ),
  ]);
  expect((await mcp.call("memory_save", { capsule: { id: id("cut") } })).json.error.code).toBe("CONNECTION_ERROR");
  const { data } = (await mcp.call("memory_save", { capsule: { id: id("cut") }, overwrite: true })).json;
  expect(readFileSync(/kept as (.*)\.$/.exec(data.warnings[0])[1], "utf8")).toBe('{"id":');
});

test("a BOM, CRLF and comments read as a clean file does", async () => {
  const clean = capsule("a", { context: { text: "apple" } });
  const { mcp, total } = await open({
    [fileOf("a")]: `\ufeff// mine\r\n${JSON.stringify(clean, null, 2).replaceAll("\n", "\r\n")}\r\n\r\n`,
  });
  expect([(await mcp.call("memory_get", { id: id("a") })).json.data, await total("apple")]).toEqual([
    { capsule: clean },
    1,
  ]);
});

test("two ids that share a file name do not overwrite each other", async () => {
  const { cwd, mcp } = await open({});
  const [first, second] = ["capsule://a-1/B/pr/x", "capsule://a/1-B/pr/x"];
  const { capsule: saved } = (await mcp.call("memory_save", { capsule: { id: first } })).json.data;
  expect((await mcp.call("memory_save", { capsule: { id: second }, overwrite: true })).json.error.code).toBe(
    "CONFLICT",
  );
  for (const tool of ["memory_get", "memory_delete"])
    expect((await mcp.call(tool, { id: second })).json.error.code).toBe("NOT_FOUND");
  expect(readFileSync(join(cwd, STORE, "a-1-B/pr/x.json"), "utf8")).toBe(JSON.stringify(saved, null, 2));
});

test("reading and refused writes leave an empty project empty", async () => {
  const { cwd, mcp, search } = await open({});
  expect(await search("any")).toMatchObject({ total: 0, store: join(cwd, STORE) });
  await mcp.call("evidence_record", { capsule_id: id("a"), evidence: { type: "log", ref: "r" } });
  expect(readdirSync(cwd)).toEqual([]);
});

test("the project is found from a subfolder, and asked for at the file system's root", async () => {
  const folder = project({ ...note("a", "apple"), "src/deep/x": "" });
  expect(await (await open({}, { cwd: join(folder, "src/deep") })).total("apple")).toBe(1);
  const { mcp } = await open({}, { cwd: parse(folder).root });
  expect((await mcp.call("memory_search", { query: "a" })).json.error.message).toContain("--project-dir");
});

test("a 2026 client's open folder is the project, and not the folder that the server starts in", async () => {
  const [cwd, root] = [project(), project()];
  const wire = openWire({ cwd });
  onTestFinished(() => wire.end());
  const _meta = { ...MODERN_META, "io.modelcontextprotocol/clientCapabilities": { roots: {} } };
  const call = { name: "memory_save", arguments: { capsule: { id: id("a") } }, _meta };
  const { requestState, inputRequests = {} } = (await wire.request("tools/call", call)).result;
  const answers = Object.keys(inputRequests).map((key) => [key, { roots: [{ uri: pathToFileURL(root).href }] }]);
  await wire.request("tools/call", { ...call, requestState, inputResponses: Object.fromEntries(answers) });
  expect([readdirSync(cwd), readdirSync(root)]).toEqual([[], [".mlang"]]);
});

test("a store that cannot be written gives a clear error, and works once it can", async () => {
  const { cwd, mcp } = await open({ [`${STORE}/keep`]: "" });
  writeFileSync(join(cwd, STORE, ".cache"), "");
  expect((await mcp.call("memory_save", { capsule: { id: id("a") } })).json.error.code).toBe("CONNECTION_ERROR");
  rmSync(join(cwd, STORE, ".cache"));
  expect((await mcp.call("memory_save", { capsule: { id: id("a") } })).isError).toBe(false);
});
