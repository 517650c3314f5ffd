import { createHash } from "node:crypto";
import { escapeHtml } from "@core/html";
import { PLAYER_SCRIPT } from "@core/wireweave";

const PLAYER_HASH = createHash("sha256").update(PLAYER_SCRIPT).digest("base64");
export const THUMBNAIL = { width: 320, height: 200 };
/** The player is the only script that may run, and nothing loads from elsewhere. Styles are inline, as each element has its own. */
export function contentPolicy(ancestors = "'none'") {
  return `default-src 'none'; script-src 'sha256-${PLAYER_HASH}'; style-src 'unsafe-inline'; img-src data:; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ${ancestors}`;
}
const CSS = `body{max-width:1100px;margin:48px auto;padding:0 24px;font:16px/1.5 Inter,system-ui,sans-serif;color:#111}a{color:inherit}
input,button{padding:8px 12px;border:1px solid #888;border-radius:4px;font:inherit}button{background:#000;color:#fff}
ul{display:grid;grid-template-columns:repeat(auto-fill,${THUMBNAIL.width + 2}px);gap:32px;padding:0;list-style:none}li{position:relative;overflow-wrap:anywhere}
li>a{font-weight:600;text-decoration:none}li>a:after{content:"";position:absolute;inset:0}li p{margin:0;color:#666;font-size:14px}li p a{position:relative}
iframe{display:block;margin-bottom:8px;border:1px solid #d0d0d0;border-radius:4px;background:#e9e9e9}`;
export function plainPage(title, bodyHtml) {
  return `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(title)}</title>
<style>${CSS}</style></head><body><h1>${escapeHtml(title)}</h1>${bodyHtml}</body></html>`;
}
export function passwordPage(fault = "") {
  const form =
    '<form method="post"><label>Password <input type="password" name="password" required autofocus></label> <button>Open</button></form>';
  return plainPage("This wireframe has a password", form + (fault && `<p role="alert">${escapeHtml(fault)}</p>`));
}
/** Its addresses are relative, so that it also works under a proxy's path. */
export function galleryPage({ wireframes, nextOffset }, chosenTags = "") {
  const query = (values) => escapeHtml(`?${new URLSearchParams(values)}`);
  const cards = wireframes.map(({ id, name, description, tags }) => {
    const address = `gallery/${encodeURIComponent(id)}`;
    const frame = `<iframe src="${address}/thumbnail" title="${escapeHtml(name)}" width="${THUMBNAIL.width}" height="${THUMBNAIL.height}" sandbox loading="lazy" scrolling="no" inert></iframe>`;
    const tagLinks = tags.map((tag) => `<a href="${query({ tags: tag })}">${escapeHtml(tag)}</a>`).join(" ");
    return `<li>${frame}<a href="${address}">${escapeHtml(name)}</a><p>${escapeHtml(description ?? "")}</p><p>${tagLinks}</p></li>`;
  });
  const more =
    nextOffset === undefined ? "" : `<a href="${query({ tags: chosenTags, offset: String(nextOffset) })}">Older</a>`;
  return plainPage(
    "Gallery",
    cards.length > 0
      ? `<ul>${cards.join("")}</ul>${more}`
      : "<p>Nothing is here. A wireframe appears once it is saved with isPublic.</p>",
  );
}
