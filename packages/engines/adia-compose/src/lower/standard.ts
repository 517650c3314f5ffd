import { standardIcons } from "@core/a2ui/ladder";
import { safeUrl } from "@core/html";
import { type Item, isField, type Sketch as Screen } from "@core/screen/sketch";
import { camel, type Draft } from "../draft/index.ts";
import { asPane, grouped, isTight, isWide, naming, percentOf, type Site, tableOf, withTones } from "./shared.ts";
import { standardField } from "./standard-fields.ts";

const all = (items: Item[], site: Site) =>
  grouped(items, site.framed).map((item) => standardItem(item, { ...site, id: undefined }));
const event = (label = "") => ({ event: { name: camel(label) || "press" } });

export function standardItem(item: Item, site: Site): string {
  const { draft, framed } = site;
  const { kind, label, tone, items = [], options = [] } = item;
  const names = naming(site, item);
  const { part, whole } = names;
  const url = item.url && safeUrl(item.url);
  const text = (name: string, value: unknown, variant?: string, weight?: number) =>
    part(name, "Text", { text: value, variant, weight });
  const title = () => (label ? [text("title", label, "h4")] : []);
  const boxed = (children: string[]) =>
    framed ? whole("Column", { children }) : whole("Card", { child: part("body", "Column", { children }) });
  const standsIn = (what: string) =>
    draft.warnings.add(`The basic catalog has no ${kind}, so ${label ? `"${label}"` : "it"} is ${what}.`);
  const repeated = (rows: object[], keys: string[]) => {
    const row = part("row", "Row", { children: keys.map((key) => text(`cell-${key}`, { path: key }, undefined, 1)) });
    const asText = rows.map((each) =>
      Object.fromEntries(Object.entries(each).map(([key, cell]) => [key, String(cell)])),
    );
    return part("content", "List", { children: { componentId: row, ...draft.bind(label ?? kind, asText) } });
  };
  const quietButton = (caption: string) =>
    part("entry", "Button", { child: text("text", caption), variant: "borderless", action: event(caption) });
  if (isField(item)) return standardField(item, draft, names);

  switch (kind) {
    case "button":
      return whole("Button", {
        child: text("text", label),
        variant: tone ? "primary" : undefined,
        action: event(label),
      });
    case "link": {
      const action =
        url && URL.canParse(url)
          ? {
              functionCall: {
                call: "openUrl",
                args: {
                  url: new URL(url).href.replace(/[^\w\-.~:/?#@!$&'()*+,;=%]|%(?![\da-f]{2})/gi, encodeURIComponent),
                },
              },
            }
          : event(label);
      return whole("Button", { child: text("text", label), variant: "borderless", action });
    }
    case "heading":
    case "text":
    case "badge":
      return whole("Text", {
        text: [label, item.value].filter((each) => each !== undefined).join(": "),
        variant: { heading: "h3", text: undefined, badge: "caption" }[kind],
      });
    case "stat":
      return boxed([
        text("title", label, "caption"),
        text("value", String(item.value), "h3"),
        ...[item.change, item.hint].flatMap((note) => (note ? text("note", note, "caption") : [])),
      ]);
    case "progress": {
      standsIn("a slider with its percentage");
      const shown = /\/| of /.test(String(item.value)) ? String(item.value) : `${percentOf(item)}%`;
      const line = part("line", "Row", { justify: "spaceBetween", children: [...title(), text("value", shown)] });
      return whole("Column", {
        children: [
          line,
          part("content", "Slider", {
            max: 100,
            value: percentOf(item),
            accessibility: { label: label ?? "Progress" },
          }),
        ],
      });
    }
    case "chart":
      standsIn("a list of its values");
      return boxed([...title(), repeated(item.points ?? [], ["label", "value"])]);
    case "table": {
      standsIn("a header row over a list of rows");
      const { columns, data } = tableOf(item);
      const header = part("header", "Row", {
        children: columns.map((column) => text(`column-${column.key}`, column.label, "h5", 1)),
      });
      return boxed([
        ...title(),
        header,
        part("rule", "Divider"),
        repeated(
          data,
          columns.map(({ key }) => key),
        ),
      ]);
    }
    case "list":
    case "timeline":
      return boxed([...title(), part("content", "List", { children: options.map((option) => text("entry", option)) })]);
    case "steps":
    case "breadcrumb":
      return whole("Row", {
        justify: kind === "steps" ? "spaceBetween" : undefined,
        children: [...title(), ...options.map((option) => text("entry", option))],
      });
    case "nav":
      return whole("Row", { align: "center", children: [...title(), ...options.map(quietButton)] });
    case "pagination":
      return whole("Row", { justify: "center", children: ["Previous", "Next"].map(quietButton) });
    case "image":
    case "avatar":
      return whole("Image", {
        url: url ?? draft.bind(`${label ?? kind} url`, ""),
        description: label ?? kind,
        variant: kind === "avatar" ? "avatar" : undefined,
      });
    case "icon": {
      const name = camel(String(item.value ?? label));
      if (standardIcons.includes(name)) return whole("Icon", { name });
      standsIn("shown by its name");
      return whole("Text", { text: label ?? String(item.value ?? "Icon"), variant: "caption" });
    }
    case "alert": {
      const icon = part("icon", "Icon", {
        name: { danger: "error", warning: "warning", success: "check", info: "info", primary: "info" }[tone ?? "info"],
      });
      return whole("Card", { child: part("body", "Row", { align: "center", children: [icon, text("title", label)] }) });
    }
    case "divider":
      return label ? whole("Column", { children: [part("rule", "Divider"), ...title()] }) : whole("Divider");
    case "row":
    case "grid": {
      const isLine = kind === "row" && isTight(item);
      const cells = (items.every((each) => each.kind === "button") ? withTones(items) : items).map((each) =>
        standardItem(each, { draft, framed }),
      );
      if (!isLine) for (const cell of cells) draft.get(cell).weight = 1;
      const across = (kind === "row" ? cells.length : item.across) || 2;
      if (cells.length <= across && !label)
        return whole("Row", { children: cells, align: isLine ? "center" : undefined });
      const rows = Array.from({ length: Math.ceil(cells.length / across) }, (_, at) =>
        part("row", "Row", { children: cells.slice(at * across, (at + 1) * across) }),
      );
      return whole("Column", { children: [...title(), ...rows] });
    }
    case "tabs": {
      const tabs = items.map(asPane).map((pane, at) => ({
        title: pane.label ?? `Section ${at + 1}`,
        child: naming({ draft, framed }, pane).whole("Column", { children: all(pane.items ?? [], site) }),
      }));
      return label ? boxed([...title(), part("content", "Tabs", { tabs })]) : whole("Tabs", { tabs });
    }
    case "accordion":
      return boxed([
        ...title(),
        part("content", "List", { children: items.map((pane) => standardItem(asPane(pane), { draft, framed: true })) }),
      ]);
    case "dialog": {
      const trigger = part("trigger", "Button", {
        child: text("text", item.trigger ?? label),
        action: event(`open ${label}`),
      });
      return whole("Modal", {
        trigger,
        content: part("body", "Column", { children: [...title(), ...all(items, { draft, framed: true })] }),
      });
    }
    default:
      return boxed([...title(), ...all(items, { draft, framed: true })]);
  }
}

export function standardScreen({ title, description, items }: Screen, draft: Draft): void {
  const { part, whole } = naming({ draft, framed: false, id: "root" }, { kind: "section" });
  const framed = !isWide(items);
  const heading = [
    title && part("title", "Text", { text: title, variant: "h3" }),
    description && part("description", "Text", { text: description }),
  ];
  const children = [...heading.filter(Boolean), ...all(items, { draft, framed })];
  if (framed) whole("Card", { child: part("body", "Column", { children }) });
  else whole("Column", { children });
}
