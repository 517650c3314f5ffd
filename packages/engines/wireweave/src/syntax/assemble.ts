import type { Spec } from "../language/elements.ts";
import type { Node } from "../language/tree.ts";
import { listOf } from "../language/values.ts";

const MENU_DIVIDERS = new Set(["---", "-", "divider"]);

function menuItem(item: unknown): unknown {
  if (typeof item !== "string") return item;
  return MENU_DIVIDERS.has(item) ? { type: "divider" } : { label: item };
}

/** Puts an element's array and block where the tree keeps them. Where both were written, both are kept. */
export function assemble(spec: Spec, node: Node, array: unknown[] | undefined, block: Node[] = []): void {
  const written = array ?? [];
  switch (spec.block) {
    case undefined:
      if (spec.arrayField) node.items = written;
      return;
    case "table": {
      const cells = (type: string) => block.filter((entry) => entry.type === type).map((entry) => listOf(entry.items));
      node.columns = [...listOf(written[0]), ...cells("columns").flat()];
      node.rows = [...written.slice(1), ...cells("row"), ...(Array.isArray(node.rows) ? node.rows : [])];
      const actions = block.filter((entry) => entry.type === "actions");
      if (actions.length > 0) node.children = actions;
      return;
    }
    case "list":
      if (spec.isEntry) node.children = block;
      else node.items = [...written, ...block, ...listOf(node.items)];
      return;
    case "dropdown":
      node.items = [...written.map(menuItem), ...block, ...listOf(node.items)];
      return;
    case "group":
      node.items = block;
      return;
    default:
      if (spec.arrayField) node[spec.arrayField] ??= written;
      if (spec.block !== "empty") node.children = block;
  }
}
