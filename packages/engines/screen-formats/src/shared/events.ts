// Rows and repeats, for the formats whose host does the work when an event tells it to.
import {
  type Action,
  absolute,
  actionsIn,
  allNodes,
  type Entry,
  has,
  isBox,
  isObject,
  type Json,
  mapNodes,
  type Node,
  pathTo,
  rowMenus,
  valueAt,
  walkScoped,
} from "@core/screen";
import type { Losses } from "./losses.ts";

/** Every value of the item at `scope`, as bindings. */
export function itemPayload(data: Json | undefined, scope: string): Json | undefined {
  const item = scope && valueAt(data, scope);
  if (!isObject(item)) return undefined;
  return Object.fromEntries(Object.keys(item).map((key) => [key, { path: pathTo(key).slice(1) }]));
}

/** A node with each of its actions, and those of its entries and links, replaced by what `change` gives. */
export function withActions(node: Node, change: (action: Action) => Action): Node {
  const entries = (list: Entry[]): Entry[] =>
    list.map((each) => ({
      ...each,
      actions: each.actions?.map(change),
      entries: each.entries && entries(each.entries),
    }));
  const next = { ...node, actions: node.actions?.map(change) };
  if (has(next, "entries")) next.entries = entries(next.entries);
  if (next.kind === "text" && next.links)
    next.links = next.links.map((link) => ({ ...link, actions: link.actions.map(change) }));
  return next;
}

/** Gives each row menu the button that opens it. */
export function withMenuButtons(nodes: Node[]): Node[] {
  const menus = new Set(
    allNodes(nodes).flatMap((node) => (node.kind === "table" ? rowMenus(node).map(({ id }) => id) : [])),
  );
  if (menus.size === 0) return nodes;
  return mapNodes(nodes, (node) => {
    if (!menus.has(node.id)) return node;
    const { id, aria = "Actions", place, when } = node;
    const actions: Action[] = [{ do: "toggle", target: id }];
    return [
      { id: `${id}-button`, kind: "button", icon: "ellipsis", variant: "ghost", aria, actions, place, when },
      node,
    ];
  });
}

/** Adding, removing and retrying become events, and an event in an item carries that item. */
export function withEvents(nodes: Node[], data: Json | undefined, losses: Losses): Node[] {
  const [scopes, lists] = [new Map<string, string>(), new Map<string, string>()];
  let isNeeded = false;
  walkScoped(nodes, (node, scope) => {
    if (isBox(node) && node.repeat) lists.set(node.id, absolute(node.repeat.path, scope));
    if (scope) scopes.set(node.id, scope);
    isNeeded ||= !!scope || (node.kind === "table" && !!node.rowActions) || actionsIn(node).some(isListAction);
  });
  if (!isNeeded) return nodes;
  return mapNodes(withMenuButtons(nodes), (node) =>
    withActions(node, (action) => {
      // A2UI's own events say all that they carry.
      const item = node.foreign?.format === "a2ui" ? undefined : itemPayload(data, scopes.get(node.id) ?? "");
      if (action.do === "event") return action.payload || !item ? action : { ...action, payload: item };
      if (!isListAction(action)) return action;
      losses.add("action", node, `"${action.do}" is an event of that name, and its host changes the data.`);
      const payload = action.do === "add" ? { list: lists.get(action.target) } : action.do === "remove" && item;
      return { do: "event", name: action.do, ...(payload && { payload }) };
    }),
  );
}

export const isListAction = (action: Action): action is Extract<Action, { do: "add" | "remove" | "retry" }> =>
  action.do === "add" || action.do === "remove" || action.do === "retry";
