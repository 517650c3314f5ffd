import { alternatives, type JsonSchema } from "./json-schema.ts";

/** Keywords that every known host accepts. The server enforces the others itself. */
const PORTABLE = ["type", "description", "enum", "default", "minimum", "maximum", "minItems", "maxItems", "maxLength"];

/** The schema as hosts see it: one type for each property, and no keyword that a host refuses. */
export function advertise(input: JsonSchema): JsonSchema {
  return { type: "object", properties: {}, ...narrow(input, "input") };
}

function narrow(schema: JsonSchema, place: string): JsonSchema {
  const members = alternatives(schema).filter((member) => member.type !== "null");
  const first = members[0];
  if (!first?.type) throw new Error(`${place} has no type. Hosts skip such a tool: give it one, or a union.`);

  const narrowed: JsonSchema = {};
  for (const keyword of PORTABLE) {
    const value = first[keyword];
    // zod bounds every integer by the largest safe one, which tells a model nothing.
    const isImplied = typeof value === "number" && Math.abs(value) === Number.MAX_SAFE_INTEGER;
    if (value !== undefined && value !== null && !isImplied) narrowed[keyword] = value;
  }
  const choices = members.map((member) => member.enum ?? ("const" in member ? [member.const] : undefined));
  if (first.type === "string" && choices.every(Boolean)) narrowed.enum = choices.flat();
  if (first.type === "array") narrowed.items = narrow(first.items ?? {}, `${place}[]`);
  const properties = Object.entries(first.properties ?? {});
  if (properties.length > 0) {
    narrowed.properties = Object.fromEntries(properties.map(([key, value]) => [key, narrow(value, `${place}.${key}`)]));
  }
  if (first.required?.length) narrowed.required = first.required;
  return narrowed;
}
