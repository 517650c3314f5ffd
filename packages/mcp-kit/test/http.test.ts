import { mkdirSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listen, tempDir } from "@core/tooling/testing";
import { HANDSHAKE } from "@core/tooling/testing/wire";
import { expect, onTestFinished, test } from "vitest";
import { folder, runFixture, startFixture, toolCall } from "./support.ts";

const INITIALIZE = { jsonrpc: "2.0", id: 0, method: "initialize", params: HANDSHAKE };

async function serve(env = {}, args = []) {
  const server = await listen({ folder, env, args });
  onTestFinished(server.stop);
  const send = (body, headers = {}, method = "POST", path = "/mcp") =>
    new Promise((resolve, reject) => {
      const all = { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers };
      request(new URL(path, server.url), { method, headers: all }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
        .on("error", reject)
        .end(typeof body === "object" ? JSON.stringify(body) : body);
    });
  const open = async () => ({ "mcp-session-id": (await send(INITIALIZE)).headers["mcp-session-id"] });
  const health = async () => JSON.parse((await send(undefined, {}, "GET", "/health")).text);
  return { send, open, health };
}

test("Host and Origin are checked before the token, and a preflight needs none", async () => {
  const { send } = await serve({ MCP_KIT_TOKEN: "right-token", MCP_KIT_ALLOWED_ORIGINS: "https://app.example" });
  const status = async (headers) => (await send(INITIALIZE, headers)).status;
  expect(await status({ host: "other.example" })).toBe(403);
  expect(await status({ origin: "https://app.example.org" })).toBe(403);
  expect(await status({})).toBe(401);
  expect(await status({ authorization: "Bearer wrong" })).toBe(401);
  const origin = "https://app.example";
  const allowed = { headers: { "access-control-allow-origin": origin } };
  expect(await send(undefined, { origin }, "OPTIONS")).toMatchObject({ status: 204, ...allowed });
  expect(await send(INITIALIZE, { origin, authorization: "bearer right-token" })).toMatchObject({
    status: 200,
    ...allowed,
  });
});

test("sessions are capped, even when they start together, and ending one cancels its call", async () => {
  const { send, health } = await serve({ MCP_KIT_MAX_SESSIONS: "2" });
  expect((await send(INITIALIZE, { accept: "text/plain" })).status).toBe(406);
  const replies = await Promise.all([1, 2, 3, 4].map(() => send(INITIALIZE)));
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 200, 503, 503]);
  expect(replies.find((reply) => reply.status === 503).headers["retry-after"]).toBe("1");
  const session = { "mcp-session-id": replies.find((reply) => reply.status === 200).headers["mcp-session-id"] };
  const slow = send(toolCall(1, "slow", { ms: 60_000 }), session);
  await send(toolCall(2, "slow", { ms: 40 }), session);
  await send(undefined, session, "DELETE");
  expect((await slow).text).not.toContain("finished");
  expect(await health()).toMatchObject({ status: "ok", activeSessions: 1 });
  expect((await send(toolCall(3, "noisy"), session)).status).toBe(404);
});

test("an idle session ends, but not during a call", async () => {
  const { send, open, health } = await serve({ MCP_KIT_SESSION_IDLE_MS: "1000" });
  expect((await send(toolCall(1, "slow", { ms: 1500 }), await open())).text).toContain("finished");
  while ((await health()).activeSessions > 0) await sleep(100);
});

test("bad bodies are refused", async () => {
  const { send } = await serve();
  expect(await send("{oops")).toMatchObject({ status: 400, text: expect.stringContaining("-32700") });
  expect((await send(toolCall(1, "noisy"))).status).toBe(400);
  expect((await send("x".repeat(33 * 2 ** 20), { "transfer-encoding": "chunked" })).status).toBe(413);
});

test("--stateless needs no handshake and keeps no session", async () => {
  const { send, open } = await serve({}, ["--stateless"]);
  expect(await open()).toEqual({ "mcp-session-id": undefined });
  expect((await send(toolCall(1, "noisy"))).text).toContain("logged");
  expect((await send(undefined, {}, "GET")).status).toBe(405);
});

test("a server may answer plain JSON-RPC on any path", async () => {
  const { send } = await serve({ FIXTURE_PLAIN: "1" });
  expect(
    JSON.parse((await send(toolCall(1, "noisy"), { accept: "*/*" }, "POST", "/")).text).result.content[0].text,
  ).toBe("logged");
});

test("unsafe settings stop the start, each named", async () => {
  const { code, stderr } = await runFixture(["--http", "--host", "0.0.0.0"], { env: { MCP_KIT_ALLOWED_ORIGINS: "*" } });
  expect(code).toBe(1);
  for (const name of ["MCP_KIT_TOKEN", "MCP_KIT_ALLOWED_HOSTS", "MCP_KIT_ALLOWED_ORIGINS"])
    expect(stderr).toContain(name);
});

test("paths stay inside the project, links included", async () => {
  const project = join(tempDir(), "project");
  mkdirSync(project);
  symlinkSync(tempDir(), join(project, "out"), "junction");
  symlinkSync(join(tempDir(), "absent"), join(project, "dangling"), "junction");
  const mcp = await startFixture({ http: true, args: ["--project-dir", project] });
  expect((await mcp.call("locate", { path: "..new/a.txt" })).text).toBe(join(project, "..new/a.txt"));
  for (const path of ["..", "../project-2", "~", "out/a.txt", "dangling"])
    expect((await mcp.call("locate", { path })).json.code, path).toBe("OUTSIDE_PROJECT");
  await mcp.close();
});
