import { closest, UserError } from "@core/diagnostics";
import type { Device, Theme } from "../language/choices.ts";
import { BOARD_GAP, pageSize, placeBoards, type Size } from "../language/measures.ts";
import { type Document, type Element, type Node, visitAll } from "../language/tree.ts";
import { labelOf, shorten, slug, textOf } from "../language/values.ts";
import { drawCanvas, drawPage, type Frame, newPainter, pageName } from "./draw-page.ts";
import { renderDocument, startsOpen, wholePage } from "./render.ts";
import { stylesFor } from "./styles.ts";

const MOST_FRAMES = 8;
const ROW_WIDTH = 3000;
/** Room under a page for its notes, whose height only a browser knows. */
const NOTE_HEIGHT = 36;

export interface PictureOptions {
  /** A title, or a number from 1. Default: every page. */
  page?: string;
  /** Replaces the size of every page. */
  device?: Device;
  theme?: Theme;
}

export interface PicturePlan {
  html: string;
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

/** A page as it opens, then once more for each dialog that is closed at first. */
function statesOf(page: Element, name: string, isOpen: (overlay: Node) => boolean, document: Document) {
  const dialogs = visitAll({ ...document, children: [page] })
    .map(({ node }) => node)
    .filter(isDialog);
  const atFirst = dialogs.find(isOpen);
  const others = dialogs.filter((dialog) => dialog !== atFirst);
  return [
    { page, caption: name, dialog: atFirst },
    ...others.map((dialog) => ({
      page,
      caption: `${name}: ${labelOf(dialog) || textOf(dialog.id) || dialog.type.toLowerCase()}`,
      dialog,
    })),
  ];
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
export function planPicture(source: Document, { page, device, theme = "light" }: PictureOptions = {}): PicturePlan {
  const resize = (each: Element) => ({
    ...each,
    device,
    w: undefined,
    h: undefined,
    width: undefined,
    height: undefined,
    x: undefined,
    y: undefined,
  });
  const document = device ? { ...source, children: source.children.map(resize) } : source;
  const pages = document.children;
  const only = page === undefined ? undefined : findPage(pages, page);
  const isOpen = startsOpen(document);
  const perPage = pages.map((each, index) =>
    only === undefined || only === index ? statesOf(each, pageName(each, index), isOpen, document) : [],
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
    draw() {
      paint.isOpen = (overlay) => overlay === dialog || !isDialog(overlay);
      return drawPage(frame.page, paint);
    },
  }));
  const single = frames.length === 1 ? frames[0] : undefined;
  const body = single ? single.draw() : drawCanvas(frames, paint);
  const extent = (start: "x" | "y", side: "width" | "height") =>
    Math.max(...frames.map((frame) => frame[start] + frame[side])) -
    Math.min(...frames.map((frame) => frame[start])) +
    (single ? 0 : BOARD_GAP);
  return {
    html: wholePage({ title: "Preview", theme, css: stylesFor(paint.used, theme), body }),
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
