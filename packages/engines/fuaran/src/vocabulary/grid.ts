import { formatField, tone, toneField } from "./appearance.ts";
import { text } from "./bindings.ts";
import {
  boolean,
  closure,
  type Decoded,
  defaulted,
  float,
  int,
  intFrom,
  list,
  map,
  oneOf,
  optional,
  record,
  required,
  string,
  union,
} from "./spec.ts";

const button = { label: text, onClick: optional(closure) };

const cellKind = union("CellKindErased", {
  Text: {},
  Numeric: {},
  Date: {},
  TonedPill: { field: string, map: required(map(tone), "toneMap", "tones"), default: toneField },
  Editable: { onEdit: optional(closure) },
  Checkbox: { get: closure, onToggle: optional(closure) },
  Button: button,
  ButtonGroup: { buttons: list(record("ButtonGroupItem", button)) },
  Link: { hrefFn: closure, labelFn: closure },
  Pill: { labelFn: closure, toneFn: closure },
  Progress: { fractionFn: closure, labelFn: optional(closure) },
  Custom: { fn: closure },
});

export const column = record("ColumnErased", {
  label: required(string, "header", "title"),
  kind: required(cellKind, "type"),
  field: optional(string),
  format: formatField,
  width: defaulted(union("ColumnWidth", { Auto: {}, Fixed: { pixels: int }, Flex: { weight: float } }), {
    $type: "Auto",
  }),
  sortable: optional(boolean),
  editable: optional(boolean),
  value: optional(closure),
});
export type Column = Decoded<typeof column>;

export const sortOrder = record("DefaultSort", {
  column: intFrom(0),
  direction: oneOf("SortDirection", ["asc", "desc"]),
});
export type SortOrder = Decoded<typeof sortOrder>;

export const staticRows = record("StaticRows", {
  headers: list(text),
  rows: list(list(text)),
  sortable: optional(boolean),
  defaultSort: optional(sortOrder),
});
