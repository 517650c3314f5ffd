import type { JsonObject } from "../json.ts";
import { operator, scalarFunction } from "../vocabulary/pipeline.ts";
import { LIMITS, limitExceeded } from "./limits.ts";
import type { Reader } from "./reader.ts";

const ARITHMETIC = ["add", "sub", "mul", "div", "mod"];
const OPERATOR_TAGS = new Set<unknown>(operator.cases.filter((name) => !ARITHMETIC.includes(name)));
const FUNCTION_TAGS = new Set<unknown>(scalarFunction.cases);

function literal(value: unknown): JsonObject {
  const $type =
    typeof value === "boolean" ? "Bool" : typeof value !== "number" ? "Str" : Number.isInteger(value) ? "Int" : "Float";
  return { $type: "lit", cell: { $type, value } };
}

/** `{column, op, param or value}` in place of a predicate. */
export function flatFilter(step: JsonObject): void {
  if ("pred" in step || "predicate" in step || !("column" in step) || "param" in step === "value" in step) return;
  const right = "param" in step ? { $type: "param", name: step.param } : literal(step.value);
  step.pred = {
    $type: "binary",
    left: { $type: "col", name: step.column },
    right,
    ...("op" in step && { op: step.op }),
  };
  for (const key of ["column", "op", "param", "value"]) delete step[key];
}

/** An operator or a function may itself be the `$type`. */
export function expressionShorthand(value: JsonObject, reader: Reader): JsonObject {
  const { $type, expr, other, exprs, ...rest } = value;
  if ($type === "call" || $type === "fn") return { ...value, $type: "apply" };
  if (FUNCTION_TAGS.has($type))
    return { $type: "apply", fn: $type, ...(expr !== undefined && { args: [expr] }), ...rest };
  if (!OPERATOR_TAGS.has($type)) return value;
  const binary = (left: unknown, right: unknown) => ({
    $type: "binary",
    op: $type,
    ...(left !== undefined && { left }),
    ...(right !== undefined && { right }),
  });
  if (($type !== "and" && $type !== "or") || !Array.isArray(exprs) || exprs.length === 0)
    return { ...binary(expr, other), ...rest };
  // The list becomes a chain that is as deep as the list is long.
  if (reader.path.length + exprs.length > LIMITS.jsonDepth) {
    reader.report(limitExceeded("jsonDepth", reader.pathTo(), reader.path.length + exprs.length));
    return literal(true);
  }
  return expressionShorthand(exprs.reduce(binary) ?? {}, reader);
}
