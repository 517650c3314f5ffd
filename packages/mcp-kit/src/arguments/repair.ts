import { isObject } from "@core/json";
import { alternatives, type JsonSchema } from "./json-schema.ts";

/** Undoes what hosts do to arguments: values sent as JSON text, and `null` or "" sent for optional fields. */
export function repair(value: unknown, schema: JsonSchema): unknown {
  const members = alternatives(schema);
  const repaired = typeof value === "string" ? parseIfWanted(value, members) : value;
  if (Array.isArray(repaired)) {
    const items = members.find((member) => member.type === "array")?.items;
    return items ? repaired.map((item) => repair(item, items)) : repaired;
  }
  const object = members.find((member) => member.properties);
  return object && isObject(repaired) ? repairFields(repaired, object) : repaired;
}

function repairFields(fields: Record<string, unknown>, schema: JsonSchema): Record<string, unknown> {
  const repaired = { ...fields };
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    if (!Object.hasOwn(fields, key)) continue;
    if (!schema.required?.includes(key) && countsAsAbsent(fields[key], property)) delete repaired[key];
    else repaired[key] = repair(fields[key], property);
  }
  return repaired;
}

function countsAsAbsent(value: unknown, schema: JsonSchema): boolean {
  if (value === null) return !alternatives(schema).some((member) => member.type === "null");
  return value === "" && !alternatives(schema).some((member) => member.keepEmpty);
}

function parseIfWanted(text: string, members: JsonSchema[]): unknown {
  if (members.some((member) => member.type === "string" || member.type === undefined)) return text;
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim());
  } catch {
    return text;
  }
  const type = Array.isArray(parsed) ? "array" : parsed === null ? "null" : typeof parsed;
  return members.some((member) => (member.type === "integer" ? "number" : member.type) === type) ? parsed : text;
}
