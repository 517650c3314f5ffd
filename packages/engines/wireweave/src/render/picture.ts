import { closest, UserError } from "@core/diagnostics";
import type { Device, Theme } from "../language/choices.ts";
import { BOARD_GAP, pageSize, placeBoards, type Size } from "../language/measures.ts";
import { type Document, type Element, type Node, visitAll } from "../language/tree.ts";
import { labelOf, shorten, slug, tabsOf, textOf } from "../language/values.ts";
import { statePages } from "./data-views.ts";
import { drawCanvas, drawPage, type Frame, newPainter, pageName } from "./draw-page.ts";
import type { Painter } from "./painter.ts";
import { BESIDE } from "./player.ts";
import { renderDocument, startsOpen, wholePage } from "./render.ts";
import { stylesFor } from "./styles.ts";

const MOST_FRAMES = 8;
const ROW_WIDTH = 3000;
/** Room under a page for its notes, whose height only a browser knows. */
const NOTE_HEIGHT = 36;
const GROWING_PAGES = `.wf-page:not(.wf-notes){height:auto!important;min-height:var(--wf-h)}
.wf-canvas{display:flex;flex-wrap:wrap;gap:${BOARD_GAP}px;max-width:${ROW_WIDTH}px}.wf-canvas-board{margin:0!important}`;

export interface PictureOptions {
  /** A title, or a number from 1. Default: every page. */
  page?: string;
  /** Replaces the size of every page. */
  device?: Device;
  /** Replaces the width of every page, which then grows as tall as its content. */
  width?: number;
  /** The label of a tab to show. */
  tab?: string;
  theme?: Theme;
}

export interface PicturePlan {
  html: string;
  /** A script that puts each open menu beside its control. */
  prepare?: string;
  viewport: Size;
  /** The click-through document. */
  livePage: string;
  frames: string[];
  /** The frames that did not fit. */
  leftOut: string[];
}

function findPage(pages: Element[], wanted: string): number {
  const names = pages.map(pageName);
  const byName = names.findIndex((name) => slug(name) === slug(wanted));
  const index = byName >= 0 ? byName : Number(wanted) - 1;
  if (pages[index]) return index;
  const guess = closest(wanted, names);
  const advice = guess
    ? `Did you mean "${guess}"?`
    : `Give a number from 1 to ${pages.length}, or a title: ${shorten(names.join(", "), 300)}.`;
  throw new UserError("UNKNOWN_PAGE", `There is no page "${shorten(wanted)}". ${advice}`);
}

const isDialog = ({ type }: Node) => type === "Modal" || type === "Drawer";
const isMenu = ({ type }: Node) => type === "Dropdown" || type === "Popover";
type IsOpen = (overlay: Node) => boolean;

/** What would hide part of its page, and so gets a frame of its own. */
export const isOverlay = (node: Node, isOpen: IsOpen) => isDialog(node) || (isMenu(node) && !isOpen(node));

/** A page as it opens, then once more for each of its states, and each dialog or menu that is closed at first. */
function viewsOf(page: Element, name: string, isOpen: IsOpen, document: Document) {
  const dialogs = visitAll({ ...document, children: [page] })
    .map(({ node }) => node)
    .filter((node) => isOverlay(node, isOpen));
  const atFirst = dialogs.find(isOpen);
  const others = dialogs.filter((dialog) => dialog !== atFirst);
  return [
    { page, caption: name, dialog: atFirst },
    ...statePages(page, name).map((state) => ({ page: state, caption: textOf(state.title), dialog: undefined })),
    ...others.map((dialog) => ({
      page,
      caption: `${name}: ${labelOf(dialog) || textOf(dialog.id) || dialog.type.toLowerCase()}`,
      dialog,
    })),
  ];
}

export function drawState(page: Element, opened: Element | undefined, isOpen: IsOpen, paint: Painter): string {
  const holds = (node: Node): boolean => node.loc === opened?.loc || (node.children ?? []).some(holds);
  paint.floats = (overlay) => isMenu(overlay) && !isOpen(overlay);
  paint.isOpen = (overlay) =>
    !isOverlay(overlay, isOpen) ||
    (opened !== undefined && (isMenu(opened) ? holds(overlay) : overlay.loc === opened.loc));
  return drawPage(page, paint);
}

const PLACE_MENUS = `for (const menu of document.querySelectorAll(".wf-floats:not([hidden])")) {
  const page = menu.closest(".wf-page"), id = CSS.escape(menu.dataset.id), box = (element) => element.getBoundingClientRect();
  const control = page.querySelector('[data-opens="' + id + '"],[data-toggles="' + id + '"]');
  if (!control?.checkVisibility()) continue;
  const { left, top } = (${BESIDE})(box(page.appendChild(menu)), box(control), box(page));
  Object.assign(menu.style, { margin: 0, left: left - box(page).left + "px", top: top - box(page).top + "px" });
}`;

/** The page holds no script, so that a camera can draw the next one without a navigation. */
export const stillPage = (body: string, paint: Painter, theme: Theme, css = "") => ({
  html: wholePage({ title: "Preview", theme, css: stylesFor(paint.used, theme) + css, body }),
  prepare: paint.used.has("floats") ? PLACE_MENUS : undefined,
});

