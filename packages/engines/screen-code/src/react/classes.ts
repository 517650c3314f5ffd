// Tailwind's classes for where a node sits and how it lays out its children.

import { allNodes, type Box, has, isBox, isField, type Node, wordsOf } from "@core/screen";
import { extrasOf, SPACES } from "../plan/extras.ts";
import {
  alignOf,
  columnsIn,
  fills,
  flowOf,
  gapOf,
  isLine,
  isPictured,
  isPlainBox,
  isShell,
  isWeek,
  needOf,
  paddingOf,
} from "../plan/measure.ts";
import { notesOf } from "../plan/notes.ts";

/** Where a node is drawn. */
export interface Site {
  parent?: Box;
  /** The pixels that its parent has for it on a phone. */
  room: number;
  /** What the parent had for all its children. */
  parentRoom: number;
  /** The part of a wide screen that it has: `(screen - beside) * share`, and no more than `most`. */
  beside: number;
  share: number;
  most: number;
  /** The theme's muted text is too faint on this background. */
  isTinted?: boolean;
  isOnPrimary?: boolean;
  inForm?: boolean;
  /** A link covers the box that it is in, and controls must lie above that. */
  isCovered?: boolean;
  /** The level of a card's title. */
  level: number;
}

const BREAKPOINTS = { sm: 640, md: 768, lg: 1024, xl: 1280 } as const;
const SPANS = ["base", "sm", "md", "lg", "xl"] as const;
// biome-ignore format: a table
const CONTAINERS: Record<number, string> = { 320: "xs", 384: "sm", 448: "md", 512: "lg", 576: "xl", 672: "2xl", 768: "3xl", 896: "4xl", 1024: "5xl", 1152: "6xl", 1280: "7xl" };
export const BACKGROUNDS = {
  muted: "bg-muted",
  primary: "bg-primary text-primary-foreground",
  secondary: "bg-secondary text-secondary-foreground",
};

type Class = string | false | undefined | 0 | "";
/** Roughly the order of Tailwind's own sorter: place, size, layout, surface, then type. Variants come last. */
// biome-ignore format: a table
const ORDER = [
  /^(relative|absolute|sticky|inset|bottom|order|col-)/, /^-?m[xytrbl]?-/, /^(inline-)?(flex|grid)$/, /^(aspect|size|h|max-h|min-h)-/, /^(w|max-w|min-w)-/,
  /^(flex-\d|shrink|grow|basis)/, /^(grid-|flex-|items|justify|gap|space|self|list)/, /^(overflow|rounded|border|bg)/, /^p[xytrbl]?-/, /^/,
];
function rankOf(name: string): number {
  const [utility = "", variant] = name.split(":").reverse();
  const tier = variant ? Object.keys(BREAKPOINTS).indexOf(variant) + 2 : 0;
  return tier * ORDER.length + ORDER.findIndex((kind) => kind.test(utility));
}

export const classes = (...names: (Class | Class[])[]) =>
  [...new Set(names.flat().filter(Boolean).join(" ").split(" "))].sort((a, b) => rankOf(a) - rankOf(b)).join(" ") ||
  undefined;
/** Pixels on Tailwind's spacing scale. */
export const step = (pixels: number) => (pixels > 16 ? Math.round(pixels / 4) : Math.round(pixels / 2) / 2);
const maxWidth = (pixels: number) => `max-w-${CONTAINERS[pixels] ?? step(pixels)}`;
const wideRoom = (screen: number, { beside, share, most }: Site) =>
  Math.min(most, (screen - (screen < 768 ? 48 : beside)) * share);

/** The first breakpoint at which the site has `need` pixels. */
const breakpointFor = (need: number, site: Site) =>
  Object.entries(BREAKPOINTS).find(
    ([name, screen]) => wideRoom(screen, site) >= need && (name !== "sm" || wideRoom(768, site) >= need),
  )?.[0];

/** A row whose children all have spans is a grid of twelfths. */
const hasSpans = (node: Box) =>
  node.kind === "row" &&
  !node.scroll &&
  !isShell(node) &&
  node.children.length > 0 &&
  node.children.every(({ span }) => span);
const isSimple = (node: Box) => node.children.every(({ span }) => Object.keys(span ?? {}).join() === "md");
/** Beside a sidebar, `md` is too narrow for columns. */
const spanStart = (site: Site) => (site.beside > 200 ? "lg" : "md");

