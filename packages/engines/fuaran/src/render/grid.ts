import { isObject } from "@core/json";
import { type Cell, compare } from "../evaluate/expression.ts";
import { formatValue } from "../evaluate/format.ts";
import { type JsonObject, own } from "../json.ts";
import type { Column, SortOrder } from "../vocabulary/grid.ts";
import type { KindOf } from "../vocabulary/kinds.ts";
import { type Content, clamp, el } from "./markup.ts";
import { firstOf, type Scene, standIn } from "./scene.ts";

const MOST_ROWS = 200;

function cell({ kind, field, format }: Column, row: JsonObject, { values }: Scene): Content {
  const value = field === undefined ? undefined : own(row, field);
  switch (kind.$type) {
    case "TonedPill": {
      const text = String(own(row, kind.field) ?? "");
      return text && el("span.badge", { "data-tone": own(kind.map, text) ?? kind.default }, text);
    }
    case "Button":
    case "ButtonGroup":
      return ("buttons" in kind ? kind.buttons : [kind]).map(({ label }) =>
        el("button.button.Tertiary", { type: "button" }, values.text(label)),
      );
    case "Checkbox":
      return el("input", { type: "checkbox", checked: value === true, disabled: true });
    case "Pill":
      if (value !== undefined) return el("span.badge", {}, formatValue(value));
      break;
    case "Progress":
      if (typeof value === "number")
        return el("div.track", {}, el("i", { style: `width:${clamp(value, 0, 1) * 100}%` }));
  }
  return field === undefined ? el("span.stand-in", {}, "{host}") : formatValue(value ?? "", format);
}

function sorted<Row>(rows: Row[], order: SortOrder | undefined, key: (row: Row, column: number) => unknown): Row[] {
  if (!order) return rows;
  return rows.toSorted(
    (a, b) =>
      compare(key(a, order.column) as Cell, key(b, order.column) as Cell) * (order.direction === "asc" ? 1 : -1),
  );
}

function table(
  headers: { label: string; numeric?: boolean; width?: number }[],
  order: SortOrder | undefined,
  rows: Content[][],
  footer?: Content,
) {
  const heads = headers.map(({ label, numeric, width }, at) =>
    el(
      numeric ? "th.number" : "th",
      { scope: "col", style: width && `width:${width}px` },
      label,
      order?.column === at && (order.direction === "asc" ? " ↑" : " ↓"),
    ),
  );
  const body = rows.map((row) =>
    el(
      "tr",
      {},
      row.map((content, at) => el(headers[at]?.numeric ? "td.number" : "td", {}, content)),
    ),
  );
  return el(
    "div.grid",
    {},
    el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, body)),
    footer && el("div.footer", {}, footer),
  );
}

export function drawGrid(grid: KindOf<"DataGrid">, scene: Scene): Content {
  const { values } = scene;
  const { staticRows, columns, defaultSort, pageSize, pageStateKey, sortStateKey } = grid;
  if (staticRows) {
    const texts = staticRows.rows.map((row) => row.map((text) => values.text(text)));
    const rows = sorted(
      texts,
      staticRows.defaultSort,
      (row, at) => Number(row[at]?.replace(/[,%$£€]/g, "")) || row[at],
    );
    return table(
      staticRows.headers.map((text) => ({ label: values.text(text) })),
      staticRows.defaultSort,
      firstOf(rows, MOST_ROWS, "rows", scene),
    );
  }
  const state = (key: string | undefined) => (key === undefined ? undefined : values.one({ $type: "State", key }));
  const [chosenSort, position] = [state(sortStateKey), state(pageStateKey)];
  const order = isObject(chosenSort) ? (chosenSort as SortOrder) : defaultSort;
  const headers = columns.map(({ label, kind, width }) => ({
    label,
    numeric: kind.$type === "Numeric",
    width: width?.$type === "Fixed" ? width.pixels : undefined,
  }));
  const data = values.list(grid.source)?.filter(isObject);
  if (!data?.length) return table(headers, order, [], data ? "No rows" : standIn(grid.source, scene));
  let rows = sorted(data, order, (row, at) => own(row, columns[at]?.field ?? ""));
  let footer: string | undefined;
  if (pageSize && pageStateKey) {
    const pages = Math.ceil(rows.length / pageSize);
    const page = clamp(isObject(position) ? Number(position.page) : 1, 1, pages);
    rows = rows.slice((page - 1) * pageSize, page * pageSize);
    footer = `Page ${page} of ${pages}`;
  }
  const shown = firstOf(rows, Math.min(MOST_ROWS, Math.ceil(20_000 / columns.length)), "rows", scene);
  return table(
    headers,
    order,
    shown.map((row) => columns.map((column) => cell(column, row, scene))),
    footer,
  );
}
