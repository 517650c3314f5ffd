import { parse, renderThumbnail } from "@core/wireweave";
import { type Database, findPublic, gallery, openLink, sharePage } from "@core/wireweave-library";
import { ROUTES } from "@core/wireweave-library/routes";
import { Hono } from "hono";
import { argumentsOf } from "./arguments.ts";
import { contentPolicy, galleryPage, passwordPage, plainPage, THUMBNAIL } from "./pages.ts";

const MISSING = plainPage("Nothing is here", "<p>The address is wrong, or the wireframe is no longer shared.</p>");
const UNDRAWABLE = plainPage("No picture", "<p>This wireframe is empty or has syntax faults.</p>");

/** The pages that need no key. */
export function publicRoutes(database: Database) {
  const app = new Hono();
  const readGallery = argumentsOf(ROUTES.gallery.input);

  // The page is the answer to the form itself, so there is no cookie and any copy of the server can give it.
  app.on(["GET", "POST"], "/s/:token", async (c) => {
    const password = c.req.method === "POST" ? new URLSearchParams(await c.req.text()).get("password") : null;
    const opened = await openLink(database, c.req.param("token"), password ?? undefined);
    switch (opened.state) {
      case "open":
        return c.html(opened.html);
      case "missing":
        return c.html(MISSING, 404);
      case "expired":
        return c.html(plainPage("This link has expired", "<p>Ask its sender for a new one.</p>"), 410);
      case "locked":
        return c.html(passwordPage(), 401);
      case "wrong-password":
        return c.html(passwordPage("That password is wrong."), 401);
      case "too-many-attempts": {
        const fault = `Too many wrong passwords. Try again in ${Math.ceil(opened.retryAfterSeconds / 60)} min.`;
        return c.html(passwordPage(fault), 429, { "Retry-After": String(opened.retryAfterSeconds) });
      }
    }
  });

  app.get("/", (c) => c.redirect("gallery"));
  app.get("/gallery", async (c) =>
    c.html(galleryPage(await gallery(database, await readGallery(c.req)), c.req.query("tags"))),
  );
  app.get("/gallery/:id", async (c) => {
    const found = await findPublic(database, c.req.param("id"));
    return found
      ? c.html(sharePage({ title: found.name, code: found.code, allowCopy: true }) ?? UNDRAWABLE)
      : c.html(MISSING, 404);
  });
  app.get("/gallery/:id/thumbnail", async (c) => {
    const found = await findPublic(database, c.req.param("id"));
    if (!found) return c.html(MISSING, 404);
    const parsed = parse(found.code);
    c.header("Content-Security-Policy", contentPolicy("'self'"));
    return c.html((parsed.success && renderThumbnail(parsed.ast, THUMBNAIL)) || UNDRAWABLE);
  });
  return app;
}
