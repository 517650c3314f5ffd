import { quote, type Report } from "../issues.ts";
import type { Node, Surface } from "./surface.ts";

const ON_PATH = 0;

/** Reports each cycle below the given components once, and gives the height of every tree walked. */
export function findCycles(surface: Surface, starts: Iterable<string>, report: Report): Map<string, number> {
  const heights = new Map<string, number>();
  const stack: { node: Node; next: number; tallest: number }[] = [];
  const enter = (id: string) => {
    const node = surface.nodes.get(id);
    if (!node) return;
    heights.set(id, ON_PATH);
    surface.searchBudget -= 1 + node.references.length;
    stack.push({ node, next: 0, tallest: 0 });
  };

  for (const start of starts) {
    if (!heights.has(start)) enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { node } = top;
      const reference = node.references[top.next++];
      if (!reference) {
        heights.set(node.component.id, top.tallest + 1);
        stack.pop();
        const parent = stack.at(-1);
        if (parent) parent.tallest = Math.max(parent.tallest, top.tallest + 1);
        continue;
      }
      const height = heights.get(reference.id);
      if (height === undefined) enter(reference.id);
      else if (height !== ON_PATH) top.tallest = Math.max(top.tallest, height);
      else if (!surface.reportedCycles.has(reference)) {
        surface.reportedCycles.add(reference);
        const { id } = node.component;
        const isSelf = reference.id === id;
        report.errors.push({
          code: isSelf ? "self-reference" : "cycle",
          message: isSelf
            ? `${quote(id)} contains itself.`
            : `${quote(id)} contains ${quote(reference.id)}, which already contains ${quote(id)}.`,
          ...surface.place(node, reference.at),
          hint: "Remove this reference, or point it at another component.",
        });
      }
    }
  }
  return heights;
}
