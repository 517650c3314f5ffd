import {
  type Action,
  allEntries,
  allNodes,
  assignDefined,
  camel,
  type Field,
  type Foreign,
  type Form,
  formsByButton,
  formsOf,
  isBinding,
  isBox,
  isField,
  type Json,
  labelOf,
  lastKey,
  Names,
  type Node,
  type Page,
  pathTo,
  valueAt,
  withValue,
} from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { Budget } from "../shared/size.ts";
import { type OutputDialect, Surface } from "./surface.ts";

/** The components of one node. Its outermost has the node's id, and the others `<id>_<role>`, unless its source named them. */
export class Piece {
  readonly id: string;
  /** What this format's reader kept of it. */
  readonly own: Foreign | undefined;

  constructor(
    private readonly sheet: Sheet,
    node: Node,
  ) {
    this.own = sheet.own(node);
    this.id = sheet.idOf(node);
  }

  /** `look` is a default, so a node of this format's own does without it. */
  part(
    role: string,
    type: string,
    properties?: Json,
    look?: Json,
    kept: Json | undefined = this.own?.parts?.[role],
  ): string {
    const id = typeof kept?.id === "string" ? kept.id : this.sheet.names.take(`${this.id}_${role}`);
    return this.sheet.surface.set(id, type, assignDefined(Object.assign({}, kept ?? look), properties));
  }

  /** A part for an entry, an option or a column, which keeps its own source. */
  member(role: string, type: string, member: { foreign?: Foreign }, properties?: Json, look?: Json): string {
    const own = this.sheet.own(member);
    return this.part(role, own?.type ?? type, properties, look, own ? { id: own.id, ...own.props } : { ...look });
  }

  whole(type: string, properties?: Json, look?: Json): string {
    const { own } = this;
    return this.sheet.surface.set(
      this.id,
      own?.type ?? type,
      own
        ? assignDefined(Object.assign({}, own.props), properties)
        : look
          ? Object.assign({}, properties, look)
          : properties,
    );
  }
}

/** One page being written as a surface, in either dialect. */
export class Sheet {
  readonly surface: Surface;
  readonly names: Names;
  readonly nodes = new Map<string, Node>();
  readonly forms: Form[];
  /** For what is written once for each field of each button. */
  readonly budget = new Budget();
  private readonly formOf: Map<string, Form>;
  private readonly keys: Names;
  /** For each field, where the data keeps it. An Adia checklist has a path for each option. */
  private readonly paths = new Map<Field, string[]>();
  private readonly spareRoot: string | undefined;

  constructor(
    readonly format: "a2ui" | "adia",
    readonly page: Page,
    content: Node[],
    readonly losses: Losses,
  ) {
    const dialect: OutputDialect = format === "adia" ? "adia" : "v0.9";
    this.surface = Object.assign(new Surface(dialect, page.id), { data: structuredClone(page.data ?? {}) });
    const { creation, others = [] } = this.own(page)?.props ?? {};
    Object.assign(this.surface, { creation, others });
    for (const name in this.own(page) ? {} : page.foreign?.format === "wireweave" ? {} : page.foreign?.props)
      if (name !== "creation" && !(name === "wiring" && isPlainWiring(page)))
        losses.addProperty(
          name === "others" ? "styles" : name,
          page,
          `The page's ${name === "others" ? "styles and other messages" : name} of ${page.foreign?.format} are left out.`,
        );
    const all = allNodes(content);
    for (const node of all) this.nodes.set(node.id, node);
    const taken = ["root", ...this.nodes.keys()];
    for (const node of all)
      for (const holder of this.own(node) ? [node, ...allEntries("entries" in node ? node.entries : [])] : [])
        for (const { id } of Object.values(holder.foreign?.parts ?? {})) taken.push(String(id));
    this.names = new Names(taken);
    const root = this.nodes.get("root");
    this.spareRoot =
      root && !this.own(root) && (content.length > 1 || content[0] !== root) ? this.names.take("root") : undefined;
    const fields = all.filter(isField);
    const bound = fields.flatMap(({ value }) => (isBinding(value) ? value.path.split("/")[1] || [] : []));
    this.keys = new Names([...Object.keys(this.surface.data), ...bound], "");
    for (const field of fields) this.paths.set(field, this.pathsFor(field));
    this.forms = formsOf(content);
    this.formOf = formsByButton(this.forms);
  }

