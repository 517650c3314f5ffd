import { UserError } from "@core/diagnostics";
import {
  type Action,
  absolute,
  allNodes,
  type Condition,
  type Entry,
  has,
  holds,
  isBinding,
  isBox,
  isCall,
  isDynamic,
  isField,
  isObject,
  type Json,
  LIMITS,
  lastKey,
  Names,
  type Node,
  valueAt,
  walk,
  withNodes,
} from "@core/screen";
import type { Losses } from "./losses.ts";
import { Budget, sizeOf } from "./size.ts";

/** What a target can keep. By default, nothing. Each is asked with an absolute path. */
export interface Settling {
  keeps?(path: string, node: Node, key: string): boolean;
  keepsCalls?: boolean;
  keepsRepeat?(path: string, node: Node): boolean;
  /** `isInList` says that it stands in a repeat that is kept, or in a table's row. */
  keepsCondition?(condition: Condition, holder: Node | Entry, isInList: boolean): boolean;
  most?: number;
}

export type Evaluate = (value: unknown, data: Json, scope: string) => unknown;
const STRUCTURE = new Set(["repeat", "item", "when", "foreign"]);

interface Scope {
  /** The item at which relative paths start. */
  path: string;
  /** Whether the target runs this list itself, so that paths stay relative, and `path` is only its first item. */
  isKept: boolean;
  /** New ids, in a copy of a repeat's children. */
  ids?: Map<string, string>;
}

function survey(nodes: Node[]): { isDynamic: boolean; hasCalls: boolean } {
  const found = { isDynamic: false, hasCalls: false };
  const look = (holder: object) => {
    for (const key in holder) {
      const value = Reflect.get(holder, key);
      if (typeof value !== "object" || key === "foreign" || key === "children") continue;
      found.isDynamic ||= isDynamic(value);
      found.hasCalls ||= isCall(value);
      if (key === "entries" || key === "options" || key === "actions") for (const each of value ?? []) look(each);
      else if (key === "payload") look(value);
    }
  };
  walk(nodes, look);
  return found;
}

