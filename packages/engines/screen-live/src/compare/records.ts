import { allNodes, isBox, isField, type Node } from "@core/screen";

/** Siblings of one shape, which may be a list's sample data. */
export interface Records {
  /** Nothing else has rows like these: people, or ways to one page of details. */
  areSurelyData: boolean;
  /** They are the one item that a design repeats over its data. */
  isTemplate?: boolean;
}

const DECOR = new Set<string>(["badge", "icon", "stack", "row", "divider"]);
const HOLDERS = new Set<string>(["card", "row", "stack"]);
const PARTS = new Set<string>(["table", "nav", "tabs", "form"]);

function shapeOf(node: Node): string | undefined {
  if (!HOLDERS.has(node.kind) || !isBox(node)) return undefined;
  const inner = allNodes(node.children);
  const isPart = (each: Node) => (isField(each) && each.kind !== "checkbox" && !!each.label) || PARTS.has(each.kind);
  if (inner.length > 40 || inner.some(isPart)) return undefined;
  return [node.kind, ...inner.flatMap(({ kind }) => (DECOR.has(kind) ? [] : kind))].join();
}

const destinationsOf = (node: Node) =>
  (node.actions ?? []).flatMap((action) => (action.do === "navigate" ? action.page : [])).join();

export function recordsAmong(siblings: Node[]): Map<Node, Records> {
  const byShape = new Map<string, Node[]>();
  for (const node of siblings) {
    const shape = shapeOf(node);
    if (shape) byShape.get(shape)?.push(node) ?? byShape.set(shape, [node]);
  }
  const found = new Map<Node, Records>();
  for (const [shape, nodes] of byShape) {
    if (nodes.length < 2) continue;
    const destinations = new Set(nodes.map(destinationsOf));
    const records = { areSurelyData: shape.includes("avatar") || (destinations.size === 1 && !destinations.has("")) };
    for (const node of nodes) found.set(node, records);
  }
  return found;
}
