import type { Cell, Node, Page, Screen } from "./model.ts";
import type { Action, Entry } from "./parts.ts";
import type { Words } from "./values.ts";

const NONE: Node[] = [];

export const childrenOf = (node: Node): Node[] => ("children" in node && node.children) || NONE;

/** Its children, and the nodes in its cells, its rows' actions or its stand-in. */
export function nodesIn(node: Node): Node[] {
  if (node.kind === "table") {
    const found: Node[] = [];
    for (const row of node.rows) for (const cell of row) if (Array.isArray(cell)) found.push(...cell);
    return node.rowActions ? found.concat(node.rowActions) : found;
  }
  return node.kind === "foreign" && node.standIn ? [...node.standIn, ...childrenOf(node)] : childrenOf(node);
}

/** Visits every node, each before those that it holds. Returning false skips those. */
export function walk(nodes: Node[], visit: (node: Node, parent?: Node) => unknown, parent?: Node): void {
  for (const node of nodes) {
    const inner = visit(node, parent) === false ? NONE : nodesIn(node);
    if (inner.length > 0) walk(inner, visit, node);
  }
}

export function allNodes(nodes: Node[]): Node[] {
  const found: Node[] = [];
  walk(nodes, (node) => void found.push(node));
  return found;
}

/** A copy of a node in which each list of nodes that it holds is what `change` gives. */
export function withNodes<Each extends Node>(node: Each, change: (nodes: Node[]) => Node[]): Each {
  const given: Node = node;
  if (given.kind === "table") {
    const rows = given.rows.map((row) => row.map((cell) => (Array.isArray(cell) ? change(cell) : cell)));
    return { ...node, rows, ...(given.rowActions && { rowActions: change(given.rowActions) }) };
  }
  const standing = given.kind === "foreign" && given.standIn ? { ...node, standIn: change(given.standIn) } : node;
  return "children" in given && given.children ? { ...standing, children: change(given.children) } : standing;
}

/** A copy in which each node, those that it holds done first, is replaced by what `change` gives. */
export function mapNodes(nodes: Node[], change: (node: Node) => Node | Node[]): Node[] {
  return nodes.flatMap((node) => change(withNodes(node, (inner) => mapNodes(inner, change))));
}

/** A page's own nodes and those of its states. */
export const nodesOfPage = ({ children, states }: Page): Node[] =>
  states ? children.concat(...Object.values(states)) : children;

/** A page's nodes, inside its layout if it has one. There, an entry that leads to this page is the current one. */
export function contentOf({ layouts }: Screen, page: Page): Node[] {
  const layout = layouts?.find(({ id }) => id === page.layout);
  if (!layout) return page.children;
  const leadsHere = ({ actions }: Entry) => !!actions?.some((each) => each.do === "navigate" && each.page === page.id);
  const marked = (entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, current: leadsHere(entry), entries: entry.entries && marked(entry.entries) }));
  return mapNodes(layout.children, (node) => {
    if (node.kind === "slot") return page.children;
    return node.kind === "nav" && allEntries(node.entries).some(leadsHere)
      ? { ...node, entries: marked(node.entries) }
      : node;
  });
}

export const allEntries = (entries: Entry[] = []): Entry[] =>
  entries.flatMap((entry) => [entry, ...allEntries(entry.entries)]);

/** The actions of a node, and of its entries and its inline links. */
export function actionsIn(node: Node): Action[] {
  const inner = "entries" in node ? allEntries(node.entries) : node.kind === "text" ? node.links : undefined;
  if (!inner) return node.actions ?? [];
  return [...(node.actions ?? []), ...inner.flatMap(({ actions }) => actions ?? [])];
}

/** The words that name a node. */
export function labelOf(node: Node): Words | undefined {
  if (node.kind === "image") return node.alt ?? node.aria;
  return ("text" in node ? node.text : "label" in node ? node.label : undefined) || node.aria;
}

/** The words that a node shows itself, in reading order, without those of the nodes in it. */
export function wordsOf(node: Node): Words[] {
  const own = node as unknown as Partial<Record<string, Words>>;
  const shown: (Words | number | undefined)[] = [own.label, own.text, own.description, own.alt];
  if (node.kind === "stat") shown.push(node.value, node.change);
  shown.push(own.caption, own.placeholder, own.hint, own.error);
  const lists: (Words | number | undefined)[][] = [shown];
  if ("entries" in node) lists.push(allEntries(node.entries).map(({ label }) => label));
  if ("options" in node) lists.push(node.options.map(({ label }) => label));
  if (node.kind === "chart") lists.push(node.labels);
  if (node.kind === "table") {
    lists.push(node.columns.map(({ label }) => label));
    for (const row of node.rows) lists.push(row.map((cell) => (Array.isArray(cell) ? undefined : cell)));
  }
  return lists.flat().flatMap((each) => (typeof each === "number" ? String(each) : each || []));
}

/** A cell as plain words. `text` gives those of a binding or a call. */
export function cellText(cell: Cell | undefined, text: (words: Words) => string): string {
  if (!Array.isArray(cell)) return String(cell ?? "");
  return allNodes(cell).flatMap(wordsOf).map(text).join(" ");
}
