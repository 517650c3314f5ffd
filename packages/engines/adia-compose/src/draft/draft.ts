import { asList, type Component, catalogId, isObject, type Json } from "@core/a2ui/dialects";
import { boundPath, valueAt, withValue } from "./pointer.ts";

export type OutputDialect = "adia" | "v0.9";

export const slug = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).slice(0, 4).join("-");
export const camel = (text: string) => slug(text).replace(/-(.)/gu, (_, letter: string) => letter.toUpperCase());

/** `base`, or the first of `base-2`, `base-3`… that is free. */
export function unique(base: string, isTaken: (name: string) => boolean, joint = "-"): string {
  let name = base;
  for (let count = 2; isTaken(name); count++) name = `${base}${joint}${count}`;
  return name;
}

/** One surface being built or edited. */
export class Draft {
  root = "root";
  components = new Map<string, Component>();
  model: Json = {};
  /** The actions of Adia's `wireComponents`. */
  actions: Json[] = [];
  /** Messages that pass through unchanged: the surface's creation, and all about styles or other surfaces. */
  creation: unknown;
  others: unknown[] = [];
  readonly warnings = new Set<string>();
  /** The path that the next `bind` takes, so that a field which is drawn again keeps its data. */
  nextPath: string | undefined;
  private counter = 0;

  constructor(
    readonly dialect: OutputDialect,
    readonly surfaceId = "default",
  ) {}

  /** Adds a component under `id`, or under a numbered id if that is taken. */
  add(id: string, type: string, properties: Json = {}): string {
    const free = this.components.has(id)
      ? unique(`${id}-${++this.counter + 1}`, (name) => this.components.has(name))
      : id;
    const given = Object.entries(properties).filter(
      ([key, value]) => value !== undefined && key !== "id" && key !== "component",
    );
    this.components.set(free, { id: free, component: type, ...Object.fromEntries(given) });
    return free;
  }

  get(id: string): Component {
    return this.components.get(id) ?? { id, component: "" };
  }

  /** Puts a value in the data model, under a key made from the label. */
  bind(label: string, value: unknown): { path: string } {
    const path = this.nextPath ?? `/${unique(camel(label) || "value", (name) => name in this.model, "")}`;
    this.nextPath = undefined;
    this.model = withValue(this.model, path, value);
    return { path };
  }

  /** A property's value, looked up in the data model if it is bound. */
  resolve(value: unknown): unknown {
    const path = boundPath(value);
    return path === undefined ? value : valueAt(this.model, path);
  }

  childrenOf(id: string): string[] {
    const { children, child, tabs, trigger, content, component } = this.get(id);
    const listed = isObject(children) ? [children.componentId] : asList(children);
    const named = [
      child,
      ...asList(tabs).map((tab) => Object(tab).child),
      ...(component === "Modal" && this.dialect !== "adia" ? [trigger, content] : []),
    ];
    return [...listed, ...named].filter(
      (each): each is string => typeof each === "string" && this.components.has(each),
    );
  }

  /** A component's id and those below it, in reading order. */
  subtree(id = this.root, skip?: (component: Component) => boolean): string[] {
    const seen = new Set<string>();
    const stack = [id];
    for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
      if (seen.has(next) || !this.components.has(next) || (next !== id && skip?.(this.get(next)))) continue;
      seen.add(next);
      for (const each of this.childrenOf(next).reverse()) stack.push(each);
    }
    return [...seen];
  }

  /** The root first, so that a client can draw while the rest arrives. */
  componentList(): Component[] {
    return [...new Set([...this.subtree(), ...this.components.keys()])].map((id) => this.get(id));
  }

  toMessages(): Json[] {
    const { surfaceId, dialect, actions, model } = this;
    const message = (type: string, body: Json) =>
      dialect === "adia" ? { type, surfaceId, ...body } : { version: "v0.9", [type]: { surfaceId, ...body } };
    const creation =
      this.creation ?? (dialect === "adia" ? undefined : message("createSurface", { catalogId: catalogId("basic") }));
    return [
      creation,
      message("updateComponents", { components: this.componentList() }),
      Object.keys(model).length > 0 && message("updateDataModel", { path: "/", value: model }),
      ...this.others,
      actions.length > 0 && message("wireComponents", { actions }),
    ].filter(isObject);
  }
}
