import { formsOf } from "../forms.ts";
import type { Field, Node, NodeOf, Page } from "../model.ts";
import { camel, Names, slug } from "../names.ts";
import type { Action, Entry } from "../parts.ts";
import { allNodes } from "../tree.ts";
import { defined } from "../values.ts";
import { DISMISSAL } from "./aliases.ts";
import { asPane, grouped, isTight, isWide, withTones } from "./arrange.ts";
import { type Item, isField, type Sketch } from "./item.ts";
import { withSamples } from "./samples.ts";

/** Where an item is being put. */
interface Site {
  names: Names;
  /** It is inside a card or a dialog already, so it gets no card of its own. */
  framed: boolean;
}

function numberOf(value: unknown, otherwise: number): number {
  const number = Number.parseFloat(String(value).replace(/[^\d.-]/g, ""));
  return Number.isFinite(number) ? number : otherwise;
}

/** "3 of 4" and "75%" both give 75. */
function percentOf(value: unknown): number {
  const [part = 0, whole] = String(value)
    .split(/\/| of /)
    .map((each) => numberOf(each, 0));
  return Math.min(100, Math.max(0, Math.round(whole ? (part / whole) * 100 : part)));
}

function fieldOf(item: Item, id: string): Field {
  const { kind, label, hint, required, placeholder, value, min, max } = item;
  const base = { id, label, hint, required };
  const text = value === undefined ? undefined : String(value);
  const options = [...new Set(item.options)].map((each) => ({ label: each, value: each }));
  switch (kind) {
    case "checkbox":
    case "switch":
      return { ...base, kind, value: /^(true|on|yes)$/i.test(String(value)) };
    case "slider": {
      const ends = [min ?? 0, max ?? Math.max(100, (min ?? 0) + 100)];
      const [low, high] = [Math.min(...ends), Math.max(...ends)];
      const start = Math.min(high, Math.max(low, numberOf(value, Math.round((low + high) / 2))));
      return { ...base, kind, min: low, max: high, value: start, step: high - low <= 1 ? 0.01 : undefined };
    }
    case "rating":
      return { ...base, kind, max, value: numberOf(value, 0) };
    case "select":
    case "radio":
      return { ...base, kind, options, placeholder, value: text };
    case "checklist":
      return { ...base, kind, options, value: text === undefined ? undefined : [text] };
    case "textarea":
      return { ...base, kind, placeholder, value: text };
    default: {
      const type = (kind === "phone" ? "tel" : kind === "input" ? undefined : kind) as NodeOf<"input">["type"];
      return { ...base, kind: "input", type, placeholder, min, max, value: text };
    }
  }
}

const all = (items: Item[], site: Site) => grouped(items, site.framed).flatMap((item) => nodesOf(item, site));

function dialogOf(item: Item, id: string, { names }: Site): Node[] {
  const children = all(item.items ?? [], { names, framed: true });
  const last = children.at(-1);
  for (const button of last?.kind === "row" ? last.children.filter(({ kind }) => kind === "button") : [])
    button.actions?.push({ do: "close" });
  const actions: Action[] = [{ do: "open", target: id }];
  return [
    { id: names.take(`${id}_trigger`), kind: "button", label: item.trigger ?? item.label, actions },
    { id, kind: "dialog", label: item.label, children },
  ];
}

function nodesOf(item: Item, site: Site): Node[] {
  const id = site.names.of(item.kind, item.label);
  return (item.kind === "dialog" ? dialogOf(item, id, site) : [nodeOf(item, id, site)]).map(defined);
}

