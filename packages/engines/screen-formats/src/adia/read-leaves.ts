import { asList } from "@core/a2ui/dialects";
import { type Binding, defined, isBinding, isObject, type Json, lastKey, type NodeOf, valueAt } from "@core/screen";
import { CHART_TYPES, INPUT_TYPES } from "@core/screen/kinds";
import { type Properties, wordsIn } from "../a2ui/intake.ts";
import { chartData } from "../shared/charts.ts";
import { lucideOfPhosphor } from "../shared/icons.ts";
import type { Draft } from "../shared/recognise.ts";
import { Budget } from "../shared/size.ts";

export const FORMAT = "adia";

const LEVELS: Record<string, number> = { display: 1, title: 1, metric: 2, heading: 3, section: 3, subsection: 4 };
const among = <const Word>(words: readonly Word[], value: unknown) => words.find((word) => word === value);
const toneOf = (p: Properties) => among(["primary", "info", "success", "warning", "danger"], p.left.variant);
export const iconOf = ({ icon }: Json) =>
  typeof icon === "string" && icon ? (lucideOfPhosphor(icon) ?? icon) : undefined;

/** Most components take their words under either name. The writer uses the first, unless a part says otherwise. */
function wordsOf(p: Properties, usual: string, other: string) {
  if (p.left[usual] === undefined && wordsIn(p.left[other]) !== undefined) p.parts.words = { key: other };
  return p.words(p.parts.words ? other : usual);
}

function field(p: Properties) {
  const required = p.flag("required");
  if (required) p.parts.required = {};
  const name = typeof p.left.name === "string" ? p.left.name : undefined;
  return {
    label: p.words("label"),
    hint: p.words("hint"),
    error: p.words("error"),
    disabled: p.flag("disabled"),
    required,
    name,
  };
}
const typed = (p: Properties) => ({ ...field(p), placeholder: p.words("placeholder"), value: p.words("value") });
const input =
  (type: NodeOf<"input">["type"]) =>
  (p: Properties): Draft => ({ kind: "input", ...typed(p), type });
const ticked =
  (kind: "checkbox" | "switch") =>
  (p: Properties): Draft => ({ kind, ...field(p), value: p.value<boolean>("checked", "boolean") });

/** A list that is given as it is, as JSON text, or by a binding. */
function listIn(value: unknown, data: Json): unknown[] {
  const given = isBinding(value) ? valueAt(data, value.path) : value;
  try {
    return asList(typeof given === "string" ? JSON.parse(given) : given);
  } catch {
    return [];
  }
}

function table(p: Properties, data: Json): Draft {
  const items = listIn(p.left.data, data).map((row): Json => Object(row));
  const given = p.left.columns === undefined ? Object.keys(items[0] ?? {}) : listIn(p.left.columns, data);
  const columns = given.map((column) => {
    const { key, label = key, ...props } = isObject(column) ? column : { key: column };
    return { key: String(key), label: String(label ?? ""), foreign: { format: FORMAT, props } };
  });
  const cell = (value: unknown, { type, meta }: Json, at: string): NodeOf<"table">["rows"][0][0] => {
    const text = typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
    const tone = among(["info", "success", "warning", "danger"], Object(meta).variants?.[text]);
    if (type === "badge") return [defined({ id: `${p.component.id}_cell-${at}`, kind: "badge", label: text, tone })];
    return typeof value === "number" ? value : text;
  };
  new Budget().spend(items.length * columns.length);
  const rows = items.map((item, at) =>
    columns.map(({ key, foreign }, index) => cell(item[key], foreign.props, `${at}-${index}`)),
  );
  if (columns.length > 0 && !isBinding(p.left.columns)) p.raw("columns");
  const source = items.length > 0 ? p.raw("data") : undefined;
  // A row may hold more than its columns show, and values that are no words.
  if (
    items.some((item) =>
      Object.entries(item).some(
        ([key, value]) => !/^(string|number)$/.test(typeof value) || !columns.some((each) => each.key === key),
      ),
    )
  )
    p.parts.rows = { list: items };
  const { search, sortable } = p.left;
  return {
    kind: "table",
    columns,
    rows,
    path: isBinding(source) ? source.path : undefined,
    search: isBinding(search) ? lastKey(search.path) : undefined,
    sortable: sortable === true || undefined,
    pageSize: p.take("paginate", (size) => (Number.isInteger(size) && Number(size) > 0 ? Number(size) : undefined)),
  };
}

function chart(p: Properties, data: Json): Draft {
  const { type, x = "label", y = "value" } = p.left;
  const rows = listIn(p.left.data, data);
  if (
    rows.length > 0 &&
    !isBinding(p.left.data) &&
    rows.every((row) => Object.keys(Object(row)).length === 1 + String(y).split(",").length)
  )
    p.raw("data");
  const named = among(CHART_TYPES, type) ?? (/line/.test(String(type)) ? "line" : "bar");
  const series = chartData(rows, String(x), String(y).split(/(?:(?<!\s)\s+)?,\s*/));
  const path = isBinding(p.left.data) && x === "label" && rows.length > 0 ? (p.raw("data") as Binding).path : undefined;
  return { kind: "chart", type: named, ...series, path };
}

