// The nodes that hold no others.
import { safeUrl } from "@core/html";
import { type Box, cellText, type Entry, type Field, type Node, type NodeOf } from "@core/screen";
import type { Unit } from "../code/app.ts";
import { chartProps, itemsOf, navProps, progressProps, statProps, type Words } from "../code/displays.ts";
import { extrasOf } from "../code/extras.ts";
import { type Child, Data, type Element, h, type Props } from "../code/jsx.ts";
import { nameOf, spokenName, stretchesOf } from "../code/labels.ts";
import { AVATAR_SIZES, ICON_SIZES, TITLE_SIZES } from "../code/measure.ts";
import { camelName } from "../code/names.ts";
import { said } from "../code/tidy.ts";

type Leaf = Exclude<Node, Box | Field | NodeOf<"slot" | "foreign" | "menu" | "toast">>;

export interface Drawing extends Words {
  unit: Unit<unknown>;
  parent?: Box;
  cell(nodes: Node[]): Child[];
}

function table(node: NodeOf<"table">, place: Props, drawing: Drawing): Element {
  const count = Math.max(node.columns.length, ...node.rows.map(({ length }) => length));
  const widths = Array.from({ length: count }, (_, at) => {
    const cells = node.rows.map((row) => cellText(row[at], String).length + (Array.isArray(row[at]) ? 4 : 0));
    return Math.min(240, Math.max(node.columns[at]?.label.length ?? 0, ...cells) * 8 + 24);
  });
  const heads = node.columns.map(({ label }) => h("TableCell", { header: true }, label).noting({ standsAlone: true }));
  const rows = node.rows.map((row) => {
    const cells = row.map((cell, at) =>
      h("TableCell", {}, Array.isArray(cell) ? drawing.cell(cell) : String(cell)).noting({
        isCell: true,
        key: camelName(node.columns[at]?.key ?? node.columns[at]?.label, "column"),
      }),
    );
    return h("TableRow", {}, cells).noting({ noun: "row" });
  });
  return h(
    "Table",
    { widths, "aria-label": said(node.aria), ...place },
    heads.length > 0 && h("TableRow", {}, heads),
    rows,
  ).noting({ isList: true });
}

function list(entries: Entry[], node: NodeOf<"list">, place: Props, drawing: Drawing): Element {
  const isNumbered = node.style === "numbers" || node.style === "steps";
  const items = entries.flatMap((entry, at) => [
    h(
      "ListItem",
      {
        mark: entry.icon ? undefined : isNumbered ? `${at + 1}.` : node.style !== "plain" && "•",
        icon: drawing.icon(entry.icon),
      },
      entry.actions ? h("TextLink", drawing.follow(entry.actions), said(entry.label)) : said(entry.label),
    ).noting({ key: "label" }),
    ...(entry.entries ? [list(entry.entries, node, { nested: true }, drawing)] : []),
  ]);
  return h("List", place, items).noting({ isList: true });
}

export function leaf(node: Leaf, place: Props, drawing: Drawing): Element {
  const { icon, follow, unit } = drawing;
  switch (node.kind) {
    case "heading":
      return h(
        "Heading",
        { level: node.level, size: node.size ?? TITLE_SIZES[node.level - 1], align: node.textAlign, ...place },
        said(node.text),
      ).noting({ key: "title" });
    case "text": {
      const parts = stretchesOf(said(node.text) ?? "", node.links).map((part) =>
        typeof part === "string" ? part : h("TextLink", follow(part.actions), part.text),
      );
      const { muted, bold, code } = node;
      return h("Paragraph", { size: node.size, muted, bold, code, align: node.textAlign, ...place }, parts).noting({
        key: bold ? "title" : muted ? "detail" : "text",
      });
    }
    case "link":
      return h(
        "Paragraph",
        { size: "sm", ...place },
        h("TextLink", follow(node.actions), nameOf(node)).noting({ key: "label" }),
      ).noting({ noun: "link" });
    case "button": {
      const label = said(node.label);
      const props = {
        label,
        icon: icon(node.icon),
        "aria-label": spokenName(node),
        variant: node.variant,
        small: node.size === "xs" || node.size === "sm",
        disabled: node.disabled,
      };
      return h("Button", { ...props, onPress: unit.wiring.handler(node), ...place }).noting({
        noun: "button",
        standsAlone: !!node.actions,
      });
    }
    case "icon":
      return h("Icon", {
        name: icon(said(node.icon) ?? "circle"),
        size: extrasOf(node).size ?? (node.size && ICON_SIZES[node.size]),
        ...place,
      });
    case "avatar": {
      const src = said(node.src);
      return h("Avatar", {
        name: said(node.label) ?? said(node.aria),
        src: src && safeUrl(src),
        size: extrasOf(node).size ?? (node.size && AVATAR_SIZES[node.size]),
        ...place,
      }).noting({ noun: "avatar" });
    }
    case "image": {
      const src = said(node.src);
      return h("Picture", {
        src: src?.startsWith("data:image/") ? src : src && safeUrl(src),
        label: said(node.alt) ?? said(node.aria),
        ...place,
      }).noting({ noun: "image" });
    }
    case "placeholder":
      return h("Placeholder", { label: said(node.label), ...place });
    case "badge":
      return h("Badge", { label: said(node.label) ?? "", tone: node.tone, icon: icon(node.icon), ...place }).noting({
        noun: "badge",
      });
    case "stat":
      return h("Stat", { ...statProps(node), ...place }).noting({ noun: "stat" });
    case "progress":
      return h("ProgressBar", { ...progressProps(node), ...place }).noting({ noun: "bar" });
    case "spinner":
      return h(
        "Row",
        place,
        h("ActivityIndicator", { "aria-label": said(node.label) ?? "Loading" }),
        !!said(node.label) && h("Paragraph", { size: "sm" }, said(node.label)),
      );
    case "alert":
      return h(
        "Notice",
        { tone: node.tone, title: said(node.label), dismissible: node.dismissible, ...place },
        said(node.text),
      );
    case "divider":
      return h("Divider", { label: said(node.label), vertical: node.vertical, ...place });
    case "pagination":
      return h("Pager", { pages: node.pages ?? 5, ...place });
    case "list":
      return list(node.entries, node, place, drawing);
    case "table":
      return table(node, place, drawing);
    case "chart": {
      const { type, ...props } = chartProps(node, drawing.parent, unit.losses);
      if (type !== "bar")
        unit.losses.add("stand-in", node, "React Native's core cannot draw curves, so every chart is drawn with bars.");
      return h("BarChart", { ...props, horizontal: /pie|donut|funnel|radar/.test(node.type), ...place });
    }
    case "nav":
      return h("Nav", { ...navProps(node, drawing.parent, unit.isLayout, drawing), ...place });
    case "breadcrumb":
      return h("Breadcrumb", { items: new Data("breadcrumbs", itemsOf(node.entries, drawing)), ...place });
  }
}
