import { UserError } from "@core/diagnostics";
import {
  type Action,
  absolute,
  allNodes,
  type Entry,
  isBinding,
  isBox,
  isCall,
  isField,
  isObject,
  type Json,
  LIMITS,
  lastKey,
  Names,
  type Node,
  valueAt,
  walk,
} from "@core/screen";
import type { Losses } from "./losses.ts";

export interface Settling {
  /** Which bindings the target can keep. They become absolute. By default, none. */
  keeps?(path: string, node: Node, key: string): boolean;
  most?: number;
}

export type Evaluate = (value: unknown, data: Json, scope: string) => unknown;
const isDynamic = (value: unknown) => isBinding(value) || isCall(value);
const STRUCTURE = new Set(["repeat", "when", "foreign"]);

function survey(nodes: Node[]): { isDynamic: boolean; hasCalls: boolean } {
  const found = { isDynamic: false, hasCalls: false };
  const look = (holder: object) => {
    for (const key in holder) {
      const value = Reflect.get(holder, key);
      if (typeof value !== "object" || key === "foreign" || key === "children") continue;
      found.isDynamic ||= isDynamic(value);
      found.hasCalls ||= isCall(value);
      if (key === "entries" || key === "options" || key === "actions") for (const each of value ?? []) look(each);
    }
  };
  walk(nodes, look);
  return found;
}

/** Nodes as they show now, for a target with no repeats, conditions or functions. */
export async function settle(nodes: Node[], data: Json = {}, losses: Losses, settling: Settling = {}): Promise<Node[]> {
  const found = survey(nodes);
  if (!found.isDynamic) return nodes;
  const { keeps, most = LIMITS.nodes } = settling;
  // The functions bring a date library, which few screens need.
  const evaluate: Evaluate | undefined = found.hasCalls ? (await import("./evaluate.ts")).evaluate : undefined;
  const names = new Names(allNodes(nodes).map(({ id }) => id));
  let count = 0;

  function settled(value: unknown, node: Node, key: string, scope: string): unknown {
    if (!isDynamic(value)) return value;
    const path = isBinding(value) ? absolute(value.path, scope) : undefined;
    if (path && keeps?.(path, node, key)) return { path };
    losses.add(
      path ? "binding" : "function",
      node,
      path
        ? "A binding is written as the value that it has now."
        : `The function ${Object(value).call} is written as what it gives now.`,
    );
    const now = path ? valueAt(data, path) : evaluate?.(value, data, scope);
    if (key === "value" && (isField(node) || node.kind === "progress"))
      return (Array.isArray(now) && node.kind !== "checklist" ? now[0] : now) ?? undefined;
    if (now === undefined || now === null) return keeps || !path || key === "src" ? "" : `{${lastKey(path)}}`;
    return typeof now === "object" ? JSON.stringify(now) : String(now);
  }

  function shows({ when }: Node, scope: string): boolean {
    const now = when && valueAt(data, absolute(when.path, scope));
    return (
      !when || (when.is !== undefined ? String(now) === when.is : when.not ? !when.not.includes(String(now)) : !!now)
    );
  }

  function copy(list: Node[], scope: string, ids?: Map<string, string>): Node[] {
    return list.flatMap((node) => {
      if (node.when)
        losses.add("condition", node, "What shows only on a condition is shown or left out as the data is now.");
      if (!shows(node, scope)) return [];
      if (++count > most)
        throw new UserError("TOO_LARGE", `With its repeats written out, the screen has more than ${most} nodes.`);
      const fill = <Holder extends object>(holder: Holder): Holder =>
        Object.fromEntries(
          Object.entries(holder).map(([key, value]) => [
            key,
            STRUCTURE.has(key) ? value : settled(value, node, key, scope),
          ]),
        ) as Holder;
      const act = (action: Action): Action => {
        if ("target" in action && action.target) return { ...action, target: ids?.get(action.target) ?? action.target };
        if (!("payload" in action) || !action.payload) return fill(action);
        const values = Object.entries(action.payload).map(([key, value]) => [
          key,
          isBinding(value)
            ? { path: absolute(value.path, scope) }
            : isObject(value)
              ? settled(value, node, key, scope)
              : value,
        ]);
        return { ...action, payload: Object.fromEntries(values) };
      };
      const entry = (each: Entry): Entry => ({
        ...fill(each),
        actions: each.actions?.map(act),
        entries: each.entries?.map(entry),
      });
      const next = {
        ...fill(node),
        id: ids?.get(node.id) ?? node.id,
        actions: node.actions?.map(act),
        when: undefined,
      };
      if (isField(next) && isField(node) && isBinding(node.value)) next.name ??= lastKey(node.value.path) || undefined;
      if ("entries" in next) next.entries = next.entries.map(entry);
      if ("options" in next) next.options = next.options.map(fill);
      if (next.kind === "table")
        next.rows = next.rows.map((row) => row.map((cell) => (Array.isArray(cell) ? copy(cell, scope, ids) : cell)));
      if (next.kind === "foreign" && next.standIn) next.standIn = copy(next.standIn, scope, ids);
      if (isBox(next) && next.repeat)
        return {
          ...next,
          repeat: undefined,
          children: repeated(next, next.children, absolute(next.repeat.path, scope), !!ids),
        };
      if ("children" in next && next.children) next.children = copy(next.children, scope, ids);
      return next;
    });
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
    return keys.flatMap((key, at) =>
      copy(
        template,
        `${path}/${key}`,
        at > 0 || isCopy ? new Map(inner.map(({ id }) => [id, names.take(id)])) : undefined,
      ),
    );
  }
  return copy(nodes, "");
}