/** By tag, the components that hold no others. What only sets their look stays foreign. */
export const LEAVES: Record<string, (p: Properties, data: Json) => Draft | undefined> = {
  "text-ui"(p) {
    const text = wordsOf(p, "textContent", "text") ?? "";
    const { variant, color, strong, weight, slot } = p.left;
    const level = Number(/^h([1-6])$/.exec(String(variant))?.[1]) || LEVELS[String(variant ?? slot)];
    if (typeof level === "number") return { kind: "heading", text, level };
    const muted = color === "subtle" || variant === "caption" || slot === "description";
    return {
      kind: "text",
      text,
      muted: muted || undefined,
      bold: strong === true || /bold/.test(String(weight)) || undefined,
    };
  },
  "button-ui"(p) {
    const { variant, color } = p.left;
    const look =
      color === "danger" || variant === "danger" ? "danger" : among(["primary", "outline", "ghost"], variant);
    p.parts.look = { variant: look };
    return {
      kind: "button",
      label: wordsOf(p, "text", "textContent"),
      icon: iconOf(p.left),
      variant: look,
      disabled: p.flag("disabled"),
    };
  },
  "link-ui"(p) {
    const url = p.words("href");
    return {
      kind: "link",
      label: wordsOf(p, "text", "textContent") ?? "",
      icon: iconOf(p.left),
      actions: url ? [{ do: "link", url }] : undefined,
    };
  },
  "input-ui": (p) => ({
    ...input(among(INPUT_TYPES, p.left.type === "datetime-local" ? "datetime" : p.left.type))(p),
    ...{
      min: p.number("min"),
      max: p.number("max"),
      step: p.number("step"),
      minLength: p.number("minlength"),
      maxLength: p.number("maxlength"),
      pattern: p.take("pattern", String),
    },
  }),
  "search-ui": input("search"),
  "calendar-picker-ui": (p) => ({
    kind: "input",
    ...typed(p),
    type: "date",
    min: p.take("min", String),
    max: p.take("max", String),
  }),
  "time-picker-ui": input("time"),
  "datetime-picker-ui": input("datetime"),
  "color-input-ui": input("color"),
  "upload-ui": input("file"),
  "otp-input-ui": input("code"),
  "textarea-ui": (p) => ({ kind: "textarea", ...typed(p), rows: p.number("rows") }),
  "select-ui"(p, data) {
    const options = listIn(p.left.options, data).map((option) => {
      const { value, label = value, ...props } = isObject(option) ? option : { value: option };
      return {
        label: String(label ?? ""),
        value: String(value ?? label),
        ...(Object.keys(props).length > 0 && { foreign: { format: FORMAT, props } }),
      };
    });
    if (options.length > 0 && !isBinding(p.left.options)) p.raw("options");
    return { kind: "select", ...typed(p), options };
  },
  "check-ui": ticked("checkbox"),
  "switch-ui": ticked("switch"),
  "slider-ui": (p) => ({
    kind: "slider",
    ...field(p),
    min: p.number("min"),
    max: p.number("max"),
    step: p.number("step"),
    value: p.value<number>("value", "number"),
  }),
  "rating-ui": (p) => ({
    kind: "rating",
    ...field(p),
    max: p.number("max"),
    value: p.value<number>("value", "number"),
  }),
  "stat-ui": (p) => ({
    kind: "stat",
    label: p.words("label") ?? "",
    value: p.words("value") ?? "",
    change: p.words("change"),
    hint: /^(up|down|flat|neutral)$/.test(String(p.left.trend)) ? undefined : p.words("trend"),
  }),
  "progress-ui": (p) => ({ kind: "progress", value: p.value<number>("value", "number") }),
  "progress-row-ui": (p) => ({
    kind: "progress",
    label: p.words("label"),
    value: p.value<number>("value", "number"),
    caption: p.words("meta"),
  }),
  "spinner-ui": (p) => ({ kind: "spinner", label: p.words("label") }),
  "image-ui": (p) => ({ kind: "image", src: p.words("src"), alt: p.words("alt") }),
  "avatar-ui": (p) => ({ kind: "avatar", src: p.words("src"), label: p.words("text") }),
  "icon-ui": (p) => ({ kind: "icon", icon: iconOf({ icon: p.left.name }) ?? wordsIn(p.left.name) ?? "" }),
  "badge-ui": (p) => ({
    kind: "badge",
    label: wordsOf(p, "text", "textContent") ?? "",
    tone: toneOf(p),
    icon: iconOf(p.left),
  }),
  "tag-ui": (p) => ({ kind: "badge", label: wordsOf(p, "text", "textContent") ?? "", tone: toneOf(p) }),
  "alert-ui": (p) => ({
    kind: "alert",
    label: p.words("title"),
    text: wordsOf(p, "text", "description") ?? "",
    tone: toneOf(p),
  }),
  "toast-ui": (p) => ({ kind: "toast", text: p.words("text") ?? "", tone: toneOf(p), open: true }),
  "divider-ui": (p) => ({ kind: "divider", label: p.words("label"), vertical: p.flag("vertical") }),
  "pagination-ui": (p) => ({
    kind: "pagination",
    pages: p.take("total", (total) => (Number.isInteger(total) && Number(total) > 0 ? Number(total) : undefined)),
  }),
  "table-ui": table,
  "chart-ui": chart,
};
