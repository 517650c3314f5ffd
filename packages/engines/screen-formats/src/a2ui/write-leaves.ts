import {
  type Box,
  cellText,
  columnKeys,
  type Entry,
  type Field,
  type Json,
  type Node,
  type NodeOf,
  type Words,
  withValue,
} from "@core/screen";
import { chartRows } from "../shared/charts.ts";
import { standardOfLucide } from "../shared/icons.ts";
import type { Piece, Sheet } from "./sheet.ts";
import { behaviourOf } from "./write-actions.ts";

/** What writes the nodes that a leaf holds. */
interface Writer {
  sheet: Sheet;
  node(node: Node): string[];
  all(nodes: Node[]): string[];
}

type Leaf = Exclude<Node, Box | Field | NodeOf<"foreign" | "slot" | "menu">>;
const TONE_ICONS = { danger: "error", warning: "warning", success: "check", info: "info", primary: "info" };

/** A header row over a list of rows, whose data goes to `path`. */
function tabulate(
  piece: Piece,
  sheet: Sheet,
  path: string,
  rows: Json[],
  columns: { key: string; label: Words; kept?: Record<string, Json | undefined> }[],
  more?: Json,
  controls?: string[],
) {
  const heads = columns.map(({ key, label, kept }) =>
    piece.part(`column-${key}`, "Text", { text: label }, { variant: "h5", weight: 1 }, kept?.head),
  );
  const cells = columns.map(({ key, kept }) =>
    piece.part(`cell-${key}`, "Text", { text: { path: key } }, { weight: 1 }, kept?.cell),
  );
  if (controls) {
    heads.push(piece.part("controls-head", "Text", { text: "" }, { variant: "h5", weight: 1 }));
    cells.push(piece.part("controls", "Row", { children: controls }, { justify: "end", weight: 1 }));
  }
  const children = [
    piece.part("header", "Row", { children: heads }),
    piece.part("rule", "Divider"),
    piece.part("rows", "List", {
      children: { componentId: piece.part("row", "Row", { children: cells }), ...sheet.putRecords(path, rows) },
    }),
  ];
  return piece.own?.type === "loose" ? children : [piece.whole("Column", { children, ...more })];
}

function button(node: NodeOf<"button" | "link">, piece: Piece, sheet: Sheet): string {
  const name = node.icon && standardOfLucide(node.icon);
  if (node.icon && !name) sheet.losses.add("icon", node, "An icon that the basic catalog lacks is left out.");
  const words = node.label ?? (name ? undefined : (node.aria ?? node.icon ?? ""));
  const pieces = [
    name && piece.part("icon", "Icon", { name }),
    words !== undefined && piece.part("text", "Text", { text: words }),
  ].filter(Boolean);
  const variant =
    node.kind === "link" || node.variant === "ghost"
      ? "borderless"
      : node.variant === "primary" || node.variant === "danger"
        ? "primary"
        : undefined;
  const child = pieces.length > 1 ? piece.part("line", "Row", { children: pieces }, { align: "center" }) : pieces[0];
  const accessibility = words === undefined && !piece.own ? { label: node.aria ?? node.icon } : undefined;
  return piece.whole("Button", { child, variant, ...behaviourOf(node, sheet), accessibility });
}

/** Entries as components: a button for one that does something, or that stands in a nav, and else a text. */
export function entriesOf(
  node: Node,
  entries: Entry[],
  writer: Writer,
  mark: (at: number) => string = () => "",
): string[] {
  const { sheet } = writer;
  return entries.flatMap(({ label, icon, actions, current, entries: inner }, at) => {
    const id = sheet.names.take(`${sheet.idOf(node)}_entry`);
    const text = typeof label === "string" ? mark(at) + label : label;
    const known = icon && standardOfLucide(icon) && node.kind !== "nav" ? icon : undefined;
    const own: Node =
      !inner && (actions || node.kind === "nav" || node.kind === "menu")
        ? { id, kind: "button", label, icon: known, variant: current ? undefined : "ghost", actions, place: node.place }
        : { id, kind: "text", text, muted: !!inner && node.kind !== "list" };
    if (icon && !(known && own.kind === "button")) sheet.losses.add("icon", node, "The icons of entries are left out.");
    return [...writer.node(own), ...entriesOf(node, inner ?? [], writer)];
  });
}

