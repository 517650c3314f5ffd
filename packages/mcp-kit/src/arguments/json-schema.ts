import * as z from "zod";

export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  [keyword: string]: unknown;
}

const cache = new WeakMap<z.ZodType, JsonSchema>();

/** All that JSON Schema can say of an input. Repair reads this; hosts get the narrower `advertise` form. */
export function fullSchema(input: z.ZodType): JsonSchema {
  let schema = cache.get(input);
  if (!schema) {
    schema = z.toJSONSchema(input, { io: "input", unrepresentable: "any", cycles: "throw" }) as JsonSchema;
    cache.set(input, schema);
  }
  return schema;
}

/** The members of a union, each with at most one type. Any other schema is its own only member. */
export function alternatives(schema: JsonSchema): JsonSchema[] {
  const { anyOf, oneOf, ...shared } = schema;
  const members = anyOf ?? oneOf;
  if (members) return members.flatMap((member) => alternatives({ ...member, ...shared }));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}
