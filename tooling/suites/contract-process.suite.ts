import { chmodSync, readdirSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { answerOf } from "../src/testing/client.ts";
import { listen, runBin, start, tempDir } from "../src/testing/index.ts";
import { descendants, waitUntilGone } from "../src/testing/process-tree.ts";
import { prepareTour } from "../src/testing/tour.ts";
import { HANDSHAKE, MODERN_META, openWire } from "../src/testing/wire.ts";
import { readManifest } from "../src/workspace.ts";

test("rule 17: when stdin ends after real work, it exits with 0 and leaves no process behind", async () => {
  const tour = await prepareTour(process.cwd());
  const wire = openWire(tour.options);
  await wire.request("initialize", HANDSHAKE);
  await tour.run(async (name, args) => answerOf((await wire.request("tools/call", { name, arguments: args })).result));
  const children = descendants(wire.child.pid);
  expect(await wire.end()).toBe(0);
  expect(await waitUntilGone(children)).toEqual([]);
  await tour.stop();
});

test("rule 18: it starts in an empty read-only folder with few variables, and writes nothing", async () => {
  const cwd = tempDir();
  chmodSync(cwd, 0o555);
  const wire = openWire({ cwd, env: { MCP_KIT_DATA_DIR: undefined, MCP_KIT_BROWSER: undefined } });
  await wire.request("initialize", HANDSHAKE);
  expect((await wire.request("tools/list")).result.tools).not.toEqual([]);
  expect(await wire.end()).toBe(0);
  expect([...readdirSync(cwd), ...readdirSync(wire.env.HOME)]).toEqual([]);
  expect(wire.output.stderr).toBe("");
});

test("rule 20: a cancelled call gets no reply, and the next request works", async () => {
  const [{ name }] = JSON.parse((await runBin(["tools", "--json"])).stdout);
  const wire = openWire();
  await wire.request("initialize", HANDSHAKE);
  const call = { jsonrpc: "2.0", id: 7, method: "tools/call", params: { name, arguments: {} } };
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 7 } };
  wire.send(`${JSON.stringify(call)}\n${JSON.stringify(cancel)}`);
  expect((await wire.request("ping")).result).toEqual({});
  await wire.end();
  expect(wire.received.filter((message) => message.id === 7 || message.method)).toEqual([]);
});

test("rule 21: a 2026 probe is answered over stdio, and so is a handshake after it", async () => {
  const wire = openWire();
  expect((await wire.request("server/discover", { _meta: MODERN_META })).result.supportedVersions).toContain(
    "2026-07-28",
  );
  expect((await wire.request("initialize", HANDSHAKE)).result.protocolVersion).toBe("2025-11-25");
  expect((await wire.request("tools/list")).result.tools).not.toEqual([]);
  await wire.end();
});

test("rule 21: both eras list the same tools over HTTP", async () => {
  const legacy = await start({ http: true });
  const server = await listen({ env: { MCP_KIT_TOKEN: "a-test-token" } });
  const modern = new Client(
    { name: "tests", version: "1.0.0" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  const requestInit = { headers: { Authorization: "Bearer a-test-token" } };
  await modern.connect(new StreamableHTTPClientTransport(new URL(server.url), { requestInit }));
  expect((await modern.listTools()).tools).toEqual((await legacy.client.listTools()).tools);
  await Promise.all([modern.close(), legacy.close()]);
  expect(await server.stop()).toBe(process.platform === "win32" ? null : 0);
});

test("the bin has help, a version and a usage exit code", async () => {
  expect((await runBin(["--help"])).stdout).toContain("MCP_KIT_DATA_DIR");
  expect((await runBin(["--version"])).stdout.trim()).toBe(readManifest(process.cwd()).version);
  expect(await runBin(["call", "no_such_tool"])).toMatchObject({ code: 2, stdout: "" });
});
