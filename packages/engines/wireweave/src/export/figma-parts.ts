import { FONT_WEIGHTS, pageSize, sizePixels, titleLevel } from "../language/measures.ts";
import type { Node } from "../language/tree.ts";
import { entriesOf, isOn, listOf, lookUp, navItemsOf, numberOf, tabsOf, textOf } from "../language/values.ts";
import { initials, progressPercent } from "../render/draw-content.ts";

export const INK = 0;
export const GREY = 0.44;
export const LINE = 0.82;
export const TINT = 0.95;
export const PAPER = 1;

/** How one node looks, before its attributes and sizes are applied. Shades run from 0, black, to 1, white. */
export interface Look {
  /** The element that this draws. A part of an element has none. */
  node?: Node;
  name?: string;
  characters?: string;
  fontSize?: number;
  fontWeight?: number;
  isShape?: boolean;
  isRow?: boolean;
  centres?: boolean;
  /** Takes the room left along its parent's axis. */
  grows?: boolean;
  /** Does not stretch across its parent. */
  hugs?: boolean;
  hidden?: boolean;
  padding?: [vertical: number, horizontal: number];
  gap?: number;
  width?: number;
  height?: number;
  fill?: number;
  stroke?: number;
  radius?: number;
  children?: Look[];
}

const words = (value: unknown, more: Look = {}): Look[] =>
  textOf(value) ? [{ characters: textOf(value), ...more }] : [];
const icon = (name: unknown, size = 16): Look[] =>
  name === undefined
    ? []
    : [{ name: `icon/${textOf(name)}`, isShape: true, width: size, height: size, stroke: GREY, radius: 2 }];
const inside = (node: Node) => (node.children ?? []).map(lookOf);
const BOX: Look = { fill: PAPER, stroke: LINE, radius: 4 };
const LINE_UP: Look = { isRow: true, centres: true, gap: 8 };
const plain =
  (look: Look) =>
  (node: Node): Look => ({
    ...look,
    children: [...words(node.title, { fontSize: 18, fontWeight: 600 }), ...inside(node)],
  });
const message =
  (look: Look) =>
  (node: Node): Look => ({
    ...LINE_UP,
    padding: [12, 16],
    radius: 4,
    ...look,
    children: [...icon(node.icon), ...words(node.content, { fill: look.fill === INK ? PAPER : INK }), ...inside(node)],
  });
const entry = (item: { label: string; icon?: unknown }, isActive = false): Look => ({
  ...LINE_UP,
  name: item.label,
  padding: [8, 12],
  fill: isActive ? TINT : undefined,
  children: [...icon(item.icon), ...words(item.label)],
});
const typeset =
  (fontSize: (node: Node) => number | undefined, weight: number) =>
  (node: Node): Look => ({
    characters: textOf(node.content),
    fontSize: sizePixels("text", node.size) ?? fontSize(node),
    fontWeight: isOn(node.bold) ? 700 : (lookUp(FONT_WEIGHTS, node.weight) ?? weight),
    fill: isOn(node.muted) ? GREY : INK,
  });
const field =
  (height: number) =>
  (node: Node): Look => {
    const value = textOf(node.value) || (textOf(node.placeholder) ? "" : entriesOf(node.options)[0]?.label);
    const shown = words(value || node.placeholder, { fill: value ? INK : GREY });
    return {
      gap: 6,
      children: [
        ...words(node.label, { fontSize: 14, fontWeight: 500 }),
        { ...BOX, ...LINE_UP, name: "Control", padding: [8, 12], height, children: [...icon(node.icon), ...shown] },
      ],
    };
  };
const choice =
  (width: number, radius: number) =>
  (node: Node): Look => ({
    ...LINE_UP,
    children: [
      {
        name: "Control",
        isShape: true,
        width,
        height: 18,
        radius,
        stroke: GREY,
        fill: isOn(node.checked) ? INK : PAPER,
      },
      ...words(node.label),
    ],
  });
