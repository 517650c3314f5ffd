// The model points into its data. A wireframe writes the samples in place, with the paths beside them.
import {
  absolute,
  allEntries,
  allNodes,
  type Condition,
  columnKeys,
  defined,
  has,
  isBinding,
  isBox,
  isDynamic,
  isField,
  isObject,
  type Json,
  lastKey,
  mapNodes,
  type Node,
  valueAt,
  walkScoped,
} from "@core/screen";
import { isPath } from "@core/wireweave/language";
import type { Losses } from "../shared/losses.ts";
import type { Settling } from "../shared/settle.ts";
import { Budget, sizeOfText } from "../shared/size.ts";
import { boundKey, dotted } from "./read-data.ts";

const BINDS = new Set(
  "heading text link button badge alert toast card section dialog avatar image progress stat".split(" "),
);
const REPEATS = new Set(["stack", "form", "row", "grid", "card", "section"]);

/** The language parts a path at its dots, and has no escape for one. */
const isWritable = (pointer: string) => !/\.|~1/.test(pointer) && isPath(dotted(pointer));

function takesBind(node: Node): boolean {
  if (isField(node)) return node.kind !== "checklist";
  return BINDS.has(node.kind) && !(node.kind === "text" && node.links) && !(node.kind === "alert" && node.label);
}

const keeps = (path: string, node: Node, key: string) => takesBind(node) && key === boundKey(node) && isWritable(path);

/** In a repeat, a value that cannot be bound would be the first item's for all. */
function bindsAll(node: Node): boolean {
  const members = has(node, "entries") ? allEntries(node.entries) : has(node, "choice") ? node.options : [];
  const isKept = ([key, value]: [string, unknown]) =>
    !isDynamic(value) || key === "when" || key === "repeat" || (isBinding(value) && keeps(value.path, node, key));
  return Object.entries(node).every(isKept) && !members.some(({ label }) => isDynamic(label));
}

export const KEPT: Settling = {
  keeps,
  keepsRepeat: (path, node) =>
    isWritable(path) &&
    (isBox(node) && node.repeat ? REPEATS.has(node.kind) && allNodes(node.children).every(bindsAll) : true),
  keepsCondition: ({ path }, holder) =>
    isWritable(path) && !("kind" in holder && (holder.kind === "pane" || holder.kind === "foreign")),
};

/** A path as it is written. Outside a list it needs no slash. */
const written = (path: string, scope: string) => dotted(scope ? path : path.replace(/^\//, ""));

export function conditionAttributes(when: Condition | undefined, scope: string): Json | undefined {
  if (!when) return undefined;
  const { path, is, not } = when;
  const isOff = not?.length === 1 && not[0] === "true";
  return {
    when: written(path, scope),
    is: isOff ? false : is === "true" ? undefined : is,
    isNot: isOff ? undefined : not,
  };
}

/** A value that the language can write: no null, no list directly in a list, and only keys that are words. */
function writable(value: unknown, isInList = false): unknown {
  if (Array.isArray(value)) return isInList ? undefined : value.flatMap((each) => writable(each, true) ?? []);
  if (!isObject(value)) return value ?? undefined;
  const entries = Object.entries(value).filter(([key]) => /^[A-Za-z_][\w-]*$/.test(key));
  return Object.fromEntries(entries.map(([key, each]) => [key, writable(each)]));
}

/** What the writer adds to the element of a node. */
export interface Marks {
  scope: string;
  bind?: string;
  attributes: Json;
}

/** Settled nodes with their samples in place of their bindings. `marks` gets, by id, the attributes that say so. */
export function withSamples(nodes: Node[], data: Json | undefined, marks: Map<string, Marks>, losses: Losses): Node[] {
  const uses = new Map<string, number>();
  const budget = new Budget();
  let hasData = false;
  walkScoped(nodes, (node, scope) => {
    const paths = Object.values(node).flatMap((value) => (isBinding(value) ? absolute(value.path, scope) : []));
    for (const path of paths) uses.set(path, (uses.get(path) ?? 0) + 1);
    if (!scope && paths.length === 0 && !has(node, "records")) return;
    hasData = true;
    marks.set(node.id, { scope, attributes: {} });
  });
  if (!hasData) return nodes;

  return mapNodes(nodes, (given) => {
    const mark = marks.get(given.id);
    if (!mark) return given;
    const { scope, attributes } = mark;
    const node = { ...given };
    const now = (path: string) => valueAt(data, absolute(path, scope));
    Object.assign(attributes, conditionAttributes(node.when, scope));
    if (isBox(node) && node.repeat) {
      const [, ...others] = [now(node.repeat.path)].flat().filter(isObject);
      budget.spend(sizeOfText(JSON.stringify(others)));
      attributes.each = written(node.repeat.path, scope);
      attributes.samples = others.length > 0 ? writable(others) : undefined;
    }
    if (has(node, "records") && node.path) {
      if (isWritable(node.path)) mark.bind = written(node.path, scope);
      else losses.add("binding", node, "A binding is written as the value that it has now.");
    }
    if (node.kind === "table") {
      const usual = columnKeys({ rows: [], columns: node.columns.map(({ label }) => ({ label })) });
      const keys = columnKeys({ rows: [], columns: node.columns });
      if (keys.some((key, at) => key !== usual[at])) attributes.keys = keys.map(dotted);
    }
    const value: unknown = Reflect.get(node, boundKey(node));
    if (!isBinding(value)) return node;
    const sample = [now(value.path)].flat()[0];
    budget.spend(sizeOfText(sample));
    const words = isObject(sample)
      ? JSON.stringify(sample)
      : String(sample ?? (node.kind === "image" ? "" : lastKey(value.path)));
    Reflect.set(node, boundKey(node), isField(node) || node.kind === "progress" ? (sample ?? undefined) : words);
    // A field's name is its key already: in the item, or in a form that nothing else reads.
    const name = isField(node) ? (node.name ?? lastKey(value.path)) : undefined;
    const isAlone = value.path === `/${name}` && uses.get(value.path) === 1 && node.foreign?.format !== undefined;
    if (!isAlone && !(scope && value.path === name)) mark.bind = written(value.path, scope);
    return name ? defined({ ...node, name }) : node;
  });
}
