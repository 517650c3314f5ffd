import { isObject } from "@core/json";

/** A wire value. The format has no null: absence is a missing key. */
export type Json = string | number | boolean | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, unknown>;

/** Looks up a key that a user chose, so `constructor` and its kin find nothing. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return Number.isNaN(a) && Number.isNaN(b);
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => sameJson(x, b[i]));
  }
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => sameJson((a as JsonObject)[key], own(b as JsonObject, key)))
  );
}

export type PathStep = string | number;

export function pathText(steps: readonly PathStep[], root = "$"): string {
  return root + steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
}

/** A user's word inside a message: quoted, and short however long it was. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (Array.isArray(value)) return "an array";
  return isObject(value) ? "an object" : String(value);
}
