// A wireframe writes its samples in place. The model keeps them in the page's data, and points there.

import {
  type Action,
  absolute,
  actionsIn,
  allEntries,
  allNodes,
  type Binding,
  type Condition,
  camel,
  cellText,
  chartRecords,
  columnKeys,
  type Field,
  has,
  isBinding,
  isBox,
  isField,
  isObject,
  type Json,
  linkItems,
  type Node,
  type NodeOf,
  parameterPath,
  pathTo,
  routeParameters,
  valueAt,
  walkScoped,
  withValue,
} from "@core/screen";
import { BY_KEYWORD, isPath, listOf, textOf } from "@core/wireweave/language";
import type { Losses } from "../shared/losses.ts";
import { Budget, sizeOf } from "../shared/size.ts";
import type { Attributes } from "./attributes.ts";

/** `a.b` as `a/b`. One with no leading slash is relative until its scope is known. */
export const pointerOf = (written: string) =>
  written
    .replace(/^\//, "")
    .split(".")
    .map(pathTo)
    .join("")
    .slice(written.startsWith("/") ? 0 : 1);

export const dotted = (pointer: string) => pointer.replace(/(?!^)\//g, ".").replaceAll("~0", "~");

/** The property that `bind` is about. */
export function boundKey(node: Node): "value" | "src" | "text" | "label" {
  if (isField(node) || node.kind === "progress" || node.kind === "stat") return "value";
  return node.kind === "image" ? "src" : "text" in node ? "text" : "label";
}

function recordsOf(node: NodeOf<"table" | "list" | "chart">): unknown[] {
  if (node.kind === "list") return node.entries.map(({ label }) => label);
  if (node.kind === "chart") return chartRecords(node).rows;
  const keys = columnKeys(node);
  return node.rows.map((row) =>
    keys.reduce<Json>((record, key, at) => {
      const cell = row[at];
      return withValue(record, key, typeof cell === "number" ? cell : cellText(cell, String));
    }, {}),
  );
}

const blankOf = (node: Node) =>
  has(node, "tick") ? false : node.kind === "slider" ? (node.min ?? 0) : node.kind === "progress" ? 0 : "";

/** Takes the attributes for data from the elements of one source, and then makes each page's data. */
export class Samples {
  /** What was written in place of each binding, and the further items of each repeat. */
  private readonly written = new Map<Binding, unknown>();
  private readonly budget = new Budget();
  isUsed = false;

  constructor(
    private readonly losses: Losses,
    /** Each page's route, by its id. */
    private readonly routes: Map<string, string | undefined>,
  ) {}

  readonly shown = (value: unknown) => (isBinding(value) ? this.written.get(value) : value);

  private path(attributes: Attributes, name: string): string | undefined {
    if (BY_KEYWORD.get(attributes.keyword)?.attributes.has(name) === false) return undefined;
    const path = attributes.take(name, (value) => (typeof value === "string" && isPath(value) ? value : undefined));
    this.isUsed ||= path !== undefined;
    return path && pointerOf(path);
  }

  private binding(path: string, sample: unknown): Binding {
    const binding = { path };
    this.written.set(binding, sample);
    return binding;
  }

  condition(attributes: Attributes): Condition | undefined {
    const path = this.path(attributes, "when");
    if (!path) return undefined;
    const [is, not] = [attributes.raw("is"), attributes.raw("isNot")];
    if (is === false || not === true) return { path, not: ["true"] };
    if (is !== undefined && is !== true) return { path, is: textOf(is) };
    return not === undefined || not === false ? { path } : { path, not: listOf(not).map(textOf) };
  }

  /** Puts an element's `when`, `each` and `bind` on its node. */
  mark(node: Node, attributes: Attributes): void {
    const when = this.condition(attributes);
    if (when) node.when = when;
    const each = isBox(node) && this.path(attributes, "each");
    if (each) node.repeat = this.binding(each, listOf(attributes.raw("samples")).filter(isObject));
    const path = node.kind !== "placeholder" && this.path(attributes, "bind");
    if (!path) return;
    if (has(node, "records")) node.path = path;
    else Reflect.set(node, boundKey(node), this.binding(path, Reflect.get(node, boundKey(node))));
    if (node.kind === "table")
      for (const [at, key] of columnKeys(node).entries()) node.columns[at] = { label: "", ...node.columns[at], key };
  }

  /** The value of a group of radios, of which one may be bound and another checked. */
  joined(...values: Field["value"][]): Field["value"] {
    const [binding, chosen] = [values.find(isBinding), values.map(this.shown).findLast(Boolean)];
    if (binding) this.written.set(binding, chosen);
    return binding ?? (chosen as string | undefined);
  }

  /** Settles the paths of a page's nodes, those of its layout and its states included, and gives their samples. */
  dataOf(nodes: Node[]): Json | undefined {
    linkItems(nodes);
    const data: Json = {};
    const defaults: (() => void)[] = [];
    const repeated = new Set(
      allNodes(allNodes(nodes).flatMap((node) => (isBox(node) && node.repeat ? node.children : []))),
    );
    walkScoped(nodes, (node, scope) => {
      const settle = (holder: { path?: string }) => {
        if (!scope) holder.path = absolute(holder.path ?? "", "");
        return holder.path ?? "";
      };
      const otherwise = (path: string, value: unknown) => defaults.push(() => fill(data, path, scope, value));
      this.budget.spend(sizeOf(node) * (scope ? listOf(valueAt(data, scope.slice(0, -2))).length : 1));
      if (has(node, "records") && node.path) fill(data, settle(node), scope, recordsOf(node));
      if (isBox(node) && node.repeat) fill(data, settle(node.repeat), scope, [{}, ...listOf(this.shown(node.repeat))]);
      if (isField(node) && scope && !isBinding(node.value))
        this.bindByName(node, repeated.has(node), valueAt(data, scope));
      for (const [key, value] of Object.entries(node)) {
        if (key === "repeat" || !isBinding(value) || !this.written.has(value)) continue;
        const [path, sample] = [settle(value), this.shown(value)];
        if (sample === undefined) otherwise(path, blankOf(node));
        else if (!fill(data, path, scope, sample) && !scope && String(valueAt(data, path)) !== String(sample))
          this.losses.add(
            "sample",
            node,
            `"${dotted(path.slice(1))}" has several samples, so the first stands for all.`,
          );
      }
      for (const { when } of [node, ...(has(node, "entries") ? allEntries(node.entries) : [])])
        if (when) otherwise(settle(when), when.is ?? (when.not ? (when.not[0] === "true" ? false : "") : true));
      for (const action of actionsIn(node)) {
        if (scope) rename(action, "remove");
        rename(action, "retry");
        if (scope && action.do === "navigate") defaults.push(() => this.addParameters(action.page, scope, data));
      }
    });
    for (const apply of defaults) apply();
    return Object.keys(data).length > 0 ? data : undefined;
  }

  /** A field in a repeat edits the item's value with its name. One in a row's dialog does so if the row has that key. */
  private bindByName(field: Field, isRepeated: boolean, item: unknown): void {
    const path = pathTo(field.name ?? (camel(textOf(field.label)) || field.id)).slice(1);
    if (isRepeated || valueAt(item, path) !== undefined) field.value = this.binding(path, field.value);
  }

  /** A route needs its parameters from the item, whether or not the design shows them. */
  private addParameters(page: string, scope: string, data: Json): void {
    const list = scope.slice(0, -2);
    for (const name of routeParameters(this.routes.get(page)))
      if (!parameterPath(name, data, scope)?.startsWith(`/${scope.split("/")[1]}/`))
        for (const at of listOf(valueAt(data, list)).keys()) withValue(data, `${list}/${at}/${name}`, String(at + 1));
  }
}

/** Some names of events have a meaning of their own on a page with data. */
function rename(action: Action, name: "remove" | "retry"): void {
  if (action.do !== "event" || action.name !== name) return;
  Reflect.deleteProperty(action, "name");
  Object.assign(action, { do: name });
}

/** Puts a sample where there is none yet, in every item of its list. Says whether the first had none. */
function fill(data: Json, path: string, scope: string, value: unknown): boolean {
  const list = path.startsWith("/") ? undefined : scope.slice(0, -2);
  const places = list === undefined ? [path] : listOf(valueAt(data, list)).map((_, at) => `${list}/${at}/${path}`);
  const free = places.filter((place) => valueAt(data, place) === undefined);
  for (const place of free) withValue(data, place, structuredClone(value));
  return free[0] === places[0];
}
