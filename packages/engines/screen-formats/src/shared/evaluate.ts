import { ExpressionParser } from "@a2ui/web_core/expressions";
import { absolute, isObject, type Json, valueAt } from "@core/screen";
import { format } from "date-fns/format";

const number = ({ value, decimals, grouping }: Json, more: Intl.NumberFormatOptions = {}) =>
  new Intl.NumberFormat("en-US", {
    minimumFractionDigits: decimals as number,
    maximumFractionDigits: decimals as number,
    useGrouping: grouping !== false,
    ...more,
  }).format(Number(value));

/** The texts, bindings and calls that a template of `formatString` is made of. */
export const templateParts = (template: string): unknown[] => new ExpressionParser().parse(template);

/** The functions that make text. The others check input or act, and show nothing. */
const FUNCTIONS = new Map<string, (args: Json, evaluate: (value: unknown) => unknown) => unknown>([
  [
    "formatString",
    ({ value }, evaluate) =>
      templateParts(String(value))
        .map((part) => evaluate(part) ?? "")
        .join(""),
  ],
  ["formatNumber", (args) => number(args)],
  ["formatCurrency", (args) => number(args, { style: "currency", currency: String(args.currency) })],
  [
    "formatDate",
    (args) => format(new Date(String(args.value).replace(/^(\d{4}-\d\d-\d\d)$/, "$1T00:00")), String(args.format)),
  ],
  ["pluralize", (args) => args[new Intl.PluralRules("en").select(Number(args.value))] ?? args.other],
  ["capitalize", ({ value }) => String(value).replace(/^./u, (letter) => letter.toUpperCase())],
]);

/** A literal, binding or call as a plain value. `scope` is the path of the repeat's current item. */
export function evaluate(value: unknown, model: Json, scope: string, depth = 0): unknown {
  if (!isObject(value)) return value;
  const path = value.path ?? value["@path"];
  if (typeof path === "string") return valueAt(model, absolute(path, scope));
  const run = FUNCTIONS.get(String(value.call ?? value["@call"]));
  if (!run || depth > 5) return undefined;
  const inner = (each: unknown) => evaluate(each, model, scope, depth + 1);
  try {
    return run(
      Object.fromEntries(Object.entries(Object(value.args)).map(([name, each]) => [name, inner(each)])),
      inner,
    );
  } catch {
    // A date or a number that the data model does not hold yet draws as nothing.
    return undefined;
  }
}