/** Nodes as they show now, but for the bindings, repeats and conditions that the target keeps. Paths become absolute outside a kept list. */
export async function settle(nodes: Node[], data: Json = {}, losses: Losses, settling: Settling = {}): Promise<Node[]> {
  const found = survey(nodes);
  if (!found.isDynamic) return nodes;
  const { keeps, keepsCalls, keepsRepeat, keepsCondition, most = LIMITS.nodes } = settling;
  // The functions bring a date library, which few screens need.
  const evaluate: Evaluate | undefined =
    found.hasCalls && !keepsCalls ? (await import("./evaluate.ts")).evaluate : undefined;
  const names = new Names(allNodes(nodes).map(({ id }) => id));
  const budget = new Budget();
  let count = 0;
  const kept = (path: string, scope: Scope) =>
    scope.isKept || (!scope.path && keepsCalls) ? path : absolute(path, scope.path);

  function settled(value: unknown, node: Node, key: string, scope: Scope): unknown {
    if (!isDynamic(value) || (keepsCalls && isCall(value))) return value;
    const path = isBinding(value) ? absolute(value.path, scope.path) : undefined;
    if (path && isBinding(value) && keeps?.(path, node, key)) return { path: kept(value.path, scope) };
    losses.add(
      path ? "binding" : "function",
      node,
      path
        ? "A binding is written as the value that it has now."
        : `The function ${Object(value).call} is written as what it gives now.`,
    );
    const now = path ? valueAt(data, path) : evaluate?.(value, data, scope.path);
    if (key === "value" && (isField(node) || node.kind === "progress"))
      return (Array.isArray(now) && node.kind !== "checklist" ? now[0] : now) ?? undefined;
    if (now === undefined || now === null) return keeps || !path || key === "src" ? "" : `{${lastKey(path)}}`;
    return typeof now === "object" ? JSON.stringify(now) : String(now);
  }

  /** The holder with the condition that the target keeps, or without one. Nothing, if it does not show now. */
  function shown<Holder extends Node | Entry>(holder: Holder, node: Node, scope: Scope): Holder | undefined {
    const { when } = holder;
    if (!when) return holder;
    if (keepsCondition?.({ ...when, path: absolute(when.path, scope.path) }, holder, scope.isKept))
      return { ...holder, when: { ...when, path: kept(when.path, scope) } };
    losses.add(
      "condition",
      node,
      scope.isKept
        ? "What shows only for some items of a list is shown for all."
        : "What shows only on a condition is shown or left out as the data is now.",
    );
    return scope.isKept || holds(when, data, scope.path) ? { ...holder, when: undefined } : undefined;
  }

  function copyOf(node: Node, outer: Scope): Node {
    if (++count > most)
      throw new UserError("TOO_LARGE", `With its repeats written out, the screen has more than ${most} nodes.`);
    const item = has(node, "panel") && node.item && absolute(node.item.path, outer.path);
    const scope = item ? { ...outer, path: `${item}/0`, isKept: !!keepsRepeat?.(item, node) } : outer;
    const fill = <Holder extends object>(holder: Holder): Holder =>
      Object.fromEntries(
        Object.entries(holder).map(([key, value]) => [
          key,
          STRUCTURE.has(key) ? value : settled(value, node, key, scope),
        ]),
      ) as Holder;
    const act = (action: Action): Action => {
      if ("target" in action && action.target)
        return { ...action, target: scope.ids?.get(action.target) ?? action.target };
      if (!("payload" in action) || !action.payload) return fill(action);
      const values = Object.entries(action.payload).map(([key, value]) => [
        key,
        isBinding(value)
          ? { path: kept(value.path, scope) }
          : isObject(value)
            ? settled(value, node, key, scope)
            : value,
      ]);
      return { ...action, payload: Object.fromEntries(values) };
    };
    const entries = (list: Entry[]): Entry[] =>
      list
        .flatMap((each) => shown(each, node, scope) ?? [])
        .map((each) => ({
          ...fill(each),
          actions: each.actions?.map(act),
          entries: each.entries && entries(each.entries),
        }));

    const next = { ...fill(node), id: scope.ids?.get(node.id) ?? node.id, actions: node.actions?.map(act) };
    if (isField(next) && isField(node) && isBinding(node.value) && !isBinding(next.value))
      next.name ??= lastKey(node.value.path) || undefined;
    if ("entries" in next) next.entries = entries(next.entries);
    if ("options" in next) next.options = next.options.map(fill);
    if (has(next, "records") && next.path) next.path = kept(next.path, scope);
    budget.spend(sizeOf(next));
    if (next.kind === "table" && next.path)
      return withNodes(next, (inner) =>
        copy(inner, { ...scope, path: `${absolute(next.path ?? "", scope.path)}/0`, isKept: true }),
      );
    if (!isBox(next) || !next.repeat) return withNodes(next, (inner) => copy(inner, scope));
    const path = absolute(next.repeat.path, scope.path);
    if (!keepsRepeat?.(path, node))
      return { ...next, repeat: undefined, children: repeated(next, next.children, path, !!scope.ids) };
    const children = copy(next.children, { ...scope, path: `${path}/0`, isKept: true });
    return { ...next, repeat: { path: kept(next.repeat.path, scope) }, children };
  }

  function copy(list: Node[], scope: Scope): Node[] {
    return list.flatMap((node) => shown(node, node, scope) ?? []).map((node) => copyOf(node, scope));
  }

  function repeated(node: Node, template: Node[], path: string, isCopy: boolean): Node[] {
    const list = valueAt(data, path);
    const keys = typeof list === "object" && list ? Object.keys(list) : [];
    // A design with no data shows one item, so that it can be seen.
    if (keys.length === 0 && !keeps) keys.push("0");
    losses.add(
      "repeat",
      node,
      keys.length > 0 ? "A repeat is written out, once for each item." : "A repeat has no items, so it shows nothing.",
    );
    const inner = allNodes(template);
    return keys.flatMap((key, at) => {
      budget.spend(inner.length);
      const ids = at > 0 || isCopy ? new Map(inner.map(({ id }) => [id, names.take(id)])) : undefined;
      return copy(template, { path: `${path}/${key}`, isKept: false, ids });
    });
  }
  return copy(nodes, { path: "", isKept: false });
}
