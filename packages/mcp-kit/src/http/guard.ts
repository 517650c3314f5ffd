import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { errorResponse } from "../protocol/rpc-error.ts";

const REFUSED = -32000;

export function refuse(status: number, message: string, headers?: Record<string, string>, code = REFUSED): Response {
  return Response.json(errorResponse(null, code, message), { status, headers });
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Stops DNS rebinding and pages of other origins, and answers an allowed page's preflight. */
export function checkHostAndOrigin(allowedHosts: string[], allowedOrigins: string[]): MiddlewareHandler {
  return async (c, next) => {
    const host = c.req.header("host")?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "");
    if (!isLoopback(name) && !allowedHosts.includes(name) && !allowedHosts.includes(host)) {
      return refuse(403, "This Host is not allowed. Add it to MCP_KIT_ALLOWED_HOSTS.");
    }
    const origin = c.req.header("origin");
    if (origin !== undefined && !allowedOrigins.includes(origin)) {
      return refuse(403, "This Origin is not allowed. Add it to MCP_KIT_ALLOWED_ORIGINS.");
    }
    if (c.req.method === "OPTIONS") {
      c.header("Access-Control-Allow-Methods", "GET, POST, DELETE, OPTIONS");
      c.header(
        "Access-Control-Allow-Headers",
        c.req.header("access-control-request-headers") ?? "Authorization, Content-Type",
      );
      c.res = c.body(null, 204);
    } else {
      await next();
    }
    if (origin === undefined) return;
    c.header("Access-Control-Allow-Origin", origin);
    c.header("Access-Control-Expose-Headers", "Mcp-Session-Id, Mcp-Protocol-Version, Retry-After");
    c.header("Vary", "Origin");
  };
}

const digest = (text: string) => createHash("sha256").update(text).digest();

export function checkToken(token: string): MiddlewareHandler {
  // Digests have one length, so the comparison reveals nothing of the token's.
  const expected = digest(token);
  return async (c, next) => {
    const given = /^Bearer +(.+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), expected)) return next();
    return refuse(401, "Send the server's token as `Authorization: Bearer <token>`.", { "WWW-Authenticate": "Bearer" });
  };
}
