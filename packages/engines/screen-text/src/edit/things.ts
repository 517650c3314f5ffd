import { childrenOf, isBinding, isField, labelOf, type Node, type Page, valueAt, type Words, walk } from "@core/screen";
import { EDGES, type Item, isOneOf, type Kind } from "@core/screen/sketch";

/** What a person sees as one thing: a field with its label, or a card with its table. */
export interface Thing {
  /** Its outermost node. */
  node: Node;
  /** The node that holds its value, options or columns. */
  control: Node;
  /** The node that holds its label. */
  named: Node;
  /** What a sentence calls it. */
  kind: Kind;
  label: string;
}

const KINDS: Partial<Record<Node["kind"], Kind>> = {
  card: "section",
  pane: "section",
  sidebar: "section",
  footer: "section",
  header: "section",
  toast: "alert",
  placeholder: "image",
  menu: "nav",
};
const UNNAMED = new Set(["stack", "form", "main", "foreign", "slot", "tooltip", "popover", "spinner"]);
const FRAMED = ["table", "chart", "stat", "list", "tabs", "accordion", "nav", "breadcrumb"] as const;

export const wordsIn = ({ data }: Page, words: Words | number | undefined) =>
  String((isBinding(words) ? valueAt(data, words.path) : typeof words === "object" ? "" : words) ?? "");

const isLink = (node: Node) => node.kind === "link" || (node.kind === "button" && node.variant === "ghost");

/** A format with no such kind shows a nav as a row of links, and a checklist as ticks under a title. */
export function groupKind(node: Node): Kind | undefined {
  const children = childrenOf(node);
  if (children.length < 2) return undefined;
  if (node.kind === "section" && children.every(({ kind }) => kind === "checkbox")) return "checklist";
  if (node.kind === "stack" && node.foreign?.type === "List" && children.every(({ kind }) => kind === "text"))
    return "list";
  return isOneOf(["row", "stack"], node.kind) && children.every(isLink) ? "nav" : undefined;
}

function kindOf(node: Node): Kind | undefined {
  if (node.kind === "input")
    return ({ text: "input", tel: "phone" }[String(node.type)] ?? node.type ?? "input") as Kind;
  if (node.kind === "list" && (node.style === "steps" || node.style === "timeline")) return node.style;
  return groupKind(node) ?? (UNNAMED.has(node.kind) ? undefined : (KINDS[node.kind] ?? (node.kind as Kind)));
}

/** Everything that can be named, in reading order. */
export function thingsOf(page: Page): Thing[] {
  const things: Thing[] = [];
  const inner = new Set<Node>();
  walk(page.children, (node, parent) => {
    const [only, other] = childrenOf(node);
    const isFrame =
      isOneOf(["card", "section"], node.kind) && only && !other && isOneOf(FRAMED, kindOf(only)) && parent;
    const control = isFrame ? only : node;
    const kind = kindOf(control);
    const isRoot = !parent && page.children.length === 1 && isOneOf(["card", "row", "grid"], node.kind);
    if (kind && !inner.has(node) && !isRoot) {
      const named =
        labelOf(node) === undefined && (labelOf(control) !== undefined || control.kind === "stat") ? control : node;
      const label = wordsIn(page, labelOf(named) ?? ("placeholder" in named ? named.placeholder : undefined));
      things.push({
        node,
        control,
        named,
        kind,
        label: label || (isOneOf(EDGES, node.kind) ? node.kind : ""),
      });
    }
    if (isFrame) inner.add(control);
    return node.kind !== "table" && !(node.kind === "foreign" && !node.children);
  });
  return things;
}

/** The options, columns, entries or points that a thing lists. */
export function membersOf(page: Page, { control }: Thing): string[] | undefined {
  const list =
    "options" in control
      ? control.options
      : "entries" in control
        ? control.entries
        : control.kind === "table"
          ? control.columns
          : undefined;
  if (list) return list.map(({ label }) => wordsIn(page, label));
  if (control.kind === "chart") return control.labels;
  return groupKind(control) && childrenOf(control).map((child) => wordsIn(page, labelOf(child)));
}

/** A thing as an item that expands to the like of it. */
export function itemOf(page: Page, thing: Thing): Item {
  const { control, kind, label } = thing;
  const item: Item = { kind, label: label || undefined };
  if (control.kind === "table") {
    item.rows = control.rows.map((row) =>
      row.map((cell) =>
        Array.isArray(cell)
          ? cell
              .map((node) => wordsIn(page, labelOf(node)))
              .join(" ")
              .trim()
          : cell,
      ),
    );
    item.columns = membersOf(page, thing);
    item.points = item.rows.map(([label, value]) => ({
      label: String(label),
      value: Number.parseFloat(String(value).replace(/[^\d.-]/g, "")) || undefined,
    }));
  } else if (control.kind === "chart") {
    item.points = control.labels.map((label, at) => ({ label, value: control.series[0]?.values[at] }));
    Object.assign(item, {
      chart: control.type,
      columns: ["Label", "Value"],
      rows: item.points.map(({ label, value }) => [label, value ?? ""]),
    });
  } else item.options = membersOf(page, thing);
  if (isField(control))
    Object.assign(item, { required: control.required, hint: wordsIn(page, control.hint) || undefined });
  if ("placeholder" in control) item.placeholder = wordsIn(page, control.placeholder) || undefined;
  if ("value" in control) item.value = wordsIn(page, control.value as Words) || undefined;
  return item;
}
