// One component, whose children are nodes already, as a node. The HTML reader uses this for Adia's tags too.
import { tagOf } from "@core/a2ui/registry";
import {
  defined,
  type Entry,
  has,
  isBinding,
  isField,
  type Json,
  type Names,
  type Node,
  type NodeOf,
  pathTo,
  valueAt,
} from "@core/screen";
import { asPart, isPlain, type Properties, wordsIn } from "../a2ui/intake.ts";
import type { Draft } from "../shared/recognise.ts";
import { FORMAT, iconOf, LEAVES } from "./read-leaves.ts";

export interface Setting {
  data: Json;
  names: Names;
}

const WORDS = [
  "heading",
  "title",
  "label",
  "text",
  "textContent",
  "markdown",
  "subtitle",
  "description",
  "placeholder",
  "time",
  "meta",
];
const ENTRY_HOLDERS: Record<string, Partial<Draft>> = {
  "list-ui": { kind: "list", style: "plain" },
  "timeline-ui": { kind: "list", style: "timeline" },
  "stepper-ui": { kind: "list", style: "steps" },
  "nav-ui": { kind: "nav", vertical: true },
  "breadcrumb-ui": { kind: "breadcrumb" },
};
const BOXES: Record<string, Node["kind"]> = {
  "col-ui": "stack",
  section: "stack",
  "fields-ui": "stack",
  "block-ui": "stack",
  "row-ui": "row",
  "toolbar-ui": "row",
  "grid-ui": "grid",
  form: "form",
  header: "header",
  footer: "footer",
  "admin-sidebar": "sidebar",
  "tabs-ui": "tabs",
  "accordion-ui": "accordion",
  "modal-ui": "dialog",
  "drawer-ui": "dialog",
};

const tagAt = (node?: Node) => tagOf(node?.foreign?.type ?? "");
const propsOf = (node?: Node): Json => node?.foreign?.props ?? {};
const isWords = (node?: Node): node is NodeOf<"text" | "heading"> => isPlain(node) && has(node, "words") && !node.when;

/** An item with one line of words, and perhaps a group of such items. */
function entryOf(node: Node): Entry | undefined {
  const { id, actions, foreign } = node;
  if (isWords(node) || node.kind === "link")
    return defined({
      label: node.kind === "link" ? node.label : node.text,
      actions,
      foreign: { ...foreign, format: FORMAT, id },
    });
  const { text, ...props } = propsOf(node);
  const label = wordsIn(text);
  if (node.kind !== "foreign" || !/-(item|group)-ui$/.test(tagAt(node) ?? "") || !label || node.standIn?.length !== 1)
    return undefined;
  const inner = (node.children ?? []).map(entryOf);
  if (inner.includes(undefined)) return undefined;
  const entries = inner.length > 0 ? (inner as Entry[]) : undefined;
  return defined({
    label,
    icon: iconOf(props),
    actions,
    current: props.selected === true || undefined,
    entries,
    foreign: { ...node.foreign, id, props },
  });
}

/** Radios that stand together and share a name are one field. */
function withRadios(nodes: Node[], { data, names }: Setting): Node[] {
  const joined: Node[] = [];
  for (const node of nodes) {
    const { label, value = label, checked, ...props } = propsOf(node);
    if (tagAt(node) !== "radio-ui" || node.kind !== "foreign" || node.children?.length || typeof value === "object") {
      joined.push(node);
      continue;
    }
    const name = typeof props.name === "string" ? props.name : undefined;
    let group = joined.at(-1);
    if (group?.kind !== "radio" || group.foreign?.type !== "loose" || group.name !== name) {
      const bound =
        name !== undefined && valueAt(data, pathTo(name)) !== undefined ? { path: pathTo(name) } : undefined;
      const foreign = { format: FORMAT, type: "loose", ...(props.required === true && { parts: { required: {} } }) };
      group = defined({
        id: names.of("radio", name),
        kind: "radio",
        name,
        options: [],
        value: bound,
        required: props.required === true || undefined,
        place: node.place,
        foreign,
      } as const) as unknown as NodeOf<"radio">;
      joined.push(group);
    }
    group.options.push({
      label: wordsIn(label) ?? "",
      value: String(value ?? ""),
      foreign: { ...node.foreign, id: node.id, props: { ...props, ...(isBinding(checked) && { checked }) } },
    });
    if (checked === true) group.value ??= String(value);
  }
  return joined;
}

function card(p: Properties, children: Node[]): Draft {
  const [header, ...rest] = children;
  const slotted = (slot: string) =>
    header?.kind === "header"
      ? header.children.find((each) => isWords(each) && propsOf(each).slot === slot)
      : undefined;
  const [title, description] = [slotted("heading"), slotted("description")] as (NodeOf<"text"> | undefined)[];
  const isHeaded = header?.kind === "header" && !!title && header.children.length === 1 + Number(!!description);
  if (isHeaded)
    Object.assign(
      p.parts,
      { header: asPart(header), title: asPart(title) },
      description && { description: asPart(description) },
    );
  const own = isHeaded ? { label: title.text, description: description?.text } : {};
  const [section, ...others] = isHeaded ? rest : children;
  const [body, ...beside] = section?.kind === "stack" && tagAt(section) === "section" ? section.children : [];
  if (section && others.length + beside.length === 0 && isPlain(body) && body.kind === "stack") {
    Object.assign(p.parts, { section: asPart(section), body: asPart(body) });
    return { kind: "card", ...own, gap: body.gap, children: body.children };
  }
  // A card's header and footer are not the page's.
  const inner = (node: Node) =>
    (node.kind === "header"
      ? { ...node, kind: "stack" }
      : node.kind === "footer"
        ? { ...node, kind: "row", justify: "end" }
        : node) as Node;
  return { kind: "card", ...own, children: (isHeaded ? rest : children).map(inner) };
}

