import type { Theme } from "../language/choices.ts";
import { rowMenusOf } from "../language/data.ts";
import { placeBoards } from "../language/measures.ts";
import type { Document, Element, Node } from "../language/tree.ts";
import { isFields, textOf } from "../language/values.ts";
import { statePages } from "./data-views.ts";
import { drawCanvas, drawPage, newPainter, pageName } from "./draw-page.ts";
import { type Painter, type PaintOptions, text } from "./painter.ts";
import { PLAYER_CSS, PLAYER_SCRIPT } from "./player.ts";
import { PALETTES, stylesFor } from "./styles.ts";

export interface RenderOptions extends PaintOptions {
  theme?: Theme;
}

function drawPages(written: Element[], paint: Painter): string {
  const pages = [...written, ...written.flatMap((page, index) => statePages(page, pageName(page, index)))];
  const [first] = pages;
  if (pages.length <= 1) return first ? drawPage(first, paint) : "";
  return drawCanvas(
    placeBoards(pages).map((board, index) => ({
      ...board,
      caption: pageName(board.page, index),
      draw: () => drawPage(board.page, paint),
    })),
    paint,
  );
}

/** Says whether an overlay starts open: it does unless some control opens it. */
export function startsOpen(document: Document): (overlay: Node) => boolean {
  const triggered = new Set<string>();
  const rowMenus = new Set<unknown>();
  const search = (value: unknown): void => {
    if (Array.isArray(value)) for (const each of value) search(each);
    if (!isFields(value)) return;
    for (const target of [value.opens, value.toggles]) if (target !== undefined) triggered.add(textOf(target));
    if (value.type === "Table") for (const { loc } of rowMenusOf(value)) rowMenus.add(loc);
    search(value.children);
    search(value.items);
  };
  search(document.children);
  return (overlay) => !rowMenus.has(overlay.loc) && (overlay.id === undefined || !triggered.has(textOf(overlay.id)));
}

/** Static markup with the CSS that it uses. It has no script, so every overlay is drawn open. */
export function renderFragment(
  document: Document,
  { theme = "light", ...options }: RenderOptions = {},
): { html: string; css: string } {
  const paint = newPainter(options);
  const html = drawPages(document.children, paint);
  return { html, css: stylesFor(paint.used, theme) };
}

export function wholePage(parts: { title: string; theme: Theme; css: string; body: string }): string {
  const { desk, ink } = PALETTES[parts.theme];
  return `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${text(parts.title)}</title>
<style>body{margin:0;background:${desk};color:${ink}}
${parts.css}</style></head>
<body>${parts.body}</body></html>`;
}

export interface DocumentOptions extends RenderOptions {
  /** Counts from 0. */
  startPage?: number;
  title?: string;
  /** Markup to put over and under the pages. The caller escapes it. */
  headerHtml?: string;
  footerHtml?: string;
}

/** A self-contained click-through prototype. */
export function renderDocument(
  document: Document,
  { theme = "light", startPage = 0, title, headerHtml = "", footerHtml = "", ...options }: DocumentOptions = {},
): string {
  const paint = newPainter(options);
  const isOpen = startsOpen(document);
  paint.isOpen = isOpen;
  paint.floats = (overlay) => !isOpen(overlay);
  const stage = paint.part("div", ["stage"], drawPages(document.children, paint), { "data-start": startPage });
  return wholePage({
    title: title || textOf(document.children[0]?.title) || "Wireframe",
    theme,
    css: `${stylesFor(paint.used, theme)}\n${PLAYER_CSS}`,
    body: `${headerHtml}${stage}${footerHtml}<script>${PLAYER_SCRIPT}</script>`,
  });
}
