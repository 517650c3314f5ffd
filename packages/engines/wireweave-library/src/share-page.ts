import { escapeHtml } from "@core/html";
import { parse, renderDocument } from "@core/wireweave";

const FOOTER_STYLE = "max-width:720px;margin:16px auto;padding:0 16px;font:14px Inter,system-ui,sans-serif";

/** A click-through page. It holds the source only with `allowCopy`. Code that does not parse gives no page. */
export function sharePage({
  title,
  code,
  allowCopy,
}: {
  title: string;
  code: string;
  allowCopy: boolean;
}): string | undefined {
  const parsed = parse(code);
  if (!parsed.success) return undefined;
  const source = `<details><summary>Source</summary><textarea readonly aria-label="Source" rows="20" style="width:100%">\n${escapeHtml(code)}</textarea></details>`;
  return renderDocument(parsed.ast, {
    title,
    footerHtml: `<footer style="${FOOTER_STYLE}"><p style="text-align:center">${escapeHtml(title)}</p>${allowCopy ? source : ""}</footer>`,
  });
}
