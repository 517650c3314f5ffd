import type { Json } from "../json.ts";
import {
  boolean,
  type Decoded,
  filled,
  float,
  int,
  intFrom,
  later,
  list,
  oneOf,
  optional,
  record,
  required,
  type Spec,
  string,
  union,
} from "./spec.ts";

export const columnType = oneOf("ColumnType", ["int", "float", "bool", "string", "date", "timestamp"]);
export const operator = oneOf("Operator", [
  "add",
  "sub",
  "mul",
  "div",
  "mod",
  "eq",
  "ne",
  "lt",
  "le",
  "gt",
  "ge",
  "and",
  "or",
  "contains",
  "startsWith",
  "endsWith",
]);
export const scalarFunction = oneOf("Function", [
  "abs",
  "round",
  "floor",
  "ceil",
  "length",
  "lower",
  "upper",
  "substr",
  "datePart",
  "concat",
  "trim",
  "replace",
  "dateDiffDays",
]);
const aggregate = oneOf("Aggregate", ["sum", "mean", "min", "max", "count", "median", "stddev", "first", "last"], {
  avg: "mean",
});

export type ColumnType = Decoded<typeof columnType>;
export type Operator = Decoded<typeof operator>;
export type ScalarFunction = Decoded<typeof scalarFunction>;
export type Aggregate = Decoded<typeof aggregate>;
export type Scalar = string | number | boolean;

export const schema = list(record("SchemaEntry", { name: string, type: columnType }));

export interface InlineTable {
  schema: Decoded<typeof schema>;
  columns: Record<string, { values: Scalar[]; validity: boolean[] }>;
}
export type TableSource =
  InlineTable | { schema: InlineTable["schema"]; ref: string } | { $type: "State"; key: string; defaultValue: Json };

export const table: Spec<TableSource> = { type: "table" };

const cell = union("Cell", {
  Null: {},
  Int: { value: int },
  Float: { value: float },
  Bool: { value: boolean },
  Str: { value: string },
  Date: { value: string },
  Timestamp: { value: string },
});

export type Expression =
  | { $type: "col" | "param"; name: string }
  | { $type: "lit"; cell: Decoded<typeof cell> }
  | { $type: "binary"; op: Operator; left: Expression; right: Expression }
  | { $type: "not" | "isNull"; expr: Expression }
  | { $type: "coalesce"; exprs: Expression[] }
  | { $type: "case"; cases: { when: Expression; then: Expression }[]; else: Expression }
  | { $type: "cast"; type: ColumnType; expr: Expression }
  | { $type: "apply"; fn: ScalarFunction; args: Expression[] }
  | { $type: "in"; expr: Expression; items?: Expression[]; param?: string };

const expr: Spec<Expression> = later(() => expression);
export const expression = union("Expression", {
  col: { name: string },
  param: { name: string },
  lit: { cell },
  binary: { op: operator, left: expr, right: expr },
  not: { expr },
  isNull: { expr },
  coalesce: { exprs: list(expr) },
  // biome-ignore lint/suspicious/noThenProperty: the wire format names this key
  case: { cases: list(record("CaseBranch", { when: expr, then: expr })), else: expr },
  cast: { type: columnType, expr },
  apply: { fn: scalarFunction, args: list(expr) },
  in: { expr, items: optional(list(expr)), param: optional(string) },
});

const names = list(string);
const namePairs = list(record("NamePair", { a: string, b: string }));
const sortKeys = list(
  record("SortKey", {
    col: required(string, "column"),
    dir: filled(oneOf("SortDirection", ["asc", "desc"]), "asc", "direction"),
  }),
);
const aggregation = record("Aggregation", {
  name: required(string, "as"),
  fn: required(aggregate, "op"),
  of: required(string, "column"),
});

export const step = union("Step", {
  filter: { pred: required(expr, "predicate") },
  project: { cols: namePairs },
  derive: { name: string, expr },
  groupBy: { keys: required(names, "by"), aggs: required(list(aggregation), "aggregations") },
  join: { source: table, on: namePairs, how: oneOf("JoinKind", ["inner", "left", "right", "outer"]) },
  window: {
    partitionBy: names,
    orderBy: sortKeys,
    fn: oneOf("WindowFunction", ["rowNumber", "rank", "lag", "lead", "cumulSum", "rollingMean"], {
      cumSum: "cumulSum",
    }),
    of: string,
    as: string,
  },
  pivot: { index: names, on: string, values: string, agg: aggregate },
  unpivot: { idVars: names, valueVars: names },
  sort: { by: required(sortKeys, "keys") },
  distinct: {},
  limit: { n: required(intFrom(0), "count"), offset: filled(intFrom(0), 0) },
  union: { source: table },
});
export type Step = Decoded<typeof step>;
export const pipeline = list(step);

/** The names of the params that steps or expressions refer to. */
export function paramsOf(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== "object" || value === null) return found;
  const part = value as Expression;
  if (part.$type === "param") found.add(part.name);
  if (part.$type === "in" && part.param !== undefined) found.add(part.param);
  for (const inner of Object.values(value)) paramsOf(inner, found);
  return found;
}
