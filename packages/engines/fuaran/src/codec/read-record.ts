import { closest } from "@core/diagnostics";
import { isObject } from "@core/json";
import { type JsonObject, own, quote, sameJson } from "../json.ts";
import type { Field, RecordShape, Shape } from "../vocabulary/spec.ts";
import { missingFix, strayFixes } from "./misplaced.ts";
import type { Diagnostic, Read, Reader } from "./reader.ts";
import { NEAR_MISSES, RECORD_RULES, RETIRED_KEYS } from "./record-rules.ts";

interface Slot {
  name: string;
  order: number;
  field: Field;
  needed: boolean;
  defaulted: boolean;
  read: Read | undefined;
}

/** Reads the keys that are present, so a sound record costs one pass. Errors come out in the vocabulary's order. */
export function recordReader(shape: RecordShape, readerFor: (shape: Shape) => Read): Read {
  const slots = new Map<string, Slot>();
  for (const [name, field] of shape.fields) {
    const needed = field.presence === "required" || field.presence === "filled";
    slots.set(name, {
      name,
      order: slots.size,
      field,
      needed,
      defaulted: field.presence === "defaulted",
      read: undefined,
    });
  }
  const needed = [...slots.values()].filter((slot) => slot.needed);
  const { before, after } = RECORD_RULES[shape.name] ?? {};
  const tagged = shape.name.includes(".");

  /** Returns the errors of this field, taken out of the reader. */
  function readSlot(slot: Slot, record: JsonObject, key: string, value: unknown, reader: Reader) {
    const errors = reader.diagnostics.length;
    slot.read ??= readerFor(slot.field.shape);
    const result = reader.at(key, slot.read, value);
    if (slot.defaulted && sameJson(result, slot.field.fallback)) delete record[slot.name];
    else if (result !== value || key !== slot.name) record[slot.name] = result;
    return reader.diagnostics.length === errors ? undefined : reader.diagnostics.splice(errors);
  }

  function settleOddKeys(
    record: JsonObject,
    strays: Set<string>,
    given: Set<string>,
    errors: Diagnostic[][],
    reader: Reader,
  ) {
    for (const slot of slots.values()) {
      if (given.has(slot.name)) continue;
      const alias = slot.field.aliases.find((name) => strays.delete(name));
      if (alias) {
        errors[slot.order] = readSlot(slot, record, alias, record[alias], reader) ?? [];
        delete record[alias];
      } else if (slot.field.presence === "filled") {
        record[slot.name] = structuredClone(slot.field.fallback);
      } else if (slot.needed) {
        const move = missingFix(shape, record, slot.name, reader);
        const misspelt = move ? undefined : closest(slot.name, strays);
        if (misspelt) strays.delete(misspelt);
        reader.missing(slot.name, slot.field.shape, misspelt ? `Rename "${misspelt}" to "${slot.name}".` : move);
        errors[slot.order] = reader.diagnostics.splice(-1);
      }
    }
  }

  return (given, reader) => {
    const record = before ? before(given, reader) : given;
    if (!isObject(record)) return reader.wrongType(shape, record);
    let errors: Diagnostic[][] | undefined;
    let strays: Set<string> | undefined;
    let dropped: string[] | undefined;
    let neededCount = 0;
    for (const key in record) {
      if (key === "$type" && tagged) continue;
      const slot = slots.get(key);
      if (!slot) {
        strays ??= new Set();
        strays.add(key);
        continue;
      }
      if (slot.needed) neededCount++;
      const found = readSlot(slot, record, key, record[key], reader);
      if (slot.defaulted && !(key in record)) dropped = [...(dropped ?? []), key];
      if (found) {
        errors ??= [];
        errors[slot.order] = found;
      }
    }
    if (strays || neededCount < needed.length) {
      errors ??= [];
      strays ??= new Set();
      settleOddKeys(record, strays, new Set([...Object.keys(record), ...(dropped ?? [])]), errors, reader);
    }
    const errorsBefore = reader.diagnostics.length;
    if (errors) for (const diagnostic of errors.flat()) reader.diagnostics.push(diagnostic);
    if (strays?.size) {
      const moves = strayFixes(shape, record, strays);
      for (const key of strays) dropStray(shape, record, key, reader, moves.get(key));
    }
    after?.(record, reader, errorsBefore);
    return record;
  };
}

function dropStray(shape: RecordShape, record: JsonObject, key: string, reader: Reader, move?: string): void {
  const nearMiss = own(NEAR_MISSES[shape.name], key);
  if (nearMiss) reader.fail("WRONG_TYPE", `"${key}" is not a field here, and would do nothing.`, nearMiss, key);
  if (nearMiss || reader.tolerant) return;
  delete record[key];
  if (RETIRED_KEYS[shape.name] === key || (key.startsWith("$") && key !== "$type")) return;
  const names = [...shape.fields.keys()];
  const meant =
    names.find((name) => shape.fields.get(name)?.aliases.includes(key)) ??
    (key === "$type" ? undefined : closest(key, names));
  const fix =
    meant === undefined
      ? `Remove it. The fields are: ${names.join(", ") || "none"}.`
      : meant in record
        ? `Remove it: "${meant}" is already given.`
        : `Did you mean "${meant}"?`;
  const holder = shape.name.replace(/^(NodeKind|TreeOp)\./, "");
  reader.warn(
    "UNKNOWN_KEY",
    `${holder} has no field ${quote(key)}, so it is ignored.`,
    move ?? fix,
    reader.pathTo(key),
  );
}
