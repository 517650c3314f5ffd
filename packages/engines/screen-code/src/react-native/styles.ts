// The styles for where a node sits. Rows wrap by their children's bases, so no style asks for the screen's width.
import { type Box, has, isBox, isField, type Node } from "@core/screen";
import { Code, Style, type Value } from "../jsx/tree.ts";
import { extrasOf, SPACES } from "../plan/extras.ts";
import { fills, flowOf, isLine, isPictured, isShell, isWeek, needOf } from "../plan/measure.ts";

type Rules = Record<string, Value>;
const SIDES: Record<string, string> = { x: "Horizontal", y: "Vertical", t: "Top", r: "Right", b: "Bottom", l: "Left" };

/** Pixels in the theme's steps. */
export const steps = (pixels: number) => Math.round(pixels / 2) / 2;

export const modeOf = (node: Box, room: number) =>
  isShell(node)
    ? "line"
    : node.children.some(({ span }) => span && !span.base) && !node.scroll
      ? "columns"
      : flowOf(node, room).mode;

/** A main and a sidebar have a ScrollView of their own, as tall as the screen. */
export const scrollsDown = (node: Node) =>
  isBox(node) && !isLine(node) && !has(node, "region") && !has(node, "panes") && !!(node.scroll || extrasOf(node).maxH);

function inRow(node: Node, parent: Box, room: number): Rules {
  const mode = modeOf(parent, room);
  const width = typeof node.width === "number" ? node.width : undefined;
  if (mode === "scroll") return { width: width ?? (fills(node) ? Math.max(needOf(node), 160) : undefined) };
  if (width !== undefined) return isField(node) ? { width, minWidth: 80, flexShrink: 1 } : { width, maxWidth: "100%" };
  const share = node.span?.md ?? node.span?.base ?? node.grow ?? 1;
  const isAlone = parent.children.length === 1 && (node.kind === "row" || node.kind === "nav");
  if (!fills(node) && !isAlone) {
    const givesWay = isBox(node)
      ? parent.kind !== "header" || node.children.some(isField) || needOf(node) > 160
      : has(node, "words") ||
        has(node, "entries") ||
        has(node, "tick") ||
        node.kind === "stat" ||
        node.kind === "radio";
    return givesWay ? { flexShrink: 1 } : {};
  }
  if (mode === "line") return { flex: share, overflow: isWeek(parent) ? "hidden" : undefined };
  return {
    flexGrow: share,
    flexShrink: 1,
    flexBasis: Math.round(
      node.span?.md ? node.span.md * 60 : isField(node) && node.kind !== "textarea" ? 160 : Math.max(needOf(node), 160),
    ),
  };
}

/** `room` is what the parent has for its children on a phone. */
export function styleOf(node: Node, parent: Box | undefined, room: number): Style | undefined {
  const extras = extrasOf(node);
  const width = typeof node.width === "number" ? node.width : undefined;
  const isAligned = !!parent?.align && parent.align !== "stretch";
  let rules: Rules = {};
  if (node.kind === "main" || node.kind === "sidebar") rules = { width: node.kind === "sidebar" ? width : undefined };
  else if (parent && isLine(parent)) rules = inRow(node, parent, room);
  else if (isShell(node) || (isBox(node) && node.children.some(({ kind }) => kind === "main"))) rules = { flex: 1 };
  else if (width !== undefined) rules = width > 160 ? { width: "100%", maxWidth: width } : { width };
  else if (node.width === "full" ? isAligned : isAligned && fills({ ...node, grow: undefined }))
    rules = { alignSelf: "stretch" };
  else if (isAligned && isBox(node)) rules = { maxWidth: "100%" };
  else if (!isAligned && node.width !== "full" && has(node, "compact") && parent?.kind !== "grid")
    rules = { alignSelf: "flex-start" };
  if (node.maxWidth) rules.maxWidth = node.maxWidth;
  if (node.height && !isField(node))
    rules[isPictured(node) || scrollsDown(node) ? "height" : "minHeight"] = node.height;
  rules.minHeight ??= extras.minH;
  rules.maxHeight = extras.maxH;
  if (!isBox(node) && node.padding) rules.padding = new Code(`space(${steps(node.padding)})`);
  for (const name of SPACES) {
    const value = extras[name];
    const capped = typeof value === "number" && /[xlr]/.test(name) ? Math.min(value, 32) : value;
    if (capped !== undefined)
      rules[(name[0] === "p" ? "padding" : "margin") + (SIDES[name[1] ?? ""] ?? "")] =
        capped === "auto" ? capped : new Code(`space(${steps(capped)})`);
  }
  const given = Object.keys(rules).filter((key) => rules[key] !== undefined);
  const names: Record<string, string> = {
    flex: "fill",
    flexShrink: "shrink",
    "flexGrow,flexShrink,flexBasis": "column",
    alignSelf: rules.alignSelf === "stretch" ? "stretch" : "hug",
  };
  return given.length > 0 ? new Style(names[given.join()] ?? (isField(node) ? "field" : node.kind), rules) : undefined;
}
