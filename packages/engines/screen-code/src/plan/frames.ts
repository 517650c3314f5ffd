// A page's outline: one main, and what floats over it.
import { allNodes, has, mapNodes, type Node } from "@core/screen";
import { contains } from "./notes.ts";

/** What floats over a page, taken out of it. A dialog inside a form would send that form too. */
export function withoutFloating(given: Node[]): { nodes: Node[]; floating: Node[] } {
  const floating: Node[] = [];
  const nodes = mapNodes(given, (node) => {
    if (node.kind !== "dialog" && node.kind !== "toast") return node;
    floating.push(node);
    return [];
  });
  return { nodes, floating };
}

/** Puts what lies loose between the bars in a main, or, where there is one, in a padded column. */
export function withMain(nodes: Node[], hasMain: boolean, padding: number): Node[] {
  const isFrame = (node: Node) =>
    (has(node, "region") && node.kind !== "main") ||
    contains([node], "main", "sidebar") ||
    (hasMain && contains([node], "slot"));
  const framed: Node[] = [];
  let loose: Node[] | undefined;
  let needsMain = !hasMain && !contains(nodes, "main");
  for (const node of nodes) {
    if (isFrame(node)) {
      framed.push(node);
      loose = undefined;
    } else if (loose) loose.push(node);
    else {
      loose = [node];
      framed.push({ id: `${node.id} content`, kind: needsMain ? "main" : "stack", padding, gap: 16, children: loose });
      needsMain = false;
    }
  }
  for (const extra of allNodes(framed)
    .filter((node) => node.kind === "main")
    .slice(1))
    Object.assign(extra, { kind: "stack", grow: 1, padding: extra.padding ?? 16 });
  const at = framed.findIndex(({ kind }) => kind === "sidebar");
  if (at < 0) return framed;
  const isBeside = (node?: Node) => !!node && node.kind !== "header" && node.kind !== "footer";
  let [from, to] = [at, at + 1];
  while (isBeside(framed[from - 1])) from--;
  while (isBeside(framed[to])) to++;
  return framed.toSpliced(from, to - from, {
    id: `${framed[at]?.id} shell`,
    kind: "row",
    children: framed.slice(from, to),
  });
}
