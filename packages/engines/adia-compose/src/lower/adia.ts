import type { Json } from "@core/a2ui/dialects";
import { safeUrl } from "@core/html";
import { type Item, isField, type Sketch as Screen } from "@core/screen/sketch";
import { camel, type Draft, slug } from "../draft/index.ts";
import { adiaField, onEvent } from "./adia-fields.ts";
import {
  asPane,
  grouped,
  isTight,
  isWide,
  type Naming,
  naming,
  percentOf,
  type Site,
  splitActions,
  tableOf,
  withTones,
} from "./shared.ts";

const all = (items: Item[], site: Site) =>
  grouped(items, site.framed).map((item) => adiaItem(item, { ...site, id: undefined }));

function buttonsIn(items: Item[], draft: Draft, slot?: string): string[] {
  return withTones(items).map(
    (button) => Object.assign(draft.get(adiaItem(button, { draft, framed: true })), slot && { slot }).id,
  );
}

function card(
  { part, whole }: Naming,
  draft: Draft,
  title: string | undefined,
  body: string[],
  more: { actions?: Item[]; description?: string } = {},
): string {
  const { actions = [], description } = more;
  const heading = [
    title && part("title", "Text", { slot: "heading", variant: "heading", textContent: title }),
    description && part("description", "Text", { slot: "description", color: "subtle", textContent: description }),
  ].filter(Boolean);
  return whole("Card", {
    children: [
      heading.length > 0 && part("header", "Header", { children: heading }),
      part("section", "Section", { children: [part("body", "Column", { gap: "4", children: body })] }),
      actions.length > 0 && part("actions", "Footer", { children: buttonsIn(actions, draft, "action") }),
    ].filter(Boolean),
  });
}

function adiaDialog(item: Item, draft: Draft, { part, whole }: Naming): string {
  const open = draft.bind(`${item.label} open`, false);
  const [body, actions] = splitActions(item.items ?? []);
  const buttons = buttonsIn(actions, draft);
  const children = [
    part("body", "Column", { gap: "4", children: all(body, { draft, framed: true }) }),
    ...(buttons.length > 0
      ? [part("actions", "Row", { slot: "footer", gap: "2", justify: "end", children: buttons })]
      : []),
  ];
  const trigger = part("trigger", "Button", { text: item.trigger ?? item.label, variant: "outline" });
  onEvent(draft, trigger, "press", open.path, { from: "literal", value: true });
  const modal = part("modal", "Modal", { text: item.label, open, children });
  for (const target of [modal, ...buttons])
    onEvent(draft, target, target === modal ? "dismiss" : "press", open.path, { from: "literal", value: false });
  return whole("Row", { children: [trigger, modal] });
}