/** How a row lays out its children, and from which breakpoint. */
function arrangement(node: Box, room: number, site: Site): { mode: string; from?: string } {
  if (isShell(node)) return { mode: "columns", from: node.children.length > 2 ? "lg" : "md" };
  if (hasSpans(node)) return { mode: "spans" };
  const flow = flowOf(node, room);
  if (flow.mode !== "columns") return flow;
  const from = breakpointFor(flow.need, site) ?? (site.most > flow.need * 0.75 ? "xl" : undefined);
  return from ? { mode: "columns", from } : { mode: "wrap" };
}

/** `site` is that of its children, before any is given its share. */
export function flowClasses(node: Box, site: Site): Class[] {
  const gap = gapOf(node) > 0 && `gap-${step(gapOf(node))}`;
  const justify = node.justify && node.justify !== "start" && `justify-${node.justify}`;
  if (node.kind === "grid") {
    const items = node.align && node.align !== "stretch" && `items-${node.align}`;
    if (isWeek(node)) return ["grid grid-cols-7", items, gap && `gap-0.5 md:${gap}`];
    let last = columnsIn(node, site.room);
    const steps = Object.entries(BREAKPOINTS).map(([name, screen]) => {
      const room =
        name === "xl"
          ? Math.min(site.most, wideRoom(screen, site) * 1.3)
          : Math.min(wideRoom(screen, site), wideRoom(Math.max(screen, 768), site));
      const columns = columnsIn(node, room);
      if (columns <= last) return undefined;
      last = columns;
      return `${name}:grid-cols-${columns}`;
    });
    return [`grid grid-cols-${columnsIn(node, site.room)}`, items, gap, ...steps];
  }
  if (!isLine(node))
    return ["flex flex-col", node.align && node.align !== "stretch" && `items-${node.align}`, justify, gap];
  const { mode, from } = arrangement(node, site.room, site);
  const align = alignOf(node) && `items-${alignOf(node)}`;
  if (mode === "spans") {
    const total = node.children.reduce((sum, { span }) => sum + (span?.md ?? 0), 0);
    if (isSimple(node))
      return [
        "grid grid-cols-1",
        gap,
        `${spanStart(site)}:grid-cols-${Math.min(12, Math.round(total))}`,
        node.align && align,
      ];
    return ["grid grid-cols-12", gapOf(node) > 16 ? `gap-4 md:${gap}` : gap, node.align && align];
  }
  if (mode === "columns")
    return ["flex flex-col", gap, `${from}:flex-row`, align && `${from}:${align}`, justify && `${from}:${justify}`];
  return [
    "flex",
    mode === "wrap" && "flex-wrap",
    align,
    justify,
    isWeek(node) && gap ? `gap-0.5 md:${gap}` : gap,
    mode === "scroll" && "relative overflow-x-auto",
  ];
}

export const scrollsSideways = (node: Box, site: Site) =>
  isLine(node) && arrangement(node, site.room, site).mode === "scroll";

/** Its padding, background and border. */
export function surfaceClasses(node: Node, site: Site): Class[] {
  const padding = paddingOf(node);
  const isDay = site.parent && isWeek(site.parent);
  const small = isDay ? 4 : node.kind === "main" ? 16 : 24;
  const bar = node.kind === "header" && node.padding === undefined;
  const pad = bar
    ? "min-h-14 px-4 py-2"
    : padding > small
      ? `p-${step(small)} md:p-${step(padding)}`
      : (padding > 0 || node.kind === "card") && `p-${step(padding)}`;
  if (!isBox(node)) return [pad];
  const isPanel = isPlainBox(node);
  const isRound =
    extrasOf(node).rounded ??
    (isPanel && node.kind !== "main" && (node.border || node.background) && padding > 0 && !!site.parent);
  return [
    pad,
    isRound && node.kind !== "card" && "rounded-lg",
    isPanel && node.border && "border",
    node.background && BACKGROUNDS[node.background],
  ];
}

const hugs = (node: Node) => has(node, "pressed") || node.kind === "menu" || node.kind === "tooltip";
const shrinks = (node: Node) =>
  has(node, "words") || (has(node, "entries") && node.kind !== "menu") || ["stack", "row", "stat"].includes(node.kind);

/** A short label keeps its words whole, and what can give way does. */
function shrinkOf(node: Node, mode: string, parent?: Box): Class {
  const words = allNodes([node]).flatMap(wordsOf).join(" ");
  // Data may be of any length.
  const isBound = allNodes([node]).some((each) => has(each, "words") && notesOf(each).bound);
  if (isBound || /\S{14}/.test(words) || allNodes([node]).some((each) => fills(each) && each !== node))
    return "min-w-0";
  return (
    mode === "line" &&
    words.length <= 16 &&
    needOf(node) < 160 &&
    (parent?.kind === "header" || (isBox(node) && needOf(node) <= 72)) &&
    "shrink-0"
  );
}

