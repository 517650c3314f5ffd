// How much room nodes need, roughly, from which follows what a row does on a narrow screen.
import { actionsIn, type Box, childrenOf, has, isBox, isField, type Kind, type Node, type NodeOf } from "@core/screen";
import { contains, plain } from "./notes.ts";

export const PHONE_WIDTH = 390;
export const SIDEBAR_WIDTH = 240;
export const AVATAR_SIZES = { xs: 24, sm: 32, md: 40, lg: 48, xl: 64, "2xl": 80, "3xl": 96 };
export const ICON_SIZES = { xs: 12, sm: 14, md: 16, lg: 20, xl: 24, "2xl": 32, "3xl": 40 };
/** A title's size by its level. */
export const TITLE_SIZES = ["3xl", "2xl", "xl", "lg", "md", "md"] as const;
const LETTERS = { xs: 6.5, sm: 7.5, md: 8, lg: 9.5, xl: 11, "2xl": 14, "3xl": 18 };

const GAPS: Partial<Record<Node["kind"], number>> = {
  stack: 8,
  row: 8,
  tooltip: 8,
  popover: 8,
  main: 16,
  form: 16,
  grid: 16,
  dialog: 16,
  header: 16,
  footer: 16,
};
const PADDINGS: Partial<Record<Node["kind"], number>> = { card: 16, main: 16, sidebar: 16, footer: 16, header: 16 };

/** Every child asks about its parent, so a long row would otherwise take its length squared. */
function remembered<Of extends Node, Answer>(ask: (node: Of, room: number) => Answer) {
  const known = new WeakMap<Of, Map<number, Answer>>();
  return (node: Of, room = 0): Answer => {
    const answers = known.get(node) ?? new Map<number, Answer>();
    known.set(node, answers);
    if (!answers.has(room)) answers.set(room, ask(node, room));
    return answers.get(room) as Answer;
  };
}

const FILLING = new Set<Kind>(["form", "grid", "slot", "accordion", "image", "slider"]);

/** It takes its share of a row, where others take what they need. */
export const fills = (node: Node): boolean =>
  typeof node.width !== "number" &&
  node.grow !== 0 &&
  (!!node.grow ||
    !!node.span ||
    node.width === "full" ||
    has(node, "wide") ||
    FILLING.has(node.kind) ||
    (node.kind === "divider" && !node.vertical) ||
    (node.kind === "stack" &&
      contains(node.children, "card", "table", "chart", "input", "select", "textarea", "progress", "slider", "main")));

const shells = remembered(
  (node: Node) =>
    node.kind === "row" && node.children.some((child) => child.kind === "sidebar" || contains([child], "main")),
);
export const isShell = (node: Node): boolean => shells(node);
export const gapOf = (node: Box) =>
  node.gap ??
  (isShell(node) || (node.kind === "stack" && contains(node.children, "main")) ? 0 : (GAPS[node.kind] ?? 12));
export const paddingOf = (node: Node) => node.padding ?? PADDINGS[node.kind] ?? 0;
export const isLine = (node: Node): boolean => node.kind === "row" || node.kind === "header" || node.kind === "footer";

const sum = (widths: number[]) => widths.reduce((total, each) => total + each, 0);
const length = (words: unknown) => plain(words)?.length ?? 0;

/** The least width at which a node still reads well. */
export const needOf = (node: Node): number => needs(node);
const needs = remembered(measure);
const lineNeed = remembered((node: Box) => sum(node.children.map(needOf)) + gapOf(node) * (node.children.length - 1));

function measure(node: Node): number {
  if (typeof node.width === "number") return isField(node) ? Math.min(node.width, 120) : node.width;
  if (isBox(node)) {
    const own = node.children.map(needOf);
    const across = isLine(node) || node.kind === "grid" ? Math.min(260, lineNeed(node)) : 0;
    const title = "label" in node ? Math.min(length(node.label) * 9, 160) : 0;
    return Math.max(across, title, ...own) + 2 * paddingOf(node);
  }
  switch (node.kind) {
    case "heading":
    case "text": {
      const letter = LETTERS[node.size ?? (node.kind === "heading" ? TITLE_SIZES[node.level - 1] : "md") ?? "md"];
      return length(node.text) > 60 ? 200 : Math.min(length(node.text), 16) * letter;
    }
    case "button":
      return length(node.label) ? length(node.label) * 7.5 + (node.icon ? 48 : 32) : 36;
    case "link":
    case "badge":
      return length(node.label) * 7 + 18;
    case "checkbox":
    case "switch":
      return Math.min(length(node.label), 18) * 7 + 44;
    case "avatar":
      return AVATAR_SIZES[node.size ?? "md"];
    case "icon":
    case "spinner":
      return 24;
    case "divider":
      return 1;
    case "stat":
      return Math.max(110, length(node.value) * 15);
    case "nav":
      return node.vertical ? 160 : sum(node.entries.map(({ label }) => length(label) * 7.5 + 28));
    case "table":
    case "chart":
    case "textarea":
      return 260;
    case "image":
    case "placeholder":
    case "progress":
    case "slider":
      return Math.min(node.height ?? 100, 160);
    default:
      return isField(node) && plain(node.label) ? 180 : 140;
  }
}

export type Flow =
  /** It fits as it is, wraps, or scrolls sideways. */
  | { mode: "line" | "wrap" | "scroll" }
  /** One above the other, until the row has `need` pixels. */
  | { mode: "columns"; need: number };

