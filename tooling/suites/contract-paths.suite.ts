// The kit answers along several paths: by itself, through the older SDK, and through the newer. Each must behave alike.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { listen, runBin } from "../src/testing/index.ts";
import { HANDSHAKE, MODERN_META, openWire } from "../src/testing/wire.ts";

const TOKEN = "a-test-token";
const VERSION = "io.modelcontextprotocol/protocolVersion";
const VIEWS = "io.modelcontextprotocol/ui";
const tools = JSON.parse((await runBin(["tools", "--json"])).stdout);

// Each `request` gives the reply, with the notifications that came before it.
function overStdio() {
  const wire = openWire();
  return {
    async request(method, params) {
      const start = wire.received.length;
      const reply = await wire.request(method, params);
      return { ...reply, notified: wire.received.slice(start).filter((message) => message.method) };
    },
    close: wire.end,
  };
}

async function overHttp(args) {
  const server = await listen({ args, env: { MCP_KIT_TOKEN: TOKEN } });
  const session = {};
  return {
    async request(method, params) {
      const version = params._meta?.[VERSION];
      const name = params.name ?? params.uri;
      const response = await fetch(server.url, {
        method: "POST",
        headers: {
          authorization: `Bearer ${TOKEN}`,
          "content-type": "application/json",
          accept: "application/json, text/event-stream",
          ...session,
          ...(version && { "mcp-protocol-version": version, "mcp-method": method, ...(name && { "mcp-name": name }) }),
        },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      });
      if (response.headers.has("mcp-session-id")) session["mcp-session-id"] = response.headers.get("mcp-session-id");
      const messages = (await response.text()).match(/(?<=^(?:data: )?)\{.*/gm).map((line) => JSON.parse(line));
      return { ...messages.at(-1), notified: messages.slice(0, -1) };
    },
    close: server.stop,
  };
}

describe.each([
  { path: "2025 over stdio, before an SDK has loaded", open: overStdio },
  { path: "2025 over stdio, through the SDK", open: overStdio, loadsSdk: true },
  { path: "2025 over HTTP, in a session", open: () => overHttp([]) },
  { path: "2025 over HTTP, stateless", open: () => overHttp(["--stateless"]), forgets: true },
  { path: "2026 over stdio", open: overStdio, isModern: true },
  { path: "2026 over HTTP", open: () => overHttp([]), isModern: true },
])("$path", ({ open, loadsSdk, forgets, isModern }) => {
  let connection, greeting;
  const request = (method, { _meta, ...params } = {}) =>
    connection.request(method, { ...params, _meta: { ...(isModern && MODERN_META), ..._meta } });
  beforeAll(async () => {
    connection = await open();
    greeting = (await (isModern ? request("server/discover") : request("initialize", HANDSHAKE))).result;
    if (loadsSdk) await request("no/such");
  });
  afterAll(() => connection.close());

  test("it lists the same tools, and declares MCP Apps if one has a view", async () => {
    expect((await request("tools/list")).result.tools).toEqual(tools);
    const hasView = tools.some((tool) => tool._meta?.ui);
    expect(greeting.capabilities).toEqual({
      tools: {},
      prompts: {},
      resources: {},
      logging: {},
      extensions: hasView ? { [VIEWS]: { mimeTypes: ["text/html;profile=mcp-app"] } } : undefined,
    });
  });

  test("a call that asks to be a task is answered as a plain call", async () => {
    const call = { name: tools.find(({ inputSchema }) => inputSchema.required?.length).name, arguments: {} };
    const [plain, asTask] = [
      await request("tools/call", call),
      await request("tools/call", { ...call, task: { ttl: 9000 } }),
    ];
    expect([plain.result.isError, asTask.result]).toEqual([true, plain.result]);
  });

  test("a later request in an unsupported version is refused, and the next is served", async () => {
    const { error } = await request("tools/list", { _meta: { ...MODERN_META, [VERSION]: "2099-01-01" } });
    const supported = greeting.supportedVersions ?? [MODERN_META[VERSION]];
    expect(error).toMatchObject({ code: -32022, data: { requested: "2099-01-01", supported } });
    expect((await request("tools/list")).result.tools).toEqual(tools);
  });

  test.skipIf(isModern)("logging/setLevel takes a level, and nothing else", async () => {
    expect((await request("logging/setLevel", { level: "warning" })).result).toEqual({});
    expect((await request("logging/setLevel", { level: "loud" })).error.code).toBe(-32602);
  });

  // Only the kit's own fixture has a tool that always logs.
  test.runIf(!forgets && tools.some(({ name }) => name === "test_logging_tool"))("the level is honoured", async () => {
    for (const [level, count] of Object.entries({ error: 0, debug: 1 })) {
      if (!isModern) await request("logging/setLevel", { level });
      const _meta = isModern && { "io.modelcontextprotocol/logLevel": level };
      const { notified } = await request("tools/call", { name: "test_logging_tool", arguments: {}, _meta });
      expect(notified, level).toHaveLength(count);
    }
  });

  // Last, as an unknown method makes the SDK load.
  test.each([
    ["tools/call", { name: "no_such_tool" }, -32602],
    ["prompts/get", { name: "no_such_prompt" }, -32602],
    ["resources/read", { uri: "nothing://here" }, -32602],
    ["no/such", {}, -32601],
  ])("%s %j is error %i", async (method, params, code) => {
    expect((await request(method, params)).error.code).toBe(code);
  });
});
