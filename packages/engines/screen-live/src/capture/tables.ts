import { allNodes, type Cell, cellText, has, isBox, mapNodes, type Node, type NodeOf } from "@core/screen";
import type { Losses } from "@core/screen-formats";
import { groupBy } from "../compare/items.ts";

type Table = NodeOf<"table">;

const leavesOf = (cell: Cell | undefined) => (Array.isArray(cell) ? allNodes(cell).filter((node) => !isBox(node)) : []);
const isBlank = (cell: Cell | undefined) => !cell || (Array.isArray(cell) && cell.length === 0);
/** A name for screen readers often has the row's own in it, so it comes last. */
const nameOf = (node: Node) => String(Reflect.get(node, "label") ?? Reflect.get(node, "icon") ?? node.aria);

/** The controls that most rows have in this column, if it holds nothing else. */
function controlsIn({ rows }: Table, column: number): Node[] {
  const cells = rows.map((row) => row[column]).filter((cell) => !isBlank(cell));
  const isControls = (cell: Cell | undefined) =>
    Array.isArray(cell) && leavesOf(cell).every((node) => has(node, "pressed"));
  if (!cells.every(isControls)) return [];
  const named = cells.flatMap((cell) =>
    [...groupBy(leavesOf(cell), nameOf)].flatMap(([name, nodes]) =>
      nodes.map((node, at) => ({ node, name: `${name} ${at}` })),
    ),
  );
  const common = [...groupBy(named, ({ name }) => name).values()].filter(({ length }) => length * 2 > cells.length);
  return common.flatMap((same) => {
    const [first, ...others] = same.map(({ node }) => node);
    if (!first) return [];
    // Each row's address is data.
    if (others.some(({ actions }) => JSON.stringify(actions) !== JSON.stringify(first.actions))) delete first.actions;
    if (others.some(({ aria }) => aria !== first.aria)) first.aria = String(first.aria).split(" ")[0];
    return first;
  });
}

/** The buttons at the end of every row become the table's actions. A cell can hold no field, so a tick box is drawn. */
export function liftControls(table: Table, losses: Losses): void {
  for (let column = Math.max(0, ...table.rows.map(({ length }) => length)) - 1; column > 0; column--) {
    const controls = controlsIn(table, column);
    if (controls.length === 0) break;
    table.rowActions = [...controls, ...(table.rowActions ?? [])];
    table.columns = table.columns.slice(0, column);
    table.rows = table.rows.map((row) => row.slice(0, column));
  }
  const drawn = (node: Node): Node => {
    if (!has(node, "tick")) return node;
    losses.add("stand-in", undefined, "A tick box in a table's row is drawn as an icon.");
    return { id: node.id, kind: "icon", icon: node.value ? "square-check" : "square" };
  };
  table.rows = table.rows.map((row) => row.map((cell) => (Array.isArray(cell) ? mapNodes(cell, drawn) : cell)));
}

/** Features down the side, and mostly ticks and crosses beside them, as in a table of plans. It is wording, not data. */
export function isMatrix({ rows }: Table): boolean {
  const isMark = (cell: Cell) =>
    /^([✓✔✗✘×✕]\uFE0F?|yes|no)$/iu.test(cellText(cell, String).trim()) ||
    leavesOf(cell).some((node) => node.kind === "icon" && /^(circle-)?(check|x)(-circle)?$/.test(String(node.icon)));
  const marks = rows.flatMap((row) => row.flatMap((cell, column) => (isMark(cell) ? column : [])));
  const columns = Math.max(0, ...rows.map(({ length }) => length)) - 1;
  return new Set(marks).size >= Math.max(2, columns - 1) && marks.length * 5 >= rows.length * columns;
}