/** Its size and its place in its parent. `site` is the parent's. */
export function placeClasses(node: Node, site: Site): Class[] {
  const { parent } = site;
  const extras = extrasOf(node);
  const width = typeof node.width === "number" ? node.width : undefined;
  const placed: Class[] = [];
  const row = parent && isLine(parent) ? arrangement(parent, site.parentRoom, site) : undefined;
  const at = row?.from ? `${row.from}:` : "";
  const isBroad = width !== undefined && width > 160;
  const share = Math.round(node.grow ?? node.span?.md ?? node.span?.base ?? 1) || 1;
  const grow = share > 1 ? `grow-${share}` : "grow";
  if (row?.mode === "spans" && parent) {
    if (isSimple(parent)) placed.push(`${spanStart(site)}:col-span-${Math.round(node.span?.md ?? 12)}`);
    else
      for (const name of SPANS)
        placed.push(
          (node.span?.[name] || name === "base") &&
            `${name === "base" ? "" : `${name}:`}col-span-${Math.round(node.span?.[name] ?? 12)}`,
        );
    placed.push("min-w-0");
  } else if (row?.mode === "scroll")
    placed.push(
      "shrink-0",
      width !== undefined ? `w-${step(width)}` : fills(node) && `${grow} basis-${step(Math.max(needOf(node), 160))}`,
    );
  else if (row && width !== undefined) {
    if (isField(node))
      placed.push(
        at ? `${at}w-${step(width)}` : `min-w-0 flex-1 basis-28 ${maxWidth(width)} sm:w-${step(width)} sm:basis-auto`,
      );
    else
      placed.push(
        `${isBroad ? at : ""}w-${step(width)}`,
        isBroad ? "max-w-full" : "",
        width < 480 ? "shrink-0" : "min-w-0",
      );
  } else if (
    row &&
    (fills(node) ||
      (parent?.children.length === 1 && (node.kind === "row" || node.kind === "nav") && parent.kind !== "row"))
  ) {
    placed.push(
      "min-w-0",
      row.mode === "wrap"
        ? `${grow} basis-${step(Math.max(needOf(node), node.kind === "card" ? 200 : 0))}`
        : `${node.kind === "main" ? "" : at}flex-${share}`,
    );
  } else if (row) placed.push(shrinks(node) && shrinkOf(node, row.mode, parent), isField(node) && "w-auto");
  else {
    const isAligned = parent?.kind !== "grid" && !!parent?.align && parent.align !== "stretch";
    if (width !== undefined)
      placed.push(isBroad ? `w-full ${maxWidth(Math.min(width, node.maxWidth ?? width))}` : `w-${step(width)}`);
    else if (node.width === "full" || (isAligned && fills({ ...node, grow: undefined })) || extras.mx === "auto")
      placed.push("w-full");
    else if (isAligned) placed.push(isBox(node) && "max-w-full");
    else placed.push(hugs(node) && parent?.kind !== "grid" && "self-start");
    placed.push(
      (node.kind === "main" || isShell(node) || !!node.grow) && parent?.kind !== "grid" && "flex-1",
      (node.kind === "main" || (parent?.kind === "grid" && isBox(node))) && "min-w-0",
    );
  }
  // In a bar that wraps, the links get the second line.
  if (node.kind === "nav" && parent?.kind === "header" && row?.mode === "wrap")
    placed.push("max-sm:order-last max-sm:w-full");
  if (parent && isWeek(parent)) placed.push("overflow-hidden");
  return [...placed, ...sizeClasses(node, width === undefined || !!row)];
}

/** The sizes and margins that do not depend on its parent. */
export function sizeClasses(node: Node, hasMaxWidth = true): Class[] {
  const extras = extrasOf(node);
  const placed: Class[] = [hasMaxWidth && node.maxWidth && maxWidth(node.maxWidth)];
  const isExact = !isBox(node) ? isPictured(node) || node.kind === "button" || node.kind === "divider" : node.scroll;
  if (node.height && !isField(node)) placed.push(`${isExact ? "h" : "min-h"}-${step(node.height)}`);
  else if (extras.minH) placed.push(`min-h-${step(extras.minH)}`);
  if (extras.maxH) placed.push(`max-h-${step(extras.maxH)} overflow-y-auto`);
  for (const name of SPACES) {
    const value = extras[name];
    const isWide = typeof value === "number" && value > 32 && /[xlr]|^m$/.test(name);
    if (value !== undefined)
      placed.push(isWide ? `${name}-4 lg:${name}-${step(value)}` : `${name}-${value === "auto" ? value : step(value)}`);
  }
  return placed;
}
