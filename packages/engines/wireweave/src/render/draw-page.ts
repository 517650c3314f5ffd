import { BOARD_GAP, type Board, pageSize } from "../language/measures.ts";
import { radioGroups } from "../language/radio-groups.ts";
import { atItsWidth } from "../language/responsive.ts";
import type { Element, Node } from "../language/tree.ts";
import { isOn, textOf } from "../language/values.ts";
import { withSamples } from "./data-views.ts";
import { collectionDrawers } from "./draw-collections.ts";
import { contentDrawers } from "./draw-content.ts";
import { fieldDrawers } from "./draw-fields.ts";
import { isShellPart, layoutDrawers } from "./draw-layout.ts";
import { Painter, type PaintOptions, text } from "./painter.ts";

const DRAWERS = { ...layoutDrawers, ...contentDrawers, ...fieldDrawers, ...collectionDrawers };
export const newPainter = (options: PaintOptions) => new Painter(DRAWERS, options);

const NOT_OF_THE_FRAME = Object.fromEntries(
  ["w", "h", "width", "height", "x", "y", "flex", "minW", "maxW", "minH", "maxH"].map((name) => [name, undefined]),
);
const OWN_LAYOUT = ["p", "px", "py", "gap", "centered", "direction", "justify", "align"];

/** Whether an element makes its own margins, and so runs to the edges of the page. */
function isStructure(node: Node): boolean {
  if (node.type === "Header" || node.type === "Footer" || isShellPart(node)) return true;
  if (node.type !== "Row" && node.type !== "Col" && node.type !== "Stack") return false;
  return (
    ["p", "px", "h", "bg"].some((name) => node[name] !== undefined) ||
    (node.children ?? []).some((child) => isStructure(child) && child.type !== "Stack")
  );
}

const takesNoRoom = (node: Node) =>
  node.type === "State" ||
  node.type === "Modal" ||
  node.type === "Drawer" ||
  (node.type === "Toast" && node.position !== undefined) ||
  node.x !== undefined ||
  node.y !== undefined;

/** Puts a sidebar beside its main, and gives loose content a margin. */
function drawBody(page: Element, paint: Painter): string {
  const nodes = (page.children ?? []).filter(({ type }) => type !== "Annotations");
  const laysOut = OWN_LAYOUT.some((name) => page[name] !== undefined);
  const runs: { kind: string; nodes: Node[] }[] = [];
  for (const node of nodes.filter((each) => !takesNoRoom(each))) {
    const kind = isShellPart(node) ? "shell" : laysOut || isStructure(node) ? "own" : "loose";
    const last = runs.at(-1);
    if (last?.kind === kind) last.nodes.push(node);
    else runs.push({ kind, nodes: [node] });
  }
  let html = "";
  for (const { kind, nodes: run } of runs) {
    if (kind === "loose") html += paint.part("div", ["content"], paint.draw(run));
    else
      html += paint.draw(
        kind === "shell" && run.some(({ type }) => type === "Sidebar") ? [{ type: "Row", children: run }] : run,
      );
  }
  return html + paint.draw(nodes.filter(takesNoRoom));
}

export function drawPage(written: Element, paint: Painter): string {
  const page = atItsWidth(withSamples(written));
  const { width, height } = pageSize(page);
  const { children = [] } = page;
  paint.frame++;
  paint.width = width;
  paint.radioGroups = radioGroups(page);
  paint.layers = [];
  paint.toasts = new Map();
  let inner = paint.children(page, false, () => drawBody(page, paint)) + paint.layers.join("");
  for (const [corner, toasts] of paint.toasts)
    inner += paint.part("div", ["toasts"], toasts, { "data-corner": corner });
  const spacing =
    children.some(isStructure) || !OWN_LAYOUT.some((name) => page[name] !== undefined) ? "" : "gap:16px;padding:16px;";
  const frame = paint.box(
    "div",
    { ...page, ...NOT_OF_THE_FRAME },
    ["page", isOn(page.centered) && "page-centered"],
    inner,
    {
      style: `--wf-w:${width}px;--wf-h:${height}px;width:${width}px;height:${height}px;${spacing}`,
      "data-title": textOf(page.title),
      "data-viewport-width": width,
      "data-viewport-height": height,
    },
  );
  const notes = paint.draw(children.filter(({ type }) => type === "Annotations"));
  return notes ? frame + paint.part("div", ["page", "notes"], notes, { style: `width:${width}px` }) : frame;
}

export interface Frame extends Board {
  caption: string;
  draw(): string;
}

/** Every board shares one grid cell and is placed by its margins, so the canvas grows to hold them all. */
export function drawCanvas(frames: Frame[], paint: Painter): string {
  const left = frames.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY);
  const top = frames.reduce((least, { y }) => Math.min(least, y), Number.POSITIVE_INFINITY);
  let boards = "";
  for (const { page, x, y, width, height, caption, draw } of frames) {
    boards += paint.part("div", ["canvas-board"], paint.part("header", ["board-name"], text(caption)) + draw(), {
      style: `margin:${y - top}px 0 0 ${x - left}px`,
      "data-page-title": textOf(page.title),
      "data-page-x": x,
      "data-page-y": y,
      "data-page-w": width,
      "data-page-h": height,
    });
  }
  return paint.part("div", ["canvas"], boards, { style: `padding:${BOARD_GAP / 2}px` });
}

export const pageName = (page: Element, index: number) => textOf(page.title) || `Page ${index + 1}`;
