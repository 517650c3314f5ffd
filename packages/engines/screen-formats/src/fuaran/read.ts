import {
  decodeNode,
  type Action as FuaranAction,
  type FuaranNode,
  type Kind,
  type Text,
  Values,
} from "@core/fuaran/tree";
import {
  type Action,
  allNodes,
  defined,
  isObject,
  type Json,
  Names,
  type Node,
  type Page,
  VERSION,
  withValue,
} from "@core/screen";
import type { Reader } from "../shared/format.ts";
import type { Draft } from "../shared/recognise.ts";
import { readDisplay } from "./read-displays.ts";
import { boundValue, optionsOf, readField } from "./read-fields.ts";
import { FORMAT, PAGE_KEY, Source } from "./source.ts";

const VARIANTS = { Primary: "primary", Secondary: undefined, Tertiary: "ghost", Destructive: "danger" } as const;

class TreeReader {
  readonly data: Json = {};
  private readonly claimed = new Set<string>();
  /** Each dialog's id, by the State key that opens it. */
  private readonly dialogs = new Map<string, string>();

  constructor(
    readonly values: Values,
    private readonly names: Names,
    private readonly pages: string[],
  ) {}

  page(id: string, root: FuaranNode, place: string): Page {
    const children = [this.node(root, place)];
    for (const node of allNodes(children))
      if (node.actions) node.actions = node.actions.map((action) => this.opening(action));
    return defined({ id, children, data: Object.keys(this.data).length > 0 ? this.data : undefined });
  }

  private opening(action: Action): Action {
    const { $type, key, value } = action.do === "foreign" ? action.content : ({} as Json);
    const target = $type === "SetState" && typeof value === "boolean" && this.dialogs.get(String(key));
    return target ? { do: value ? "open" : "close", target } : action;
  }

  private actions(action: FuaranAction): Action[] {
    if (action.$type === "Chain") return action.ops.flatMap((each) => this.actions(each));
    if (action.$type === "Navigate") return [{ do: "link", url: action.route }];
    if (action.$type === "SetState" && action.key === PAGE_KEY && this.pages.includes(action.value as string))
      return [{ do: "navigate", page: String(action.value) }];
    if (action.$type !== "Notify") return [{ do: "foreign", format: FORMAT, content: { ...action } }];
    const payload = isObject(action.payload) && Object.keys(action.payload).length > 0 ? action.payload : undefined;
    return [defined({ do: "event", name: action.channel, payload })];
  }

  private all(nodes: FuaranNode[], place: string): Node[] {
    return nodes.map((node, at) => this.node(node, `${place}.kind.children[${at}]`));
  }

  private node(node: FuaranNode, place: string): Node {
    const { kind } = node;
    const id = node.id && !this.claimed.has(node.id) ? node.id : this.names.take(node.id || "node");
    this.claimed.add(id);
    const source = new Source(kind, this.values);
    for (const value of Object.values(kind))
      if (Object(value).$type === "Bound" && value.binding.$type === "State")
        withValue(this.data, `/${value.binding.key}`, this.values.one(value.binding));
    const draft =
      readDisplay(kind, source, this.values, this.names, this.data) ??
      this.control(kind, source, place) ??
      this.box(kind, source, id, place);
    const foreign = source.foreign(kind.$type, node, id === node.id ? undefined : node.id);
    const label = this.values.one(node.accessibility?.label);
    const aria = typeof label === "string" ? label : draft?.aria;
    return defined({
      id,
      ...(draft ?? { kind: "foreign", standIn: this.standIn(kind, place) }),
      aria,
      place,
      foreign,
    }) as Node;
  }

