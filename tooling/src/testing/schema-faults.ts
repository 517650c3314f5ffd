export interface ListedSchema {
  type?: unknown;
  properties?: Record<string, ListedSchema>;
  items?: ListedSchema;
}

const REFUSED = [
  "$schema",
  "$ref",
  "$defs",
  "anyOf",
  "oneOf",
  "allOf",
  "additionalProperties",
  "propertyNames",
  "const",
  "exclusiveMinimum",
  "exclusiveMaximum",
];

/** What some host would refuse in a tool's listed input schema. */
export function schemaFaults(schema: ListedSchema, place: string, isRoot = true): string[] {
  const faults = REFUSED.filter((keyword) => keyword in schema).map((keyword) => `${place} uses ${keyword}`);
  if (typeof schema.type !== "string") faults.push(`${place} has no single type`);
  if (isRoot && (schema.type !== "object" || !schema.properties))
    faults.push(`${place} is not an object with properties`);
  if (schema.type === "array") faults.push(...schemaFaults(schema.items ?? {}, `${place}[]`, false));
  for (const [name, property] of Object.entries(schema.properties ?? {}))
    faults.push(...schemaFaults(property, `${place}.${name}`, false));
  return faults;
}
