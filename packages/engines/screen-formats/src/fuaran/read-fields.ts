import { type Binding, controlBinding, type FilterChip, type FormField, type Values } from "@core/fuaran/tree";
import { defined, type Field, type Json, withValue } from "@core/screen";
import type { Draft } from "../shared/recognise.ts";
import { Source } from "./source.ts";

export interface Reading {
  values: Values;
  data: Json;
}

export function optionsOf(binding: Binding, values: Values) {
  return (values.list(binding) ?? []).map((option) => ({
    label: values.text(Object(option).label),
    value: String(Object(option).value),
  }));
}

/** A State binding is a path into the page's data. Any other gives what it shows now. */
export function boundValue<Literal>(binding: Binding | undefined, { values, data }: Reading, type: string) {
  const now = binding && (type === "list" ? values.list(binding) : values.one(binding));
  const literal = (type === "list" || typeof now === type ? now : undefined) as Literal | undefined;
  if (binding?.$type !== "State") return literal;
  withValue(data, `/${binding.key}`, literal);
  return { path: `/${binding.key}` };
}

function controlOf(holder: FormField | FilterChip, reading: Reading): Draft {
  const { kind } = holder;
  const value = <Literal>(type: string) => boundValue<Literal>(controlBinding(holder), reading, type);
  switch (kind.$type) {
    case "TextArea":
      return { kind: "textarea", rows: kind.rows, value: value<string>("string") };
    case "Number":
      return { kind: "input", type: "number", value: value<number>("number") };
    case "RangedNumber":
    case "Range":
      if (kind.min === undefined || kind.max === undefined)
        return {
          kind: "input",
          type: "number",
          min: kind.min,
          max: kind.max,
          step: kind.step,
          value: value<number>("number"),
        };
      return { kind: "slider", min: kind.min, max: kind.max, step: kind.step, value: value<number>("number") };
    case "Checkbox":
    case "Toggle":
      return { kind: kind.$type === "Toggle" ? "switch" : "checkbox", value: value<boolean>("boolean") };
    case "Choice":
    case "SegmentedChoice":
      return {
        kind: kind.$type === "Choice" ? "select" : "radio",
        options: optionsOf(kind.options, reading.values),
        value: value<string>("string"),
      };
    case "Date":
    case "DateRange":
      return {
        kind: "input",
        type: ({ Date: "date", Time: "time", DateTime: "datetime" } as const)[kind.variant],
        min: kind.min,
        max: kind.max,
        value: value<string>("string"),
      };
    default:
      return { kind: "input", value: value<string>("string") };
  }
}

/** A field of a Form, or a chip of Filters. */
export function readField(holder: FormField | FilterChip, id: string, reading: Reading, place: string): Field {
  const source = new Source(holder, reading.values);
  const words = { label: source.words("label"), hint: source.words("help", "hint") };
  // A pair of values is shown as one control, which the other formats then report.
  source.understood("id", "name", "required", ...(/Range$/.test(holder.kind.$type) ? [] : ["kind"]));
  const own = "id" in holder ? { name: holder.id, required: holder.required || undefined } : { name: holder.name };
  const foreign = source.foreign("id" in holder ? "FormField" : "FilterSpec");
  if (foreign.props?.kind)
    [foreign.props, foreign.parts] = [
      { range: true },
      { ...foreign.parts, kept: { ...foreign.parts?.kept, kind: holder.kind } },
    ];
  return defined({ id, ...controlOf(holder, reading), ...words, ...own, place, foreign }) as Field;
}
