import { setTimeout as sleep } from "node:timers/promises";
import { listen, runBin } from "@core/tooling/testing";
import { expect, onTestFinished, test } from "vitest";

test("MCP_HTTP_PORT alone serves on loopback, and an idle session gets -32001", async () => {
  const env = { MCP_HTTP_PORT: "0", MCP_SESSION_TTL_MS: "300", MCP_HTTP_TOKEN: "a-token-for-the-test" };
  const { url, stop } = await listen({ env, portFlag: false });
  onTestFinished(stop);
  const post = (method, params, headers) =>
    fetch(url, {
      method: "POST",
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      headers: {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        authorization: `Bearer ${env.MCP_HTTP_TOKEN}`,
        ...headers,
      },
    });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect((await post("ping", {}, { authorization: "" })).status).toBe(401);
  const greeting = await post("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "tests", version: "1" },
  });
  await greeting.text();
  await sleep(1500);
  const late = await post("ping", {}, { "mcp-session-id": greeting.headers.get("mcp-session-id") });
  expect([late.status, (await late.json()).error.code]).toEqual([404, -32001]);
});

test("another address is refused without a token", async () => {
  const { code, stderr } = await runBin([], { env: { MCP_HTTP_PORT: "0", MCP_HTTP_HOST: "0.0.0.0" } });
  expect([code > 0, stderr]).toEqual([true, expect.stringMatching(/token/i)]);
});