  own({ foreign }: { foreign?: Foreign }): Foreign | undefined {
    return foreign?.format === this.format ? foreign : undefined;
  }

  idOf(node: Node): string {
    return this.own(node)?.id ?? (node.id === "root" ? (this.spareRoot ?? node.id) : node.id);
  }

  piece(node: Node): Piece {
    return new Piece(this, node);
  }

  /** A path that nothing uses yet. */
  newPath(label: unknown, otherwise = "value"): string {
    return pathTo(this.keys.take((typeof label === "string" && camel(label)) || otherwise));
  }

  put(path: string, value: unknown): { path: string } {
    if (path.startsWith("/")) this.surface.data = withValue(this.surface.data, path, value);
    return { path };
  }

  private pathsFor(field: Field): string[] {
    if (isBinding(field.value)) return [field.value.path];
    // A field that its own source left unbound stays so.
    if (this.own(field) || (typeof field.value === "object" && !Array.isArray(field.value))) return [];
    if (field.kind === "checklist" && this.format === "adia" && !field.name)
      return field.options.map(({ label }) => this.newPath(label));
    return [
      field.name
        ? pathTo(this.keys.take(field.name))
        : this.newPath(labelOf(field) ?? ("placeholder" in field && field.placeholder)),
    ];
  }

  pathsOf(field: Field): string[] {
    return this.paths.get(field) ?? [];
  }

  /** What a field holds now. */
  current(field: Field): unknown {
    return isBinding(field.value) ? valueAt(this.page.data, field.value.path) : field.value;
  }

  /** A field's value property. `shape` gives its data the form that this dialect's control takes. */
  valueOf(field: Field, shape: (now: unknown) => unknown): unknown {
    const [path] = this.pathsOf(field);
    if (!path) return field.value;
    return this.own(field) ? { path } : this.put(path, shape(this.current(field)));
  }

  fieldsSentBy(button: Node): Field[] {
    return this.formOf.get(button.id)?.fields ?? [];
  }

  /** What a submit or an event carries, as literals and bindings. */
  payloadOf(button: Node, action: Extract<Action, { do: "submit" | "event" }>): Json | undefined {
    if (action.payload || action.do === "event") return action.payload;
    const fields = this.fieldsSentBy(button);
    this.budget.spend(fields.length);
    return defaultPayload(fields.flatMap((field) => this.pathsOf(field).map((path) => this.sentPath(field, path))));
  }

  /** A form sends the whole list of a field that is in a repeat. */
  private sentPath(field: Field, path: string): string {
    if (path.startsWith("/")) return path;
    const lists = [...this.nodes.values()].flatMap((node) =>
      isBox(node) && node.repeat?.path.startsWith("/") ? node : [],
    );
    return lists.find(({ children }) => allNodes(children).includes(field))?.repeat?.path ?? path;
  }

  /** Puts a list's records in the data, beside what else its items hold there. */
  putRecords(path: string, records: Json[]): { path: string } {
    const known = valueAt(this.surface.data, path);
    return this.put(
      path,
      records.map((record, at) => ({ ...(Array.isArray(known) && known[at]), ...record })),
    );
  }

  /** Gives the surface its one root. */
  finish(tops: string[], look?: Json): Surface {
    const { surface } = this;
    const [only] = tops;
    if (only && tops.length === 1 && (only === "root" || (this.format === "adia" && this.own(this.page))))
      surface.root = only;
    else {
      const former = tops.includes("root") && surface.get("root");
      const moved = former ? this.names.take("root") : "";
      if (former) surface.components.set(moved, { ...former, id: moved });
      surface.set("root", "Column", { ...look, children: tops.map((id) => (id === "root" ? moved : id)) });
    }
    return surface;
  }
}

/** A form's paths, each under its last key. */
export function defaultPayload(paths: string[]): Json | undefined {
  const keys = new Names([], "");
  return paths.length > 0
    ? Object.fromEntries([...new Set(paths)].map((path) => [keys.take(lastKey(path)), { path }]))
    : undefined;
}

/** Wiring that only keeps fields and dialogs in step with the data, as every format's own bindings do. */
export const isPlainWiring = ({ foreign }: Page) =>
  ((foreign?.props?.wiring ?? []) as Json[]).every(
    ({ handler, event }) => handler === "update-model" && /^(change|input|dismiss)$/.test(Object(event).event),
  );

export const eventName = (node: Node) => (typeof labelOf(node) === "string" && camel(String(labelOf(node)))) || "press";
