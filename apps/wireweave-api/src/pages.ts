import { createHash } from "node:crypto";
import { escapeHtml } from "@core/html";
import { PLAYER_SCRIPT } from "@core/wireweave";

const PLAYER_HASH = createHash("sha256").update(PLAYER_SCRIPT).digest("base64");
export const THUMBNAIL = { width: 320, height: 200 };

/** The player is the only script that may run, and nothing loads from elsewhere. Styles are inline, as each element has its own. */
export function contentPolicy(ancestors: "'none'" | "'self'" = "'none'"): string {
  return `default-src 'none'; script-src 'sha256-${PLAYER_HASH}'; style-src 'unsafe-inline'; img-src data:; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors ${ancestors}`;
}

const CSS = `body{max-width:1100px;margin:48px auto;padding:0 24px;font:16px/1.5 Inter,system-ui,sans-serif;color:#111}a{color:inherit}
input,button{padding:8px 12px;border:1px solid #888;border-radius:4px;font:inherit}button{background:#000;color:#fff}
ul{display:grid;grid-template-columns:repeat(auto-fill,min(100%,${THUMBNAIL.width + 2}px));gap:32px;padding:0;list-style:none}li{position:relative;overflow-wrap:anywhere}
li>a{font-weight:600;text-decoration:none}li>a:after{content:"";position:absolute;inset:0}li p{margin:0;color:#666;font-size:14px}li p a{position:relative}
form{display:flex;flex-wrap:wrap;gap:8px}[type=search]{flex:0 1 320px;min-width:0}nav{display:flex;flex-wrap:wrap;gap:6px;margin:16px 0}nav a{padding:2px 12px;border:1px solid #bbb;border-radius:99px;font-size:14px;text-decoration:none}nav [aria-current]{background:#000;color:#fff}
iframe{display:block;max-width:calc(100% - 2px);margin-bottom:8px;border:1px solid #d0d0d0;border-radius:4px;background:#e9e9e9}`;

export function plainPage(title: string, bodyHtml: string): string {
  return `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(title)}</title>
<style>${CSS}</style></head><body><main><h1>${escapeHtml(title)}</h1>${bodyHtml}</main></body></html>`;
}

export const MISSING_PAGE = plainPage(
  "Nothing is here",
  "<p>The address is wrong, or the wireframe is no longer shared.</p>",
);

export function passwordPage({ isWrong = false, minutes = 0 }): string {
  const fault =
    minutes > 0 ? `Too many wrong passwords. Try again in ${minutes} min.` : isWrong ? "That password is wrong." : "";
  const form =
    '<form method="post"><label>Password <input type="password" name="password" required autofocus></label> <button>Open</button></form>';
  return plainPage("This wireframe has a password", form + (fault && `<p role="alert">${escapeHtml(fault)}</p>`));
}

interface Listed {
  id: string;
  name: string;
  description: string | null;
  tags: string[];
}

/** Its addresses are relative, so that it also works under a proxy's path. */
export function galleryPage(
  { wireframes, total, nextOffset }: { wireframes: Listed[]; total: number; nextOffset?: number },
  allTags: { tag: string; total: number }[],
  { tags: chosen, search, offset = 0, limit = 20 }: { tags: string[]; search: string; offset?: number; limit?: number },
): string {
  const query = (changes: Record<string, string>) => {
    const values = Object.entries({ q: search, tags: chosen.join(), ...changes }).filter(([, value]) => value);
    return escapeHtml(`?${new URLSearchParams(values)}`);
  };
  const link = (text: string, changes: Record<string, string>, isCurrent = false) =>
    `<a href="${query(changes)}"${isCurrent ? ' aria-current="true"' : ""}>${escapeHtml(text)}</a>`;
  // A wireframe's address carries the search, for its link back.
  const kept = query({ offset: offset ? String(offset) : "" });
  const cards = wireframes.map(({ id, name, description, tags }) => {
    const address = `gallery/${encodeURIComponent(id)}`;
    const frame = `<iframe src="${address}/thumbnail" title="${escapeHtml(name)}" width="${THUMBNAIL.width}" height="${THUMBNAIL.height}" sandbox loading="lazy" scrolling="no" inert></iframe>`;
    const tagLinks = tags.map((tag) => link(tag, { tags: tag })).join(" ");
    return `<li>${frame}<a href="${address}${kept === "?" ? "" : kept}">${escapeHtml(name)}</a><p>${escapeHtml(description ?? "")}</p><p>${tagLinks}</p></li>`;
  });
  const form = `<form role="search"><input type="search" name="q" aria-label="Search" placeholder="Name, description or tag" value="${escapeHtml(search)}"><input type="hidden" name="tags" value="${escapeHtml(chosen.join())}"><button>Search</button></form>`;
  const isChosen = (tag: string) => chosen.some((each) => each.toLowerCase() === tag);
  const tagList = [
    link("All", { q: "", tags: "" }, chosen.length === 0 && !search),
    ...allTags.map(({ tag, total: count }) =>
      link(`${tag} (${count})`, { tags: isChosen(tag) ? "" : tag }, isChosen(tag)),
    ),
  ];
  const pages = [
    offset > 0 ? link("Newer", { offset: String(Math.max(0, offset - limit)) }) : "",
    nextOffset === undefined ? "" : link("Older", { offset: String(nextOffset) }),
  ];
  const none =
    search || chosen.length > 0
      ? "Nothing matches."
      : "Nothing is here. A wireframe appears once it is saved with isPublic.";
  const count = total === 0 ? none : `${total} wireframe${total === 1 ? "" : "s"}`;
  return plainPage(
    "Gallery",
    `${form}<nav aria-label="Tags">${tagList.join("")}</nav><p role="status">${count}</p><ul>${cards.join("")}</ul><nav aria-label="Pages">${pages.join("")}</nav>`,
  );
}
