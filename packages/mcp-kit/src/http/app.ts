import { isObject } from "@core/json";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { isModern, TOO_LARGE } from "../protocol/message.ts";
import { answerPlain, HANDSHAKE_VERSIONS } from "../protocol/plain.ts";
import { INTERNAL_ERROR, INVALID_REQUEST, PARSE_ERROR } from "../protocol/rpc-error.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { readBody } from "./body.ts";
import { checkHostAndOrigin, checkToken, refuse } from "./guard.ts";
import type { modernHandler } from "./modern.ts";
import type { HttpOptions } from "./options.ts";
import { type Exchange, Sessions } from "./sessions.ts";

export const MCP_PATH = "/mcp";

export function createApp(runtime: Runtime, options: HttpOptions) {
  const sessions = new Sessions(runtime, options);
  const plainJsonRpc = runtime.server.http?.plainJsonRpc ?? false;
  let modern: Promise<ReturnType<typeof modernHandler>> | undefined;

  async function route(exchange: Exchange, atMcpPath: boolean): Promise<Response> {
    const { request, body } = exchange;
    const { headers, method } = request;
    if (isModern(body) || Number.parseInt(headers.get("mcp-protocol-version") ?? "", 10) >= 2026) {
      modern ??= import("./modern.ts").then((module) => module.modernHandler(runtime));
      return (await modern).fetch(request, { parsedBody: body });
    }
    const sessionId = headers.get("mcp-session-id");
    if (sessionId && !options.stateless) return sessions.resume(sessionId, exchange);
    if (method !== "POST" && (options.stateless || plainJsonRpc))
      return refuse(405, "Use POST.", { Allow: "POST, OPTIONS" });

    const isHandshake = isObject(body) && body.method === "initialize";
    const wantsSession = isHandshake && atMcpPath && headers.get("accept")?.includes("text/event-stream");
    if (plainJsonRpc && !wantsSession) {
      const version = headers.get("mcp-protocol-version");
      if (version && !isHandshake && !HANDSHAKE_VERSIONS.includes(version))
        return refuse(400, `Unsupported protocol version. Use one of: ${HANDSHAKE_VERSIONS.join(", ")}.`);
      const answer = await answerPlain(runtime, body, { signal: request.signal });
      return answer ? Response.json(answer) : new Response(null, { status: 202 });
    }
    if (options.stateless) return sessions.once(exchange);
    return isHandshake ? sessions.start(exchange) : refuse(400, "No Mcp-Session-Id header. Send initialize first.");
  }

  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(checkHostAndOrigin(options.allowedHosts, options.allowedOrigins));
  app.get("/health", (c) =>
    c.json({
      status: "ok",
      transport: "streamable-http",
      activeSessions: sessions.size,
      tools: runtime.toolbox.offered().length,
    }),
  );
  if (options.token) app.use(checkToken(options.token));
  app.all(plainJsonRpc ? "*" : MCP_PATH, async (c) => {
    const ended = new Promise<void>((resolve) => c.env.outgoing.once("close", resolve));
    let body: unknown;
    try {
      if (c.req.method === "POST") {
        const text = await readBody(c.env.incoming);
        if (text === undefined) return refuse(413, TOO_LARGE, {}, INVALID_REQUEST);
        body = JSON.parse(text);
      }
    } catch {
      return refuse(400, "Parse error: the body must be JSON.", {}, PARSE_ERROR);
    }
    return route({ request: c.req.raw, body, ended }, c.req.path === MCP_PATH);
  });
  app.notFound(() => refuse(404, `Nothing is here. MCP is served at ${MCP_PATH}.`));
  app.onError((error) => refuse(500, runtime.explain(error).message, {}, INTERNAL_ERROR));

  return {
    fetch: app.fetch,
    async close() {
      await sessions.close();
      await (await modern)?.close();
    },
  };
}
