import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type Database, findPublic, gallery, galleryTags, openLink, PASS_SECONDS } from "@core/wireweave-library";
import { ROUTES } from "@core/wireweave-library/routes";
import { getConnInfo } from "@hono/node-server/conninfo";
import { type Context, Hono } from "hono";
import { getCookie } from "hono/cookie";
import { argumentsOf } from "./arguments.ts";
import { drawnPages, type View } from "./drawn-pages.ts";
import { contentPolicy, galleryPage, MISSING_PAGE, passwordPage, plainPage } from "./pages.ts";
import type { Settings } from "./settings.ts";

const PASS_COOKIE = "wireweave_pass";
/** Tells one visitor's wrong guesses from another's. */
const VISITOR_COOKIE = "wireweave_visitor";
const LONGEST_SEARCH = 200;

export const isBrowser = (c: Context) => c.req.header("Accept")?.includes("text/html") === true;

/** The pages that need no key. Their redirects are relative, so that they also work under a proxy's path. */
export function publicRoutes(database: Database, { publicUrl }: Settings) {
  const app = new Hono();
  const readGallery = argumentsOf(ROUTES.gallery.input);
  const pageOf = drawnPages(database);

  async function send(c: Context, view: View) {
    const page = await pageOf(view);
    c.header("Content-Type", "text/html; charset=UTF-8");
    if (/\bgzip(?!;\s*q=0(?![.\d]*[1-9]))/.test(c.req.header("Accept-Encoding") ?? ""))
      return c.body(page, 200, { "Content-Encoding": "gzip" });
    return c.body(new Uint8Array(await promisify(gunzip)(page)));
  }

  function keepCookie(c: Context, token: string, name: string, value: string) {
    const base = new URL(publicUrl ?? new URL(c.req.url).origin);
    const path = `${base.pathname.replace(/\/$/, "")}/s/${token}`;
    const secure = base.protocol === "https:" && c.req.header("X-Forwarded-Proto") !== "http" ? "; Secure" : "";
    c.header("Set-Cookie", `${name}=${value}; Path=${path}; Max-Age=${PASS_SECONDS}; HttpOnly; SameSite=Lax${secure}`);
  }

  app.on(["GET", "POST"], "/s/:token", async (c) => {
    const token = c.req.param("token");
    const password = c.req.method === "POST" ? new URLSearchParams(await c.req.text()).get("password") : null;
    const { [PASS_COOKIE]: pass, [VISITOR_COOKIE]: visitor } = getCookie(c);
    const { address } = getConnInfo(c).remote;
    const opened = await openLink(database, token, { password: password ?? undefined, pass, address, id: visitor });
    // A browser must not hold the form's answer in its history: a reload would send it again. A script gets the page itself.
    const isForm = c.req.method === "POST" && isBrowser(c);
    switch (opened.state) {
      case "open": {
        const { id, version, latest, title, allowCopy, pass } = opened;
        if (pass) keepCookie(c, token, PASS_COOKIE, pass);
        if (isForm) return c.redirect(token, 303);
        const notices =
          version < latest ? [`Version ${latest} has a syntax fault, so this is version ${version}.`] : [];
        return send(c, { id, version, title, allowCopy, notices });
      }
      case "missing":
        return c.html(MISSING_PAGE, 404);
      case "expired":
        return c.html(plainPage("This link has expired", "<p>Ask its sender for a new one.</p>"), 410);
      case "locked":
        if (!visitor) keepCookie(c, token, VISITOR_COOKIE, randomUUID());
        return c.html(passwordPage({ isWrong: "wrong" in c.req.query(), minutes: Number(c.req.query("wait")) }), 401);
      case "wrong-password":
        return isForm ? c.redirect(`${token}?wrong`, 303) : c.html(passwordPage({ isWrong: true }), 401);
      case "too-many-attempts": {
        const minutes = Math.ceil(opened.retryAfterSeconds / 60);
        if (isForm) return c.redirect(`${token}?wait=${minutes}`, 303);
        return c.html(passwordPage({ minutes }), 429, { "Retry-After": String(opened.retryAfterSeconds) });
      }
    }
  });

  app.get("/", (c) => c.redirect("gallery"));
  for (const path of ["/gallery/", "/gallery/:id/", "/s/:token/"])
    app.get(path, (c) => {
      const { pathname, search } = new URL(c.req.url);
      return c.redirect(`../${pathname.split("/").at(-2)}${search}`);
    });
  app.get("/gallery", async (c) => {
    const { tags = [], ...range } = await readGallery(c.req);
    const search = (c.req.query("q") ?? "").slice(0, LONGEST_SEARCH);
    const found = await gallery(database, { tags, ...range }, search);
    return c.html(galleryPage(found, await galleryTags(database), { ...range, tags, search }));
  });
  app.get("/gallery/:id", async (c) => {
    const found = await findPublic(database, c.req.param("id"));
    return found ? send(c, { ...found, allowCopy: true, gallery: "../gallery" }) : c.html(MISSING_PAGE, 404);
  });
  app.get("/gallery/:id/thumbnail", async (c) => {
    const found = await findPublic(database, c.req.param("id"));
    if (!found) return c.html(MISSING_PAGE, 404);
    c.header("Content-Security-Policy", contentPolicy("'self'"));
    return send(c, { ...found, allowCopy: false, isThumbnail: true });
  });
  return app;
}
