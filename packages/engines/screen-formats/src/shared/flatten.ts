import { childrenOf, type Node } from "@core/screen";
import type { Losses } from "./losses.ts";

const depthOf = (nodes: Node[]): number =>
  nodes.reduce((most, node) => Math.max(most, 1 + depthOf(childrenOf(node))), 0);

/** Unwraps the boxes that lie deeper than a target allows. `cost` is how many of its levels a box takes. */
export function flatten(nodes: Node[], levels: number, cost: (node: Node) => number, losses: Losses): Node[] {
  if (depthOf(nodes) * 4 < levels) return nodes;
  const fit = (list: Node[], left: number): Node[] =>
    list.flatMap((node): Node | Node[] => {
      if (!("children" in node) || !node.children) return node;
      // A pane stays for as long as its tabs do.
      const rest = left - cost(node);
      if (rest > 0 || (node.kind === "pane" && left > 0)) return { ...node, children: fit(node.children, rest) };
      losses.add("too-deep", node, "Boxes past the format's limit of nesting are unwrapped.");
      const text = "label" in node && node.label;
      return [...(text ? [{ id: node.id, kind: "heading", level: 4, text } as const] : []), ...fit(node.children, 0)];
    });
  return fit(nodes, levels);
}
