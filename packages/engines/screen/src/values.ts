import { isObject } from "@core/json";

export { isObject };

export type Json = Record<string, unknown>;

/** A JSON Pointer into the page's data. Inside a repeat, one with no leading slash starts at the current item. */
export interface Binding {
  path: string;
}

/** A function of the renderer, such as one that formats a number. Its arguments may be bindings and calls. */
export interface Call {
  call: string;
  args?: Json;
  returnType?: string;
}

export type Value<Literal> = Literal | Binding | Call;
export type Words = Value<string>;

export const isBinding = (value: unknown): value is Binding => isObject(value) && typeof value.path === "string";
export const isCall = (value: unknown): value is Call => isObject(value) && typeof value.call === "string";

/** `Object.assign` that passes over undefined properties. For work on each node, as a spread beside other keys is slow. */
export function assignDefined<Target extends object, Source extends object>(target: Target, source?: Source) {
  for (const key in source) if (source[key] !== undefined) (target as Json)[key] = source[key];
  return target as Target & Source;
}

/** The object without its undefined properties. */
export const defined = <Shape extends object>(object: Shape): Shape => assignDefined({}, object);
