// A dialog, a popover, a pane and a tooltip have a fixed form, so what the design says of their content goes to a column in them.
import { type Box, defined, type Kind, type Node } from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";
import { leaveOut } from "./held.ts";
import { gapOf } from "./measure.ts";

const FLOW = "repeat gap align justify background scroll height";
const MOVED: Partial<Record<Kind, string>> = {
  dialog: FLOW,
  popover: FLOW,
  pane: `${FLOW} border padding width maxWidth aria`,
  tooltip: `${FLOW} border padding`,
};

export function withContentColumn(node: Box, losses: Losses): Node {
  const given = MOVED[node.kind]?.split(" ").filter((name) => (Reflect.get(node, name) ?? false) !== false) ?? [];
  if (given.length === 0) return node;
  const rest = { ...node, ...Object.fromEntries(given.map((name) => [name, undefined])) };
  if (rest.kind === "pane") rest.label ??= node.aria;
  // With no children it is an icon.
  if (node.kind === "tooltip" && node.children.length === 0) {
    leaveOut(node, given.join(" "), losses);
    return rest;
  }
  const moved = Object.fromEntries(given.map((name) => [name, Reflect.get(node, name)]));
  const column = { id: `${node.id} items`, kind: "stack", place: node.place, gap: gapOf(node), ...moved };
  return { ...rest, children: [defined({ ...column, children: node.children }) as Node] };
}
