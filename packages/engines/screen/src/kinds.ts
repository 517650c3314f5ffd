import * as z from "zod";
import {
  actions,
  binding,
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

/** What several kinds have in common. Code asks for a trait, and not for a list of kinds. */
export type Trait =
  /** It holds children. */
  | "box"
  /** It lays its children side by side. */
  | "across"
  /** A part of the shell of a page. */
  | "region"
  /** Its children are panes. */
  | "panes"
  /** A control can open and close it. */
  | "overlay"
  /** An overlay that holds controls of its own. */
  | "panel"
  /** What lies in it belongs to no form outside it. */
  | "closed"
  /** A form is no larger than it, if it has both fields and a button. */
  | "bounds"
  | "field"
  /** A field that is typed in. */
  | "typed"
  /** A field with options. */
  | "choice"
  /** A field that is on or off. */
  | "tick"
  /** It is there to be pressed. */
  | "pressed"
  /** It is nothing but its text. */
  | "words"
  /** It shows one value, and takes none. */
  | "figure"
  /** A box that may have a title, by which a person names it. */
  | "titled"
  /** It holds entries. */
  | "entries"
  /** It shows the items of the list at its `path`, where it has one. */
  | "records"
  /** It is only as wide as its content. */
  | "compact"
  /** In a row, it takes a share of the room. */
  | "wide";

function kind<const Has extends readonly Trait[], Needs extends z.ZodRawShape, May extends z.ZodRawShape>(
  about: string,
  traits: Has,
  needs: Needs,
  may: May,
) {
  return {
    about,
    traits,
    // Most programs need only the traits, and a schema is slow to make.
    get props() {
      return z.strictObject(may).partial().extend(needs);
    },
  };
}
const box = <const Has extends readonly Trait[], May extends z.ZodRawShape>(about: string, traits: Has, may: May) =>
  kind(about, ["box", ...traits], { children: nodes }, { ...flow, ...may });
const control = <const Has extends readonly Trait[], May extends z.ZodRawShape>(about: string, traits: Has, may: May) =>
  kind(about, ["field", ...traits], {}, { ...field, ...may });
const choice = <const Has extends readonly Trait[], Chosen>(about: string, traits: Has, chosen: z.ZodType<Chosen>) =>
  kind(about, ["field", "choice", ...traits], { options }, { ...field, value: value(chosen), placeholder: words });
const typed = {
  value: value(z.union([text, number])),
  placeholder: words,
  readonly: flag,
  minLength: number,
  maxLength: number,
  pattern: text,
};
/** A number, or a date or a time as the field writes it. */
const bound = z.union([number, text]);
/** It is opened from an item of this list, so its relative paths start at that item. */
const item = binding;

// biome-ignore format: a word list
export const INPUT_TYPES = ["text", "email", "password", "number", "tel", "url", "search", "date", "time", "datetime", "color", "file", "code"] as const;
export const CHART_TYPES = ["bar", "line", "area", "pie", "donut", "radar", "scatter", "funnel"] as const;

/** The one table of kinds. The types, the checker and the guide follow from it. */
export const KINDS = {
  stack: box("a column", [], {}),
  row: box("side by side", ["across"], { wrap: flag }),
  grid: box("equal cells", ["across"], { columns: z.int().min(1).max(12) }),
  card: box("a box with a border", ["titled", "bounds", "wide"], { label: words, description: words }),
  section: box("a group under a title", ["titled", "bounds", "wide"], { label: words }),
  form: box("fields that are sent together", ["closed"], {}),
  header: box("the top bar, as a row", ["region", "across", "closed"], {}),
  sidebar: box("a side column", ["region", "closed"], { side: z.enum(["left", "right"]) }),
  main: box("the content area", ["region", "bounds", "wide"], {}),
  footer: box("the bottom bar, as a row", ["region", "across", "closed"], {}),
  tabs: box("panes, one at a time", ["panes", "wide"], { active: z.int().min(0) }),
  accordion: box("panes that fold", ["panes"], {}),
  pane: box("a tab or a fold", ["titled", "bounds"], { label: words, icon, open: flag, disabled: flag }),
  dialog: box("a modal, or with side a drawer", ["titled", "overlay", "panel", "closed"], {
    label: words,
    side,
    open: flag,
    item,
  }),
  popover: box("a small floating panel", ["overlay", "panel", "closed"], { label: words, open: flag, item }),
  tooltip: box("a hint on its children", [], { label: words }),
  slot: kind("in a layout, where the page goes", [], {}, {}),

  heading: kind("a title", ["words"], { text: words, level: z.int().min(1).max(6) }, { size, textAlign }),
  text: kind(
    "a paragraph; links name words of it",
    ["words"],
    { text: words },
    { size, textAlign, muted: flag, bold: flag, code: flag, links: z.array(z.strictObject({ text, actions })) },
  ),
  link: kind("a text link", ["pressed", "compact"], { label: words }, { icon }),
  button: kind(
    "a button",
    ["pressed", "compact"],
    {},
    {
      label: words,
      icon,
      variant: z.enum(["primary", "secondary", "outline", "ghost", "danger"]),
      size,
      disabled: flag,
    },
  ),
  image: kind("a picture", [], {}, { src: words, alt: words }),
  icon: kind("a Lucide icon", ["compact"], { icon: words }, { size, muted: flag }),
  avatar: kind("a person's picture", ["compact"], {}, { label: words, src: words, size }),
  badge: kind("a small label", ["compact"], { label: words }, { tone, icon }),
  stat: kind(
    "a figure",
    ["figure"],
    { label: words, value: value(z.union([text, number])) },
    { change: words, hint: words },
  ),
  progress: kind("a bar from 0 to 100", ["figure", "wide"], {}, { label: words, value: value(number), caption: words }),
  spinner: kind("a busy sign", [], {}, { label: words }),
  alert: kind("a message", ["wide"], { text: words }, { label: words, tone, icon, dismissible: flag }),
  toast: kind("a passing message", ["overlay"], { text: words }, { tone, open: flag }),
  divider: kind("a line", [], {}, { label: words, vertical: flag }),
  placeholder: kind("stands for a map, a video…", ["wide"], {}, { label: words }),
  list: kind(
    "lines",
    ["entries", "records"],
    { entries },
    /** `path` is where the data keeps the lines, as texts. The entries are then samples. */
    { style: z.enum(["bullets", "numbers", "plain", "timeline", "steps"]), path: text },
  ),
  table: kind(
    "a cell is words or nodes",
    ["records", "wide"],
    {
      columns: z.array(z.strictObject({ label: text, key: text.optional(), foreign: foreign.optional() })),
      rows: z.array(z.array(z.union([text, number, nodes]))),
    },
    {
      /** Where the data keeps the rows, under the columns' keys. The rows here are then samples. */
      path: text,
      striped: flag,
      /** The name of the field whose text the rows must hold. */
      search: text,
      /** The names of the fields whose value the rows must have, each in the column with that key. */
      filters: z.array(text),
      sortable: flag,
      pageSize: z.int().min(1),
      /** Controls in every row. Their relative paths start at the row. A menu that nothing opens has a button of its own. */
      rowActions: nodes,
    },
  ),
  chart: kind(
    "values by label",
    ["records", "wide"],
    {
      type: z.enum(CHART_TYPES),
      labels: z.array(text),
      series: z.array(z.strictObject({ name: text.optional(), values: z.array(number) })),
    },
    /** `path` is where the data keeps the points, as `chartRecords` gives them. The values here are then samples. */
    { label: words, path: text },
  ),
  nav: kind("links to places", ["entries"], { entries }, { vertical: flag }),
  breadcrumb: kind("the way here", ["entries"], { entries }, {}),
  menu: kind("a dropdown of commands", ["entries", "overlay", "panel"], { entries }, { open: flag, item }),
  pagination: kind("page numbers", [], {}, { pages: z.int().min(1) }),

  input: control("one line", ["typed", "wide"], {
    ...typed,
    type: z.enum(INPUT_TYPES),
    icon,
    min: bound,
    max: bound,
    step: number,
  }),
  textarea: control("several lines", ["typed", "wide"], { ...typed, rows: number }),
  select: choice("one from a list", ["wide"], text),
  radio: choice("one of a few", [], text),
  checklist: choice("any of a few", [], z.array(text)),
  checkbox: control("a tick box", ["tick"], { value: value(flag) }),
  switch: control("on or off", ["tick"], { value: value(flag) }),
  slider: control("a value in a range", [], { value: value(number), min: number, max: number, step: number }),
  rating: control("stars", [], { value: value(number), max: number }),

  foreign: kind(
    "one format's own; the others show standIn, then children",
    [],
    { foreign },
    { standIn: nodes, children: nodes },
  ),
};

/** Written out, so that published declarations need nothing of zod's. */
const typesOf = <Table extends Record<string, { props: z.ZodType; traits: readonly string[] }>>(_table: Table) =>
  undefined as unknown as {
    props: { [K in keyof Table]: z.infer<Table[K]["props"]> };
    traits: { [K in keyof Table]: Table[K]["traits"][number] };
  };
const TYPES = typesOf(KINDS);
export type Props = typeof TYPES.props;
export type Traits = typeof TYPES.traits;
