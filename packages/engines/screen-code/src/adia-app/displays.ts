// What shows values: tables, charts and the kit's small displays.
import { cellText, columnKeys, type Node, type NodeOf } from "@core/screen";
import { iconFor } from "@core/screen-formats/adia/looks";
import { chartRows } from "@core/screen-formats/shared";
import { literalText } from "../app-files.ts";
import { codeOf, listOf, recordOf } from "../jsx/code.ts";
import { type Child, Code, type Element, h } from "../jsx/tree.ts";
import { leaveOut } from "../plan/held.ts";
import { notesOf, plain } from "../plan/notes.ts";
import type { Script } from "./script.ts";

export const SIZES = { xs: "sm", sm: "sm", md: undefined, lg: "lg", xl: "lg", "2xl": "lg", "3xl": "lg" };
const [LETTER, CELL_PADDING, WIDEST_COLUMN, CONTROL] = [8, 36, 320, 88];
const ACTIONS = "row actions";

export function table(node: NodeOf<"table">, script: Script, draw: (nodes: Node[]) => Child[]): Element {
  const { list, cells, search, filters } = notesOf(node);
  const keys = columnKeys(node).map((key) => (list ? key : key.replaceAll("/", " ")));
  const text = (cell: NodeOf<"table">["rows"][0][0] | undefined) => cellText(cell, (words) => plain(words) ?? "");
  // The kit gives every column 6rem and cuts what does not fit, so each asks for the room that its words need.
  const roomFor = (label: string, at: number) => {
    const widths = node.rows.map((row) => text(row[at]).length * LETTER + (Array.isArray(row[at]) ? CELL_PADDING : 0));
    return Math.min(
      WIDEST_COLUMN,
      widths.reduce((a, b) => Math.max(a, b), label.length * LETTER + (node.sortable ? 32 : 8)) + CELL_PADDING,
    );
  };
  const columns: object[] = keys.map((key, at) => ({
    key,
    label: node.columns[at]?.label ?? "",
    minWidth: roomFor(node.columns[at]?.label ?? "", at),
  }));
  const controls = node.rowActions?.filter((each) => !notesOf(each).isAnchored) ?? [];
  if (list && controls.length > 0)
    columns.push({
      key: ACTIONS,
      label: "Actions",
      minWidth: controls.length * CONTROL + CELL_PADDING,
      sortable: false,
    });
  const cell = (key: string, nodes: unknown, row?: number) =>
    Array.isArray(nodes) &&
    h(
      "template",
      { "data-cell": key, "data-as": list?.item, "data-row": row },
      h("row-ui", { gap: 2, align: "center" }, draw(nodes)),
    );
  const templates = list
    ? [...keys.map((key, at) => cell(key, cells?.[at])), cell(ACTIONS, node.rowActions)]
    : node.rows.flatMap((row, at) => keys.map((key, index) => cell(key, row[index], at)));
  const rows = list
    ? listOf(list)
    : literalText(node.rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, text(row[at])]))));
  const parts = [
    `rows: ${rows}`,
    `columns: ${literalText(columns)}`,
    search && `search: ${codeOf(search)}`,
    !!filters?.length && `filters: ${recordOf(filters)}`,
  ];
  const { sortable, striped, pageSize: paginate } = node;
  const name = script.shows(`${list?.item ?? ""} table`, `{\n${parts.filter(Boolean).join(",\n")} }`);
  return h(
    "div",
    { class: "scrolls", tabindex: 0 },
    h("table-ui", { "data-table": name, "aria-label": script.words(node, "aria"), sortable, striped, paginate }),
    templates,
  );
}

export function chart(node: NodeOf<"chart">, script: Script, around: string | undefined): Element {
  const { list } = notesOf(node);
  const title = around ?? plain(node.label) ?? "";
  const { keys, rows } = chartRows(node, title, script.losses);
  const several =
    node.type === "bar" ? "grouped-bar" : node.type === "line" || node.type === "area" ? "multi-line" : node.type;
  const type = keys.length === 1 ? node.type : several;
  // The kit draws at the size that its element's style has, and scales its words with any other.
  const style = `height: ${Math.max(160, node.height ?? 220)}px`;
  const element = h("chart-ui", {
    type,
    x: "label",
    y: keys.join(","),
    "hide-average": true,
    // Over a line, or over bars side by side, the figures run into each other and the axis.
    "hide-values": !["bar", "pie", "donut"].includes(type),
    "data-properties": script.shows(
      `${title} chart`,
      literalText({ style }).replace(/ \}$/, () => `, data: ${list ? listOf(list) : literalText(rows)} }`),
    ),
  });
  // With no data, its label only says what will stand there, such as "Bar chart".
  const label = (list || node.series.length > 0) && script.words(node, "label");
  return label ? h("col-ui", { gap: 2 }, h("p", { class: "size-sm muted" }, label), element) : element;
}

export function stat(node: NodeOf<"stat">, script: Script): Element {
  const [label, value, change, hint] = ["label", "value", "change", "hint"].map((key) => script.words(node, key));
  const trend =
    typeof change !== "string"
      ? undefined
      : /^(\+|up|▲|↑)/.test(change)
        ? "up"
        : /^([-−]|down|▼|↓)/.test(change) && "down";
  const element = h("stat-ui", { label, value, change, trend });
  return hint ? h("col-ui", { gap: 1 }, element, h("p", { class: "size-xs muted" }, hint)) : element;
}

export function progress(node: NodeOf<"progress">, script: Script): Element {
  const bound = notesOf(node).bound?.value;
  const label = script.words(node, "label");
  const value = bound
    ? new Code(script.value("progress", bound))
    : node.value === undefined
      ? undefined
      : Number(node.value) || 0;
  const bar = h("progress-ui", { value, "aria-label": script.words(node, "aria") ?? label ?? "Progress" });
  const caption =
    script.words(node, "caption") ??
    (label && value !== undefined && (value instanceof Code ? [value, "%"] : `${value}%`));
  if (!label && !caption) return bar;
  return h(
    "col-ui",
    { gap: 2 },
    h(
      "row-ui",
      { justify: "space-between" },
      label && h("p", { class: "strong" }, label),
      caption && h("p", { class: "muted" }, caption),
    ),
    bar,
  );
}

export function badge(node: NodeOf<"badge">, script: Script): Element {
  const { tones } = notesOf(node);
  const variant = tones
    ? new Code(script.shows("badge tone", `${literalText(tones.table)}[${codeOf(tones.by)}]`))
    : node.tone;
  return h("badge-ui", {
    text: script.words(node, "label"),
    variant,
    icon: iconFor(plain(node.icon), node, script.losses),
  });
}

export function notice(node: NodeOf<"alert" | "toast">, script: Script): Element {
  const [title, text] = [node.kind === "alert" ? script.words(node, "label") : undefined, script.words(node, "text")];
  const { name, shownIf } = notesOf(node);
  const item = shownIf?.flatMap((each) => (each.is === "shown" && each.item) || []) ?? [];
  leaveOut(node, "tone=primary", script.losses);
  return h("alert-ui", {
    ...(node.kind === "toast" && { class: "toast", role: "status" }),
    variant: !node.tone || node.tone === "primary" ? "info" : node.tone,
    icon: node.kind === "alert" && iconFor(node.icon, node, script.losses),
    title,
    [title ? "description" : "text"]: text,
    closable: node.kind === "toast" || node.dismissible,
    "data-do": name && script.does([{ do: "close", name, args: item }]),
  });
}
