export interface Position {
  offset: number;
  line: number;
  column: number;
}
export interface Span {
  start: Position;
  end: Position;
}

/** Named values. Any attribute may hold any kind of value, so readers go through `values.ts`. */
export interface Fields {
  [name: string]: unknown;
}

/** An element, or an entry of a block. Entries have no `loc`, and a tab has no `type`. */
export interface Node extends Fields {
  type?: string;
  children?: Node[];
  loc?: Span;
  /** On a page's own children, where they stand in the slot of its layout. */
  inSlot?: true;
  /** On each root element that a `use` gave. `call` is unique to that use; the outermost use wins. */
  fromComponent?: { name: string; call: number };
}
export interface Element extends Node {
  type: string;
  loc: Span;
}
export interface Document {
  type: "Document";
  children: Element[];
  loc: Span;
}

/** An element with its place in the tree. */
export interface Visit {
  node: Element;
  path: string;
  /** A page is 0. */
  depth: number;
  parent: Visit | undefined;
  /** With the content of tab panels, and without the entries of a nav. */
  children: Visit[];
}

export const isElement = (node: Node): node is Element => node.loc !== undefined;

/** Every element, depth first. */
export function visitAll(document: Document): Visit[] {
  const visits: Visit[] = [];
  const enter = (nodes: Node[], prefix: string, parent: Visit | undefined) => {
    nodes.forEach((node, index) => {
      const path = `${prefix}[${index}]`;
      let holder = parent;
      if (isElement(node)) {
        holder = { node, path, depth: parent ? parent.depth + 1 : 0, parent, children: [] };
        parent?.children.push(holder);
        visits.push(holder);
      }
      if (node.children) enter(node.children, `${path}.children`, holder);
    });
  };
  enter(document.children, "pages", undefined);
  return visits;
}

export function countNodes(nodes: Node[] = []): number {
  let count = nodes.length;
  for (const node of nodes) if (node.children) count += countNodes(node.children);
  return count;
}

export const isAttribute = (key: string) =>
  key !== "type" && key !== "children" && key !== "loc" && key !== "inSlot" && key !== "fromComponent";

export const attributesOf = (node: Node): Fields =>
  Object.fromEntries(Object.entries(node).filter(([key]) => isAttribute(key)));
