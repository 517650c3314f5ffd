import * as z from "zod";
import {
  actions,
  entries,
  field,
  flag,
  flow,
  foreign,
  icon,
  options,
  side,
  size,
  tone,
  value,
  words,
} from "./parts.ts";

/** The checker walks these itself, and model.ts gives them their type. */
const nodes = z.custom<unknown[]>(Array.isArray, "must be a list of nodes");
const text = z.string();
const number = z.number();
const textAlign = z.enum(["start", "center", "end"]);

function kind<Needs extends z.ZodRawShape, May extends z.ZodRawShape>(about: string, needs: Needs, may: May) {
  return { about, props: z.strictObject(may).partial().extend(needs) };
}
const box = <May extends z.ZodRawShape>(about: string, may: May) =>
  kind(about, { children: nodes }, { ...flow, ...may });
const control = <May extends z.ZodRawShape>(about: string, may: May) => kind(about, {}, { ...field, ...may });
const choice = <Chosen>(about: string, chosen: z.ZodType<Chosen>) =>
  kind(about, { options }, { ...field, value: value(chosen), placeholder: words });
const typed = {
  value: value(z.union([text, number])),
  placeholder: words,
  readonly: flag,
  minLength: number,
  maxLength: number,
  pattern: text,
};

// biome-ignore format: a word list
export const INPUT_TYPES = ["text", "email", "password", "number", "tel", "url", "search", "date", "time", "datetime", "color", "file", "code"] as const;
export const CHART_TYPES = ["bar", "line", "area", "pie", "donut", "radar", "scatter", "funnel"] as const;

/** The one table of kinds. The types, the checker and the guide follow from it. */
export const KINDS = {
  stack: box("a column", {}),
  row: box("side by side", { wrap: flag }),
  grid: box("equal cells", { columns: z.int().min(1).max(12) }),
  card: box("a box with a border", { label: words, description: words }),
  section: box("a group under a title", { label: words }),
  form: box("fields that are sent together", {}),
  header: box("the top bar, as a row", {}),
  sidebar: box("a side column", { side: z.enum(["left", "right"]) }),
  main: box("the content area", {}),
  footer: box("the bottom bar, as a row", {}),
  tabs: box("panes, one at a time", { active: z.int().min(0) }),
  accordion: box("panes that fold", {}),
  pane: box("a tab or a fold", { label: words, icon, open: flag, disabled: flag }),
  dialog: box("a modal, or with side a drawer", { label: words, side, open: flag }),
  popover: box("a small floating panel", { label: words, open: flag }),
  tooltip: box("a hint on its children", { label: words }),
  slot: kind("in a layout, where the page goes", {}, {}),

  heading: kind("a title", { text: words, level: z.int().min(1).max(6) }, { size, textAlign }),
  text: kind(
    "a paragraph; links name words of it",
    { text: words },
    { size, textAlign, muted: flag, bold: flag, code: flag, links: z.array(z.strictObject({ text, actions })) },
  ),
  link: kind("a text link", { label: words }, { icon }),
  button: kind(
    "a button",
    {},
    {
      label: words,
      icon,
      variant: z.enum(["primary", "secondary", "outline", "ghost", "danger"]),
      size,
      disabled: flag,
    },
  ),
  image: kind("a picture", {}, { src: words, alt: words }),
  icon: kind("a Lucide icon", { icon: words }, { size, muted: flag }),
  avatar: kind("a person's picture", {}, { label: words, src: words, size }),
  badge: kind("a small label", { label: words }, { tone, icon }),
  stat: kind("a figure", { label: words, value: value(z.union([text, number])) }, { change: words, hint: words }),
  progress: kind("a bar from 0 to 100", {}, { label: words, value: value(number), caption: words }),
  spinner: kind("a busy sign", {}, { label: words }),
  alert: kind("a message", { text: words }, { label: words, tone, icon, dismissible: flag }),
  toast: kind("a passing message", { text: words }, { tone, open: flag }),
  divider: kind("a line", {}, { label: words, vertical: flag }),
  placeholder: kind("stands for a map, a video…", {}, { label: words }),
  list: kind("lines", { entries }, { style: z.enum(["bullets", "numbers", "plain", "timeline", "steps"]) }),
  table: kind(
    "a cell is words or nodes",
    {
      columns: z.array(z.strictObject({ label: text, key: text.optional(), foreign: foreign.optional() })),
      rows: z.array(z.array(z.union([text, number, nodes]))),
    },
    /** `path` is where the data keeps the rows, under the columns' keys. */
    { path: text, striped: flag },
  ),
  chart: kind(
    "values by label",
    {
      type: z.enum(CHART_TYPES),
      labels: z.array(text),
      series: z.array(z.strictObject({ name: text.optional(), values: z.array(number) })),
    },
    { label: words },
  ),
  nav: kind("links to places", { entries }, { vertical: flag }),
  breadcrumb: kind("the way here", { entries }, {}),
  menu: kind("a dropdown of commands", { entries }, { open: flag }),
  pagination: kind("page numbers", {}, { pages: z.int().min(1) }),

  input: control("one line", { ...typed, type: z.enum(INPUT_TYPES), icon, min: number, max: number }),
  textarea: control("several lines", { ...typed, rows: number }),
  select: choice("one from a list", text),
  radio: choice("one of a few", text),
  checklist: choice("any of a few", z.array(text)),
  checkbox: control("a tick box", { value: value(flag) }),
  switch: control("on or off", { value: value(flag) }),
  slider: control("a value in a range", { value: value(number), min: number, max: number, step: number }),
  rating: control("stars", { value: value(number), max: number }),

  foreign: kind(
    "one format's own; the others show standIn, then children",
    { foreign },
    { standIn: nodes, children: nodes },
  ),
};

/** Written out, so that published declarations need nothing of zod's. */
const propsOf = <Table extends Record<string, { props: z.ZodType }>>(_table: Table) =>
  undefined as unknown as { [K in keyof Table]: z.infer<Table[K]["props"]> };
const PROPS = propsOf(KINDS);
export type Props = typeof PROPS;
