import { type Inspection, upgradeComponent, upgradeData } from "@core/a2ui";
import { asList, type Component, catalogId } from "@core/a2ui/dialects";
import { assignDefined, isBinding, isObject, type Json, valueAt, withValue } from "@core/screen";

export type OutputDialect = "adia" | "v0.9";

/** What the messages of either dialect make of one surface. */
export class Surface {
  root = "root";
  components = new Map<string, Component>();
  data: Json = {};
  /** The actions of Adia's `wireComponents`. */
  actions: Json[] = [];
  /** Messages that pass through unchanged: the surface's creation, and those about its styles or its other wiring. */
  creation: Json | undefined;
  others: unknown[] = [];
  /** Where the document has each component. */
  readonly places = new Map<string, string>();

  constructor(
    readonly dialect: OutputDialect,
    readonly id = "default",
  ) {}

  set(id: string, type: string, properties: Json = {}): string {
    this.components.set(id, assignDefined({ id, component: type }, properties));
    return id;
  }

  get(id: string): Component {
    return this.components.get(id) ?? { id, component: "" };
  }

  /** A property's value, looked up in the data if it is bound. */
  resolve(value: unknown): unknown {
    return isBinding(value) ? valueAt(this.data, value.path) : value;
  }

  childrenOf(id: string): string[] {
    return this.namedBy(this.get(id)).filter(
      (each): each is string => typeof each === "string" && this.components.has(each),
    );
  }

  /** What a component gives as the ids of its children, whether or not the surface has them. */
  private namedBy({ children, child, tabs, trigger, content, component }: Component): unknown[] {
    const named = isObject(children) ? [children.componentId] : [...asList(children)];
    if (child !== undefined) named.push(child);
    for (const tab of asList(tabs)) named.push(Object(tab).child);
    if (component === "Modal" && this.dialect !== "adia") named.push(trigger, content);
    return named;
  }

  /** A component and those below it, by id and in reading order. */
  private reachedFrom(id: string): Map<string, Component> {
    const reached = new Map<string, Component>();
    const stack: unknown[] = [id];
    while (stack.length > 0) {
      const next = stack.pop();
      if (typeof next !== "string" || reached.has(next)) continue;
      const component = this.components.get(next);
      if (!component) continue;
      reached.set(next, component);
      for (const each of this.namedBy(component).reverse()) stack.push(each);
    }
    return reached;
  }

  /** A component's id and those below it, in reading order. */
  subtree(id = this.root): string[] {
    return [...this.reachedFrom(id).keys()];
  }

  /** The root, or in a fragment whatever nothing holds. */
  tops(): string[] {
    if (this.components.has(this.root)) return [this.root];
    const ids = [...this.components.keys()];
    const held = new Set(ids.flatMap((id) => this.childrenOf(id)));
    return ids.filter((id) => !held.has(id));
  }

  /** The root first, so that a client can draw while the rest arrives. */
  componentList(): Component[] {
    const reached = this.reachedFrom(this.root);
    return [...(reached.size < this.components.size ? new Map([...reached, ...this.components]) : reached).values()];
  }

  toMessages(): Json[] {
    const { id: surfaceId, dialect, actions, data, root } = this;
    const message = (type: string, body: Json) =>
      dialect === "adia" ? { type, surfaceId, ...body } : { version: "v0.9", [type]: { surfaceId, ...body } };
    const creation =
      dialect === "adia"
        ? (this.creation || root !== "root") && {
            ...message("createSurface", {}),
            ...this.creation,
            ...((root !== "root" || !!this.creation?.root) && { root }),
          }
        : (this.creation ?? message("createSurface", { catalogId: catalogId("basic") }));
    return [
      creation,
      message("updateComponents", { components: this.componentList() }),
      Object.keys(data).length > 0 && message("updateDataModel", { path: "/", value: data }),
      ...this.others,
      actions.length > 0 && message("wireComponents", { actions }),
    ].filter(isObject);
  }
}

/** A message of either dialect as its type and its fields. */
export function partsOf(message: unknown): [string, Json] {
  if (!isObject(message)) return ["", {}];
  const type = message.type ?? message.messageType;
  if (typeof type === "string") return [type, message];
  const key = Object.keys(message).find((each) => each !== "version") ?? "";
  return [key, isObject(message[key]) ? message[key] : {}];
}

function applyData(surface: Surface, message: Json, dialect: unknown): void {
  const [type, body] = partsOf(message);
  const put = (path: unknown, value: unknown) => {
    surface.data = withValue(surface.data, String(path ?? "/"), structuredClone(value));
  };
  if (type === "createSurface") {
    surface.creation = dialect === "adia" || dialect === "v0.9" ? message : undefined;
    if (body.dataModel) put("/", body.dataModel);
  } else if (type === "updateDataModel") put(body.path, body.value);
  else if (type === "dataModelUpdate") {
    // An update of the root must not wipe what the components' own literals put there.
    const value = upgradeData(body.contents);
    put(body.path, /^\/?$/.test(String(body.path ?? "")) ? { ...surface.data, ...Object(value) } : value);
  } else if (type === "surfaceUpdate") {
    const seeds: [string, unknown][] = [];
    for (const item of asList(body.components).filter(isObject)) upgradeComponent(item, seeds);
    for (const [path, value] of seeds) if (path.startsWith("/")) put(path, value);
  } else if (type === "wireComponents") {
    const { actions, ...rest } = body;
    for (const action of asList(actions).filter(isObject)) surface.actions.push(action);
    if (Object.keys(rest).length > 2) surface.others.push(rest);
  } else if (type.endsWith("Styles")) surface.others.push(message);
}

/** The surfaces that a document leaves with components; if it deletes them all, the last. Their components are the document's own objects. */
export function surfacesOf({ surfaces, messages, verdict: { dialect } }: Inspection): Surface[] {
  const drawn = surfaces.filter(({ nodes }) => nodes.size > 0);
  const kept = drawn.some(({ deleted }) => !deleted) ? drawn.filter(({ deleted }) => !deleted) : drawn.slice(-1);
  const byId = new Map<unknown, Surface>();
  for (const { id, root, nodes } of kept) {
    const surface = Object.assign(new Surface(dialect === "adia" ? "adia" : "v0.9", id), { root });
    for (const [key, { component, path }] of nodes) {
      surface.components.set(key, component);
      surface.places.set(key, path);
    }
    byId.set(id, surface);
  }
  const deleted = new Set<Surface>();
  for (const message of messages.filter(isObject)) {
    const [type, body] = partsOf(message);
    const surface = byId.get(body.surfaceId ?? kept.at(-1)?.id);
    if (!surface) continue;
    // A surface that is made again starts afresh.
    if (deleted.delete(surface)) Object.assign(surface, { data: {}, actions: [], others: [] });
    if (type === "deleteSurface") deleted.add(surface);
    else if (type === "meta") surface.others.push(message);
    else applyData(surface, message, dialect);
  }
  return [...byId.values()];
}
