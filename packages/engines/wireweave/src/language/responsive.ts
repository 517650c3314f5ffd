import { pageSize } from "./measures.ts";
import type { Element, Node } from "./tree.ts";
import { numberOf } from "./values.ts";

/** The page width from which each of a column's spans holds. */
export const BREAKPOINTS = { xl: 1200, lg: 992, md: 768, sm: 0 };
const SPANS = Object.entries(BREAKPOINTS);
/** Below this, a sidebar of the usual width leaves its main no room. */
const ROOM_FOR_SIDEBAR = 640;

const responds = (node: Node) => node.type === "Col" && SPANS.some(([name]) => numberOf(node[name]) !== undefined);

function spanAt(column: Node, width: number): number {
  const plain = numberOf(column.span);
  const [name] = SPANS.find(([each, from]) => width >= from && numberOf(column[each]) !== undefined) ?? [];
  // `span=3 sm=12` means a quarter, but on a phone.
  if (!name || (name === "sm" && width >= BREAKPOINTS.md && plain !== undefined)) return plain ?? 12;
  return numberOf(column[name]) ?? 12;
}

export const stacksSidebar = (children: Node[], width: number) =>
  width < ROOM_FOR_SIDEBAR && children.some(({ type, w }) => type === "Sidebar" && w === undefined);

/** The page with each column's `span` as it is at the page's width. A row of such columns wraps. */
export function atItsWidth(page: Element): Element {
  const { width } = pageSize(page);
  const settle = (node: Node): Node => {
    const children = node.children?.map(settle);
    const wraps = node.type === "Row" && node.wrap === undefined && children?.some(responds);
    if (!wraps && !responds(node) && !children?.some((child, at) => child !== node.children?.[at])) return node;
    return { ...node, children, ...(wraps && { wrap: true }), ...(responds(node) && { span: spanAt(node, width) }) };
  };
  return settle(page) as Element;
}
