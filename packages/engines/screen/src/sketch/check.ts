import { closest, UserError } from "@core/diagnostics";
import * as z from "zod";
import { widgetNamed } from "./aliases.ts";
import { allItems, CHARTS, CONTAINERS, type Item, isOneOf, KINDS, type Sketch, TONES } from "./item.ts";

const MAX_DEPTH = 8;
export const MAX_ITEMS = 500;

export const SKETCH_FORMAT = `A screen is {title?, description?, items}. An item is {kind, label, …}:
- input email password number phone url search textarea date time datetime color file code: value, placeholder, hint, required
- checkbox switch: value. slider: min, max, value. rating: max, value
- select radio checklist: options (texts), value
- button: tone (primary, danger). link image avatar: url. icon: value (its name)
- heading text divider pagination. badge alert: tone (info, success, warning, danger)
- stat: value, change. progress: value (0 to 100)
- table: columns, rows (lists of cells). chart: chart (${CHARTS.join(", ")}), points [{label, value}]
- list timeline steps nav breadcrumb: options
- section row: items. grid: items, across. dialog: items, trigger. tabs accordion: items, each a section
Example: {"title":"Book a berth","items":[{"kind":"input","label":"Boat"},{"kind":"select","label":"Pier","options":["A","B"]},{"kind":"button","label":"Book"}]}`;

const cell = z.union([z.string(), z.number()]);
const text = cell.transform(String);
const kind = z.preprocess(
  (name) => (typeof name === "string" && !isOneOf(KINDS, name as never) ? (widgetNamed(name)?.kind ?? name) : name),
  z.enum(KINDS, {
    error: ({ input }) => {
      const guess = closest(String(input), KINDS);
      return guess ? `is not a kind; use "${guess}"` : `must be one of ${KINDS.join(", ")}`;
    },
  }),
);

const item: z.ZodType<Item> = z.lazy(() =>
  z
    .strictObject({
      label: text,
      value: z.union([cell, z.boolean()]),
      options: z.array(text).max(MAX_ITEMS),
      required: z.boolean(),
      placeholder: text,
      hint: text,
      min: z.number(),
      max: z.number(),
      columns: z.array(text).max(50),
      rows: z.array(z.array(cell)),
      chart: z.enum(CHARTS),
      points: z.array(z.strictObject({ label: text, value: z.number().optional() })),
      change: text,
      url: z.string(),
      tone: z.enum(TONES),
      trigger: text,
      across: z.int().min(1).max(12),
      items: z.array(item),
    })
    .partial()
    .extend({ kind })
    .refine(
      (each) => !each.items?.length || isOneOf(CONTAINERS, each.kind),
      `has items, which only ${CONTAINERS.join(", ")} hold`,
    )
    .refine(
      ({ rows = [], columns = [] }) => rows.every((row) => row.length <= columns.length),
      "has a row with more cells than there are columns",
    ),
);

const screen = z.strictObject({ title: text.optional(), description: text.optional(), items: z.array(item).min(1) });

function isTooDeep(value: unknown, depth = 0): boolean {
  const { items } = Object(value);
  return Array.isArray(items) && (depth > MAX_DEPTH || items.some((each) => isTooDeep(each, depth + 1)));
}

/** A screen from outside, or an error that lists each fault in it. */
export function checkSketch(value: unknown): Sketch {
  const refuse = (faults: string[]) =>
    new UserError("INVALID_SCREEN", `The screen is not valid: ${faults.join("; ")}.`, { format: SKETCH_FORMAT });
  if (isTooDeep(value)) throw refuse([`it nests more than ${MAX_DEPTH} levels deep`]);
  const result = screen.safeParse(value);
  if (!result.success)
    throw refuse(result.error.issues.slice(0, 30).map(({ path, message }) => `/${path.join("/")} ${message}`));
  if (allItems(result.data.items).length > MAX_ITEMS) throw refuse([`it has more than ${MAX_ITEMS} items`]);
  return result.data;
}
