// A page's nodes as code needs them: no foreign nodes, safe addresses, and only functions that the code has.
import { safeUrl } from "@core/html";
import {
  type Action,
  absolute,
  allNodes,
  type Entry,
  has,
  isBox,
  isCall,
  isObject,
  type Json,
  mapNodes,
  type Node,
  submits,
  walkScoped,
  withNodes,
} from "@core/screen";
import { type Losses, withMenuButtons } from "@core/screen-formats/shared";
import { withContentColumn } from "./contents.ts";
import { HOLDINGS, leaveOut, leaveOutScroll } from "./held.ts";
import type { PlannedRoute } from "./notes.ts";

// biome-ignore format: a word list
const FUNCTIONS = new Set(["formatNumber", "formatCurrency", "formatDate", "pluralize", "capitalize", "required", "email", "regex", "length", "numeric", "and", "or", "not"]);
/** The keys of a node that hold other nodes, or a source's own properties. */
export const NOT_VALUES = new Set(["children", "rows", "rowActions", "foreign"]);

export interface Tidying {
  losses: Losses;
  /** By page id. */
  routes: Map<string, PlannedRoute>;
  /** Reads a template of `formatString`. */
  templateParts?(template: string): unknown[];
}

/** A copy in which a template is a call of `join`, and a function that the code lacks is its first argument. */
function withKnownCalls(value: unknown, node: Node, tidying: Tidying): unknown {
  const inner = (each: unknown) => withKnownCalls(each, node, tidying);
  if (Array.isArray(value)) return value.map(inner);
  if (!isObject(value)) return value;
  const skips = (key: string) => value === node && NOT_VALUES.has(key);
  const { losses, templateParts } = tidying;
  if (isCall(value) && value.call === "formatString") {
    const template = value.args?.value;
    try {
      return typeof template === "string"
        ? { call: "join", args: { parts: inner(templateParts?.(template)) } }
        : inner(template);
    } catch {
      losses.add("function", node, "A template that does not parse is shown as it is written.");
      return template;
    }
  }
  if (isCall(value) && !FUNCTIONS.has(value.call)) {
    losses.add("function", node, `The code has no function ${value.call}, so its first argument stands in.`);
    return inner(Object.values(value.args ?? {})[0]) ?? "";
  }
  if (value.call === "formatDate") losses.add("function", node, "A date is shown in the user's own format.");
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, skips(key) ? each : inner(each)]));
}

function actionsOf(actions: Action[] | undefined, node: Node, { losses, routes }: Tidying): Action[] | undefined {
  const kept = actions?.flatMap((action): Action | Action[] => {
    const url = action.do === "link" && typeof action.url === "string" ? action.url : undefined;
    const [page] = [...routes].find(([, { path }]) => path === url) ?? [];
    if (page) return { do: "navigate", page };
    if (action.do === "foreign")
      losses.add("action", node, `An action of ${action.format} has no twin in code, so it is left out.`);
    else if (action.do === "navigate" && !routes.has(action.page))
      losses.add("page", node, `The design has no page "${action.page}", so what leads there calls an action.`);
    else if (url !== undefined && !safeUrl(url))
      losses.add("address", node, "An address that is empty or runs code is left out.");
    else if (url !== "#") {
      if (url && /^\/(?!\/)/.test(url))
        losses.add("page", node, `The design has no page at "${url}", so the app must have one there.`);
      return action;
    }
    return [];
  });
  return kept?.length ? kept : undefined;
}

function withoutForeign(nodes: Node[], losses: Losses): Node[] {
  return nodes.flatMap((node) => {
    if (node.kind !== "foreign") return withNodes(node, (inner) => withoutForeign(inner, losses));
    if (node.foreign.type !== "annotations" && node.foreign.type !== "marker")
      return withoutForeign(losses.standIn(node), losses);
    losses.add("note", node, "A designer's note is left out of code.");
    return [];
  });
}

/** A dialog leaves its list, so it must say which item it is for. A menu that nothing opens gets a button. */
function withOpeners(nodes: Node[]): Node[] {
  walkScoped(nodes, (node, scope) => {
    if (node.kind === "dialog" && scope) node.item = { path: absolute(scope.slice(0, -2), "") };
  });
  const targets = new Set(
    allNodes(nodes).flatMap(({ actions = [] }) => actions.map((each) => "target" in each && each.target)),
  );
  return mapNodes(nodes, (node) => {
    if (node.kind !== "menu" || node.open || targets.has(node.id)) return node;
    const actions: Action[] = [{ do: "toggle", target: node.id }];
    return [
      { id: `${node.id} button`, kind: "button", icon: "ellipsis", variant: "ghost", aria: node.aria, actions },
      node,
    ];
  });
}

/** Every node and entry of the result is a new object, which the plan may change. */
export function tidy(given: Node[], tidying: Tidying): Node[] {
  const nodes = withMenuButtons(withoutForeign(given, tidying.losses));
  HOLDINGS.report(nodes, tidying.losses);
  const copied = mapNodes(nodes, (source) => {
    const node = withKnownCalls(source, source, tidying) as Node & Json;
    const mend = (holder: Node | Entry | { actions?: Action[] }) => {
      holder.actions = actionsOf(holder.actions, node, tidying);
      if ("entries" in holder) holder.entries?.forEach(mend);
    };
    // Their loss is named above.
    if (has(node, "overlay") || node.kind === "pane" || node.kind === "pagination") node.actions = undefined;
    mend(node);
    if (node.kind === "text") node.links?.forEach(mend);
    if (has(node, "panes")) node.repeat = undefined;
    if (node.kind === "tabs")
      node.active ??= Math.max(
        0,
        node.children.findIndex((each) => each.kind === "pane" && each.open),
      );
    // Only a button can send a form.
    if (node.kind === "link" && submits(node)) return { ...node, kind: "button", variant: "ghost" };
    if (!isBox(node)) return node;
    if (node.kind === "dialog" || node.kind === "sidebar") leaveOut(node, "width=full", tidying.losses);
    if (node.kind === "card" || node.kind === "sidebar" || has(node, "panel"))
      leaveOut(node, "border=false", tidying.losses);
    if (!has(node, "region") && !has(node, "panes")) leaveOutScroll(node, tidying.losses);
    return withContentColumn(node, tidying.losses);
  });
  return withOpeners(copied);
}
