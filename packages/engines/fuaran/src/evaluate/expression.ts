import { quote } from "../json.ts";
import type { ColumnType, Expression, Operator, Scalar, ScalarFunction } from "../vocabulary/pipeline.ts";

/** An absent cell is undefined. */
export type Cell = Scalar | undefined;
export type Cells = ReadonlyMap<string, Cell>;
export type Params = ReadonlyMap<string, unknown>;

/** A pipeline that decodes, and cannot run on its data. */
export class PipelineError extends Error {}

const LONGEST_TEXT = 100_000;
const DAY_MS = 86_400_000;

export function cellOf(row: Cells, name: string): Cell {
  if (!row.has(name)) throw new PipelineError(`there is no column ${quote(name)}`);
  return row.get(name);
}

/** Absent cells sort last. */
export function compare(a: Cell, b: Cell): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return a < b ? -1 : a > b ? 1 : 0;
}

const OPERATORS: Record<Exclude<Operator, "and" | "or">, (a: Scalar, b: Scalar) => Cell> = {
  add: (a, b) => Number(a) + Number(b),
  sub: (a, b) => Number(a) - Number(b),
  mul: (a, b) => Number(a) * Number(b),
  div: (a, b) => (b === 0 ? undefined : Number(a) / Number(b)),
  mod: (a, b) => (b === 0 ? undefined : Number(a) % Number(b)),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  contains: (a, b) => String(a).includes(String(b)),
  startsWith: (a, b) => String(a).startsWith(String(b)),
  endsWith: (a, b) => String(a).endsWith(String(b)),
};

function fitting(length: number): void {
  if (length > LONGEST_TEXT) throw new PipelineError(`a cell grows past ${LONGEST_TEXT} characters`);
}

const dayOf = (date: unknown) => Date.parse(String(date).slice(0, 10)) / DAY_MS;

const FUNCTIONS: Record<ScalarFunction, (args: Scalar[]) => Cell> = {
  abs: ([value]) => Math.abs(Number(value)),
  round: ([value]) => Math.sign(Number(value)) * Math.round(Math.abs(Number(value))),
  floor: ([value]) => Math.floor(Number(value)),
  ceil: ([value]) => Math.ceil(Number(value)),
  length: ([text]) => String(text).length,
  lower: ([text]) => String(text).toLowerCase(),
  upper: ([text]) => String(text).toUpperCase(),
  trim: ([text]) => String(text).trim(),
  substr: ([text, start, length = Infinity]) => String(text).slice(Number(start), Number(start) + Number(length)),
  concat(parts) {
    fitting(parts.reduce<number>((total, part) => total + String(part).length, 0));
    return parts.join("");
  },
  replace([text, from, to]) {
    const parts = from === "" ? [String(text)] : String(text).split(String(from));
    fitting(String(text).length + parts.length * String(to).length);
    return parts.join(String(to));
  },
  datePart([part, date]) {
    const digits =
      String(date).match(/\d+/g)?.[["year", "month", "day", "hour", "minute", "second"].indexOf(String(part))];
    return digits === undefined ? undefined : Number(digits);
  },
  dateDiffDays: ([from, to]) => dayOf(to) - dayOf(from),
};

function cast(value: Scalar, type: ColumnType): Cell {
  if (type === "bool") return Boolean(value) && value !== "false";
  if (type !== "int" && type !== "float") return String(value);
  if (Number.isNaN(Number(value))) throw new PipelineError(`${quote(String(value))} is not a number`);
  return type === "int" ? Math.trunc(Number(value)) : Number(value);
}

/** As in SQL, an absent operand makes the result absent. */
export function evaluate(expression: Expression, row: Cells, params: Params): Cell {
  const value = (inner: Expression) => evaluate(inner, row, params);
  switch (expression.$type) {
    case "col":
      return cellOf(row, expression.name);
    case "param":
      return params.get(expression.name) as Cell;
    case "lit":
      return "value" in expression.cell ? expression.cell.value : undefined;
    case "binary": {
      const [a, b, op] = [value(expression.left), value(expression.right), expression.op];
      const decisive = op === "or";
      if ((op === "and" || op === "or") && (a === decisive || b === decisive)) return decisive;
      if (a === undefined || b === undefined) return undefined;
      return op === "and" || op === "or" ? !decisive : OPERATORS[op](a, b);
    }
    case "isNull":
      return value(expression.expr) === undefined;
    case "coalesce":
      return expression.exprs.map(value).find((cell) => cell !== undefined);
    case "case":
      return value(expression.cases.find(({ when }) => value(when) === true)?.then ?? expression.else);
    case "apply": {
      const args = expression.args.map(value);
      return args.includes(undefined) ? undefined : FUNCTIONS[expression.fn](args as Scalar[]);
    }
  }
  const operand = value(expression.expr);
  if (operand === undefined) return undefined;
  if (expression.$type === "cast") return cast(operand, expression.type);
  if (expression.$type !== "in") return !operand;
  return (expression.items?.map(value) ?? [params.get(expression.param ?? "")].flat()).includes(operand);
}
