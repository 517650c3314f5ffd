import { orientation } from "./appearance.ts";
import { type Binding, bound, boundBoolean, boundFloat, boundString, text } from "./bindings.ts";
import {
  boolean,
  closure,
  type Decoded,
  filled,
  float,
  int,
  list,
  oneOf,
  optional,
  record,
  required,
  type Spec,
  string,
  union,
} from "./spec.ts";

const option = record("SelectOption", { label: text, value: string });
export const boundOptions = bound(list(option));

const rangePair = record("RangePair", { min: float, max: float });
const datePair = record("DateRangePair", { from: string, to: string });
type Pair = Decoded<typeof rangePair> | Decoded<typeof datePair>;
/** A fixed pair is written bare, without its Static wrapper. */
const boundPair = (pair: Spec): Spec<Binding | Pair> => bound(pair);

const onChange = optional(closure);
const tickBox = { value: optional(boundBoolean), onToggle: optional(closure) };
const numberBounds = { min: optional(float), max: optional(float), step: optional(float) };
const dateBounds = {
  variant: oneOf("DateVariant", ["Date", "Time", "DateTime"]),
  min: optional(string),
  max: optional(string),
  step: optional(float),
};
const choice = { options: boundOptions, value: optional(boundString), onChange };

const control = union("FormFieldKind", {
  Text: { value: optional(boundString), onChange },
  TextArea: { rows: int, value: optional(boundString), onChange },
  Number: { value: optional(boundFloat), onChange },
  RangedNumber: { value: optional(boundFloat), ...numberBounds, onChange },
  Range: { value: optional(boundPair(rangePair)), ...numberBounds, onChange },
  Checkbox: tickBox,
  Toggle: tickBox,
  Choice: choice,
  SegmentedChoice: { ...choice, orientation: filled(orientation, "Horizontal") },
  Date: { value: optional(boundString), ...dateBounds, onChange },
  DateRange: { value: optional(boundPair(datePair)), ...dateBounds, onChange },
});

export const formField = record("FormField", {
  id: required(string, "name"),
  label: text,
  kind: control,
  required: boolean,
  help: optional(text),
});
export const filterChip = record("FilterSpec", { name: string, label: text, kind: control });

export type FormField = Decoded<typeof formField>;
export type FilterChip = Decoded<typeof filterChip>;

const BLANK_VALUES = {
  Text: "",
  TextArea: "",
  Date: "",
  Number: 0,
  RangedNumber: 0,
  Checkbox: false,
  Toggle: false,
  Range: { min: 0, max: 0 },
  DateRange: { from: "", to: "" },
  Choice: undefined,
  SegmentedChoice: undefined,
};

/** What a control is bound to when it names no `value`. */
export function impliedBinding(holder: FormField | FilterChip): Binding {
  if (!("id" in holder)) return { $type: "Filter", name: holder.name };
  const defaultValue = BLANK_VALUES[holder.kind.$type];
  return { $type: "State", key: holder.id, ...(defaultValue !== undefined && { defaultValue }) };
}

export function controlBinding(holder: FormField | FilterChip): Binding {
  const { value } = holder.kind;
  if (value === undefined) return impliedBinding(holder);
  return "$type" in value ? value : { $type: "Static", value };
}
