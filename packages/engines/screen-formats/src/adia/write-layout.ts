import { allNodes, type Box, has, isField, type Json, kindHas, type Node, type NodeOf, type Page } from "@core/screen";

const GAPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16];
const JUSTIFY = { start: "start", center: "center", end: "end", between: "space-between", around: "space-around" };
const BACKGROUNDS = {
  muted: "var(--a-bg-muted)",
  secondary: "var(--a-bg-muted)",
  primary: "var(--a-primary-muted)",
};
export const LINE = "1px solid var(--a-border-subtle, var(--a-border))";
/** In a row these share the room, and move to a line of their own when they would be narrower than this many rem. */
const BASES: Partial<Record<Node["kind"], number>> = {
  card: 12,
  section: 12,
  table: 20,
  chart: 16,
  placeholder: 12,
  progress: 8,
  alert: 12,
  tabs: 20,
  input: 9,
  select: 9,
  textarea: 12,
  slider: 9,
  form: 16,
};

export const gapOf = (pixels: number) => String(GAPS.findLast((step) => step * 4 <= pixels + 1) ?? 0);

/** The kit's `align` on a column also aligns all the text inside it, which suits a message and not a form or a card. */
const alignsBoxesOnly = ({ kind, align, children }: Box) =>
  (align === "center" || align === "end") &&
  !kindHas(kind, "across") &&
  allNodes(children).some((each) => isField(each) || each.kind === "card" || has(each, "records"));

export function flowOf(box: Box, usual: number, style?: string): Json {
  const { gap, align, justify } = box;
  const flow = { gap: gapOf(gap ?? usual), align, justify: justify && JUSTIFY[justify], style };
  if (!alignsBoxesOnly(box)) return flow;
  return { ...flow, align: undefined, style: [style, `align-items: ${align}`].filter(Boolean).join("; ") };
}

/** A few links side by side, each with an icon, as at the foot of a phone's screen. */
export const isTabBar = (node: Node) =>
  node.kind === "nav" && !node.vertical && node.entries.length <= 5 && node.entries.every(({ icon }) => icon);

/** The `flex` of a row's child. Its basis is what makes the row wrap on a phone. */
export function flexOf(node: Node, isBesideSidebar: boolean): string | undefined {
  const { span, grow, kind, width } = node;
  if (kind === "sidebar") return `1 1 ${typeof width === "number" ? width : 224}px`;
  if (isBesideSidebar) return "999 1 30rem";
  if (isTabBar(node)) return "1 1 auto";
  const wide = span && (span.xl ?? span.lg ?? span.md ?? span.sm ?? span.base);
  if (wide) return `${wide} 1 ${wide * (span.base === wide ? 1 : 3.5)}rem`;
  if (grow) return `${grow} 1 ${BASES[kind] ?? 0}rem`;
  if (typeof width === "number") return `0 1 ${width}px`;
  if (kind === "button" || kind === "badge" || kind === "avatar" || kind === "icon")
    return width === "full" ? "1 1 0" : "none";
  return BASES[kind] || kind === "main" || width === "full" ? `1 1 ${BASES[kind] ?? 0}rem` : undefined;
}

/** Whether a row has anything that takes a line of its own on a phone. */
export const wrapsOnPhones = (children: Node[]) =>
  children.some(
    ({ kind, span, grow }) =>
      kind === "sidebar" || span || kind in BASES || (!grow && (kind === "row" || kind === "nav" || kind === "button")),
  );

export function columnsOf({ columns = 2, children }: NodeOf<"grid">): Json {
  if (columns > 6) return { columns: "auto-fit", minColumnWidth: "7rem" };
  const isFigure = (node?: Node): boolean =>
    node?.kind === "stat" || (node?.kind === "card" && node.children.length === 1 && isFigure(node.children[0]));
  const phone = columns > 1 && children.every(isFigure) ? 2 : 1;
  return {
    columns: columns === phone ? String(phone) : columns > 3 ? `${phone} 2@sm ${columns}@lg` : `${phone} ${columns}@md`,
  };
}

const WIDEST_PHONE = 480;

/** A phone's screen stays as narrow as one. Centring is not the kit's `align`, which would also centre every label. */
export function pageStyleOf({ centered, width }: Page): string | undefined {
  const isPhone = width !== undefined && width <= WIDEST_PHONE;
  const style = [centered && "align-items: center", isPhone && `max-width: ${WIDEST_PHONE}px; margin-inline: auto`];
  return style.filter(Boolean).join("; ") || undefined;
}

/** The inline style for a node's size and frame. The kit has no properties for these. */
export function styleOf(node: Node, isInRow: boolean): string[] {
  const { width, maxWidth, padding, kind } = node;
  const style: string[] = [];
  const most = typeof width === "number" && !isInRow && kind !== "image" && kind !== "dialog" ? width : maxWidth;
  if (most !== undefined) style.push(`max-width: ${most}px`, ...(isInRow ? [] : ["width: 100%"]));
  // A row is as wide as its children's widths, not their bases, so without this it wraps with room to spare.
  if (typeof width === "number" && isInRow && isField(node)) style.push(`width: ${width}px`);
  if (kind === "card" || kind === "dialog" || !("children" in node) || kind === "foreign") return style;
  if (padding) style.push(`padding: min(${padding}px, 4vw)`);
  if (node.background) style.push(`background: ${BACKGROUNDS[node.background]}`);
  if (node.border && (kind === "main" || !kindHas(kind, "region"))) style.push(`border: ${LINE}`, "border-radius: 8px");
  else if (node.background && padding && kind === "stack") style.push("border-radius: 8px");
  if (node.scroll && kind === "row") style.push("overflow-x: auto");
  return style;
}