const track =
  (caption: (node: Node) => string) =>
  (node: Node): Look => ({
    gap: 6,
    children: [
      ...words(`${textOf(node.label)} ${caption(node)}`.trim(), { fontSize: 14 }),
      { name: "Track", isShape: true, height: 8, radius: 4, fill: LINE },
    ],
  });
const listItems = (items: unknown, isOrdered: boolean): Look[] =>
  entriesOf(items).flatMap((item, index) => {
    const nested = listItems(item.children, isOrdered);
    const line: Look = {
      ...LINE_UP,
      name: item.label,
      children: [...words(isOrdered ? `${index + 1}.` : "•"), ...words(item.label)],
    };
    return nested.length > 0 ? [line, { name: "Items", padding: [0, 24], gap: 6, children: nested }] : [line];
  });
const tableRow = (cells: unknown, fontWeight: number): Look => ({
  name: "Row",
  isRow: true,
  stroke: LINE,
  fill: fontWeight > 400 ? TINT : PAPER,
  children: listOf(cells).map((cell) => ({
    name: "Cell",
    grows: true,
    padding: [10, 12],
    children: words(cell, { fontSize: 14, fontWeight }),
  })),
});

const LOOKS: Record<string, (node: Node) => Look> = {
  Page: (node) => ({ ...pageSize(node), fill: PAPER, children: inside(node) }),
  Header: plain({ ...LINE_UP, gap: 16, padding: [16, 16], stroke: LINE }),
  Footer: plain({ ...LINE_UP, gap: 16, padding: [16, 16], stroke: LINE }),
  Main: plain({ grows: true, gap: 16, padding: [16, 16] }),
  Sidebar: plain({ width: 224, gap: 12, padding: [16, 16], stroke: LINE }),
  Row: (node) => ({
    isRow: true,
    grows: node.children?.some(({ type }) => type === "Main" || type === "Sidebar"),
    children: inside(node),
  }),
  Col: plain({ grows: true, gap: 12 }),
  Card: plain({ ...BOX, gap: 12, padding: [16, 16] }),
  Accordion: plain({ ...BOX, gap: 12, padding: [12, 16] }),
  Popover: plain({ ...BOX, gap: 8, padding: [16, 16], hugs: true }),
  Modal: plain({ ...BOX, gap: 16, padding: [24, 24], width: 440 }),
  Drawer: plain({ ...BOX, gap: 16, padding: [16, 16], width: 280 }),
  AnnotationItem: (node) => ({
    gap: 2,
    children: [...words(`${textOf(node.number)}. ${textOf(node.title)}`, { fontWeight: 700 }), ...inside(node)],
  }),
  Text: typeset(() => 16, 400),
  Link: typeset(() => 16, 400),
  Title: typeset((node) => sizePixels("titleLevel", titleLevel(node)), 700),
  Button(node) {
    const fontSize = sizePixels("button", node.size) ?? 16;
    const [fill, ink] = isOn(node.primary) ? [INK, PAPER] : [isOn(node.secondary) ? TINT : PAPER, INK];
    const children = [...icon(node.icon), ...words(node.content, { fontSize, fontWeight: 500, fill: ink })];
    return {
      ...LINE_UP,
      hugs: true,
      padding: [0, fontSize],
      height: fontSize * 2.5,
      radius: 4,
      ...(!isOn(node.ghost) && { fill, stroke: GREY }),
      children,
    };
  },
  Input: field(40),
  Select: field(40),
  Textarea: (node) => field(16 + 24 * (numberOf(node.rows) ?? 3))(node),
  Checkbox: choice(18, 3),
  Radio: choice(18, 9),
  Switch: choice(34, 9),
  Slider: track((node) => textOf(node.value)),
  Progress: track((node) => (isOn(node.indeterminate) ? "" : `${progressPercent(node)}%`)),
  Image: (node) => ({ name: textOf(node.alt) || undefined, isShape: true, height: 120, fill: TINT, stroke: LINE }),
  // A rectangle cannot hold children, so a placeholder that has some is a frame.
  Placeholder: (node) => ({
    height: 100,
    fill: TINT,
    stroke: LINE,
    ...(node.children?.length
      ? { centres: true, children: [...words(node.label), ...inside(node)] }
      : { isShape: true }),
  }),
  Divider: (node) => ({ isShape: true, fill: LINE, ...(isOn(node.vertical) ? { width: 1 } : { height: 1 }) }),
  Avatar(node) {
    const size = sizePixels("avatar", node.size) ?? 40;
    return {
      centres: true,
      width: size,
      height: size,
      radius: size / 2,
      fill: TINT,
      children: words(initials(node.name), { fontSize: Math.round(size * 0.38) }),
    };
  },
  Badge: (node) => ({
    ...BOX,
    ...LINE_UP,
    hugs: true,
    padding: [2, 8],
    children: [
      ...icon(node.icon),
      ...words(node.content, { fontSize: sizePixels("badge", node.size) ?? 12, fontWeight: 600 }),
    ],
  }),
  Icon: (node) => ({ hugs: true, children: icon(node.name, sizePixels("icon", node.size)) }),
  Spinner: (node) => ({
    ...LINE_UP,
    children: [...icon("loader-circle", sizePixels("spinner", node.size) ?? 24), ...words(node.label)],
  }),
  Marker: (node) => ({
    centres: true,
    width: 22,
    height: 22,
    radius: 11,
    fill: INK,
    children: words(node.number, { fontSize: 12, fill: PAPER }),
  }),
  Alert: message({ fill: TINT, stroke: LINE }),
  Toast: message({ fill: INK, hugs: true }),
  Tooltip: message({ fill: TINT, hugs: true, padding: [4, 8] }),
  State: (node) => ({ name: `State: ${textOf(node.name)}`, gap: 12, hidden: true, children: inside(node) }),
  Table: (node) => ({
    ...BOX,
    children: [tableRow(node.columns, 600), ...listOf(node.rows).map((cells) => tableRow(cells, 400))],
  }),
  List: (node) => ({ gap: 6, children: listItems(node.items, isOn(node.ordered)) }),
  Dropdown: (node) => ({
    ...BOX,
    hugs: true,
    children: entriesOf(node.items).map((item) =>
      item.type === "divider" ? { name: "Divider", isShape: true, height: 1, fill: LINE } : entry(item),
    ),
  }),
  Nav(node) {
    const active = navItemsOf(node)[numberOf(node.active) ?? -1]?.label;
    const draw = (entries: unknown): Look[] =>
      entriesOf(entries).flatMap((item) => {
        if (item.type === "group") return [...words(item.label, { fontSize: 13, fill: GREY }), ...draw(item.items)];
        return item.type === "divider" ? [] : [entry(item, isOn(item.active) || item.label === active)];
      });
    return { isRow: !isOn(node.vertical), gap: 4, children: [...draw(node.items), ...draw(node.children)] };
  },
  Breadcrumb: (node) => ({
    ...LINE_UP,
    children: entriesOf(node.items).flatMap((item, index) => [
      ...words(index > 0 ? "›" : ""),
      ...words(item.label, { fontSize: 14 }),
    ]),
  }),
  Tabs(node) {
    const { tabs, active } = tabsOf(node);
    const bar = { name: "Tab bar", isRow: true, children: tabs.map((tab, index) => entry(tab, index === active)) };
    const panels = tabs.flatMap((tab, index) =>
      tab.children ? [{ name: tab.label, gap: 12, hidden: index !== active, children: inside(tab) }] : [],
    );
    return { gap: 16, children: [bar, ...panels] };
  },
};

export const lookOf = (node: Node): Look => ({ ...(lookUp(LOOKS, node.type) ?? plain({ gap: 8 }))(node), node });