/** A column that opens with a title: a section, or the label of the radios under it. */
function column(p: Properties, children: Node[]): Draft | undefined {
  const [title, only, ...others] = children;
  const { strong, size, color } = propsOf(title);
  if (!isWords(title) || title.kind !== "text" || !only || !(strong === true || (size === "sm" && color === "subtle")))
    return undefined;
  p.parts.title = asPart(title);
  if (only.kind !== "radio" || only.foreign?.type !== "loose" || others.length > 0)
    return { kind: "section", label: title.text, children: children.slice(1) };
  const { id: _, foreign, ...radio } = only;
  Object.assign(p.parts, foreign?.parts);
  return { ...radio, label: title.text };
}

/** A label and a figure in a row, over a bar. */
function meter(p: Properties, [line, bar, ...others]: Node[]): Draft | undefined {
  const [title, figure, more] = isPlain(line) && line.kind === "row" ? line.children : [];
  if (
    !line ||
    bar?.kind !== "progress" ||
    bar.label ||
    others.length > 0 ||
    !isWords(title) ||
    !isWords(figure) ||
    more
  )
    return undefined;
  Object.assign(p.parts, { line: asPart(line), title: asPart(title), value: asPart(figure), content: asPart(bar) });
  return { kind: "progress", label: title.text, value: bar.value, caption: figure.text };
}

function box(tag: string, p: Properties, children: Node[], { data }: Setting): Draft | undefined {
  const kind = BOXES[tag];
  const { gap, align, justify, columns, value, open, side = "right" } = p.left;
  const flow = {
    gap: /^\d+$/.test(String(gap)) ? Number(gap) * 4 : undefined,
    align: (["start", "center", "end", "stretch"] as const).find((each) => each === align),
    justify: (["start", "center", "end", "between", "around"] as const).find(
      (each) => each === String(justify).replace("space-", ""),
    ),
    children,
  };
  const isOpen = (isBinding(open) ? valueAt(data, open.path) : open) === true || undefined;
  if (kind === "tabs" || kind === "accordion") {
    if (!children.every((each) => each.kind === "foreign" && /^(tab|accordion-item)-ui$/.test(tagAt(each) ?? "")))
      return undefined;
    const panes = (children as NodeOf<"foreign">[]).map(({ standIn: _, foreign, children = [], ...pane }): Node => {
      const { text, ...props } = foreign.props ?? {};
      return defined({
        ...pane,
        kind: "pane",
        label: wordsIn(text),
        open: props.open === true || undefined,
        children,
        foreign: { ...foreign, props },
      });
    });
    const active = panes.findIndex((pane) => propsOf(pane).value === value);
    return kind === "tabs"
      ? { kind, active: active > 0 ? active : undefined, children: panes }
      : { kind, children: panes };
  }
  if (kind === "dialog")
    return {
      kind,
      label: p.words("text"),
      open: isOpen,
      side:
        tag === "drawer-ui" ? (["left", "right", "top", "bottom"] as const).find((each) => each === side) : undefined,
      children,
    };
  if (kind === "grid")
    return { kind, ...flow, columns: Math.min(12, Math.max(1, ...(String(columns).match(/\d+/g) ?? [3]).map(Number))) };
  if (kind === "row") return { kind, ...flow, wrap: p.left.wrap === true || undefined };
  return (tag === "col-ui" && (meter(p, children) ?? column(p, children))) || (kind && ({ kind, ...flow } as Draft));
}

/** A Field around one control is that control, with the Field's words. */
function labelled(p: Properties, [control, ...others]: Node[]): Draft | undefined {
  if (
    !control ||
    others.length > 0 ||
    !isField(control) ||
    control.label ||
    control.foreign?.parts?.control ||
    control.foreign?.type === "loose"
  )
    return undefined;
  const { id: _, foreign, ...field } = control;
  const required = p.flag("required") ?? field.required;
  Object.assign(p.parts, foreign?.parts, { control: asPart(control) }, required && { required: {} });
  return {
    ...field,
    label: p.words("label"),
    hint: p.words("hint") ?? field.hint,
    error: p.words("error") ?? field.error,
    required,
  };
}

export function readComponent(p: Properties, id: string, given: Node[], setting: Setting, place?: string): Node {
  const type = p.component.component;
  const tag = tagOf(type) ?? "";
  const children = withRadios(given, setting);
  const entries = tag in ENTRY_HOLDERS && children.length > 0 ? children.map(entryOf) : [undefined];
  const draft = entries.every(Boolean)
    ? ({ ...ENTRY_HOLDERS[tag], entries } as Draft)
    : tag === "card-ui"
      ? card(p, children)
      : tag === "field-ui"
        ? labelled(p, children)
        : children.length === 0 && tag in LEAVES
          ? LEAVES[tag]?.(p, setting.data)
          : box(tag, p, children, setting);
  const aria = p.words("aria-label");
  const foreign = p.foreign(FORMAT, { type, id: id === p.component.id ? undefined : p.component.id });
  if (draft) return defined({ id, ...draft, aria: aria ?? draft.aria, place, foreign }) as Node;
  const standIn = WORDS.flatMap((key): Node[] => {
    const text = wordsIn(p.left[key]);
    if (!text) return [];
    const own = { id: setting.names.take(`${id}_${key}`), place };
    return [
      /^(heading|title)$/.test(key) ? { ...own, kind: "heading", level: 4, text } : { ...own, kind: "text", text },
    ];
  });
  return defined({ id, kind: "foreign", standIn, children, aria, place, foreign });
}
