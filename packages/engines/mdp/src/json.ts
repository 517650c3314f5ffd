import { UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import { parseEdited } from "@core/json/syntax";

export const MAX_DEPTH = 100;

/** A value that may be one item, a list or absent, as a list. */
export function listOf<Item>(value: Item | Item[] | undefined | null): Item[] {
  return Array.isArray(value) ? value : value == null ? [] : [value];
}

export const textsOf = (value: unknown) => listOf(value).filter((item) => typeof item === "string");

export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    (room === 0 || Object.values(value).some((member) => isTooDeep(member, room - 1)))
  );
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value) ?? "null";
  const keys = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(",")}}`;
}

/** A JSON object as people edit it: comments and trailing commas are allowed, and `isStrict` says there were none. */
export function parseObject(text: string): { value: Record<string, unknown>; isStrict: boolean } {
  const refuse = (cause: string) => new UserError("PARSE_FAILED", cause);
  let value: unknown;
  let isStrict = true;
  try {
    value = JSON.parse(text);
  } catch {
    if (/^(<{7}|>{7}) /m.test(text))
      throw new UserError("MERGE_CONFLICT", "it holds the markers of an unresolved merge");
    const edited = parseEdited(text);
    if (edited.fault) throw refuse(`it is not valid JSON (${edited.fault})`);
    [value, isStrict] = [edited.value, false];
  }
  if (!isObject(value)) throw refuse("it is not a JSON object");
  if (isTooDeep(value)) throw refuse(`it is nested more than ${MAX_DEPTH} levels deep`);
  return { value, isStrict };
}
