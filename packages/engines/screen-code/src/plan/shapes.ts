// The types of the data, from its samples and from what the design asks of it.
import { isObject, type Json } from "@core/screen";
import { isIdentifier } from "./names.ts";

export const keyText = (key: string) =>
  key === "__proto__" ? `["${key}"]` : isIdentifier(key) ? key : JSON.stringify(key);
export const isIndex = (key: string) => /^\d+$/.test(key);

export class Shape {
  /** `string`, `number`, `boolean` and `null`, where it is no record or list. */
  readonly scalars = new Set<string>();
  fields: Map<string, Shape> | undefined;
  item: Shape | undefined;
  /** Its type's name, where it has one. */
  name: string | undefined;

  /** Widens it to hold a sample. A list comes before a record, and that before a plain value. */
  absorb(value: unknown, depth = 0): this {
    if (depth > 20) this.scalars.add("string");
    else if (Array.isArray(value))
      for (const each of value.length > 0 ? value : [undefined]) this.asList().absorb(each, depth + 1);
    else if (isObject(value)) {
      this.fields ??= new Map();
      for (const key in value) this.field(key).absorb(value[key], depth + 1);
    } else if (value !== undefined) this.scalars.add(value === null ? "null" : typeof value);
    return this;
  }

  /** Makes it a list, and gives the shape of an item. A record's values become the items. */
  asList(): Shape {
    this.item ??= this.fields?.values().next().value ?? new Shape();
    return this.item;
  }

  private field(key: string): Shape {
    this.fields ??= new Map();
    const shape = this.fields.get(key) ?? new Shape();
    this.fields.set(key, shape);
    return shape;
  }

  /** The shape under these keys, which is added where the samples lack it. */
  need(keys: string[]): Shape {
    return keys.reduce<Shape>((shape, key) => (shape.item && isIndex(key) ? shape.item : shape.field(key)), this);
  }

  at(keys: string[]): Shape | undefined {
    return keys.reduce<Shape | undefined>(
      (shape, key) => (shape?.item ? (isIndex(key) ? shape.item : undefined) : shape?.fields?.get(key)),
      this,
    );
  }

  /** As TypeScript writes it. */
  get type(): string {
    return this.name ?? this.definition;
  }

  get definition(): string {
    if (this.item)
      return this.item.type.includes("|") && !this.item.fields ? `(${this.item.type})[]` : `${this.item.type}[]`;
    if (this.fields?.size === 0) return "Record<string, unknown>";
    if (this.fields)
      return `{ ${[...this.fields].map(([key, shape]) => `${keyText(key)}: ${shape.type}`).join("; ")} }`;
    const known = ["string", "number", "boolean"].filter((type) => this.scalars.has(type));
    return [...(known.length > 0 ? known : ["string"]), ...(this.scalars.has("null") ? ["null"] : [])].join(" | ");
  }

  /** A sample as this shape has it, with blanks for what it lacks. */
  fitted(value?: unknown): unknown {
    const { item, fields, scalars } = this;
    if (item) return (typeof value === "object" && value ? Object.values(value) : []).map((each) => item.fitted(each));
    const record: Json = isObject(value) ? value : {};
    if (fields)
      return Object.fromEntries(
        [...fields].map(([key, shape]) => [key, shape.fitted(Object.hasOwn(record, key) ? record[key] : undefined)]),
      );
    if (scalars.has(value === null ? "null" : typeof value)) return value;
    return this.definition.startsWith("number") ? 0 : this.definition.startsWith("boolean") ? false : "";
  }
}

/** One sample with what another adds to it. */
export function mergedSample(first: unknown, other: unknown): unknown {
  if (Array.isArray(first) && Array.isArray(other))
    return first.length === 0 ? other : first.map((each, at) => mergedSample(each, other[at] ?? other[0]));
  if (!isObject(first) || !isObject(other)) return first === undefined || first === "" ? (other ?? first) : first;
  const keys = new Set([...Object.keys(first), ...Object.keys(other)]);
  const own = (record: Json, key: string) => (Object.hasOwn(record, key) ? record[key] : undefined);
  return Object.fromEntries([...keys].map((key) => [key, mergedSample(own(first, key), own(other, key))]));
}
