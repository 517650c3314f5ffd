import { type Box, has, isBox, isField, Names, type Node } from "@core/screen";
import { extrasOf, SPACES } from "../plan/extras.ts";
import { isLine, isPictured, isPlainBox } from "../plan/measure.ts";

const SIDES: Record<string, string> = {
  x: "-inline",
  y: "-block",
  t: "-block-start",
  r: "-inline-end",
  b: "-block-end",
  l: "-inline-start",
};
const rem = (pixels: number) => `${Number((pixels / 16).toFixed(3))}rem`;

export const scrollsDown = (node: Node) =>
  isBox(node) && !isLine(node) && !has(node, "panes") && !!(node.scroll || extrasOf(node).maxH);

/** The classes for sizes and places, for which the kit has no attributes. */
export class Styles {
  private readonly classes = new Map<string, string>();
  private readonly names = new Names();

  classOf(node: Node, flex: string | undefined, parent?: Box): string | undefined {
    const { width, height, maxWidth, padding } = node;
    if (node.kind === "dialog") return undefined;
    const extras = extrasOf(node);
    const inRow = !!parent && isLine(parent);
    const isExact = isPictured(node) || scrollsDown(node);
    const rules = [
      flex && (typeof width !== "number" || flex === "none") && `flex: ${flex}`,
      typeof width === "number" && `inline-size: ${rem(width)}`,
      typeof width === "number" && !maxWidth && "max-inline-size: 100%",
      maxWidth && `max-inline-size: min(100%, ${rem(maxWidth)})`,
      !inRow &&
        parent?.align &&
        parent.align !== "stretch" &&
        (width === "full" || (width === undefined && (has(node, "wide") || node.kind === "grid"))) &&
        "inline-size: 100%",
      !inRow &&
        width === undefined &&
        !parent?.align &&
        (has(node, "pressed") || node.kind === "badge") &&
        "align-self: start",
      height &&
        !isField(node) &&
        `${isExact ? "block-size" : "min-block-size"}: ${rem(node.kind === "chart" ? Math.max(height, 160) : height)}`,
      !height && extras.minH && `min-block-size: ${rem(extras.minH)}`,
      extras.maxH && `max-block-size: ${rem(extras.maxH)}`,
      scrollsDown(node) && "overflow-y: auto",
      padding !== undefined && `${node.kind === "card" ? "--card-inset" : "padding"}: min(${rem(padding)}, 4vw)`,
      node.kind === "grid" && node.align && `align-items: ${node.align}`,
      "textAlign" in node && node.textAlign && `text-align: ${node.textAlign}`,
      isBox(node) &&
        node.background &&
        `background: var(--a-${node.background === "primary" ? "primary" : "bg"}-muted)`,
      isBox(node) && node.border && isPlainBox(node) && "border: var(--line)",
      ...SPACES.map((name) => {
        const value = extras[name];
        return (
          value !== undefined &&
          `${name[0] === "p" ? "padding" : "margin"}${SIDES[name[1] ?? ""] ?? ""}: ${value === "auto" ? value : `min(${rem(value)}, 8vw)`}`
        );
      }),
    ].filter((rule) => typeof rule === "string" && rule);
    if (rules.length === 0) return undefined;
    const body = rules.map((rule) => `    ${rule};`).join("\n");
    const usual = { "    flex: none;": "fixed", "    align-self: start;": "hug" }[body];
    if (!this.classes.has(body))
      this.classes.set(
        body,
        this.names.take(usual ?? `${isField(node) ? "field" : node.kind}-${flex ? "share" : "size"}`),
      );
    return this.classes.get(body);
  }

  sheet(tag: string): string {
    const rules = [...this.classes].map(([body, name]) => `  .${name} {\n${body}\n  }`);
    return `/* The sizes that the design gives. */\n@scope (${tag}) {\n${rules.join("\n\n")}\n}\n`;
  }
}
