import { closest } from "@core/diagnostics";
import { isObject, pointerKeys, pointerPart, valueAt } from "@core/json";
import { asList, type Dialect, type Json } from "../dialects.ts";
import { quote, type Report } from "../issues.ts";
import type { Node, Surface } from "./surface.ts";

/** A template's bindings are looked for in this many items of its list. */
const MOST_ITEMS = 200;
const MOST_WARNINGS = 25;
/** A control writes these, so they need no value at first. */
const WRITTEN = /^\/(value|checked|open)$/;

interface Use {
  path: string;
  /** Where it stands in its component. */
  at: string;
}

/** The items of the nearest template around a component; outside any, the data itself. */
interface Scope {
  items: unknown[];
  list?: string;
}

function usesIn(value: object, at = "", found: Use[] = []): Use[] {
  const { path = (value as Json)["@path"], call = (value as Json)["@call"], args } = value as Json;
  if (at && typeof path === "string") found.push({ path, at });
  else if (call === "formatString") {
    for (const [, inner = ""] of String(Object(args).value).matchAll(/(?<!\\)\$\{([\p{L}\p{N}_/-]+)\}/gu))
      if (!/^(true|false|null|-?\d+)$/.test(inner)) found.push({ path: inner, at: `${at}/args/value` });
  } else {
    for (const key in value) {
      const inner = (value as Json)[key];
      if (typeof inner === "object" && inner) usesIn(inner, `${at}/${pointerPart(key)}`, found);
    }
  }
  return found;
}

/** Adia binds only at a property's top level; deeper down, `path` is the user's own word. */
const usesOf = ({ component }: Node, isAdia: boolean) =>
  isAdia ? usesIn(component).filter(({ at }) => at.lastIndexOf("/") === 0) : usesIn(component);

/** The paths that controls and Adia's handlers fill in later. */
function writtenPaths(surface: Surface, isAdia: boolean): Set<string> {
  const byControls = [...surface.nodes.values()].flatMap((node) => [
    ...node.seeded,
    ...usesOf(node, isAdia).flatMap(({ at, path }) =>
      WRITTEN.test(at) && !/^(Stat|Progress)/.test(node.component.component) ? path : [],
    ),
  ]);
  const byHandlers = surface.wiring.flatMap(({ message }) => usesIn(Object(message.actions))).map(({ path }) => path);
  // What holds a written value comes into being with it.
  return new Set(
    [...byControls, ...byHandlers].flatMap((path) =>
      path.split("/").map((_, at, parts) => parts.slice(0, at + 1).join("/")),
    ),
  );
}

function hintFor(path: string, { items, list }: Scope, data: unknown): string {
  const isAbsolute = path.startsWith("/");
  if (list && isAbsolute && items.some((item) => valueAt(item, path) !== undefined))
    return `${items.every((item) => valueAt(item, path) !== undefined) ? "Each" : "An"} item of ${quote(list)} has ${quote(path.slice(1))}, so drop the slash.`;
  if (list && !isAbsolute && valueAt(data, path) !== undefined) return `Write ${quote(`/${path}`)} to leave the item.`;
  const keys = pointerKeys(path);
  const last = keys.pop() ?? "";
  const holder = valueAt(isAbsolute ? data : items[0], keys.map(pointerPart).join("/"));
  const guess = isObject(holder) && closest(last, Object.keys(holder));
  return guess
    ? `Use ${quote(path.replace(/[^/]*$/, () => pointerPart(guess)))}.`
    : "Add it to the data, unless a later message does.";
}

/** Inside a template, Google's renderers of v0.8 read `/name` and `/item/name` from the item. Later versions write `name`. */
function startAtItem({ component }: Node, use: Use, { items, list }: Scope): void {
  const isInItem = (path: string) => items.some((item) => valueAt(item, path) !== undefined);
  const relative = list && [use.path.replace(/^\//, ""), use.path.replace(/^\/item\//, "")].find(isInItem);
  if (relative) Object(valueAt(component, use.at)).path = use.path = relative;
}

/** Warns of a binding that finds nothing in the data that came with it. */
export function checkBindings(surface: Surface, dialect: Dialect | null, report: Report): void {
  const isFedLater = surface.wiring.some(({ message }) => message.data || message.state || message.lifecycle);
  if (surface.data === undefined || !surface.complete || surface.damaged || surface.hasUnreadData || isFedLater) return;
  const { data } = surface;
  let written: Set<string> | undefined;
  const find = (path: string, { items }: Scope) =>
    (path.startsWith("/") ? [data] : items).map((from) => valueAt(from, path));
  const scopes = new Map<string, Scope>([[surface.root, { items: [data] }]]);
  let warnings = 0;
  for (const [id, scope] of scopes) {
    const node = surface.nodes.get(id);
    if (!node) continue;
    const uses = usesOf(node, dialect === "adia");
    for (const use of node.uncertain ? [] : uses) {
      if (dialect === "v0.8") startAtItem(node, use, scope);
      const { path, at } = use;
      const found = find(path, scope);
      const isMissing = found.length > 0 && found.every((each) => each === undefined);
      if (!isMissing) continue;
      written ??= writtenPaths(surface, dialect === "adia");
      if (written.has(path) || path.includes("/*") || warnings++ >= MOST_WARNINGS) continue;
      report.warnings.push({
        code: "missing-data",
        message: `${quote(path)} is not in ${scope.list && !path.startsWith("/") ? `the items of ${quote(scope.list)}` : "the data of this surface"}, so it shows nothing.`,
        ...surface.place(node, at),
        hint: hintFor(path, scope, data),
      });
    }
    const template = uses.find(({ at }) => at === "/children");
    const items = (list: unknown) => (isObject(list) ? Object.values(list) : asList(list)).slice(0, MOST_ITEMS);
    const inner = template && {
      list: template.path,
      items: find(template.path, scope).flatMap(items).slice(0, MOST_ITEMS),
    };
    for (const child of node.references) if (!scopes.has(child.id)) scopes.set(child.id, inner ?? scope);
  }
}
