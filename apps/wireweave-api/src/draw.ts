import type { MessagePort } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { type Document, parse, renderThumbnail } from "@core/wireweave";
import { drawShare, type SharedPage } from "@core/wireweave-library";
import { plainPage, THUMBNAIL } from "./pages.ts";

export type Drawing = SharedPage & { isThumbnail?: boolean };

/** The most markup that a wireframe may draw. Its source, where that is shown, comes on top. */
const PAGE_CHARS = 4 * 2 ** 20;
const THUMBNAIL_CHARS = 2 ** 19;
const UNDRAWABLE = plainPage("No picture", "<p>This wireframe is empty or has syntax faults.</p>");
const CUT =
  "This wireframe is too large to show whole, so its end is left out. Split its pages over several wireframes.";

/** The start of a document, as far as `budget` characters of its values go. */
function startOf(document: Document, budget: number) {
  let left = budget;
  const copy = (value: unknown): unknown => {
    left -= typeof value === "string" ? value.length + 4 : 4;
    if (typeof value === "string") return value.slice(0, budget);
    if (Array.isArray(value)) return value.flatMap((each) => (left > 0 ? [copy(each)] : []));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, name === "loc" ? each : copy(each)]));
  };
  return { start: copy(document) as Document, isCut: left <= 0 };
}

function draw({ isThumbnail, ...page }: Drawing): string {
  const parsed = parse(page.code);
  if (!parsed.success) return UNDRAWABLE;
  const most = isThumbnail ? THUMBNAIL_CHARS : PAGE_CHARS;
  for (let budget = most / 2; ; budget /= 2) {
    const { start, isCut } = startOf(parsed.ast, budget);
    const notices = [...(page.notices ?? []), ...(isCut ? [CUT] : [])];
    const html = isThumbnail
      ? renderThumbnail(start, THUMBNAIL)
      : drawShare(start, { ...page, notices, allowCopy: false });
    if (!html) return UNDRAWABLE;
    if (html.length <= most) return page.allowCopy && !isThumbnail ? drawShare(start, { ...page, notices }) : html;
  }
}

export function drawOnRequest(port: MessagePort): void {
  port.on("message", (drawing: Drawing) => port.postMessage(gzipSync(draw(drawing))));
}