export function writeLeaf(node: Leaf, writer: Writer, title: unknown): string[] {
  const { sheet } = writer;
  const piece = sheet.piece(node);
  const text = (role: string, words: Words | number | undefined, variant?: string) =>
    words === undefined
      ? []
      : [piece.part(role, "Text", { text: typeof words === "number" ? String(words) : words }, { variant })];
  const standsIn = (what: string) =>
    sheet.losses.add("stand-in", node, `The basic catalog has no ${node.kind}, so ${what}.`);
  const whole = (type: string, properties?: Json) => [piece.whole(type, properties)];

  switch (node.kind) {
    case "button":
    case "link":
      return [button(node, piece, sheet)];
    case "heading":
      return whole("Text", { text: node.text, variant: `h${Math.min(node.level, 5)}` });
    case "text":
      if (node.links) sheet.losses.add("stand-in", node, "The links inside a paragraph are plain words.");
      return whole("Text", { text: node.text, variant: node.muted ? "caption" : undefined });
    case "badge":
      standsIn("a caption stands in");
      return whole("Text", { text: node.label, variant: "caption" });
    case "stat":
      return whole("Column", {
        children: [
          ...text("title", node.label, "caption"),
          ...text("value", node.value, "h3"),
          ...text("note", node.change ?? node.hint, "caption"),
          ...text("hint", node.change && node.hint, "caption"),
        ],
      });
    case "progress": {
      standsIn("a slider with its percentage stands in");
      const { value = 0, label, caption = typeof value === "number" ? `${value}%` : undefined } = node;
      const line = piece.part("line", "Row", {
        justify: "spaceBetween",
        children: [...text("title", label), ...text("value", caption)],
      });
      return whole("Column", {
        children: [
          line,
          piece.part("content", "Slider", { max: 100, value, accessibility: { label: label ?? "Progress" } }),
        ],
      });
    }
    case "table": {
      if (!piece.own) standsIn("a header row over a list of rows stands in");
      if (node.rows.some((row) => row.some(Array.isArray)))
        sheet.losses.add("stand-in", node, "A table's rich cells are shown as their words.");
      const keys = columnKeys(node);
      const words = (each: Words) => String(sheet.surface.resolve(each) ?? "");
      const rows = node.rows.map((row) =>
        keys.reduce<Json>((record, key, at) => withValue(record, key, cellText(row[at], words)), {}),
      );
      const columns = keys.map((key, at) => ({
        key,
        label: node.columns[at]?.label ?? "",
        kept: sheet.own(node.columns[at] ?? {})?.parts,
      }));
      return tabulate(
        piece,
        sheet,
        node.path ?? sheet.newPath(title, "table"),
        rows,
        columns,
        undefined,
        node.rowActions && writer.all(node.rowActions),
      );
    }
    case "chart": {
      if (!piece.own) standsIn("a table of its values stands in");
      const { keys, rows } = chartRows(node, String(title ?? node.label ?? ""), sheet.losses);
      const parts = piece.own?.parts ?? {};
      const heads = [node.label ?? "", ...node.series.map(({ name }) => name)];
      const columns = ["label", ...keys].map((key, at) => ({
        key,
        label: heads[at] ?? "Value",
        kept: { head: parts[`head${at}`], cell: parts[`cell${at}`] },
      }));
      const asText = rows.map((row) =>
        Object.fromEntries(Object.entries(row).map(([key, cell]) => [key, String(cell)])),
      );
      const path = String(node.path ?? parts.data?.path ?? sheet.newPath(title ?? node.label, "chart"));
      return tabulate(piece, sheet, path, asText, columns, { accessibility: { description: `${node.type} chart` } });
    }
    case "list": {
      if (node.path) {
        // A template cannot name an item that is no object, so each line becomes one.
        sheet.losses.add("stand-in", node, "Each line of a bound list is an object with its text.");
        const lines = sheet.put(
          node.path,
          node.entries.map(({ label }) => ({ text: sheet.surface.resolve(label) })),
        );
        return whole("List", { children: { componentId: text("line", { path: "text" })[0], ...lines } });
      }
      const children = entriesOf(node, node.entries, writer, (at) => (node.style === "numbers" ? `${at + 1}. ` : ""));
      return node.style === "steps" ? whole("Row", { justify: "spaceBetween", children }) : whole("List", { children });
    }
    case "nav":
    case "breadcrumb": {
      const isColumn = node.kind === "nav" && node.vertical;
      return whole(isColumn ? "Column" : "Row", {
        align: isColumn ? "start" : "center",
        children: entriesOf(node, node.entries, writer),
      });
    }
    case "pagination":
      standsIn("two buttons stand in");
      return whole("Row", {
        justify: "center",
        children: entriesOf({ ...node, kind: "nav", entries: [] }, [{ label: "Previous" }, { label: "Next" }], writer),
      });
    case "image":
    case "avatar":
    case "placeholder": {
      if (node.kind === "placeholder") standsIn("an image with no address stands in");
      const description = node.kind === "image" ? node.alt : node.label;
      const url =
        ("src" in node ? node.src : undefined) ?? sheet.put(sheet.newPath(`${description ?? node.kind} url`), "");
      return whole("Image", {
        url,
        description: description ?? (piece.own ? undefined : node.kind),
        variant: node.kind === "avatar" ? "avatar" : undefined,
      });
    }
    case "icon": {
      const name = typeof node.icon === "string" ? standardOfLucide(node.icon) : node.icon;
      if (name) return whole("Icon", { name });
      sheet.losses.add("icon", node, "An icon that the basic catalog lacks is left out.");
      return node.aria || node.actions ? whole("Text", { text: node.aria ?? node.icon, variant: "caption" }) : [];
    }
    case "alert":
    case "toast": {
      standsIn("a card stands in");
      const icon = piece.part("icon", "Icon", { name: TONE_ICONS[node.tone ?? "info"] });
      const children = [
        icon,
        ...text("heading", node.kind === "alert" ? node.label : undefined, "h5"),
        ...text("title", node.text),
      ];
      return whole("Card", { child: piece.part("body", "Row", { align: "center", children }) });
    }
    case "spinner":
      standsIn("a caption stands in");
      return whole("Text", { text: node.label ?? "Loading…", variant: "caption" });
    case "divider": {
      const rule = { axis: node.vertical ? "vertical" : undefined };
      if (!node.label) return whole("Divider", rule);
      return whole("Column", {
        children: [piece.part("rule", "Divider", rule), ...text("title", node.label, "caption")],
      });
    }
  }
}
