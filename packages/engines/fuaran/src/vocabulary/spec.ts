import type { Json } from "../json.ts";

/** The words that the vocabulary is written in. The codec, walker, editor and reference all read these shapes. */
export type Shape =
  | { type: "string" | "boolean" | "float" | "json" | "closure" | "row" | "table" }
  | { type: "int"; min?: number }
  | EnumShape
  | { type: "list" | "map"; of: Shape }
  | RecordShape
  | UnionShape
  | { type: "text"; cases: () => UnionShape }
  | { type: "binding"; of: Shape; cases: () => UnionShape }
  | { type: "node"; envelope: () => RecordShape }
  | { type: "later"; get: () => Shape };

export interface EnumShape {
  type: "enum";
  name: string;
  cases: readonly string[];
  aliases: Readonly<Record<string, string>>;
}
export interface RecordShape {
  type: "record";
  name: string;
  fields: ReadonlyMap<string, Field>;
}
export interface UnionShape {
  type: "union";
  name: string;
  cases: ReadonlyMap<string, RecordShape>;
}

/** `defaulted` is left out at its fallback; `filled` may be absent on input and is always written. */
type Presence = "required" | "optional" | "defaulted" | "filled";

export interface Field<T = unknown, P extends Presence = Presence> {
  shape: Spec<T>;
  presence: P;
  fallback?: Json;
  /** Other names accepted on input. */
  aliases: readonly string[];
}

/** A shape that also tells the type checker what it decodes to. */
export type Spec<T = unknown> = Shape & { readonly decoded?: T };
export type Decoded<S extends { readonly decoded?: unknown }> = Exclude<S["decoded"], undefined>;

type Fields = Record<string, Spec | Field>;
type ValueOf<F> = F extends Field<infer T> ? T : F extends { readonly decoded?: infer T } ? T : never;
type MayLack<F extends Fields> = {
  [K in keyof F]: F[K] extends { presence: "optional" | "defaulted" } ? K : never;
}[keyof F];
type Values<F extends Fields> = { [K in Exclude<keyof F, MayLack<F>>]: ValueOf<F[K]> } & {
  [K in MayLack<F>]?: ValueOf<F[K]>;
};
export type Cases<C extends Record<string, Fields>> = { [K in keyof C]: { $type: K } & Values<C[K]> }[keyof C];

export const CLOSURE = "<closure>";
export const OPAQUE = "<opaque>";

export const string: Spec<string> = { type: "string" };
export const boolean: Spec<boolean> = { type: "boolean" };
export const int: Spec<number> = { type: "int" };
export const float: Spec<number> = { type: "float" };
export const json: Spec<Json> = { type: "json" };
export const closure: Spec<typeof CLOSURE> = { type: "closure" };

export const intFrom = (min: number): Spec<number> => ({ type: "int", min });
export const list = <T>(of: Spec<T>): Spec<T[]> => ({ type: "list", of });
export const map = <T>(of: Spec<T>): Spec<Record<string, T>> => ({ type: "map", of });
/** For a shape that contains itself. */
export const later = <T>(get: () => Shape): Spec<T> => ({ type: "later", get });

export function oneOf<const C extends string>(
  name: string,
  cases: readonly C[],
  aliases: Record<string, NoInfer<C>> = {},
): EnumShape & { readonly decoded?: C } {
  return { type: "enum", name, cases, aliases };
}

export function required<T>(shape: Spec<T>, ...aliases: string[]): Field<T, "required"> {
  return { shape, presence: "required", aliases };
}
export function optional<T>(shape: Spec<T>, ...aliases: string[]): Field<T, "optional"> {
  return { shape, presence: "optional", aliases };
}
export function defaulted<T>(shape: Spec<T>, fallback: Json, ...aliases: string[]): Field<T, "defaulted"> {
  return { shape, presence: "defaulted", fallback, aliases };
}
export function filled<T>(shape: Spec<T>, fallback: Json, ...aliases: string[]): Field<T, "filled"> {
  return { shape, presence: "filled", fallback, aliases };
}

export function record<F extends Fields>(name: string, fields: F): RecordShape & { readonly decoded?: Values<F> } {
  const entries = Object.entries(fields).map(
    ([key, field]) => [key, "presence" in field ? field : required(field)] as const,
  );
  return { type: "record", name, fields: new Map(entries) };
}

export function union<C extends Record<string, Fields>>(
  name: string,
  cases: C,
): UnionShape & { readonly decoded?: Cases<C> } {
  const entries = Object.entries(cases).map(([tag, fields]) => [tag, record(`${name}.${tag}`, fields)] as const);
  return { type: "union", name, cases: new Map(entries) };
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** The record that describes `value`, where the shape has one. */
export function recordOf(shape: Shape, value: unknown): RecordShape | undefined {
  const tag = String((value as { $type?: unknown } | undefined)?.$type);
  switch (shape.type) {
    case "record":
      return shape;
    case "node":
      return shape.envelope();
    case "union":
      return shape.cases.get(tag);
    case "text":
    case "binding":
      return shape.cases().cases.get(tag);
    case "later":
      return recordOf(shape.get(), value);
    default:
      return undefined;
  }
}

/** Ops and snapshots name a field by its wire name with a capital. */
export const pascal = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
