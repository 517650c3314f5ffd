import type { Props } from "../kinds.ts";

// The sketch is the released `screen` argument of gen-ui. Its kinds and their properties are frozen.
export const TEXT_FIELDS = ["input", "email", "password", "number", "phone", "url", "search", "textarea"] as const;
export const CHOICES = ["select", "radio", "checklist"] as const;
export const FIELDS = [
  ...TEXT_FIELDS,
  ...CHOICES,
  "date",
  "time",
  "datetime",
  "color",
  "file",
  "code",
  "checkbox",
  "switch",
  "slider",
  "rating",
] as const;
/** These show their `options` as entries. */
export const SEQUENCES = ["list", "timeline", "steps", "nav", "breadcrumb"] as const;
/** These hold `items`. Those of tabs and of an accordion are sections. */
export const CONTAINERS = ["section", "row", "grid", "tabs", "accordion", "dialog"] as const;
export const DISPLAYS = [
  "heading",
  "text",
  "stat",
  "progress",
  "chart",
  "table",
  "image",
  "avatar",
  "icon",
  "badge",
  "alert",
  "divider",
  "pagination",
] as const;
/** One click is all that these take. */
export const CLICKED = ["checkbox", "switch", "button", "link"] as const;
/** The parts of a page around its content. */
export const EDGES = ["header", "sidebar", "footer"] as const;
export const KINDS = [...FIELDS, ...SEQUENCES, ...CONTAINERS, ...DISPLAYS, "button", "link"] as const;
export const CHARTS = ["bar", "line", "area", "pie", "donut", "radar", "scatter", "funnel"] as const;
export const TONES = ["primary", "danger", "warning", "success", "info"] as const;

export type Kind = (typeof KINDS)[number];

/** One part of a sketch. Each kind reads the properties that make sense for it. */
export interface Item {
  kind: Kind;
  label?: string;
  value?: string | number | boolean;
  options?: string[];
  required?: boolean;
  placeholder?: string;
  hint?: string;
  min?: number;
  max?: number;
  columns?: string[];
  rows?: (string | number)[][];
  chart?: (typeof CHARTS)[number];
  points?: { label: string; value?: number }[];
  /** How a stat has moved, such as "+4%". */
  change?: string;
  url?: string;
  tone?: (typeof TONES)[number];
  /** The label of the button that opens a dialog. */
  trigger?: string;
  /** How many items a grid has side by side. */
  across?: number;
  items?: Item[];
}

export interface Sketch {
  title?: string;
  description?: string;
  items: Item[];
}

type AnyKind = Kind | keyof Props | "members";
/** For kinds, of a sketch or of the model, that have no trait in common. The compiler checks their names. */
export const isOneOf = (kinds: readonly AnyKind[], kind: string | undefined) => kinds.includes(kind as AnyKind);
export const isField = ({ kind }: Item) => isOneOf(FIELDS, kind);

/** Every item, each before those that it holds. */
export function allItems(items: Item[]): Item[] {
  return items.flatMap((item) => [item, ...allItems(item.items ?? [])]);
}
