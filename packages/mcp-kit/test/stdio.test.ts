import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HANDSHAKE, MODERN_META, openWire } from "@core/tooling/testing/wire";
import { LATEST_PROTOCOL_VERSION, SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { folder, greetedWire, runFixture, toolCall } from "./support.ts";

test("what a tool prints goes to stderr", async () => {
  const wire = await greetedWire();
  await wire.request("tools/call", { name: "noisy", arguments: { loud: true } });
  await wire.end();
  expect(wire.received).toHaveLength(2);
  expect(wire.output.stderr).toBe("hi\nthere\n");
});

test("malformed lines are refused one by one, and the server goes on", async () => {
  const wire = await greetedWire();
  const ping = (id, more) => JSON.stringify({ jsonrpc: "2.0", id, method: "ping", ...more });
  for (const line of [
    "{oops",
    "",
    "[]",
    "7",
    ping(1, { jsonrpc: "1.0" }),
    ping(2, { params: [] }),
    `\ufeff${ping(3, { extra: 1 })}\r`,
  ])
    wire.send(line);
  await wire.request("ping");
  await wire.end();
  const outcomes = wire.received.slice(1, -1).map(({ id, error }) => [id, error?.code]);
  expect(outcomes).toEqual([
    [null, -32700],
    [null, -32600],
    [null, -32600],
    [1, -32600],
    [2, -32602],
    [3, undefined],
  ]);
});

test("a batch gets one reply", async () => {
  const wire = await greetedWire();
  wire.send([
    toolCall(1, "slow", { ms: 40 }),
    { jsonrpc: "2.0", method: "notifications/initialized" },
    toolCall(2, "nope"),
    5,
  ]);
  expect((await wire.next(Array.isArray)).map((each) => each.id)).toEqual([null, 2, 1]);
  await wire.end();
});

test("a message past 32 MB is refused by its id, and one below is answered", async () => {
  const wire = await greetedWire();
  const call = (size) =>
    wire.request("tools/call", { name: "test_simple_text", arguments: { unused: "x".repeat(size) } });
  expect((await call(33 * 2 ** 20)).error.message).toContain("32 MB");
  expect((await call(31 * 2 ** 20)).result.content).toHaveLength(1);
  await wire.end();
});

test("deep nesting is an error result", async () => {
  const wire = await greetedWire();
  wire.send(
    JSON.stringify(toolCall(1, "echo_back", { title: "t", data: { a: 0 } })).replace(
      '"a":0',
      `"a":${"[".repeat(1e5)}${"]".repeat(1e5)}`,
    ),
  );
  expect((await wire.next(({ id }) => id === 1)).result.content[0].text).toContain("nested too deeply");
  await wire.end();
});

test("progress needs a token, and stops when the call is cancelled", async () => {
  const wire = await greetedWire();
  await wire.request("tools/call", { name: "slow", arguments: { ms: 60 } });
  expect(wire.received.filter((message) => message.method)).toEqual([]);
  wire.send(toolCall(1, "slow", { ms: 60_000 }, { _meta: { progressToken: "p" } }));
  await wire.next((message) => message.params?.progressToken === "p");
  wire.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } });
  await wire.request("ping");
  const seen = wire.received.length;
  await wire.request("tools/call", { name: "slow", arguments: { ms: 100 } });
  await wire.end();
  expect(wire.received).toHaveLength(seen + 1);
});

test("when stdin ends, a long read is cancelled and a write is finished", async () => {
  const wire = await greetedWire();
  wire.send(toolCall(1, "slow", { ms: 60_000 }));
  wire.send(toolCall(2, "add_note", { text: "kept", delay: 2000 }));
  expect(await wire.end()).toBe(0);
  expect(wire.received.slice(1).map(({ id, result }) => [id, result.isError])).toEqual([
    [1, true],
    [2, undefined],
  ]);
  expect(readFileSync(join(wire.env.MCP_KIT_DATA_DIR, "fixture/notes.json"), "utf8")).toBe('["kept"]');
});

test.each([{}, { _meta: MODERN_META }])("a piped call with no final newline is answered (%#)", async (meta) => {
  const { code, stdout } = await runFixture([], { input: JSON.stringify(toolCall(1, "slow", { ms: 40 }, meta)) });
  expect([code, JSON.parse(stdout).result.content[0].text]).toEqual([0, "finished"]);
});

test("the handshake agrees on every version that the SDK knows, and else offers the latest", async () => {
  const agreed = [];
  for (const protocolVersion of [...SUPPORTED_PROTOCOL_VERSIONS, "1999-01-01"]) {
    const wire = openWire({ folder });
    agreed.push((await wire.request("initialize", { ...HANDSHAKE, protocolVersion })).result.protocolVersion);
    await wire.end();
  }
  expect(agreed).toEqual([...SUPPORTED_PROTOCOL_VERSIONS, LATEST_PROTOCOL_VERSION]);
});
