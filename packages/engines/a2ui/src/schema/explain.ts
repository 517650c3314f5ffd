import type { ErrorObject } from "ajv";
import { isObject, type Json } from "../dialects.ts";
import { choiceHint, type Issue, meant, pointerPart, quote } from "../issues.ts";
import { type Bundle, EVERY_BRANCH, parts, propertiesOf } from "./bundle.ts";
import type { Unmatched } from "./dispatch.ts";

type Explained = Pick<Issue, "path" | "message" | "hint">;

/** Names that other UI libraries use for what a catalog calls by the key. */
const OTHER_NAMES: Record<string, string[]> = {
  text: ["textContent", "content", "label", "value"],
  label: ["text", "title", "placeholder"],
  url: ["src", "href"],
  value: ["checked", "text"],
  child: ["children", "content", "text", "label"],
  children: ["child", "childs", "items"],
  action: ["onClick", "onPress"],
};

const shape = (word: string) =>
  ({ "{path}": 'a binding {"path": …}', "{call}": 'a function call {"call": …}' })[word] ??
  (word.startsWith("{") ? `an object with ${word.slice(1, -1)}` : `${/^[aeiou]/.test(word) ? "an" : "a"} ${word}`);

function typeHint(value: unknown, types: string[]): string {
  if (types.includes("string") && typeof value !== "object") return `Write it as text: ${quote(String(value))}.`;
  const unquotable = types.includes("boolean")
    ? /^(true|false)$/
    : types.some((type) => /number|integer/.test(type)) && /^-?\d+(\.\d+)?$/;
  if (typeof value === "string" && unquotable && unquotable.test(value)) return `Drop the quotes: ${value}.`;
  if (types.includes("array") && typeof value === "string") return `Put it in a list: [${quote(value)}].`;
  if (types.includes("string") && isObject(value) && "component" in value) {
    return "Components do not nest: list this one beside the others and give its id here.";
  }
  return value === null
    ? "Give a value, or leave the property out."
    : `Replace it with ${types.map(shape).join(" or ")}.`;
}

function explainValue(
  { keyword, params, data, instancePath: path, message, parentSchema }: ErrorObject,
  owner: string,
): Explained {
  const name = path
    .replace(/(\/\d+)+$/, "")
    .split("/")
    .pop();
  const subject = name ? `"${name}" of ${owner}` : owner;
  const oneOf = (value: unknown, allowed: unknown[], at = path, what = subject) => ({
    path: at,
    message: `${quote(value)} is not allowed as ${what}.`,
    hint: choiceHint(value, allowed),
  });
  if (keyword === "enum" || keyword === "const") return oneOf(data, params.allowedValues ?? [params.allowedValue]);
  const unmatched = parentSchema?.unmatched as Unmatched | undefined;
  if (unmatched?.key && isObject(data) && unmatched.key in data) {
    return oneOf(
      data[unmatched.key],
      unmatched.values ?? [],
      `${path}/${unmatched.key}`,
      `"${unmatched.key}" in ${owner}`,
    );
  }
  const types = unmatched?.expected ?? (keyword === "type" ? [params.type].flat() : undefined);
  if (types)
    return {
      path,
      message: `${subject} must be ${types.map(shape).join(" or ")}, not ${quote(data)}.`,
      hint: typeHint(data, types),
    };
  return { path, message: `${subject} ${message?.replace("NOT", "not")}.`, hint: `Change ${quote(data)} to fit.` };
}

/** Turns ajv's list into one fault for each wrong property. */
export function explain(raw: unknown[], bundle: Bundle, owner: string): Explained[] {
  const errors = raw as ErrorObject[];
  const found = new Map<string, Explained>();
  const add = (fault: Explained) => found.has(fault.path) || found.set(fault.path, fault);
  const missing = new Map<string, string[]>();
  for (const { keyword, instancePath, params } of errors) {
    if (keyword === "required")
      missing.set(instancePath, [...(missing.get(instancePath) ?? []), params.missingProperty]);
  }
  const renamed = new Set<string>();

  for (const error of errors) {
    const { keyword, instancePath, params } = error;
    const extra: string | undefined = params.additionalProperty ?? params.unevaluatedProperty;
    if (extra === undefined) {
      if (keyword !== "if" && keyword !== "required") add(explainValue(error, owner));
      continue;
    }
    const declared = [...new Set(propertiesOf(parts(bundle, error.parentSchema, EVERY_BRANCH)).map(([key]) => key))];
    // ajv calls a declared property unevaluated when its part of the schema failed for another reason.
    if (
      keyword === "unevaluatedProperties" &&
      declared.includes(extra) &&
      errors.some((other) => other.keyword !== keyword)
    )
      continue;
    const absent = declared.filter((key) => !(key in (error.data as Json)));
    const guess = meant(extra, absent) ?? missing.get(instancePath)?.find((key) => OTHER_NAMES[key]?.includes(extra));
    if (guess) renamed.add(`${instancePath}/${guess}`);
    const rename =
      guess === "child"
        ? 'Use "child", the id of one component, such as a Text or a Column.'
        : `Rename it to "${guess}".`;
    add({
      path: `${instancePath}/${pointerPart(extra)}`,
      message: `${quote(extra)} is not a property ${instancePath ? `at ${instancePath.slice(1)} in` : "of"} ${owner}.`,
      hint: guess ? rename : `Remove it. Allowed: ${declared.join(", ")}.`,
    });
  }
  for (const [at, keys] of missing) {
    for (const key of keys.filter((each) => !renamed.has(`${at}/${each}`) && !found.has(at))) {
      add({
        path: `${at}/${pointerPart(key)}`,
        message: `${owner} needs "${key}"${at && ` at ${at.slice(1)}`}.`,
        hint: key === "version" ? 'Add "version", such as "v0.9".' : `Add "${key}".`,
      });
    }
  }
  if (found.size === 0 && errors[0]) add(explainValue(errors[0], owner));
  return [...found.values()];
}
