// The schemas of what nodes are made of. kinds.ts puts them together.
import * as z from "zod";
import type { Value } from "./values.ts";

export const json = z.record(z.string(), z.unknown());
export const binding = z.strictObject({ path: z.string() });
const call = z.strictObject({ call: z.string(), args: json.optional(), returnType: z.string().optional() });

export const value = <Literal>(literal: z.ZodType<Literal>): z.ZodType<Value<Literal>> =>
  z.union([literal, binding, call]);
export const words = value(z.string());
export const flag = z.boolean();
export const pixels = z.number().min(0);
/** A Lucide name. */
export const icon = z.string();
export const tone = z.enum(["primary", "info", "success", "warning", "danger"]);
export const size = z.enum(["xs", "sm", "md", "lg", "xl", "2xl", "3xl"]);
export const side = z.enum(["left", "right", "top", "bottom"]);

/** What one format has and the model has no word for. That format's writer gives it back. */
export const foreign = z.strictObject({
  format: z.string(),
  /** The source's id, where the node could not take it. */
  id: z.string().optional(),
  /** The source's own name for the kind. */
  type: z.string().optional(),
  props: json.optional(),
  /** By role, the pieces of the source that became this one node, such as the text inside a button. */
  parts: z.record(z.string(), json).optional(),
});

const act = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  z.strictObject({ do: z.literal(verb), ...shape });

export const action = z.discriminatedUnion("do", [
  /** To a page, by its id, which the document may lack. Its route's parameters come from the item or the data with that key. */
  act("navigate", { page: z.string() }),
  act("link", { url: words }),
  act("back", {}),
  act("open", { target: z.string() }),
  act("toggle", { target: z.string() }),
  /** With no target, what the control is inside. */
  act("close", { target: z.string().optional() }),
  /** Checks the fields of its form, and sends them, or `payload`, as the event. Later actions wait for it to pass. */
  act("submit", { event: z.string().optional(), payload: json.optional() }),
  /** With no payload, one inside a row or a repeat carries that item. */
  act("event", { name: z.string(), payload: json.optional() }),
  /** Adds an empty item to the list that the box with this id repeats. */
  act("add", { target: z.string() }),
  /** Removes the item that the control is in. */
  act("remove", {}),
  /** Loads the page's data again. */
  act("retry", {}),
  act("foreign", { format: z.string(), content: json }),
]);
export const actions = z.array(action);

/** It shows only while the data at `path` equals `is`, is none of `not`, or, with neither, is true. */
const condition = z.strictObject({ path: z.string(), is: z.string().optional(), not: z.array(z.string()).optional() });
/** Each condition must be true, or its message shows. */
const checks = z.array(z.strictObject({ condition: value(flag), message: z.string() }));

/** The type that a schema checks, written out, so that published declarations need nothing of zod's. */
const plainType = <Checked>(_schema: z.ZodType<Checked>) => undefined as Checked;
const TYPES = {
  action: plainType(action),
  foreign: plainType(foreign),
  tone: plainType(tone),
  size: plainType(size),
  condition: plainType(condition),
  checks: plainType(checks),
};

export type Action = typeof TYPES.action;
export type Foreign = typeof TYPES.foreign;
export type Condition = typeof TYPES.condition;
export type Check = (typeof TYPES.checks)[number];
export type Tone = typeof TYPES.tone;
export type Size = typeof TYPES.size;

/** One line of a list, nav, menu or breadcrumb. With `entries`, it heads a group. */
export interface Entry {
  label: Value<string>;
  icon?: string;
  actions?: Action[];
  current?: boolean;
  disabled?: boolean;
  danger?: boolean;
  /** A rule stands above it. */
  divided?: boolean;
  when?: Condition;
  entries?: Entry[];
  foreign?: Foreign;
}

export interface Option {
  label: Value<string>;
  value: string;
  foreign?: Foreign;
}

export const entries: z.ZodType<Entry[]> = z.array(
  z
    .strictObject({
      icon,
      actions,
      current: flag,
      disabled: flag,
      danger: flag,
      divided: flag,
      when: condition,
      entries: z.lazy(() => entries),
      foreign,
    })
    .partial()
    .extend({ label: words }),
);

export const options = z.array(z.strictObject({ label: words, value: z.string(), foreign: foreign.optional() }));

const twelfths = z.number().min(1).max(12);

/** What every node may have. Lengths are pixels. */
export const common = z
  .strictObject({
    /** The name for screen readers, where no label shows. */
    aria: words,
    /** What a click does, in order. */
    actions,
    width: z.union([pixels, z.literal("full")]),
    height: pixels,
    maxWidth: pixels,
    padding: pixels,
    /** Its share of the room left in a row. */
    grow: z.number().min(0),
    /** Twelfths of its row: `base` on a phone, and each other from that breakpoint up. */
    span: z.strictObject({ base: twelfths, sm: twelfths, md: twelfths, lg: twelfths, xl: twelfths }).partial(),
    when: condition,
    /** All must hold before its actions run, or its form is sent. On a field, the rules that no other property can say. */
    checks,
    /** It is an outermost node of one use of a reusable component. */
    component: z.strictObject({ name: z.string(), use: z.number() }),
    /** Where the source has it: a line, or a path. */
    place: z.string(),
    foreign,
  })
  .partial();

const COMMON = plainType(common);
export type Common = typeof COMMON;

/** What every node that holds others may have. */
export const flow = {
  gap: pixels,
  align: z.enum(["start", "center", "end", "stretch"]),
  justify: z.enum(["start", "center", "end", "between", "around"]),
  background: z.enum(["muted", "primary", "secondary"]),
  border: flag,
  scroll: flag,
  /** The children stand once for each item of this list. */
  repeat: binding,
};

/** What every field may have. */
export const field = {
  label: words,
  /** Its key in the data and in what its form sends. */
  name: z.string(),
  hint: words,
  error: words,
  disabled: flag,
  required: flag,
  /** What to say when a rule is broken, where the source has its own words for it. */
  messages: z
    .strictObject({
      required: z.string(),
      type: z.string(),
      range: z.string(),
      length: z.string(),
      pattern: z.string(),
    })
    .partial(),
};