/** What a row does when it has `room` pixels. */
export const flowOf: (row: Box, room: number) => Flow = remembered((node: Box, room): Flow => {
  const { children } = node;
  if (node.scroll) return { mode: "scroll" };
  // A list may have any number of items.
  if (node.repeat || (node.kind === "row" && node.wrap)) return { mode: "wrap" };
  const shared = children.filter(fills).map(needOf);
  const gaps = gapOf(node) * (children.length - 1);
  const isEven = shared.length === children.length && children.every(({ grow = 1 }) => grow === 1);
  const need = (isEven ? Math.max(0, ...shared) * shared.length : sum(children.map(needOf))) + gaps;
  if (need <= room || children.length < 2 || isWeek(node)) return { mode: "line" };
  const isBlock = (child: Node) =>
    !isField(child) &&
    child.kind !== "button" &&
    needOf(child) >= 120 &&
    (fills(child) || typeof child.width === "number");
  const blocks = children.filter(isBlock).length;
  const isColumns =
    node.kind === "row" &&
    (blocks > 1 ||
      shared.length === children.length ||
      (blocks === 1 && contains(children, "card", "table", "chart", "image", "placeholder")));
  if (isColumns) return need > 1200 ? { mode: "scroll" } : { mode: "columns", need };
  // A picture beside words: the words give way.
  const wide = children.filter((child) => needOf(child) > 72);
  const canShrink =
    wide.length === 1 &&
    (has(wide[0], "words") || wide[0]?.kind === "stack") &&
    need - needOf(wide[0] as Node) < room / 2;
  return { mode: canShrink ? "line" : "wrap" };
});

/** Seven like cells are days, and stay in one line. */
export const isWeek = (node: Box) =>
  (node.kind === "grid" ? node.columns === 7 : node.children.length === 7) &&
  node.children.every(
    (child) => fills(child) && child.kind === node.children[0]?.kind && !contains(childrenOf(child), "button", "image"),
  );

/** How many of a grid's columns fit in `room`, leaving no last line half empty if that can be helped. */
export const columnsIn: (grid: NodeOf<"grid">, room: number) => number = remembered(
  (grid: NodeOf<"grid">, room): number => {
    const most = grid.columns ?? (grid.repeat ? 3 : Math.min(grid.children.length, 3));
    if (isWeek(grid)) return 7;
    const [cell, gap] = [Math.max(1, ...grid.children.map(needOf)), gapOf(grid)];
    let columns = Math.max(1, Math.min(most, Math.floor((room + gap) / (cell + gap))));
    if (grid.children.length <= most && !grid.repeat)
      while (columns > 1 && grid.children.length % columns > 0 && (columns > 2 || most < 5)) columns--;
    return columns;
  },
);

/** The room that a child of a row or a grid can count on. */
export function roomOf(child: Node, parent: Box, room: number): number {
  if (parent.kind === "grid")
    return Math.min(room, Math.max(needOf(child), room / columnsIn(parent, room) - gapOf(parent)), 300);
  if (!isLine(parent) || parent.children.length < 2 || isShell(parent)) return room;
  const { mode } = flowOf(parent, room);
  if (mode !== "line") return mode === "wrap" ? room : Math.min(room, Math.max(needOf(child), 260));
  return room - lineNeed(parent) + needOf(child);
}

const TALL = new Set<Kind>([
  "card",
  "section",
  "form",
  "table",
  "chart",
  "tabs",
  "list",
  "sidebar",
  "main",
  "accordion",
  "grid",
]);

/** How a row aligns its children. Nothing means that they stretch. */
export function alignOf(node: Box): string | undefined {
  if (node.align) return node.align === "stretch" ? undefined : node.align;
  const { children } = node;
  if (
    isShell(node) ||
    children.some(
      (child) => TALL.has(child.kind) || (isBox(child) && child.children.some(({ kind }) => TALL.has(kind))),
    )
  )
    return undefined;
  const labelled = children.filter((child) => has(child, "wide") && isField(child) && child.label);
  if (labelled.length > 0) return children.every((child) => isField(child) || isBox(child)) ? undefined : "end";
  return children.filter((child) => child.kind === "stack" && child.children.length > 2).length > 0
    ? "start"
    : "center";
}

/** How many of a row's children share its room, and what the others take. */
export const sharesOf: (row: Box) => { sharing: number; fixed: number } = remembered((row: Box) => ({
  sharing: row.children.filter(fills).length,
  fixed: sum(row.children.map(({ kind, width }) => (kind !== "sidebar" && typeof width === "number" ? width : 0))),
}));

/** A box that has a frame only if the design gives it one. */
export const isPlainBox = ({ kind }: Node) =>
  ["stack", "row", "grid", "section", "form", "main", "tabs", "accordion"].includes(kind);
/** What is drawn to the height that it is given. */
export const isPictured = ({ kind }: Node) => kind === "image" || kind === "placeholder" || kind === "chart";
/** It takes a press or a key itself. */
export const isControl = (node: Node) =>
  isField(node) ||
  has(node, "pressed") ||
  has(node, "panes") ||
  (has(node, "entries") && node.kind !== "list") ||
  node.kind === "table" ||
  node.kind === "pagination" ||
  actionsIn(node).length > 0;
