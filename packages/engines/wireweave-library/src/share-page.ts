import { escapeHtml } from "@core/html";
import { type Document, parse, renderDocument } from "@core/wireweave";

const FRAME_STYLE = "max-width:720px;margin:0 auto;padding:8px 16px;font:14px Inter,system-ui,sans-serif";
const NOTICE_STYLE = "margin:4px 0;padding:8px 12px;border:1px solid #a16207;border-radius:4px;background:#fef9c3";

export interface SharedPage {
  title: string;
  code: string;
  allowCopy: boolean;
  notices?: string[];
  /** The address of the gallery that lists it. */
  gallery?: string;
}

/** A click-through page. It holds the source only with `allowCopy`. Code that does not parse gives no page. */
export function sharePage(page: SharedPage): string | undefined {
  const parsed = parse(page.code);
  return parsed.success ? drawShare(parsed.ast, page) : undefined;
}

export function drawShare(document: Document, { title, code, allowCopy, notices = [], gallery }: SharedPage): string {
  const source = `<details><summary>Source</summary><textarea id="source" readonly aria-label="Source" rows="20" style="box-sizing:border-box;width:100%;margin-top:12px">\n${escapeHtml(code)}</textarea></details>`;
  const tools =
    (gallery
      ? `<a href="${escapeHtml(gallery)}" data-keeps-search style="color:inherit;padding:4px 0">← Gallery</a>`
      : "") +
    (allowCopy
      ? '<button type="button" data-copy="source" style="margin-left:auto;padding:4px 12px;font:inherit">Copy source</button>'
      : "");
  const top =
    (tools && `<div style="display:flex;align-items:center">${tools}</div>`) +
    notices.map((notice) => `<p role="status" style="${NOTICE_STYLE}">${escapeHtml(notice)}</p>`).join("");
  return renderDocument(document, {
    title,
    headerHtml: top && `<header style="${FRAME_STYLE}">${top}</header>`,
    footerHtml: `<footer style="${FRAME_STYLE}"><p style="text-align:center">${escapeHtml(title)}</p>${allowCopy ? source : ""}</footer>`,
  });
}
