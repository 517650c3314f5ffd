import { type Cell, defined, type Entry, type Node, type NodeOf, type Option } from "@core/screen";
import {
  chartOf,
  entriesOf,
  isDimension,
  listOf,
  lucideName,
  numberOf,
  oneOf,
  rowActionsOf,
  type Node as Source,
  textOf,
  titleLevel,
} from "@core/wireweave/language";
import type { Draft } from "../shared/recognise.ts";
import type { Attributes } from "./attributes.ts";
import { pointerOf } from "./read-data.ts";

/** What reads the things that a leaf holds. */
interface Reader {
  all(sources?: Source[]): Node[];
  made(draft: Draft): Node;
  entries(items: unknown, current?: number): Entry[];
}

const STATUSES = ["success", "warning", "danger", "info"] as const;
const TONES = [...STATUSES, "primary"] as const;
const CELL_MARK =
  /\[(avatar|dot)(?::([\w-]+))?\] ?|\[icon:([\w-]+)\] ?|\[badge(?::([\w-]+))?\] ?([^[\n]*)(?:\[\/badge\])?/g;
const NAMED_CHART = /\b(?:(bar|line|area|pie|donut|doughnut|radar|scatter|funnel) )?(?:chart|graph)\b/i;

function cellOf(value: unknown, reader: Reader): Cell {
  if (typeof value === "number") return value;
  const content = textOf(value);
  const drafts: Draft[] = [];
  let from = 0;
  const words = (to?: number) => {
    const text = content.slice(from, to).trim();
    if (text) drafts.push({ kind: "text", text });
  };
  for (const found of content.includes("[") ? content.matchAll(CELL_MARK) : []) {
    const [whole, mark, option, icon, variant, label = ""] = found;
    words(found.index);
    from = found.index + whole.length;
    if (mark === "avatar") drafts.push({ kind: "avatar", size: "xs" });
    else if (icon) drafts.push({ kind: "icon", icon: lucideName(icon) ?? icon });
    else drafts.push({ kind: "badge", label: label.trim(), tone: oneOf(TONES, variant ?? option) });
  }
  if (drafts.length === 0) return content;
  words();
  return drafts.map((draft) => reader.made(draft));
}

const field = (a: Attributes) => ({
  label: a.text("label"),
  name: a.text("name"),
  hint: a.text("hint"),
  error: a.text("error"),
  required: a.flag("required"),
  disabled: a.flag("disabled"),
});
const typed = (a: Attributes) =>
  Object.assign(field(a), {
    placeholder: a.text("placeholder"),
    value: a.text("value"),
    readonly: a.flag("readonly"),
    minLength: a.number("minLength"),
    maxLength: a.number("maxLength"),
    pattern: a.text("pattern"),
  });
const textAlign = (a: Attributes) =>
  (({ left: "start", center: "center", right: "end", none: undefined }) as const)[
    a.word("align", ["left", "center", "right"]) ?? "none"
  ];

function placeholder(a: Attributes): Draft | undefined {
  if (a.source.children?.length) return undefined;
  const label = a.text("label");
  const chart = chartOf(a.source);
  if (chart) {
    for (const name of ["chart", "labels", "series", "data"]) a.raw(name);
    const series = chart.rows.map((values, at) => ({ ...(chart.series[at] && { name: chart.series[at] }), values }));
    return { kind: "chart", type: chart.kind, label, labels: chart.labels, series };
  }
  const named = NAMED_CHART.exec(label ?? "");
  const type = (named?.[1]?.toLowerCase().replace("doughnut", "donut") ?? "bar") as NodeOf<"chart">["type"];
  return named ? { kind: "chart", type, label, labels: [], series: [] } : { kind: "placeholder", label };
}

/** By keyword, the elements that hold no others. */
export const LEAVES: Record<string, (a: Attributes, reader: Reader) => Draft | undefined> = {
  text: (a) => ({
    kind: "text",
    text: a.text("content") ?? "",
    size: a.size(),
    textAlign: textAlign(a),
    muted: a.flag("muted"),
    bold: [a.flag("bold"), a.word("weight", ["medium", "semibold", "bold"])].some(Boolean) || undefined,
  }),
  title(a) {
    a.raw("level");
    return {
      kind: "heading",
      text: a.text("content") ?? "",
      level: titleLevel(a.source),
      size: a.size(),
      textAlign: textAlign(a),
    };
  },
  link: (a) => ({ kind: "link", label: a.text("content") ?? "" }),
  button: (a) => ({
    kind: "button",
    label: a.text("content"),
    icon: a.icon(),
    variant: (["danger", "primary", "secondary", "outline", "ghost"] as const).filter((name) => a.flag(name))[0],
    size: a.size(),
    disabled: a.flag("disabled"),
  }),
  input: (a) => ({
    kind: "input",
    ...typed(a),
    type: a.word("inputType", ["text", "email", "password", "number", "tel", "url", "search", "date", "time"]),
    icon: a.icon(),
    min: a.number("min") ?? a.text("min"),
    max: a.number("max") ?? a.text("max"),
    step: a.number("step"),
  }),
  textarea: (a) => ({ kind: "textarea", ...typed(a), rows: a.number("rows") }),
  select(a) {
    const values = listOf(a.raw("values"));
    const options = entriesOf(a.raw("options")).map(
      ({ label, value }, at): Option => ({ label, value: textOf(values[at] ?? value ?? label) }),
    );
    const shown = a.text("value");
    const chosen = options.find(({ label, value }) => value === shown || label === shown);
    if (shown && !chosen) options.unshift({ label: shown, value: shown });
    return { kind: "select", ...field(a), options, placeholder: a.text("placeholder"), value: chosen?.value ?? shown };
  },
  checkbox: (a) => ({ kind: "checkbox", ...field(a), value: a.flag("checked") }),
  switch: (a) => ({ kind: "switch", ...field(a), value: a.flag("checked") }),
  radio(a) {
    const { label = "", ...rest } = field(a);
    const value = a.text("value") ?? label;
    return { kind: "radio", ...rest, options: [{ label, value }], value: a.flag("checked") && value };
  },
  slider: (a) => ({
    kind: "slider",
    ...field(a),
    min: a.number("min"),
    max: a.number("max"),
    step: a.number("step"),
    value: a.number("value"),
  }),
  image(a) {
    const [src, alt] = [a.text("src"), a.text("alt")];
    // People often write a caption where the address goes.
    return src && !alt && !/[/.]\w/.test(src) ? { kind: "image", alt: src } : { kind: "image", src, alt };
  },
  placeholder,
  avatar: (a) => ({
    kind: "avatar",
    label: a.text("name"),
    src: a.take("src", (src) => (typeof src === "string" ? src : undefined)),
    size: a.size(),
  }),
  badge: (a) => ({ kind: "badge", label: a.text("content") ?? "", tone: a.word("variant", TONES), icon: a.icon() }),
  icon: (a) => ({ kind: "icon", icon: a.icon("name") ?? "", size: a.size(), muted: a.flag("muted") }),
  table(a, reader) {
    const rows = listOf(a.raw("rows")).map((row) => listOf(row).map((cell) => cellOf(cell, reader)));
    const keys = listOf(a.raw("keys")).map((key) => pointerOf(textOf(key)));
    const columns = listOf(a.raw("columns")).map((label, at) =>
      defined({ label: textOf(label), key: keys[at] || undefined }),
    );
    const [filters, rowActions] = [listOf(a.raw("filter")).map(textOf), reader.all(rowActionsOf(a.source))];
    return {
      kind: "table",
      columns,
      rows,
      striped: a.flag("striped"),
      search: a.text("search"),
      filters: filters.length > 0 ? filters : undefined,
      sortable: a.flag("sortable"),
      pageSize: a.take("pageSize", (size) => (Number.isInteger(size) && Number(size) > 0 ? Number(size) : undefined)),
      rowActions: rowActions.length > 0 ? rowActions : undefined,
    };
  },
  list: (a, reader) => ({
    kind: "list",
    entries: reader.entries(a.raw("items")),
    style: a.flag("ordered") ? "numbers" : a.flag("none") ? "plain" : "bullets",
  }),
  alert: (a) => ({
    kind: "alert",
    text: a.text("content") ?? "",
    tone: a.word("variant", STATUSES),
    icon: a.icon(),
    dismissible: a.flag("dismissible"),
  }),
  toast: (a) => ({ kind: "toast", text: a.text("content") ?? "", tone: a.word("variant", STATUSES) }),
  progress(a) {
    const [value, max] = [
      a.take("value", (each) => (isDimension(each) ? each.value : numberOf(each))) ?? 0,
      a.number("max") || 100,
    ];
    const percent = Math.min(100, Math.max(0, Math.round((value / max) * 100)));
    return { kind: "progress", label: a.text("label"), value: a.flag("indeterminate") ? undefined : percent };
  },
  spinner: (a) => ({ kind: "spinner", label: a.text("label") }),
  dropdown: (a, reader) => ({ kind: "menu", entries: reader.entries(a.raw("items")) }),
  nav: (a, reader) => ({
    kind: "nav",
    entries: reader.entries([...listOf(a.raw("items")), ...(a.source.children ?? [])], a.number("active")),
    vertical: a.flag("vertical"),
  }),
  breadcrumb: (a, reader) => ({ kind: "breadcrumb", entries: reader.entries(a.raw("items")) }),
  divider: (a) => ({ kind: "divider", vertical: a.flag("vertical") }),
};
