import { pixels, spacingPixels } from "../language/measures.ts";
import { atItsWidth } from "../language/responsive.ts";
import { attributesOf, type Document, type Fields } from "../language/tree.ts";
import { isOn, labelOf, lookUp } from "../language/values.ts";
import { INK, LINE, type Look, lookOf, TINT } from "./figma-parts.ts";

export interface FigmaNode extends Fields {
  id: string;
  name: string;
  type: string;
  visible: boolean;
  size: { width: number; height: number };
  children?: FigmaNode[];
}

/** Figma measures text itself on import. These give a first size. */
const LETTER_WIDTH = 0.55;
const LINE_HEIGHT = 1.4;
const ALONG = {
  start: "MIN",
  center: "CENTER",
  end: "MAX",
  between: "SPACE_BETWEEN",
  around: "SPACE_BETWEEN",
  evenly: "SPACE_BETWEEN",
};
const ACROSS = { start: "MIN", center: "CENTER", end: "MAX", stretch: "STRETCH", baseline: "BASELINE" };
const TEXT_ALIGN = { center: "CENTER", right: "RIGHT", justify: "JUSTIFIED" };
const solid = (shade: number | undefined) =>
  shade === undefined ? undefined : [{ type: "SOLID", color: { r: shade, g: shade, b: shade, a: 1 } }];
const isRow = (look: Look) =>
  typeof look.node?.direction === "string" ? look.node.direction.startsWith("row") : look.isRow === true;

function sizing(look: Look, side: "width" | "height", inRow: boolean) {
  const { node = {} } = look;
  const stated = node[side[0] ?? ""];
  const fixed = node.type === "Page" ? look[side] : (pixels(stated) ?? (stated === "full" ? undefined : look[side]));
  const isAlong = inRow === (side === "width");
  const fills = isAlong ? look.grows || isOn(node.flex) || (inRow && node.type === "Card") : !look.hugs && !inRow;
  return { fixed, mode: fixed !== undefined ? "FIXED" : stated === "full" || fills ? "FILL" : "HUG" };
}

function autoLayout(look: Look, horizontal: string, vertical: string) {
  const { node = {}, padding = [0, 0], centres } = look;
  const pad = (side: unknown, axis: unknown, usual: number) => spacingPixels(side ?? axis ?? node.p) ?? usual;
  const isCentred = isOn(node.centered) || (centres && !look.isRow) || node.type === "Button";
  return {
    layoutMode: isRow(look) ? "HORIZONTAL" : "VERTICAL",
    layoutSizingHorizontal: horizontal,
    layoutSizingVertical: vertical,
    primaryAxisAlignItems: lookUp(ALONG, node.justify) ?? (isCentred ? "CENTER" : "MIN"),
    counterAxisAlignItems: lookUp(ACROSS, node.align) ?? (isCentred || centres ? "CENTER" : "STRETCH"),
    paddingTop: pad(node.pt, node.py, padding[0]),
    paddingRight: pad(node.pr, node.px, padding[1]),
    paddingBottom: pad(node.pb, node.py, padding[0]),
    paddingLeft: pad(node.pl, node.px, padding[1]),
    itemSpacing: spacingPixels(node.gap) ?? look.gap ?? 0,
    layoutWrap: isOn(node.wrap) && node.wrap !== "nowrap" ? "WRAP" : "NO_WRAP",
  };
}
type AutoLayout = ReturnType<typeof autoLayout>;

function contentSize(children: FigmaNode[], layout: AutoLayout) {
  const shown = children.filter(({ visible }) => visible);
  const extent = (side: "width" | "height", isAlong: boolean) =>
    shown.reduce(
      (total, { size }, index) =>
        isAlong ? total + size[side] + (index > 0 ? layout.itemSpacing : 0) : Math.max(total, size[side]),
      0,
    );
  const inRow = layout.layoutMode === "HORIZONTAL";
  return {
    width: extent("width", inRow) + layout.paddingLeft + layout.paddingRight,
    height: extent("height", !inRow) + layout.paddingTop + layout.paddingBottom,
  };
}

export function exportFigma(document: Document) {
  let count = 1;
  const componentMappings: Record<string, string> = {};

  /** `room` is the width that the parent offers. */
  const convert = (look: Look, inRow: boolean, room: number): FigmaNode => {
    const { node = {}, characters, fontSize = 16 } = look;
    const type =
      node.type === "Page" ? "CANVAS" : characters !== undefined ? "TEXT" : look.isShape ? "RECTANGLE" : "FRAME";
    const [wide, tall] = [sizing(look, "width", inRow), sizing(look, "height", inRow)];
    const width = wide.fixed ?? (wide.mode === "FILL" ? room : undefined);
    const name = look.name || characters || labelOf(node) || node.type || "Frame";
    const figma: FigmaNode = {
      id: `node-${++count}`,
      name,
      type,
      visible: !look.hidden,
      size: { width: 0, height: 0 },
    };
    if (node.type) {
      const attributes = Object.entries(attributesOf(node)).filter(
        ([key, value]) => value !== null && !["title", "content", "label"].includes(key),
      );
      figma.wireweaveType = node.type.toLowerCase();
      if (attributes.length > 0) figma.wireweaveAttributes = Object.fromEntries(attributes);
      componentMappings[node.type.toLowerCase()] ??= type;
    }
    let natural = { width: room, height: 24 };
    if (characters !== undefined) {
      figma.textStyle = {
        fontSize,
        fontWeight: look.fontWeight ?? 400,
        textAlignHorizontal: lookUp(TEXT_ALIGN, node.align) ?? "LEFT",
        characters,
      };
      const oneLine = characters.length * fontSize * LETTER_WIDTH;
      natural = {
        width: oneLine,
        height: Math.max(1, Math.ceil(oneLine / (width || oneLine || 1))) * fontSize * LINE_HEIGHT,
      };
    } else if (!look.isShape) {
      const layout = autoLayout(look, wide.mode, tall.mode);
      const parts = look.children ?? [];
      let inner = Math.max(0, (width ?? room) - layout.paddingLeft - layout.paddingRight);
      if (isRow(look)) {
        const fixed = parts.flatMap((part) => sizing(part, "width", true).fixed ?? []);
        const left = fixed.reduce((rest, each) => rest - each, inner - layout.itemSpacing * (parts.length - 1));
        inner = Math.max(0, left / Math.max(1, parts.length - fixed.length));
      }
      figma.autoLayout = layout;
      figma.children = parts.map((part) => convert(part, isRow(look), inner));
      natural = contentSize(figma.children, layout);
    }
    const limits = {
      minWidth: pixels(node.minW),
      maxWidth: pixels(node.maxW),
      minHeight: pixels(node.minH),
      maxHeight: pixels(node.maxH),
    };
    figma.size = {
      width: Math.max(1, Math.round(width ?? natural.width)),
      height: Math.max(1, Math.round(tall.fixed ?? natural.height)),
      ...limits,
    };
    figma.fills = solid(
      lookUp({ muted: TINT, secondary: LINE, primary: INK }, node.bg) ??
        look.fill ??
        (type === "TEXT" ? INK : undefined),
    );
    figma.strokes = solid(node.border === undefined ? look.stroke : isOn(node.border) ? LINE : undefined);
    if (figma.strokes) figma.strokeWeight = 1;
    figma.cornerRadius = look.radius;
    return figma;
  };

  const children = document.children.map((page) => convert(lookOf(atItsWidth(page)), false, 0));
  return {
    version: "2.0.0",
    format: "figma",
    document: { id: "node-1", name: "Wireweave Document", type: "DOCUMENT", visible: true, children },
    componentMappings,
  };
}
