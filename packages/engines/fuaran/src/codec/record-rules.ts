import { isObject } from "@core/json";
import { type JsonObject, own, sameJson } from "../json.ts";
import { emphasis } from "../vocabulary/appearance.ts";
import { type FilterChip, type FormField, impliedBinding } from "../vocabulary/controls.ts";
import { list, string } from "../vocabulary/spec.ts";
import { flatFilter } from "./lenient-pipeline.ts";
import { unwrapStatic } from "./read-scalars.ts";
import type { Reader } from "./reader.ts";

/** What the field table cannot say about a record: its shorthands, and rules that span fields. */
interface RecordRule {
  before?: (value: unknown, reader: Reader) => unknown;
  /** The record's own errors are those of the reader from `firstError` on. */
  after?: (record: JsonObject, reader: Reader, firstError: number) => void;
}

const rewriting = (rewrite: (record: JsonObject, reader: Reader) => void) => (value: unknown, reader: Reader) => {
  if (isObject(value)) rewrite(value, reader);
  return value;
};

const pairFromArray = (first: string, second: string) => (value: unknown) =>
  Array.isArray(value) && value.length === 2 ? { [first]: value[0], [second]: value[1] } : value;

const emphasisAsFlag = rewriting((record) => {
  const word = unwrapStatic(record.emphasis);
  if (typeof word !== "string") return;
  const meant = own(emphasis.aliases, word) ?? word;
  if (emphasis.cases.includes(meant)) record.emphasis = meant === "Loud";
});

const pointToFact: RecordRule["after"] = (_record, reader, firstError) => {
  if (reader.diagnostics.length === firstError) return;
  const value = reader.pathTo("value");
  for (const diagnostic of reader.diagnostics.slice(firstError)) {
    if (diagnostic.path.startsWith(value) && diagnostic.message.startsWith("Expected number, found the string")) {
      diagnostic.message += " This kind shows numbers only; a labelled piece of text is a Fact.";
      if (diagnostic.fix.startsWith("Write"))
        diagnostic.fix = 'Change the kind to Fact, or give a number and a "format".';
    }
  }
};

const dropImpliedValue: RecordRule["after"] = (record, reader, firstError) => {
  const holder = record as FormField | FilterChip;
  if (
    reader.diagnostics.length === firstError &&
    holder.kind.value &&
    sameJson(holder.kind.value, impliedBinding(holder))
  ) {
    delete holder.kind.value;
  }
};

export const RECORD_RULES: Readonly<Record<string, RecordRule>> = {
  SelectOption: { before: (value) => (typeof value === "string" ? { label: value, value } : value) },
  RangePair: { before: pairFromArray("min", "max") },
  DateRangePair: {
    before: pairFromArray("from", "to"),
    after({ from, to }, reader) {
      if (typeof from === "string" && typeof to === "string" && from > to) {
        reader.fail("WRONG_TYPE", 'A date range is ordered, but "from" is after "to".', 'Swap "from" and "to".');
      }
    },
  },
  FormField: { after: dropImpliedValue },
  FilterSpec: { after: dropImpliedValue },
  "NodeKind.Metric": { after: pointToFact },
  "NodeKind.LabelValueRow": { before: emphasisAsFlag, after: pointToFact },
  "NodeKind.Fact": { before: emphasisAsFlag },
  "NodeKind.Switch": {
    after(record, reader) {
      const { on } = record;
      if (on === undefined) {
        if (record.stateKey === undefined) reader.missing("stateKey", string);
      } else if (isObject(on) && on.$type === "State" && on.defaultValue === undefined) {
        record.stateKey = on.key;
        delete record.on;
      } else if (record.stateKey !== undefined) {
        reader.warn(
          "VALUE_DROPPED",
          '"on" selects the case, so "stateKey" is ignored.',
          "Keep one of them.",
          reader.pathTo("stateKey"),
        );
        delete record.stateKey;
      }
    },
  },
  "Action.SetState": {
    after({ value, valueFrom }, reader) {
      if (value === undefined && valueFrom === undefined) reader.missing("value", { type: "json" });
      if (value !== undefined && valueFrom !== undefined) {
        reader.fail(
          "WRONG_TYPE",
          'SetState takes "value" or "valueFrom", not both.',
          "Remove one of them.",
          "valueFrom",
        );
      }
    },
  },
  "Binding.Transform": {
    before: rewriting((record) => {
      const { params } = record;
      if (!isObject(params)) return;
      record.params = Object.keys(params)
        .sort()
        .map((name) => ({ name, from: params[name] }));
    }),
  },
  "Step.filter": { before: rewriting(flatFilter) },
  SortKey: {
    before: rewriting((record) => {
      if (typeof record.descending !== "boolean") return;
      if (record.direction === undefined) record.dir ??= record.descending ? "desc" : "asc";
      delete record.descending;
    }),
  },
  "Expression.in": {
    after({ items, param }, reader) {
      if (items === undefined && param === undefined) reader.missing("items", list(string));
      if (items !== undefined && param !== undefined)
        reader.fail("WRONG_TYPE", '"in" takes "items" or "param", not both.', "Remove one of them.");
    },
  },
};

const paging = 'Use "pageStateKey" with "pageSize": the page number lives in State, as {"page": 1}.';
const behaviour = 'Put "sortStateKey", "pageStateKey" and "editStateKey" directly on the grid.';

/** Keys that are refused, not ignored, because the grid would seem to work. Each has its fix. */
export const NEAR_MISSES: Readonly<Record<string, Record<string, string>>> = {
  "NodeKind.DataGrid": {
    currentPage: paging,
    page: paging,
    pageIndex: paging,
    sortable: 'Use "sortStateKey" on the grid; "sortable" belongs on a column or in "staticRows".',
    onEdit: 'Use "editStateKey".',
    behaviour,
    behavior: behaviour,
  },
  ColumnErased: { readOnly: 'Use "editable": false.' },
};

/** Keys that older encoders wrote and that never carried anything, so dropping them needs no warning. */
export const RETIRED_KEYS: Readonly<Record<string, string>> = {
  "Binding.Query": "accessor",
  "Binding.Selection": "accessor",
  "Binding.Now": "accessor",
  "Action.Dispatch": "msg",
};