  private control(kind: Kind, source: Source, place: string): Draft | undefined {
    const { values, names } = this;
    const label = () => source.words("label") ?? "";
    const disabled = ("disabled" in kind && values.one(kind.disabled) === true) || undefined;
    source.understood("disabled");
    switch (kind.$type) {
      case "Button": {
        source.understood("onClick", "variant", "icon");
        const actions = this.actions(kind.onClick);
        return {
          kind: "button",
          label: label(),
          icon: kind.icon,
          variant: VARIANTS[kind.variant],
          disabled,
          actions: actions.length > 0 ? actions : undefined,
        };
      }
      case "Link":
        source.understood("href", ...(kind.download ? [] : ["download"]));
        return { kind: "link", label: label(), actions: [{ do: "link", url: String(values.one(kind.href) ?? "#") }] };
      case "FileUpload":
        source.understood("onSelect");
        return { kind: "input", type: "file", label: label(), disabled };
      case "Select": {
        source.understood("source", "value", "values", "multiple");
        const own = {
          label: label(),
          placeholder: source.words("placeholder"),
          options: optionsOf(kind.source, values),
          disabled,
        };
        if (kind.multiple) return { kind: "checklist", ...own, value: boundValue<string[]>(kind.values, this, "list") };
        return { kind: "select", ...own, value: boundValue<string>(kind.value, this, "string") };
      }
      case "Filters":
        source.rebuilt("items");
        return {
          kind: "row",
          wrap: true,
          children: kind.items.map((item, at) =>
            readField(item, names.take(item.name || "filter"), this, `${place}.kind.items[${at}]`),
          ),
        };
      case "Form": {
        const fields = kind.fields.map((field, at) =>
          readField(field, names.take(field.id || "field"), this, `${place}.kind.fields[${at}]`),
        );
        const text = values.text(kind.submitLabel);
        source.rebuilt("fields", ...(typeof kind.submitLabel === "string" ? ["submitLabel"] : []));
        source.understood("onSubmit", "submitLabel");
        const [first, ...rest] = this.actions(kind.onSubmit);
        const actions: Action[] =
          first?.do === "event"
            ? [defined({ do: "submit", event: first.name, payload: first.payload }), ...rest]
            : [{ do: "submit" }, ...(first ? [first] : []), ...rest];
        return {
          kind: "form",
          children: [
            ...fields,
            defined({
              id: names.of("button", text),
              kind: "button",
              label: text,
              variant: "primary",
              disabled,
              actions,
              place,
            }),
          ],
        };
      }
      default:
        return undefined;
    }
  }

  private box(kind: Kind, source: Source, id: string, place: string): Draft | undefined {
    if (!("children" in kind)) return undefined;
    const { values, names } = this;
    const children = this.all(kind.children, place);
    const label = source.words("heading", "label");
    const loose = { format: FORMAT, type: "loose" };
    switch (kind.$type) {
      case "Box": {
        const { layout, role } = kind;
        source.understood("layout", "role");
        if (role === "Separator" && children.length === 0) return { kind: "divider", label };
        const gap = "gap" in layout && layout.gap !== undefined ? Math.max(0, layout.gap) : undefined;
        const across: Draft | undefined =
          layout.$type === "Grid"
            ? { kind: "grid", columns: Math.min(12, Math.max(1, layout.cols)), gap, children }
            : layout.$type === "Flex" && layout.direction === "Horizontal"
              ? { kind: "row", wrap: layout.wrap || undefined, gap, children }
              : undefined;
        if (role !== "Card" && label === undefined) return across ?? { kind: "stack", gap, children };
        const inner = across
          ? [defined({ id: names.take(`${id}_body`), ...across, foreign: loose }) as Node]
          : children;
        return { kind: role === "Card" ? "card" : "section", label, gap, children: inner };
      }
      case "SplitPanel": {
        source.understood("weight");
        const md = Math.min(11, Math.max(1, Math.round(kind.weight * 12) || 6));
        return {
          kind: "row",
          children: children.map((child, at) => ({ ...child, span: { md: at === 0 ? md : 12 - md } })),
        };
      }
      case "SummaryList":
        return { kind: "card", label, children };
      case "ScrollArea":
        source.understood("orientation");
        return { kind: kind.orientation === "Horizontal" ? "row" : "stack", scroll: true, children };
      case "Modal":
        source.understood("open", "dismissable", "onDismiss");
        if (kind.open.$type === "State") this.dialogs.set(kind.open.key, id);
        return { kind: "dialog", label, open: values.one(kind.open) === true || undefined, children };
      case "Disclosure": {
        source.understood("open", "defaultOpen");
        const open = Boolean(values.one(kind.open) ?? kind.defaultOpen) || undefined;
        return {
          kind: "accordion",
          children: [defined({ id: names.take(`${id}_pane`), kind: "pane", label, open, children, foreign: loose })],
        };
      }
      default: {
        source.understood("tabHeaders", "activeIndex", "activeStep");
        const isTabs = kind.$type === "Tabs";
        const panes = children.map((child, at): Node => {
          const header = isTabs ? kind.tabHeaders?.[at] : undefined;
          const label = header
            ? values.text(header.label)
            : ("label" in child && child.label) || (isTabs ? child.id : `Step ${at + 1}`);
          return { id: names.of("pane", label), kind: "pane", label, children: [child], foreign: loose };
        });
        const active = Math.trunc(Number(values.one(isTabs ? kind.activeIndex : kind.activeStep)));
        return { kind: "tabs", active: active > 0 && active < panes.length ? active : undefined, children: panes };
      }
    }
  }

