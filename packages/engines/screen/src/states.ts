// Where a page's loading, empty and error states stand.
import { listPathOf, isBound as showsData } from "./data.ts";
import { formsOf } from "./forms.ts";
import { has, isBox, isField, isOverlay, type Node, type State } from "./model.ts";
import { allNodes, childrenOf, mapNodes, walk } from "./tree.ts";

/**
 * The nodes that loading and error stand in for: in the innermost box that has all that is bound, the run from the first
 * such child to the last. A form's buttons go with its bound fields. Overlays, bars and sidebars do not count.
 */
export function boundContent(nodes: Node[], isBound = showsData): Node[] {
  const buttons = new Set(formsOf(nodes).flatMap(({ fields, buttons }) => (fields.some(isBound) ? buttons : [])));
  const counts = (node: Node) =>
    isBound(node) || buttons.has(node) || !!node.actions?.some((each) => each.do === "add");
  const holders = new Set<Node>();
  const mark = (node: Node): boolean => {
    if (isOverlay(node) || (has(node, "region") && node.kind !== "main")) return false;
    const isHolder = childrenOf(node).map(mark).includes(true) || counts(node);
    if (isHolder) holders.add(node);
    return isHolder;
  };
  for (const node of nodes) mark(node);
  for (let list = nodes; ; ) {
    const run = list.slice(
      list.findIndex((node) => holders.has(node)),
      list.findLastIndex((node) => holders.has(node)) + 1,
    );
    const [only] = run;
    const isLine = has(only, "across") && !only.children.some((child) => has(child, "region"));
    if (!only || run.length > 1 || counts(only) || has(only, "panes") || isLine) return run;
    list = childrenOf(only);
  }
}

/** The list that the empty state stands in for: the first table, list or repeat of records, or else the first chart. */
export function firstList(nodes: Node[]): Node | undefined {
  const found: Node[] = [];
  walk(boundContent(nodes), (node) => {
    if (isOverlay(node)) return false;
    if (listPathOf(node) === undefined) return true;
    // A list that a form edits is still there to add to when it is empty.
    if (!isBox(node) || !allNodes(node.children).some((each) => isField(each) && !has(each, "tick"))) found.push(node);
    return false;
  });
  return found.find(({ kind }) => kind !== "chart") ?? found[0];
}

/** The nodes as they show in a state, whose own content is `shown`. */
export function inState(nodes: Node[], state: State, shown: Node[]): Node[] {
  const list = state === "empty" ? firstList(nodes) : undefined;
  const ids = (list ? [list] : boundContent(nodes)).filter((node) => !isOverlay(node)).map(({ id }) => id);
  const gone = new Set(ids);
  if (ids.length === 0) return [...nodes, ...shown];
  return mapNodes(nodes, (node) => (node.id === ids[0] ? shown : gone.has(node.id) ? [] : node));
}
