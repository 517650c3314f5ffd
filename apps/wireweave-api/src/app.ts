import { errorMessage, UserError } from "@core/diagnostics";
import { escapeHtml } from "@core/html";
import { type Database, findKey } from "@core/wireweave-library";
import { getConnInfo } from "@hono/node-server/conninfo";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { routePath } from "hono/route";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { apiRoutes, type Caller } from "./api-routes.ts";
import { contentPolicy, MISSING_PAGE, plainPage } from "./pages.ts";
import { isBrowser, publicRoutes } from "./public-routes.ts";
import { rateLimiter } from "./rate-limit.ts";
import type { Settings } from "./settings.ts";

/** Room for 2 MB of source in which JSON escapes every character. */
const BODY_BYTES = 5 * 1024 * 1024;
const FORM_BYTES = 4096;
const STATUS_OF: Record<string, ContentfulStatusCode> = {
  INVALID_ARGUMENTS: 400,
  INVALID_TEXT: 400,
  NOT_FOUND: 404,
  EDIT_MISMATCH: 409,
  VERSION_CONFLICT: 409,
  TOO_LARGE: 413,
  NOT_DRAWABLE: 422,
};
const SAFE_HEADERS = {
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Robots-Tag": "noindex",
};

const limitBody = (maxSize: number) =>
  bodyLimit({
    maxSize,
    onError: (c) => c.json({ error: `The body is past the limit of ${maxSize} bytes.` }, 413, { Connection: "close" }),
  });

export function createApp(database: Database, settings: Settings) {
  const app = new Hono<Caller>();
  const secondsToWait = rateLimiter(settings.requestsPerMinute);

  app.use(async (c, next) => {
    const started = performance.now();
    for (const [name, value] of Object.entries(SAFE_HEADERS)) c.header(name, value);
    c.header("Content-Security-Policy", contentPolicy());
    await next();
    // The route's pattern, as the path of a share is itself a secret.
    const entry = {
      time: new Date().toISOString(),
      method: c.req.method,
      route: routePath(c, -1),
      status: c.res.status,
      ms: Math.round(performance.now() - started),
    };
    console.log(JSON.stringify({ ...entry, team: c.get("key")?.team, keyId: c.get("key")?.id }));
  });

  app.get("/health", async (c) => {
    await database.get("SELECT 1");
    return c.json({ status: "ok", database: database.dialect });
  });

  app.use(async (c, next) => {
    const given = c.req.header("x-api-key");
    const key = given ? await findKey(database, given) : undefined;
    if (key) c.set("key", key);
    const wait = secondsToWait(key ? `key ${key.id}` : `address ${getConnInfo(c).remote.address}`);
    if (wait === 0) return next();
    c.header("Retry-After", String(wait));
    if (isBrowser(c))
      return c.html(plainPage("Too many requests", `<p>Wait ${wait} seconds, then reload this page.</p>`), 429);
    return c.json({ error: `Past the limit of ${settings.requestsPerMinute} requests a minute.` }, 429);
  });
  app.use("/s/*", limitBody(FORM_BYTES));
  for (const prefix of ["/cloud/*", "/tools/*", "/billing/*"]) {
    app.use(
      prefix,
      async (c, next) => (c.get("key") ? next() : c.json({ error: "Send a valid key in the x-api-key header." }, 401)),
      limitBody(BODY_BYTES),
    );
  }
  app.route("/", publicRoutes(database, settings));
  app.route("/", apiRoutes(database, settings));

  app.notFound((c) => (isBrowser(c) ? c.html(MISSING_PAGE, 404) : c.json({ error: "There is no such route." }, 404)));
  app.onError((error, c) => {
    const status = error instanceof UserError && STATUS_OF[error.code];
    if (status && isBrowser(c))
      return c.html(plainPage("This address is wrong", `<p>${escapeHtml(error.message)}</p>`), status);
    if (status) return c.json({ error: error.message, ...error.details }, status);
    console.error(`wireweave-api: ${errorMessage(error)}`);
    return c.json(
      { error: "The server could not do this. Its log has the cause." },
      error instanceof UserError ? 503 : 500,
    );
  });
  return app;
}
