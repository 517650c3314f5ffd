import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import * as z from "zod";
import type { Tool } from "../definition/tool.ts";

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

const cache = new WeakMap<StandardSchemaV1, JsonSchema>();

export const isZod4 = (input: StandardSchemaV1): input is z.ZodType => "_zod" in input && "safeParse" in input;

/** All that JSON Schema can say of a tool's input. Repair reads this; hosts get the narrower `advertise` form. */
export function fullSchema(tool: Tool): JsonSchema {
  const schema = cache.get(tool.input) ?? convert(tool);
  cache.set(tool.input, schema);
  return schema;
}

function convert({ name, input, listedSchema }: Tool): JsonSchema {
  if (isZod4(input))
    return z.toJSONSchema(input, { io: "input", unrepresentable: "any", cycles: "throw" }) as JsonSchema;
  const { jsonSchema, vendor } = input["~standard"] as Partial<StandardJSONSchemaV1.Props>;
  const schema = jsonSchema?.input({ target: "draft-2020-12" }) ?? listedSchema;
  if (!schema) throw new Error(`The ${vendor} schema of ${name} gives no JSON Schema. Add one as listedSchema.`);
  return schema;
}

/** The members of a union, each with at most one type. Any other schema is its own only member. */
export function alternatives(schema: JsonSchema): JsonSchema[] {
  const { anyOf, oneOf, ...shared } = schema;
  const members = anyOf ?? oneOf;
  if (members) return members.flatMap((member) => alternatives({ ...member, ...shared }));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}