function nodeOf(item: Item, id: string, site: Site): Node {
  const { kind, label = "", tone, hint, url, items = [], options = [] } = item;
  const { names, framed } = site;
  const titled = (
    make: (id: string) => Node,
    title = item.label,
    box: "card" | "section" = framed ? "section" : "card",
  ): Node =>
    box === "section" && !title
      ? make(id)
      : { id, kind: box, label: title, children: [defined(make(names.take(`${id}_content`)))] };
  const entries = options.map((each): Entry => ({ label: each }));
  const linkTo = (name: string): Action[] => [{ do: "link", url: url ?? `#${slug(name)}` }];
  const words = [item.label, item.value].filter((each) => each !== undefined).join(": ");
  if (isField(item)) return fieldOf(item, id);

  switch (kind) {
    case "button": {
      const variant = tone === "danger" ? tone : tone && "primary";
      return { id, kind, label, variant, actions: [{ do: "event", name: camel(label) || "press" }] };
    }
    case "link":
      return { id, kind, label, actions: linkTo(label) };
    case "heading":
      return { id, kind, text: words, level: 2 };
    case "text":
      return { id, kind, text: words };
    case "badge":
      return { id, kind, label: words, tone };
    case "stat":
      return titled((id) => ({ id, kind, label, value: String(item.value), change: item.change, hint }), "");
    case "progress": {
      const caption = /\/| of /.test(String(item.value)) ? String(item.value) : undefined;
      return { id, kind, label: item.label, value: percentOf(item.value), caption };
    }
    case "chart": {
      const { points = [], chart: type = "bar" } = item;
      const series = [{ values: points.map(({ value }) => value ?? 0) }];
      return titled((id) => ({ id, kind, type, labels: points.map((point) => point.label), series }));
    }
    case "table": {
      const columns = (item.columns ?? []).map((each) => ({ label: each }));
      return titled((id) => ({ id, kind, columns, rows: item.rows ?? [] }));
    }
    case "list":
    case "timeline":
    case "steps":
      return titled((id) => ({ id, kind: "list", entries, style: kind === "list" ? "plain" : kind }));
    case "nav": {
      const links = options.map((each) => ({ label: each, actions: linkTo(each) }));
      return titled((id) => ({ id, kind, entries: links }), label, "section");
    }
    case "breadcrumb":
      return titled((id) => ({ id, kind, entries }), label, "section");
    case "image":
      return { id, kind, src: url, alt: item.label ?? (url ? "" : "Image") };
    case "avatar":
      return { id, kind, src: url, label: item.label, size: "lg" };
    case "icon":
      return { id, kind, icon: slug(String(item.value ?? item.label ?? "star")), aria: item.label };
    case "alert":
      return { id, kind, text: label, tone: !tone || tone === "primary" ? "info" : tone };
    case "divider":
      return { id, kind, label: item.label };
    case "pagination":
      return { id, kind, pages: Math.max(1, Math.round(item.max ?? 5)) };
    case "row":
    case "grid": {
      const areButtons = items.every((each) => each.kind === "button");
      const children = (areButtons ? withTones(items) : items).flatMap((each) => nodesOf(each, site));
      const columns = Math.min(12, item.across ?? (kind === "row" ? items.length || 1 : 2));
      const make = (id: string): Node =>
        kind === "row" && isTight(item)
          ? {
              id,
              kind,
              gap: 8,
              align: "center",
              wrap: true,
              justify: areButtons && framed ? "end" : undefined,
              children,
            }
          : columns === 1
            ? { id, kind: "stack", children }
            : { id, kind: "grid", columns, children };
      return titled(make, label, "section");
    }
    case "tabs":
    case "accordion": {
      const children = items.map(asPane).map(
        (pane, at): Node =>
          defined({
            id: names.of("section", pane.label),
            kind: "pane",
            label: pane.label ?? `Section ${at + 1}`,
            open: (kind === "accordion" && at === 0) || undefined,
            children: all(pane.items ?? [], site),
          }),
      );
      const filled = items.findIndex((pane) => pane.items?.length);
      const make = (id: string): Node => ({
        id,
        kind,
        children,
        ...(kind === "tabs" && filled > 0 && { active: filled }),
      });
      return label ? titled(make) : make(id);
    }
    default:
      return {
        id,
        kind: framed ? "section" : "card",
        label: item.label,
        children: all(items, { names, framed: true }),
      };
  }
}

/** A button that is no way out sends the fields around it. One that opens a dialog does where the form has no other. */
function connect(nodes: Node[]): void {
  const isSender = (node: Node) => node.kind === "button" && !DISMISSAL.test(String(node.label));
  const dialogs = new Map(allNodes(nodes).map((node) => [node.id, node]));
  const asksAgain = ({ actions: [first] = [] }: Node) =>
    first?.do === "open" && formsOf([dialogs.get(first.target) as Node], isSender).length === 0;
  for (const { buttons, confirms } of formsOf(nodes, isSender)) {
    const own = buttons.filter(({ actions }) => actions?.[0]?.do === "event");
    for (const button of [...own, ...confirms]) {
      const [first] = button.actions ?? [];
      if (first?.do === "event") button.actions?.splice(0, 1, { do: "submit", event: first.name });
    }
    for (const button of buttons.filter(asksAgain)) button.actions?.unshift({ do: "submit" });
  }
}

/** A sketch as a page. The warnings say where sample data stands in. */
export function expandSketch(given: Sketch, id = "default"): { page: Page; warnings: string[] } {
  const { screen, warnings } = withSamples(given);
  const { title, description, items } = screen;
  const names = new Names(["root", "root_title", "root_description"]);
  const isDialog = items.length === 1 && items[0]?.kind === "dialog";
  let root: Node;
  if (isWide(items) || isDialog) {
    const children = all(items, { names, framed: false });
    // A screen that is only a dialog is about that dialog, so it starts open.
    if (isDialog && !items[0]?.trigger) Object.assign(children[1] ?? {}, { open: true });
    if (description) children.unshift({ id: "root_description", kind: "text", text: description, muted: true });
    if (title) children.unshift({ id: "root_title", kind: "heading", level: 1, text: title });
    root = { id: "root", kind: "stack", children };
  } else
    root = defined({
      id: "root",
      kind: "card",
      label: title,
      description,
      children: all(items, { names, framed: true }),
    });
  connect([root]);
  return { page: defined({ id, title, children: [root], centered: root.kind === "card" || undefined }), warnings };
}

/** One item's nodes, for an edit to place. */
export function expandItem(given: Item, site: Site): { nodes: Node[]; warnings: string[] } {
  const { screen, warnings } = withSamples({ items: [given] });
  const nodes = nodesOf(screen.items[0] ?? given, site);
  connect(nodes);
  return { nodes, warnings };
}
