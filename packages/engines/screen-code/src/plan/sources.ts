// The app's data: one source for each top-level name that a page binds.
import { pointerKeys } from "@core/json";
import {
  absolute,
  columnKeys,
  has,
  isBinding,
  isField,
  type Json,
  listPathOf,
  type Names,
  type Node,
  topKey,
  valueAt,
  walkScoped,
} from "@core/screen";
import pluralize from "pluralize";
import { freeName, pascalName } from "./names.ts";
import { mergedSample, Shape } from "./shapes.ts";
import { NOT_VALUES } from "./tidy.ts";

export interface Source {
  name: string;
  shape: Shape;
  sample: unknown;
  /** The route's parameters, on each page or layout that loads it. */
  params: string[][];
}

function pathsUnder(value: unknown): string[] {
  if (isBinding(value)) return [value.path];
  return typeof value === "object" && value ? Object.values(value).flatMap(pathsUnder) : [];
}

/** Every path in a node's own bindings and conditions. */
export const pathsIn = (node: Node) =>
  Object.entries(node).flatMap(([key, value]) => (NOT_VALUES.has(key) ? [] : pathsUnder(value)));

/** In these formats every field is bound, so a path that only fields write is the form's own, and nothing loads it. */
const bindsEveryField = ({ foreign }: Node) => ["a2ui", "adia", "fuaran"].includes(foreign?.format ?? "");

export class Sources {
  readonly root = new Shape();
  private readonly sources = new Map<string, Source>();

  /** Takes in what a page or a layout asks of its data, and gives the names that it must load. */
  add(nodes: Node[], data: Json | undefined, params: string[]): string[] {
    const [written, asked] = [new Set<string>(), [] as [Node, string][]];
    const names = new Set<string>();
    walkScoped(nodes, (node, scope) => {
      asked.push([node, scope]);
      if (isField(node) && bindsEveryField(node) && isBinding(node.value) && !scope)
        written.add(absolute(node.value.path, ""));
    });
    const pathsOf = (node: Node, scope: string) =>
      [...pathsIn(node), listPathOf(node) ?? []].flat().map((path) => absolute(path, scope));
    for (const [node, scope] of asked)
      for (const path of pathsOf(node, scope)) if (!written.has(path) && topKey(path)) names.add(topKey(path));

    for (const name of names) {
      const sample = data && Object.hasOwn(data, name) ? data[name] : undefined;
      const source = this.sources.get(name) ?? { name, shape: this.root.need([name]), sample, params: [] };
      source.shape.absorb(sample);
      source.sample = mergedSample(source.sample, sample);
      source.params.push(params);
      this.sources.set(name, source);
    }
    for (const [node, scope] of asked) {
      const need = (path: string) =>
        names.has(topKey(absolute(path, scope))) ? this.root.need(pointerKeys(absolute(path, scope))) : new Shape();
      const list = listPathOf(node);
      const item =
        list === undefined ? undefined : need(has(node, "panel") ? (node.item?.path ?? list) : list).asList();
      if (node.kind === "table") for (const key of item ? columnKeys(node) : []) item?.need(key.split("/"));
      if (node.kind === "chart") item?.need(["label"]);
      for (const path of pathsIn(node)) need(path);
      if (!isField(node) || !isBinding(node.value)) continue;
      const shape = need(node.value.path);
      if (node.kind === "input" && node.type === "number") shape.absorb(0).absorb("");
      else if (valueAt(data, absolute(node.value.path, scope)) === undefined)
        shape.absorb(has(node, "tick") ? false : "");
    }
    return [...names];
  }

  /** Names the records and the items of lists, and gives the sources in the order of their names. */
  finish(names: Names): { sources: Source[]; types: Shape[] } {
    const types: Shape[] = [];
    const name = (shape: Shape, words: string[], isNamed: boolean) => {
      if (shape.item) name(shape.item, words, true);
      if (shape.item || !shape.fields) return;
      if (isNamed && shape.fields.size > 0 && !shape.name) {
        const isItem = words.length > 1 || this.root.at(words) !== shape;
        const own = pascalName(words.map((word) => (isItem ? pluralize.singular(word) : word)).join(" "), "record");
        shape.name = freeName(names, isItem ? `${own.replace(/Item$/, "")}Item` : own, "Data");
        types.push(shape);
      }
      for (const [key, inner] of shape.fields) name(inner, [...words, key], false);
    };
    const sources = [...this.sources.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const source of sources) {
      name(source.shape, [source.name], true);
      source.sample = source.shape.fitted(source.sample);
    }
    return { sources, types };
  }
}
