import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { start, tempDir } from "@core/tooling/testing";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { KEY, mockEndpoint, note, TOKEN } from "./examples.ts";

const mock = await mockEndpoint();
const mcp = await start({ env: { ...mock.env, FUARAN_TIMEOUT_MS: "2000" } });
afterAll(() => Promise.all([mcp.close(), mock.stop()]));
const generate = async (args = {}) => (await mcp.call("fuaran_generate", { prompt: "a metric strip", ...args })).json;

test("scaffold, recipe, generate, validate and preview make one session", async () => {
  const { files } = (await mcp.call("fuaran_scaffold", { target: "ts-react" })).json;
  expect(files.map(({ path }) => path)).toEqual(["src/fuaran/FuaranPanel.tsx", "server/fuaranProxy.ts"]);
  expect(files[0].contents).toMatch(/from "@fuaran-ui\/client".*client\.generate\(/s);
  const { match } = (await mcp.call("fuaran_recipe", { query: "row of KPI metric tiles with trend deltas" })).json;
  expect(match).toMatchObject({ id: "02", tag: "ui.metric-strip" });
  mock.reply(200, { treeJson: match.treeJson, Ops: [{ OpId: "1", opJson: "{}" }], Version: "1.2.0" });
  const result = await generate({ contributeCorpus: false });
  expect(result).toEqual({
    status: "produced",
    treeJson: match.treeJson,
    ops: [{ opId: "1", opJson: "{}" }],
    version: "1.2.0",
  });
  expect(mock.requests.at(-1).body).toEqual({ prompt: "a metric strip", contributeCorpus: false });
  expect(mock.requests.at(-1).headers).toMatchObject({
    authorization: `Bearer ${TOKEN}`,
    "x-fuaran-provider-key": KEY,
  });
  for (const json of [result.treeJson, JSON.parse(result.treeJson)])
    expect((await mcp.call("fuaran_validate", { json })).json).toEqual({ valid: true, kind: "node", diagnostics: [] });
  const preview = await mcp.call("fuaran_preview", { json: result.treeJson });
  expect([preview.json.clipped, preview.json.scriptErrors, preview.pictures[0].toString("latin1", 1, 4)]).toEqual([
    [],
    undefined,
    "PNG",
  ]);
}, 60_000);

test("a tree comes back in its own bytes, with what the endpoint says of the turn", async () => {
  const tree = '{ "id": "a}", "kind": {"$type":"Metric","label":"tree","value":{"$type":"Static","value":1.50}} }';
  const turn = { version: "2", opsApplied: 3, provider: "p", servedModel: "m", snapshot: { tree: {} } };
  for (const written of [tree, JSON.stringify(tree)]) {
    mock.reply(200, `${JSON.stringify(turn).slice(0, -1)},"tree":${written}}`);
    expect(await generate({ currentTreeJson: tree })).toMatchObject({
      status: "produced",
      treeJson: tree,
      ops: [],
      ...turn,
    });
    expect(mock.requests.at(-1).body).toEqual({ prompt: "a metric strip", currentTree: tree });
  }
});

test.each([
  [401, { error: { code: "X", message: "expired" } }, { status: "accessDenied", reason: "expired" }],
  [400, { error: { code: "X", message: "no" } }, { stage: "provider", code: "X", message: "no" }],
  [500, { error: { code: "X", message: "no", stage: "parse" } }, { stage: "parse", code: "X" }],
  [200, { version: "2" }, { status: "failed", message: expect.stringContaining("no tree") }],
  [401, {}, { status: "accessDenied", reason: "access denied" }],
  [422, { Error: { Stage: "apply", Code: "X", Message: "no" } }, { stage: "apply", code: "X", message: "no" }],
  [422, { stage: "other" }, { stage: "provider", code: "HTTP_422" }],
  [503, "", { code: "HTTP_503", message: "unexpected status 503" }],
  [200, { TreeJson: '{"nope":1}' }, { status: "failed", stage: "parse", code: "MISSING_FIELD" }],
  [200, "<html>", { status: "failed", stage: "parse" }],
])("a %i reply of %j", async (status, body, expected) => {
  mock.reply(status, body);
  expect(await generate()).toMatchObject(expected);
});

test("a bad current tree is not sent", async () => {
  const sent = mock.requests.length;
  expect(await generate({ currentTreeJson: "junk" })).toMatchObject({ status: "failed", stage: "parse" });
  expect(mock.requests).toHaveLength(sent);
});

test("silence, a dropped reply and a cancelled call all end", async () => {
  mock.respond = (response) => response.write("{", () => response.destroy());
  expect((await generate()).code).toBe("NETWORK");
  mock.respond = () => {};
  expect((await generate()).code).toBe("TIMEOUT");
  const cancel = new AbortController();
  const closed = new Promise((resolve) => {
    mock.respond = (response) => cancel.abort(response.on("close", resolve) && "enough");
  });
  await expect(
    mcp.client.callTool({ name: "fuaran_generate", arguments: { prompt: "x" } }, undefined, cancel),
  ).rejects.toThrow("enough");
  await closed;
}, 20_000);

test.each([
  KEY,
  JSON.stringify(JSON.stringify(KEY)),
  encodeURIComponent(KEY),
  KEY.replaceAll('"', "&quot;"),
  "x".repeat(185) + TOKEN,
  `${TOKEN.slice(0, 15)}…`,
])("no secret comes back in %s", async (echo) => {
  for (const [status, body] of [
    [401, { Reason: echo }],
    [500, echo],
    [200, { TreeJson: JSON.stringify({ id: "a", kind: { $type: "Badge", label: "x", variant: echo } }) }],
  ]) {
    mock.reply(status, body);
    expect(JSON.stringify(await generate())).not.toMatch(/tok_01|quoted|987654/);
  }
});

test("the generated proxy runs, and keeps the secrets on the server", async () => {
  const file = join(tempDir(), "proxy.ts");
  writeFileSync(file, (await mcp.call("fuaran_scaffold", { target: "ts-react" })).json.files[1].contents);
  for (const [name, value] of Object.entries(mock.env)) vi.stubEnv(name, value);
  const { proxyFuaranRequest } = await import(file);
  mock.reply(401, { Reason: `bad ${KEY}` });
  expect(await proxyFuaranRequest('{"Prompt":"hi","accessToken":"mine"}')).toEqual({
    status: 401,
    body: '{"Reason":"bad [redacted]"}',
  });
  expect(mock.requests.at(-1).body).toEqual({ prompt: "hi" });
  expect(mock.requests.at(-1).headers["x-fuaran-provider-key"]).toBe(KEY);
  expect((await proxyFuaranRequest("{")).status).toBe(400);
  vi.unstubAllEnvs();
});

test("the Fable panel sends the endpoint's keys, and its JavaScript reads the endpoint's replies", async () => {
  const { files } = (await mcp.call("fuaran_scaffold", { target: "fsharp-fable" })).json;
  const { contents } = files.find(({ path }) => path.endsWith(".fs"));
  const emitted = (name) =>
    new Function("$0", `return ${new RegExp(`Emit\\("(.*)"\\)>]\\nlet private ${name} `).exec(contents)[1]}`);
  expect(emitted("treeOf")({ version: "2", tree: note })).toBe(JSON.stringify(note));
  expect(emitted("failureOf")({ error: { code: "X", message: "expired" } })).toBe("expired");
  expect(contents.match(/\w+(?=" ==>)/g)).toEqual(["prompt", "currentTree"]);
});

test("--lean leaves out a recipe's F# and its prompts, and nothing else", async () => {
  const lean = await start({ args: ["--lean"] });
  onTestFinished(() => lean.close());
  const both = (query) =>
    Promise.all([mcp, lean].map(async (each) => (await each.call("fuaran_recipe", { query })).json));
  const [whole, short] = await both("tabs");
  const { emissionFsharp, prompts, ...match } = whole.match;
  expect([emissionFsharp, prompts[0]]).toEqual([expect.any(String), expect.any(String)]);
  expect(short).toEqual({ ...whole, match });
  const [unmatched, leanUnmatched] = await both("zzzz");
  expect(unmatched).toMatchObject({ match: null, allRecipes: expect.any(Array) });
  expect(leanUnmatched).toEqual(unmatched);
});

test("says when a pattern is not available", async () => {
  expect((await mcp.call("fuaran_scaffold", { target: "fsharp-fable", pattern: "browser-byok" })).json).toMatchObject({
    pattern: "server-proxied",
    requestedPattern: "browser-byok",
  });
});

test("the library works from ESM and CommonJS, with its own config and fetch", async () => {
  for (const library of [await import("../dist/index.js"), createRequire(import.meta.url)("../dist/index.cjs")]) {
    const call = async (options) =>
      (await library.createFuaranMcpServer(options).callTool("fuaran_generate", { prompt: "x" })).structuredContent;
    expect((await call({ config: { accessToken: TOKEN } })).missing).toEqual([
      "FUARAN_ENDPOINT",
      "FUARAN_PROVIDER_KEY",
    ]);
    const fetch = async () => ({ status: 200, text: async () => JSON.stringify({ TreeJson: JSON.stringify(note) }) });
    expect((await call({ config: library.readConfigFromEnv(mock.env), fetch })).status).toBe("produced");
    expect(library.runRecipe({ query: "tabs" }).match.id).toBe("05");
  }
}, 30_000);

test("a secret that resembles ordinary words spoils neither the stage nor the tree", async () => {
  const { runGenerate } = await import("../dist/index.js");
  const config = { endpoint: mock.env.FUARAN_ENDPOINT, accessToken: "my-access-token", providerKey: "k" };
  mock.reply(422, { Stage: "access-token" });
  expect((await runGenerate({ prompt: "x" }, config)).stage).toBe("access-token");
  mock.reply(200, { TreeJson: JSON.stringify(note) });
  expect((await runGenerate({ prompt: "x" }, { ...config, accessToken: "deploy" })).treeJson).toBe(
    JSON.stringify(note),
  );
});