export function adiaItem(item: Item, site: Site): string {
  const { draft, framed } = site;
  const { kind, label, tone, hint, items = [], options = [] } = item;
  const names = naming(site, item);
  const { part, whole } = names;
  const url = item.url && safeUrl(item.url);
  const title = () => (label ? [part("title", "Text", { strong: true, textContent: label })] : []);
  const titled = (type: string, properties: Json) => {
    const content = part("content", type, properties);
    return framed
      ? whole("Column", { gap: "2", children: [...title(), content] })
      : card(names, draft, label, [content]);
  };
  const entries = (type: string) => options.map((text) => part("entry", type, { text }));
  if (isField(item)) return adiaField(item, draft, names);

  switch (kind) {
    case "button":
      draft.actions.push({
        event: { event: "press", target: names.id },
        handler: "emit-event",
        config: { eventName: camel(label ?? "") || "press" },
      });
      return whole("Button", {
        text: label,
        variant: tone ? "primary" : "outline",
        color: tone === "primary" ? undefined : tone,
      });
    case "link":
      return whole("Link", { text: label, href: url ?? `#${slug(label ?? "")}` });
    case "heading":
    case "text":
      return whole("Text", {
        textContent: [label, item.value].filter((each) => each !== undefined).join(": "),
        variant: kind === "heading" ? "h2" : "body",
      });
    case "stat": {
      const trend = /^(\+|up)/.test(item.change ?? "") ? "up" : /^(-|down)/.test(item.change ?? "") ? "down" : hint;
      const stat = { label, value: String(item.value), change: item.change, trend };
      return framed ? whole("Stat", stat) : card(names, draft, undefined, [part("content", "Stat", stat)]);
    }
    case "progress": {
      const shown = /\/| of /.test(String(item.value)) ? String(item.value) : `${percentOf(item)}%`;
      const line = part("line", "Row", {
        justify: "space-between",
        children: [...title(), part("value", "Text", { color: "subtle", textContent: shown })],
      });
      return whole("Column", {
        gap: "2",
        children: [line, part("content", "Progress", { value: percentOf(item), "aria-label": label ?? "Progress" })],
      });
    }
    case "chart":
      return titled("Chart", {
        type: item.chart ?? "bar",
        x: "label",
        y: "value",
        data: item.points,
        hideAverage: true,
      });
    case "table":
      return titled("Table", { ...tableOf(item), sortable: true });
    case "list":
      return titled("List", { divider: true, children: entries("ListItem") });
    case "timeline":
      return titled("Timeline", { children: entries("TimelineItem") });
    case "steps":
      return titled("Stepper", { step: 0, children: entries("StepperItem") });
    case "nav":
      return whole("Row", {
        gap: "5",
        align: "center",
        wrap: true,
        children: [
          ...title(),
          ...options.map((text) => part("entry", "Link", { text, href: `#${slug(text)}`, variant: "subtle" })),
        ],
      });
    case "breadcrumb":
      return whole("Breadcrumb", { children: options.map((textContent) => part("entry", "Text", { textContent })) });
    case "image":
      return url
        ? whole("Image", { src: url, alt: label ?? "", radius: "md" })
        : whole("Image", { alt: label ?? "Image", height: "10rem", radius: "md" });
    case "avatar":
      return whole("Avatar", { src: url, text: label, icon: label || url ? undefined : "user", size: "lg" });
    case "icon":
      return whole("Icon", { name: slug(String(item.value ?? label ?? "star")), label });
    case "badge":
      return whole("Badge", { text: label, variant: tone });
    case "alert":
      return whole("Alert", { text: label, variant: !tone || tone === "primary" ? "info" : tone });
    case "divider":
      return whole("Divider", { label });
    case "pagination":
      return whole("Pagination", { page: 1, total: item.max ?? 5 });
    case "row":
    case "grid": {
      const children = items.every((each) => each.kind === "button")
        ? buttonsIn(items, draft)
        : items.map((each) => adiaItem(each, { draft, framed }));
      const [type, layout] =
        kind === "row" && isTight(item)
          ? ["Row", { gap: "2", align: "center", wrap: true }]
          : ["Grid", { gap: "4", columns: String(item.across ?? (kind === "row" ? items.length || 1 : 2)) }];
      if (label)
        return whole("Column", { gap: "2", children: [...title(), part("body", type, { ...layout, children })] });
      return type === "Grid" && "columns" in layout && layout.columns === "1"
        ? whole("Column", { gap: "4", children })
        : whole(type, { ...layout, children });
    }
    case "tabs":
    case "accordion": {
      const panes = items.map(asPane).map((pane, at) => {
        const inner = naming({ draft, framed }, pane);
        const children = [inner.part("body", "Column", { gap: "4", children: all(pane.items ?? [], site) })];
        const text = pane.label ?? `Section ${at + 1}`;
        return kind === "tabs"
          ? inner.whole("Tab", { value: inner.id, text, children })
          : inner.whole("AccordionItem", { text, open: at === 0 || undefined, children });
      });
      const filled = panes[items.findIndex((pane) => pane.items?.length)];
      const [type, properties] =
        kind === "tabs" ? ["Tabs", { value: filled ?? panes[0], children: panes }] : ["Accordion", { children: panes }];
      return label ? titled(type, properties) : whole(type, properties);
    }
    case "dialog":
      return adiaDialog(item, draft, names);
    default: {
      if (framed) return whole("Column", { gap: "4", children: [...title(), ...all(items, site)] });
      const [body, actions] = splitActions(items);
      return card(names, draft, label, all(body, { draft, framed: true }), { actions });
    }
  }
}

export function adiaScreen({ title, description, items }: Screen, draft: Draft): void {
  const names = naming({ draft, framed: false, id: "root" }, { kind: "section" });
  const isDialog = items.length === 1 && items[0]?.kind === "dialog";
  if (isWide(items) || isDialog) {
    const heading = [
      title && names.part("title", "Text", { variant: "h1", textContent: title }),
      description && names.part("description", "Text", { color: "subtle", textContent: description }),
    ].filter(Boolean);
    names.whole("Column", { gap: "4", children: [...heading, ...all(items, { draft, framed: false })] });
    // A screen that is only a dialog is about that dialog, so it starts open.
    const [open] = Object.keys(draft.model);
    if (isDialog && open && !items[0]?.trigger) draft.model[open] = true;
  } else {
    const [body, actions] = splitActions(items);
    card(names, draft, title, all(body, { draft, framed: true }), { actions, description });
  }
}
