import { CORNERS } from "../language/elements.ts";
import { stacksSidebar } from "../language/responsive.ts";
import type { Node } from "../language/tree.ts";
import { ariaOf, isOn, oneOf, textOf } from "../language/values.ts";
import { type Draw, type Painter, text } from "./painter.ts";

const SIDES = ["left", "right", "top", "bottom"] as const;
const COLUMNS = new Set([
  "Col",
  "Sidebar",
  "Main",
  "Placeholder",
  "Image",
  "Divider",
  "Card",
  "Section",
  "Table",
  "Popover",
  "Dropdown",
]);
const FIELDS = new Set(["Input", "Select", "Textarea"]);
export const isShellPart = ({ type }: Node) => type === "Sidebar" || type === "Main";

const heading = (node: Node, paint: Painter) =>
  textOf(node.title) ? paint.part("div", ["heading"], text(node.title)) : "";
const plain =
  (tag: string, name: string): Draw =>
  (node, paint) =>
    paint.box(tag, node, [name], paint.children(node));

/** A bar's `border` is its one inner edge. */
const bar =
  (tag: string, isRow: boolean): Draw =>
  (node, paint) =>
    paint.box(
      tag,
      { ...node, border: undefined },
      [
        tag === "aside" ? "sidebar" : tag,
        node.border === false && "borderless",
        node.position === "right" && "sidebar-right",
      ],
      paint.children(node, isRow),
    );

/** Small things in a row line up on their middles, fields on their boxes, and columns stretch. */
function rowAlignment(children: Node[]): string | undefined {
  if (children.some(({ type = "" }) => COLUMNS.has(type) && type !== "Divider" && type !== "Image")) return undefined;
  if (children.some((child) => FIELDS.has(child.type ?? "") && textOf(child.label))) return "row-fields";
  return children.every(({ type }) => type === "Stack") ? undefined : "row-line";
}

function overlay(kind: "modal" | "drawer"): Draw {
  return (node, paint) => {
    const side = kind === "drawer" && `drawer-${oneOf(SIDES, node.position) ?? "left"}`;
    const close = paint.part("button", ["close"], paint.icon("x"), {
      type: "button",
      "data-close": true,
      "aria-label": "Close",
    });
    // A dialog written inside this one must lie over it, so this one takes its place first.
    const layer = paint.layers.push("") - 1;
    const inner = paint.part("div", ["dialog-head"], heading(node, paint) + close) + paint.children(node);
    const panel = paint.box("div", { ...node, id: undefined, aria: "", "aria-label": "" }, [kind, side], inner);
    const open = paint.isOpen(node);
    paint.layers[layer] = paint.part("dialog", ["backdrop"], panel, {
      "data-id": textOf(node.id),
      "aria-label": ariaOf(node) || textOf(node.title),
      open,
      hidden: !open,
    });
    return "";
  };
}

export const layoutDrawers: Record<string, Draw> = {
  Header: bar("header", true),
  Footer: bar("footer", true),
  Sidebar: bar("aside", false),
  Main: plain("main", "main"),
  Col: plain("div", "col"),
  Stack: plain("div", "stack"),
  Relative: plain("div", "relative"),
  Row(node, paint) {
    const { children = [] } = node;
    if (stacksSidebar(children, paint.width))
      return paint.box("div", node, ["shell", "shell-stacked"], paint.children(node));
    // With no gap, columns stay flush, but words and controls must not touch.
    const touches =
      node.gap === undefined &&
      !children.some((child) => isShellPart(child) || child.type === "Col" || (child.w ?? child.span) !== undefined);
    return paint.box(
      "div",
      node,
      ["row", children.some(isShellPart) && "shell", rowAlignment(children), touches && "row-spaced"],
      paint.children(node, true),
    );
  },
  Section: (node, paint) => paint.box("section", node, ["section"], heading(node, paint) + paint.children(node)),
  Card(node, paint) {
    const shadow = oneOf(["sm", "md", "lg", "xl"], node.shadow);
    return paint.box(
      "div",
      node,
      ["card", shadow && `shadow-${shadow}`, isOn(node.rounded) && "rounded"],
      heading(node, paint) + paint.children(node),
    );
  },
  Modal: overlay("modal"),
  Drawer: overlay("drawer"),
  Accordion(node, paint) {
    const summary = `<summary>${paint.part("span", ["label"], text(node.title))}${paint.icon("chevron-down")}</summary>`;
    return paint.box("details", node, ["accordion"], summary + paint.part("div", ["panel"], paint.children(node)), {
      open: true,
    });
  },
  Popover: (node, paint) =>
    paint.box(
      "div",
      node,
      ["popover", "shadow-md", paint.floats(node) && "floats"],
      heading(node, paint) + paint.children(node),
      {
        hidden: !paint.isOpen(node),
      },
    ),
  Tooltip(node, paint) {
    const bubble = paint.part("span", ["bubble"], text(node.content), { role: "tooltip" });
    return paint.box(
      "div",
      node,
      ["tooltip", `tooltip-${oneOf(SIDES, node.position) ?? "top"}`],
      bubble + paint.children(node),
    );
  },
  Toast(node, paint) {
    const corner = oneOf(CORNERS, node.position) ?? (paint.floats(node) ? "bottom-center" : undefined);
    const html = paint.box(
      "div",
      node,
      ["toast", "shadow-md"],
      statusIcon(node, paint) + paint.part("span", ["label"], text(node.content)),
      { role: "status", hidden: !paint.isOpen(node) },
    );
    if (!corner) return html;
    paint.toasts.set(corner, (paint.toasts.get(corner) ?? "") + html);
    return "";
  },
  Alert(node, paint) {
    const variant = oneOf(STATUSES, node.variant);
    const close = isOn(node.dismissible)
      ? paint.part("button", ["close"], paint.icon("x"), {
          type: "button",
          "data-close": true,
          "aria-label": "Dismiss",
        })
      : "";
    return paint.box(
      "div",
      node,
      ["alert", variant && `alert-${variant}`],
      statusIcon(node, paint) + paint.part("span", ["label"], text(node.content)) + close,
      { role: "alert" },
    );
  },
  Divider: (node, paint) =>
    paint.box("div", node, ["divider", isOn(node.vertical) && "divider-vertical"], "", { role: "separator" }),
  Annotations: (node, paint) =>
    paint.box(
      "div",
      node,
      ["annotations"],
      paint.part("div", ["heading"], text(node.title) || "Notes") + paint.children(node),
    ),
  AnnotationItem(node, paint) {
    const body = paint.part("div", ["stack"], paint.part("strong", ["label"], text(node.title)) + paint.children(node));
    return paint.box("div", node, ["note"], paint.part("span", ["marker"], text(node.number)) + body);
  },
  Marker(node, paint) {
    const color = oneOf(["red", "green", "yellow", "purple", "orange"], node.color);
    return paint.box("span", node, ["marker", color && `marker-${color}`], text(node.number));
  },
};

const STATUSES = ["success", "warning", "danger", "info"] as const;
const STATUS_ICONS = { success: "circle-check", warning: "triangle-alert", danger: "circle-alert", info: "info" };

/** A wireframe has no colour, so an icon tells the variants apart. */
function statusIcon(node: Node, paint: Painter): string {
  const variant = oneOf(STATUSES, node.variant);
  return paint.icon(node.icon ?? (variant && STATUS_ICONS[variant]));
}
