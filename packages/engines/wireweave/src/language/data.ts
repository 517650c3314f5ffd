// The syntax for data: paths, states, and what a table follows.
import type { Element, Node } from "./tree.ts";
import { entriesOf, listOf, textOf } from "./values.ts";

export const STATE_NAMES = ["loading", "empty", "error"] as const;
export const PATH_ATTRIBUTES = new Set(["bind", "each", "when"]);

/** Names joined by dots. Inside `each`, a leading slash starts at the top of the data again. */
export const isPath = (text: string) => /^\/?[^\s./]+(\.[^\s./]+)*$/.test(text);

/** By element, the attribute that holds the sample of what it binds. */
// biome-ignore format: a word list
export const SAMPLE_FIELDS: Record<string, string> = {
  Text: "content", Title: "content", Link: "content", Button: "content", Badge: "content", Alert: "content", Toast: "content",
  Card: "title", Section: "title", Modal: "title", Drawer: "title", Avatar: "name", Image: "src", Progress: "value",
  Input: "value", Textarea: "value", Select: "value", Slider: "value", Checkbox: "checked", Switch: "checked",
};

/** A node and all that it holds, each before its children. */
export function within(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children ?? []) within(child, found);
  return found;
}

/** A page's states. Its own come after those of its layout, and so replace them. */
export function statesOf(page: Node): Element[] {
  const states = (nodes: Node[]) => nodes.filter(({ type }) => type === "State") as Element[];
  const all = within(page);
  const own = states(all.filter(({ inSlot }) => inSlot).flatMap((node) => within(node)));
  const byName = new Map([...states(all), ...own].map((state) => [state.name, state]));
  return STATE_NAMES.flatMap((name) => byName.get(name) ?? []);
}

/** The controls that stand in every row of a table. */
export const rowActionsOf = (table: Node): Node[] => (table.children ?? []).flatMap(({ children }) => children ?? []);

/** The menus among a table's row actions that no control there opens. Each has a button of its own. */
export function rowMenusOf(table: Node): Node[] {
  const controls = rowActionsOf(table).flatMap((node) => within(node));
  const opened = new Set(controls.flatMap(({ opens, toggles }) => [opens, toggles].map(textOf)));
  return controls.filter(({ type, id }) => type === "Dropdown" && (id === undefined || !opened.has(textOf(id))));
}

const folded = (name: unknown) =>
  textOf(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The index of the column that a field with this name filters, or -1. */
export function filteredColumn(table: Node, name: string): number {
  const keys = listOf(table.keys);
  return entriesOf(table.columns).findIndex(({ label }, at) => folded(keys[at] ?? label) === folded(name));
}
