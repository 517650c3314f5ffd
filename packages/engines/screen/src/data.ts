// What a screen says about its data: which nodes show it, and under which keys.
import { pointerKeys } from "@core/json";
import { has, isBox, type Node, type NodeOf, type NodeWith } from "./model.ts";
import { camel, Names } from "./names.ts";
import type { Condition } from "./parts.ts";
import { absolute, valueAt } from "./pointer.ts";
import { actionsIn, allEntries, allNodes, nodesIn } from "./tree.ts";
import { isBinding, isCall, type Json } from "./values.ts";

export const isDynamic = (value: unknown) => isBinding(value) || isCall(value);

/** The path of the list whose items a node shows, or whose item it is opened from. */
export function listPathOf(node: Node): string | undefined {
  if (has(node, "records")) return node.path;
  return (isBox(node) ? node.repeat?.path : undefined) ?? (has(node, "panel") ? node.item?.path : undefined);
}

/** Whether the node itself, apart from those in it, shows data or depends on it. */
export function isBound(node: Node): boolean {
  if (node.when || listPathOf(node) !== undefined || Object.values(node).some(isDynamic)) return true;
  const members = has(node, "entries") ? allEntries(node.entries) : has(node, "choice") ? node.options : [];
  return members.some((member) => Object.values(member).some(isDynamic));
}

/**
 * Visits every node with its scope, the path at which its relative paths start. That is the first item of the list
 * around it, and "" outside any. A node's own `when`, `repeat` and `path` are outside its own list; a dialog's label is inside.
 */
export function walkScoped(nodes: Node[], visit: (node: Node, scope: string) => void, outer = ""): void {
  for (const node of nodes) {
    const scope = has(node, "panel") && node.item ? `${absolute(node.item.path, outer)}/0` : outer;
    visit(node, scope);
    const list = isBox(node) ? node.repeat?.path : node.kind === "table" ? node.path : undefined;
    walkScoped(nodesIn(node), visit, list === undefined ? scope : `${absolute(list, scope)}/0`);
  }
}

export function holds({ path, is, not }: Condition, data: Json | undefined, scope = ""): boolean {
  const now = valueAt(data, absolute(path, scope));
  return is !== undefined ? String(now) === is : not ? !not.includes(String(now)) : !!now;
}

/** Where a row keeps each of its cells: the column's key, or else its label in camel case. */
export function columnKeys({ columns, rows }: Pick<NodeOf<"table">, "columns" | "rows">): string[] {
  const names = new Names(
    columns.flatMap(({ key }) => key ?? []),
    "",
  );
  const length = rows.reduce((most, row) => Math.max(most, row.length), columns.length);
  return Array.from({ length }, (_, at) => columns[at]?.key ?? names.take(camel(columns[at]?.label ?? "") || "column"));
}

/** A chart's points as records, under `label` and one key for each series. */
export function chartRecords({ labels, series }: Pick<NodeOf<"chart">, "labels" | "series">) {
  const names = new Names(["label"], "");
  const keys = series.map(({ name }) => names.take(name?.replace(/[,/~]/g, " ") || "value"));
  const length = series.reduce((most, { values }) => Math.max(most, values.length), labels.length);
  const rows = Array.from(
    { length },
    (_, at): Record<string, string | number> => ({
      label: labels[at] ?? String(at + 1),
      ...Object.fromEntries(keys.map((key, index) => [key, series[index]?.values[at] ?? 0])),
    }),
  );
  return { keys, rows };
}

/** The names in a route such as `/invoices/:number`. */
export const routeParameters = (route = ""): string[] =>
  route.split("/").flatMap((part) => (part.startsWith(":") ? part.slice(1) : []));

/** The absolute path of what fills a route's parameter: that key of the item at `scope`, of an item around it, or of the data. */
export function parameterPath(name: string, data: Json | undefined, scope = ""): string | undefined {
  const parts = scope.split("/");
  const holders = parts.map((_, at) => parts.slice(0, parts.length - at).join("/"));
  const records = Object.keys(data ?? {}).map((key) => `/${key}`);
  return [...holders, ...records].map((path) => `${path}/${name}`).find((path) => valueAt(data, path) !== undefined);
}

/** The first key of an absolute path. */
export const topKey = (path: string) => pointerKeys(path)[0] ?? "";

/** Gives `item` to each dialog, popover and menu that stands outside a list and is opened from its items. */
export function linkItems(nodes: Node[]): void {
  const loose = new Map<string, NodeWith<"panel">>();
  walkScoped(nodes, (node, scope) => {
    if (has(node, "panel") && !scope) loose.set(node.id, node);
  });
  // One such dialog may open another.
  for (let before = -1; loose.size > 0 && loose.size !== before; ) {
    before = loose.size;
    walkScoped(nodes, (node, scope) => {
      for (const action of scope ? actionsIn(node) : []) {
        const opened = action.do === "open" || action.do === "toggle" ? loose.get(action.target) : undefined;
        if (opened && loose.delete(opened.id)) opened.item = { path: scope.slice(0, -2) };
      }
    });
  }
}

/** The menus among a table's row actions that no control there opens. */
export function rowMenus({ rowActions = [] }: NodeOf<"table">): Node[] {
  const controls = allNodes(rowActions);
  const opened = new Set(controls.flatMap(actionsIn).map((action) => "target" in action && action.target));
  return controls.filter(({ kind, id }) => kind === "menu" && !opened.has(id));
}
