import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasPostgres, listen, runBin, start, startPostgres } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { createCapsuleStore, createMCPServer, createResolver, PolicyRegistry } from "../dist/index.js";
import { capsule, card, fileOf, id, project, write } from "./support.ts";

const request = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
const post = async (url, body) => (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
const fileStore = (retention) => createCapsuleStore({ backend: "file", baseDir: project(), retention });
const mlang = (line, options) => runBin(line.split(" "), { bin: "mlang", ...options });

test("a program serves over stdio, and what it prints stays off the protocol", () => {
  const cwd = project({
    [fileOf("a")]: capsule("a"),
    "serve.mjs": `import * as mdp from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
      const resolver = mdp.createResolver({ registries: [new mdp.PolicyRegistry({ basePath: ".mlang/policies" })] });
      const store = await mdp.createCapsuleStore({ backend: "file", baseDir: ".mlang/state/capsules" });
      const server = mdp.createMCPServer({ resolver, store });
      await server.start("stdio");
      console.log("tools:", server.getTools().length);`,
  });
  const input = JSON.stringify(request("tools/call", { name: "memory.search", arguments: { query: "" } }));
  const stdout = execFileSync(process.execPath, ["serve.mjs"], { cwd, input, stdio: "pipe" });
  expect(JSON.parse(stdout).result.structuredContent.data.capsules).toEqual([capsule("a")]);
});

test("a program serves over HTTP, with tools of its own", async () => {
  const store = await fileStore();
  const server = createMCPServer({ resolver: createResolver({ registries: [] }), store });
  await expect(server.start("http")).rejects.toThrow("port");
  await server.start("http", 0);
  await expect(server.start("stdio")).rejects.toThrow("already");
  const own = {
    name: "my.echo",
    description: "Echo.",
    inputSchema: { type: "object" },
    handle: async (data) => ({ success: true, data }),
  };
  server.registerTool(own);
  expect(() => server.registerTool(own)).toThrow("already");
  expect([server.unregisterTool("policy.get"), server.unregisterTool("policy.get")]).toEqual([true, false]);
  const { port, toolCount } = server.getStatus();
  const { result } = await post(
    `http://127.0.0.1:${port}/`,
    request("tools/call", { name: "my.echo", arguments: { a: 1 } }),
  );
  expect([toolCount, result.structuredContent]).toEqual([5, { success: true, data: { a: 1 } }]);
  await server.stop();
});

test("registries are tried in order, and a failure degrades the resolution", async () => {
  const [first, second] = [project(), project()].map((basePath) => new PolicyRegistry({ basePath }));
  await second.register(card("a.one", { version: "1.0.0" }), "stable");
  await second.register(card("a.one", { version: "1.1.0" }));
  write(first.basePath, { "registry/a.one/2.0.0.policy.json": "{" });
  expect([
    await second.get("a.one"),
    await second.getChannel("a.one", "stable"),
    await second.list("a."),
  ]).toMatchObject([{ data: { version: "1.1.0" } }, { data: "1.0.0" }, { data: ["a.one"] }]);
  expect((await second.updateChannel("a.one", "dev", "7.0.0")).ok).toBe(false);
  const resolution = await createResolver({ registries: [first, second] }).resolve({
    roles: { pr: "a.one", other: "a.two" },
    channel: "stable",
  });
  expect(resolution).toMatchObject({
    policyIds: ["policy://org/a.one@1.0.0"],
    degraded: true,
    metadata: { failures: [{ id: "a.two" }] },
  });
});

test("the store merges as the format says, and prunes only what is old or finished", async () => {
  const store = await fileStore({ pins: [id("pinned")] });
  const now = new Date().toISOString();
  const all = [
    capsule("old"),
    capsule("pinned"),
    capsule("open", { metadata: { status: "blocked" } }),
    capsule("done", { updated_at: now, metadata: { status: "done" } }),
  ];
  for (const each of [...all, capsule("fresh", { context: { a: 1 } })]) await store.put(each);
  expect((await store.merge(id("fresh"), { context: { b: 2 }, timestamps: 1 })).data).toEqual(
    capsule("fresh", { context: { b: 2 }, version: 2, updated_at: expect.any(String) }),
  );
  expect((await store.prune()).data).toMatchObject({
    candidates: [{ reasons: ["closed"] }, { reasons: ["aged_out"] }],
    deleted: [],
  });
  await store.prune(false);
  expect((await store.list()).data).toEqual([id("fresh"), id("open"), id("pinned")]);
  await store.close();
});

test("mlang gateway serves both transports, and a flag lists the dotted names", async () => {
  const mcp = await start({ bin: "mlang", args: ["gateway", "--mode", "mcp", "--stdio", "--dotted-names"] });
  expect((await mcp.client.listTools()).tools.slice(0, 2).map((tool) => tool.name)).toEqual([
    "policy.get",
    "policy.search",
  ]);
  await mcp.close();
  const { url, stop } = await listen({ bin: "mlang", args: ["gateway", "--mode", "mcp", "--http"] });
  expect((await post(new URL("/any", url), request("tools/list"))).result.tools).toHaveLength(11);
  expect([(await fetch(url, { method: "PUT" })).status, (await fetch(url, { method: "OPTIONS" })).status]).toEqual([
    405, 204,
  ]);
  await stop();
});

test("mlang capsule import reports each bad line and takes the rest", async () => {
  const cwd = project({
    "in.ndjson": `\ufeff${JSON.stringify({ type: "capsule", doc: capsule("a") })}\r\n\r\n{oops\r\n{"type":"capsule","doc":{"id":"x"}}\r\n`,
  });
  expect(await mlang("capsule import --file in.ndjson", { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Imported 1, skipped 0, failed 2"),
    stderr: expect.stringContaining("Line 3"),
  });
  write(cwd, { [fileOf("b")]: capsule("b", { metadata: { status: "Open" } }) });
  expect((await mlang("capsule prune --keep-days 1", { cwd })).stdout).toContain("Would delete 1");
  expect((await mlang("capsule prune --apply", { cwd })).stdout).toContain("Deleted 1");
});

test.runIf(hasPostgres())("export and import move capsules to PostgreSQL and back without loss", async () => {
  const postgres = await startPostgres();
  const env = { MCP_KIT_DATABASE_URL: postgres.url };
  const odd = capsule("a", { version: 7, ttl: 1, zebra: { z: "\0\ud800", a: null }, evidence: ["password=plum-42"] });
  const [from, to] = [project({ [fileOf("a")]: odd }), project()];
  await mlang("capsule import --file -", { env, input: (await mlang("capsule export", { cwd: from })).stdout });
  await mlang("capsule export --out all.ndjson", { env, cwd: to });
  await mlang("capsule import --file all.ndjson", { cwd: to });
  await postgres.stop();
  expect(readFileSync(join(to, fileOf("a")), "utf8")).toBe(readFileSync(join(from, fileOf("a")), "utf8"));
});
