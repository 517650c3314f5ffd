import type { JsonObject } from "../json.ts";
import { OPAQUE, type RecordShape, type Shape } from "../vocabulary/spec.ts";
import { expressionShorthand } from "./lenient-pipeline.ts";
import type { Read, Reader } from "./reader.ts";

/** Shorthands that change a value's `$type`, by the name of the union. */
export const UNION_SHORTHANDS: Readonly<Record<string, (value: JsonObject, reader: Reader) => JsonObject>> = {
  LayoutMode(layout) {
    if (layout.$type !== "Grid" || "cols" in layout || "columns" in layout) return layout;
    return "templateColumns" in layout ? { ...layout, cols: 1 } : { ...layout, $type: "Auto" };
  },
  CellKindErased(cell) {
    if (cell.$type !== "Pill" || !("map" in cell || "toneMap" in cell || "tones" in cell)) return cell;
    return { ...cell, $type: "TonedPill" };
  },
  Expression: expressionShorthand,
};

export function isBarePair(value: JsonObject, pair: RecordShape): boolean {
  return value.$type === undefined && [...pair.fields.keys()].some((name) => name in value);
}

/** What older encoders wrote as "<opaque>" in a list slot. */
function opaqueList(item: Shape): unknown[] {
  return item.type === "string" || (item.type === "record" && item.name === "SelectOption") ? [OPAQUE] : [];
}

/** A bare scalar or array in a binding slot is a Static value. A fixed pair stays bare. */
export function bindingShorthand(given: unknown, of: Shape, readPayload: Read, reader: Reader): unknown {
  const value = readPayload(given === OPAQUE && of.type === "list" ? opaqueList(of.of) : given, reader);
  return of.type === "record" ? value : { $type: "Static", value };
}

const PAYLOAD_KEYS = new Map<unknown, string[]>([
  ["Static", ["value"]],
  ["State", ["defaultValue", "initialValue", "default"]],
  ["Filter", ["defaultValue"]],
  ["Selection", ["defaultValue"]],
]);

/**
 * Rewrites a binding's legacy `null` and "<opaque>" payloads. An opaque number or flag has no typed form,
 * so it is lifted out for the type check, and the returned function puts it back.
 */
export function settlePayload(binding: JsonObject, of: Shape): (() => void) | undefined {
  const keys = PAYLOAD_KEYS.get(binding.$type);
  if (!keys) return undefined;
  if (of.type === "list" && binding.$type === "Static") binding.value ??= [];
  for (const key of keys) {
    const payload = binding[key];
    if (payload === null) delete binding[key];
    if (payload !== OPAQUE) continue;
    if (of.type === "list") binding[key] = opaqueList(of.of);
    else if (of.type !== "record" && key === keys[0]) {
      delete binding[key];
      return () => Object.assign(binding, { [key]: OPAQUE });
    }
  }
  return undefined;
}
