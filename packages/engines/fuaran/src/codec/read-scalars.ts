import { isObject } from "@core/json";
import { boolean, CLOSURE, closure, float, json, OPAQUE, type Shape, string } from "../vocabulary/spec.ts";
import type { Read, Reader } from "./reader.ts";

/** Models often wrap a plain field as if it were a binding. */
export function unwrapStatic(value: unknown): unknown {
  return isObject(value) && value.$type === "Static" && "value" in value ? value.value : value;
}

export const readString: Read = (given, reader) => {
  if (typeof given === "string") return given;
  const value = unwrapStatic(given);
  return typeof value === "string" ? value : reader.wrongType(string, value);
};

export const readBoolean: Read = (given, reader) => {
  if (typeof given === "boolean") return given;
  const value = unwrapStatic(given);
  return typeof value === "boolean" ? value : reader.wrongType(boolean, value);
};

export const readFloat: Read = (given, reader) => {
  if (typeof given === "number") return given;
  const value = unwrapStatic(given);
  const isNumber = typeof value === "number" || value === "NaN" || value === "Infinity" || value === "-Infinity";
  return isNumber ? Number(value) : reader.wrongType(float, value);
};

export function readInt(given: unknown, reader: Reader, shape: Shape & { type: "int" }): unknown {
  const value = typeof given === "number" ? given : unwrapStatic(given);
  if (typeof value !== "number" || !Number.isFinite(value) || value < (shape.min ?? -Infinity)) {
    return reader.wrongType(shape, value);
  }
  const whole = Math.trunc(value);
  if (whole !== value) reader.warn("TRUNCATED_NUMBER", `${value} is read as ${whole}.`, "Write a whole number.");
  return whole;
}

export const readClosure: Read = (value, reader) => {
  if (value === null) return reader.wrongType(closure, value);
  if (value !== CLOSURE) {
    const fix = `Write "${CLOSURE}", or leave an optional handler out so that the control writes to its own binding.`;
    reader.warn("VALUE_DROPPED", "Only host code can fill this slot, so its value is dropped.", fix);
  }
  return CLOSURE;
};

export const readJson: Read = (value, reader) => {
  if (value === null) return reader.wrongType(json, value);
  if (Array.isArray(value)) for (const [index, item] of value.entries()) reader.at(index, readJson, item);
  else if (isObject(value)) for (const key in value) reader.at(key, readJson, value[key]);
  return value;
};

export const readRow: Read = (row, reader) => {
  if (!isObject(row)) return reader.wrongType({ type: "row" }, row);
  for (const key in row) {
    if (row[key] === null) delete row[key];
    else if (typeof row[key] === "object") {
      row[key] = OPAQUE;
      const fix = "Flatten it into cells that are strings, numbers or booleans.";
      reader.warn(
        "VALUE_DROPPED",
        `A cell cannot hold an object or array, so it becomes "${OPAQUE}".`,
        fix,
        reader.pathTo(key),
      );
    }
  }
  return row;
};