  /** What the other formats show for a kind that the model lacks. */
  private standIn(kind: Kind, place: string): Node[] {
    const { values, names } = this;
    const inner = (node: FuaranNode, at: string) => this.node(node, `${place}.kind.${at}`);
    const box = (label: string): Node[] => [{ id: names.of("placeholder", label), kind: "placeholder", label, place }];
    const line = (text: string): Node => ({ id: names.of("text", text), kind: "text", text, place });
    switch (kind.$type) {
      case "ErrorBoundary":
        return [inner(kind.child, "child")];
      case "FragmentDecl":
        return [inner(kind.body, "body")];
      case "Switch": {
        const on = kind.on ?? { $type: "State", key: kind.stateKey ?? "" };
        const now = values.one(on);
        if (on.$type !== "State")
          return [inner(kind.cases.find(({ match }) => match === now)?.child ?? kind.default, "default")];
        const path = `/${on.key}`;
        withValue(this.data, path, now);
        const cases = kind.cases.map(({ match, child }, at) => ({
          ...inner(child, `cases[${at}].child`),
          when: { path, is: match },
        }));
        return [
          ...cases,
          { ...inner(kind.default, "default"), when: { path, not: kind.cases.map(({ match }) => match) } },
        ].filter((node) => node.kind !== "stack" || node.children.length > 0);
      }
      case "Math":
        return [line(kind.source)];
      case "Skeleton":
        return [{ id: names.of("spinner"), kind: "spinner", place }];
      case "Drawing": {
        const words = [kind.description, ...textsIn(kind.shapes)].flatMap((text) => values.text(text) || []);
        return [...box(values.text(kind.title) || "Drawing"), ...words.map(line)];
      }
      case "Map":
        return [
          ...box("Map"),
          ...(values.list(kind.source) ?? []).map((marker) => line(values.text(Object(marker).label))),
        ];
      default:
        return box(
          "componentId" in kind
            ? `${kind.moduleId}/${kind.componentId}`
            : "name" in kind
              ? kind.name
              : "scopeId" in kind
                ? kind.scopeId
                : kind.$type,
        );
    }
  }
}

const textsIn = (shapes: object[]): Text[] =>
  shapes.flatMap((shape) => ("text" in shape ? [shape.text as Text] : textsIn(Object(shape).children ?? [])));

function idsIn(value: unknown, found: string[] = []): string[] {
  if (isObject(value) && isObject(value.kind) && typeof value.id === "string" && !("label" in value))
    found.push(value.id);
  if (typeof value === "object" && value) for (const each of Object.values(value)) idsIn(each, found);
  return found;
}

export const read: Reader = (text) => {
  const decoded = decodeNode(text);
  if (!decoded.ok) return { valid: false, diagnostics: decoded.diagnostics };
  const root = decoded.value;
  const { kind } = root;
  const values = new Values({}, decoded.inventory.bindings);
  const names = new Names(idsIn(root));
  // Several pages are one Switch, whose default is the first.
  const first =
    kind.$type === "Switch" && kind.on?.$type === "State" && kind.on.key === PAGE_KEY && kind.on.defaultValue;
  const trees =
    kind.$type === "Switch" && typeof first === "string" && kind.cases.every(({ match }) => match && match !== first)
      ? [
          { id: first, node: kind.default, place: "$.kind.default" },
          ...kind.cases.map(({ match, child }, at) => ({ id: match, node: child, place: `$.kind.cases[${at}].child` })),
        ]
      : [{ id: "default", node: root, place: "$" }];
  const ids = trees.length > 1 ? trees.map(({ id }) => id) : [];
  const pages = trees.map(({ id, node, place }) => new TreeReader(values, names, ids).page(id, node, place));
  if (pages[0] && trees[0]?.node !== root) pages[0].foreign = { format: FORMAT, id: root.id };
  return { valid: true, screen: { version: VERSION, pages } };
};
