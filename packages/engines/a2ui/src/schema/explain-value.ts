import { isObject } from "@core/json";
import type { ErrorObject } from "ajv";
import { choiceHint, type Issue, quote } from "../issues.ts";
import type { Bundle } from "./bundle.ts";
import type { Unmatched } from "./dispatch.ts";
import { exampleOf } from "./example.ts";

export type Explained = Pick<Issue, "path" | "message" | "hint">;

const shape = (word: string) =>
  ({ "{path}": 'a binding {"path": …}', "{call}": 'a function call {"call": …}' })[word] ??
  (word.startsWith("{") ? `an object with ${word.slice(1, -1)}` : `${/^[aeiou]/.test(word) ? "an" : "a"} ${word}`);

/** A2UI v0.8 wrapped each value in an object, and models still write that. */
export function unwrapHint(value: unknown): string | undefined {
  const [only, ...others] = isObject(value) ? Object.entries(value) : [];
  if (!only || others.length > 0 || !/^(literal[A-Z]|explicitList$)/.test(only[0])) return undefined;
  return `Drop "${only[0]}" and write the value itself: ${quote(only[1])}.`;
}

/** The other way round: a bare value where v0.8 wants its wrapper. */
function wrapped(value: unknown, schema: unknown): object | undefined {
  const key = Object.keys(Object(Object(schema).properties)).find((each) => /^(literal[A-Z]|explicitList$)/.test(each));
  return key ? { [key]: value } : undefined;
}

function typeHint(value: unknown, types: string[], example: unknown): string {
  if (value === null) return "Give a value, or leave the property out.";
  if (types.includes("string") && typeof value !== "object") return `Write it as text: ${quote(String(value))}.`;
  const unquotable = types.includes("boolean")
    ? /^(true|false)$/
    : types.some((type) => /number|integer/.test(type)) && /^-?\d+(\.\d+)?$/;
  if (typeof value === "string" && unquotable && unquotable.test(value)) return `Drop the quotes: ${value}.`;
  if (types.includes("array") && typeof value === "string") return `Put it in a list: [${quote(value)}].`;
  if (types.includes("string") && isObject(value) && "component" in value) {
    return "Components do not nest: list this one beside the others and give its id here.";
  }
  if (types.includes("date")) return 'Write it as ISO 8601, such as "2026-03-31".';
  return (
    unwrapHint(value) ??
    (typeof example === "object"
      ? `Write it as ${JSON.stringify(example)}.`
      : `Replace it with ${types.map(shape).join(" or ")}.`)
  );
}

function limitHint({ keyword, params, data }: ErrorObject): string {
  if (keyword === "minItems") return `Give at least ${params.limit}.`;
  if (keyword === "pattern" && params.pattern.startsWith("^#")) return 'Write a hex colour, such as "#1A73E8".';
  return `Change ${quote(data)} to fit.`;
}

/** Words for a value that its schema refuses. */
export function explainValue(error: ErrorObject, bundle: Bundle, owner: string): Explained {
  const { keyword, params, data, instancePath: path, message, parentSchema } = error;
  const name = path
    .replace(/(\/\d+)+$/, "")
    .split("/")
    .pop();
  const subject = name ? `${/\/\d+$/.test(path) ? "An item in " : ""}"${name}" of ${owner}` : owner;
  const notAmong = (value: unknown, allowed: unknown[], at: string, what: string) => ({
    path: at,
    message: `${what} cannot be ${quote(value)}.`,
    hint: choiceHint(value, allowed),
  });
  if (keyword === "enum" || keyword === "const")
    return notAmong(data, params.allowedValues ?? [params.allowedValue], path, subject);
  const unmatched = parentSchema?.unmatched as Unmatched | undefined;
  if (unmatched?.key && isObject(data) && unmatched.key in data) {
    const { key, values = [] } = unmatched;
    return notAmong(data[key], values, `${path}/${key}`, `"${key}" in ${owner}`);
  }
  if (name === "action" && isObject(data) && ("call" in data || "@call" in data))
    return {
      path,
      message: `${subject} is a bare function call.`,
      hint: `Wrap it: {"functionCall": ${quote(data)}}.`,
    };
  const types = unmatched?.expected ?? (keyword === "type" ? [params.type].flat() : undefined);
  if (!types) return { path, message: `${subject} ${message?.replace("NOT", "not")}.`, hint: limitHint(error) };
  return {
    path,
    message: `${subject} must be ${types.map(shape).join(" or ")}, not ${quote(data)}.`,
    hint: typeHint(data, types, wrapped(data, parentSchema) ?? unmatched?.sample ?? exampleOf(bundle, parentSchema)),
  };
}
