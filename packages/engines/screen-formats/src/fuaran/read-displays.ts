import { type Binding, formatValue, type Kind, type KindOf, type Values } from "@core/fuaran/tree";
import { type Cell, type Json, type Names, type Tone, withValue } from "@core/screen";
import { chartData } from "../shared/charts.ts";
import type { Draft } from "../shared/recognise.ts";
import { Budget } from "../shared/size.ts";
import type { Source } from "./source.ts";

export const TONES = { primary: "Brand", info: "Info", success: "Success", warning: "Warning", danger: "Critical" };
const toneOf = (tone?: string) => Object.entries(TONES).find(([, own]) => own === tone)?.[0] as Tone | undefined;

/** The path of rows that State holds, which then are in the page's data too. */
function pathOf(source: Binding, values: Values, data: Json): string | undefined {
  const rows = source.$type === "State" && values.list(source);
  if (!rows || source.$type !== "State") return undefined;
  withValue(data, `/${source.key}`, structuredClone(rows));
  return `/${source.key}`;
}

function table(grid: KindOf<"DataGrid">, values: Values, names: Names, data: Json): Draft {
  const { staticRows, columns, source } = grid;
  if (staticRows) {
    const rows = staticRows.rows.map((row) => row.map((text) => values.text(text)));
    return {
      kind: "table",
      columns: staticRows.headers.map((text) => ({ label: values.text(text) })),
      rows,
      sortable: staticRows.sortable,
    };
  }
  const records = values.list(source) ?? [];
  new Budget().spend(records.length * columns.length);
  const rows = records.map((row) =>
    columns.map(({ kind, field, format }): Cell => {
      if (kind.$type === "Button" || kind.$type === "ButtonGroup")
        return ("buttons" in kind ? kind.buttons : [kind]).map(({ label }) => ({
          id: names.of("button", values.text(label)),
          kind: "button",
          label: values.text(label),
        }));
      if (kind.$type !== "TonedPill") return formatValue(Object(row)[field ?? ""] ?? "", format);
      const label = String(Object(row)[kind.field] ?? "");
      const tone = toneOf(Object.hasOwn(kind.map, label) ? kind.map[label] : kind.default);
      return [{ id: names.of("badge", label), kind: "badge", label, ...(tone && { tone }) }];
    }),
  );
  const path = pathOf(source, values, data);
  return {
    kind: "table",
    columns: columns.map(({ label, field }) => ({ label, ...(path && field && { key: field }) })),
    rows,
    path,
    sortable: (grid.sortStateKey !== undefined && columns.some(({ sortable }) => sortable)) || undefined,
    pageSize: grid.pageStateKey === undefined ? undefined : grid.pageSize,
  };
}

/** Markdown's words, without its marks. */
export const plainWords = (markdown: string) =>
  markdown
    .replace(/!?\[([^\][]*)\]\([^()]*\)/g, "$1")
    .replace(/\\(.)|^#{1,6} |\*+|`|(?<!\w)_+|_+(?!\w)/gm, "$1")
    .trim();

/** The kinds that show something and hold no nodes. */
export function readDisplay(kind: Kind, source: Source, values: Values, names: Names, data: Json): Draft | undefined {
  const words = (name: string, as?: string) => source.words(name, as) ?? "";
  const got = <Made extends Draft>(draft: Made, ...fields: string[]) => {
    source.understood(...fields);
    return draft;
  };
  const amount = (binding: Parameters<Values["standIn"]>[0], format?: Parameters<typeof formatValue>[1]) => {
    const value = values.one(binding);
    return value === undefined ? `{${values.standIn(binding)}}` : formatValue(value, format);
  };
  switch (kind.$type) {
    case "Heading":
      return got(
        { kind: "heading", text: words("text"), level: Math.min(6, Math.max(1, kind.level)) },
        "level",
        "variant",
      );
    case "Markdown": {
      const isMarked = typeof kind.text === "string" && plainWords(kind.text) !== kind.text;
      if (!isMarked) return { kind: "text", text: words("text") };
      return got(
        {
          kind: "text",
          text: plainWords(String(kind.text)),
          bold: /^\*\*[^*]+\*\*$/.test(String(kind.text)) || undefined,
        },
        "text",
      );
    }
    case "Metric":
    case "LabelValueRow": {
      const change = kind.$type === "Metric" && kind.trend ? amount(kind.trend, kind.trendFormat) : undefined;
      const hint = source.words(kind.$type === "Metric" ? "subtext" : "help", "hint");
      return got(
        { kind: "stat", label: words("label"), value: amount(kind.value, kind.format), change, hint },
        "value",
        "format",
        "trend",
        "trendFormat",
      );
    }
    case "Fact":
      return { kind: "stat", label: words("label"), value: words("value"), hint: source.words("help", "hint") };
    case "Badge":
      return got({ kind: "badge", label: words("label"), tone: toneOf(kind.variant) }, "variant");
    case "Callout":
      return got(
        {
          kind: "alert",
          label: source.words("heading", "label"),
          text: words("body", "text"),
          tone: toneOf(kind.tone),
          icon: kind.icon,
          dismissible: kind.dismissable,
        },
        "tone",
        "icon",
        "dismissable",
      );
    case "Toast":
      return got(
        {
          kind: "toast",
          text: words("message", "text"),
          tone: toneOf(kind.tone),
          open: values.one(kind.open) === true,
        },
        "tone",
        "open",
      );
    case "Progress": {
      const value = kind.indeterminate ? undefined : Math.round(Number(values.one(kind.fraction) ?? 0) * 100) || 0;
      return got(
        { kind: "progress", label: source.words("label"), caption: source.words("caveat", "caption"), value },
        "fraction",
        "indeterminate",
      );
    }
    case "Icon":
      return got({ kind: "icon", icon: kind.icon, aria: kind.label }, "icon", "label");
    case "Image": {
      const src = values.one(kind.src);
      const picture = { src: typeof src === "string" && src ? src : undefined };
      return got(
        kind.variant === "Avatar"
          ? { kind: "avatar", label: words("alt", "label"), ...picture }
          : { kind: "image", alt: words("alt"), ...picture },
        "src",
        "variant",
      );
    }
    case "List":
      return got(
        {
          kind: "list",
          entries: kind.items.map((text) => ({ label: values.text(text) })),
          style: kind.ordered ? "numbers" : "bullets",
        },
        "items",
        "ordered",
      );
    case "CodeBlock":
      return { kind: "text", text: words("code", "text"), code: true };
    case "DataGrid":
      return got(
        table(kind, values, names, data),
        "staticRows",
        "columns",
        "source",
        "sortStateKey",
        "pageSize",
        "pageStateKey",
      );
    case "Sparkline":
      return got(
        {
          kind: "chart",
          type: "line",
          labels: [],
          series: [{ values: (values.list(kind.source) ?? []).map((each) => Number(each) || 0) }],
        },
        "source",
      );
    case "Chart": {
      const type = (
        { Line: "line", Bar: "bar", Area: "area", Pie: "pie", Scatter: "scatter", Heatmap: "bar" } as const
      )[kind.kind];
      const path = kind.xField === "label" ? pathOf(kind.source, values, data) : undefined;
      const points = chartData(values.list(kind.source) ?? [], kind.xField, kind.yFields);
      return got(
        { kind: "chart", type, label: source.words("title", "label"), ...points, path },
        "kind",
        "source",
        "xField",
        "yFields",
        "stacked",
      );
    }
    default:
      return undefined;
  }
}