/** A copy in which each wanted tab is active, as are the tabs around it. Nothing, if there is no such tab. */
export function withTab<Holder extends Node>(node: Holder, isWanted: (tab: Node) => boolean): Holder | undefined {
  const changed = (node.children ?? []).map((child) => withTab(child, isWanted));
  const copy = { ...node, children: node.children?.map((child, at) => changed[at] ?? child) };
  if (node.type !== "Tabs") return changed.some(Boolean) ? copy : undefined;
  const holders = new Set(changed.map((tab) => tab?.children).filter(Boolean));
  const active = tabsOf(copy).tabs.findIndex((tab) => isWanted(tab) || holders.has(tab.children));
  return active < 0 ? undefined : { ...copy, active };
}

function showingTab(document: Document, wanted: string, only: number | undefined): Document {
  const isWanted = (tab: Node) => slug(textOf(tab.label)) === slug(wanted);
  const inView = document.children.filter((_, index) => only === undefined || only === index);
  if (inView.some((page) => withTab(page, isWanted)))
    return { ...document, children: document.children.map((page) => withTab(page, isWanted) ?? page) };
  const labels = visitAll({ ...document, children: inView })
    .filter(({ node }) => node.type === "Tabs")
    .flatMap(({ node }) => tabsOf(node).tabs.map(({ label }) => label));
  const advice =
    labels.length > 0 ? `The tabs are: ${shorten([...new Set(labels)].join(", "), 300)}.` : "Leave tab out.";
  throw new UserError("UNKNOWN_TAB", `There is no tab "${shorten(wanted)}". ${advice}`);
}

function inRows<Item extends { page: Element }>(items: Item[], top: number, document: Document) {
  let [x, y, nextY] = [0, top, top];
  return items.map((item) => {
    const size = pageSize(item.page);
    if (x > 0 && x + size.width > ROW_WIDTH) [x, y] = [0, nextY];
    const placed = { ...item, ...size, x, y };
    x += size.width + BOARD_GAP;
    nextY = Math.max(nextY, y + size.height + notesHeight(item.page, document) + BOARD_GAP);
    return placed;
  });
}

function notesHeight(page: Element, document: Document): number {
  const panels = (page.children ?? []).filter(({ type }) => type === "Annotations") as Element[];
  return (visitAll({ ...document, children: panels }).length + panels.length) * NOTE_HEIGHT;
}

/** A still page for a camera, which shows what a reader would have to click to see. It needs at least one page. */
export function planPicture(source: Document, options: PictureOptions = {}): PicturePlan {
  const { page, device, width, tab, theme = "light" } = options;
  const resize = (each: Element) => ({
    ...each,
    device,
    w: width,
    h: device ? undefined : pageSize(each).height,
    width: undefined,
    height: undefined,
    x: undefined,
    y: undefined,
  });
  const sized = device || width ? { ...source, children: source.children.map(resize) } : source;
  const only = page === undefined ? undefined : findPage(sized.children, page);
  const document = tab === undefined ? sized : showingTab(sized, tab, only);
  const pages = document.children;
  const isOpen = startsOpen(document);
  const perPage = pages.map((each, index) =>
    only === undefined || only === index ? viewsOf(each, pageName(each, index), isOpen, document) : [],
  );
  const firsts = perPage.flatMap((states) => states.slice(0, 1));
  const byPriority = [...firsts, ...perPage.flatMap((states) => states.slice(1))];
  const kept = new Set(byPriority.slice(0, MOST_FRAMES));

  let placed = inRows(
    perPage.flat().filter((state) => kept.has(state)),
    0,
    document,
  );
  if (only === undefined && pages.length > 1 && pages.some(({ x, y }) => x !== undefined || y !== undefined)) {
    const boards = placeBoards(pages);
    const pinned = firsts
      .slice(0, MOST_FRAMES)
      .flatMap((state, index) => (boards[index] ? [{ ...state, ...boards[index] }] : []));
    const bottom = Math.max(...pinned.map((board) => board.y + board.height + notesHeight(board.page, document)));
    placed = [...pinned, ...inRows(byPriority.slice(firsts.length, MOST_FRAMES), bottom + BOARD_GAP, document)];
  }

  const paint = newPainter({ markSources: true });
  const frames: Frame[] = placed.map(({ dialog, ...frame }) => ({
    ...frame,
    draw: () => drawState(frame.page, dialog, isOpen, paint),
  }));
  const single = frames.length === 1 ? frames[0] : undefined;
  const body = single ? single.draw() : drawCanvas(frames, paint);
  const extent = (start: "x" | "y", side: "width" | "height") =>
    Math.max(...frames.map((frame) => frame[start] + frame[side])) -
    Math.min(...frames.map((frame) => frame[start])) +
    (single ? 0 : BOARD_GAP);
  return {
    ...stillPage(body, paint, theme, width ? GROWING_PAGES : ""),
    viewport: { width: extent("x", "width"), height: extent("y", "height") },
    livePage: renderDocument(document, { theme, startPage: only }),
    frames: frames.map(({ caption }) => caption),
    leftOut: byPriority.slice(MOST_FRAMES).map(({ caption }) => caption),
  };
}

/** The first page, with no script, shrunk to fit a frame of the given size. */
export function renderThumbnail(document: Document, frame: Size): string | undefined {
  const [page] = document.children;
  if (!page) return undefined;
  const paint = newPainter({});
  paint.isOpen = startsOpen(document);
  const body = drawPage({ ...page, children: page.children?.filter(({ type }) => type !== "Annotations") }, paint);
  const { width, height } = pageSize(page);
  const scale = Math.min(frame.width / width, frame.height / height);
  const fit = `.wf-page{position:fixed;top:50%;left:50%;translate:-50% -50%;scale:${scale}}`;
  return wholePage({ title: pageName(page, 0), theme: "light", css: stylesFor(paint.used, "light") + fit, body });
}
