import { type Aggregate, paramsOf, type Step, type TableSource } from "../vocabulary/pipeline.ts";
import { type Cell, type Cells, cellOf, compare, evaluate, type Params, PipelineError } from "./expression.ts";

type StepOf<Name> = Extract<Step, { $type: Name }>;

/** Joins and pivots multiply their input. */
const MOST_CELLS = 2_000_000;
const ROLLING_ROWS = 3;

function limitCells(rows: number, columns: number): void {
  if (rows * Math.max(1, columns) > MOST_CELLS) throw new PipelineError(`a step makes more than ${MOST_CELLS} cells`);
}

const keyOf = (row: Cells, names: string[]) => JSON.stringify(names.map((name) => cellOf(row, name)));
const pick = (row: Cells, names: string[]) => names.map((name): [string, Cell] => [name, cellOf(row, name)]);

function groups(rows: Cells[], names: string[]): Map<string, [Cells, ...Cells[]]> {
  const found = new Map<string, [Cells, ...Cells[]]>();
  for (const row of rows) {
    const key = keyOf(row, names);
    if (!found.get(key)?.push(row)) found.set(key, [row]);
  }
  return found;
}

function aggregate(fn: Aggregate, rows: Cells[], column: string): Cell {
  const all = rows.map((row) => cellOf(row, column));
  if (fn === "first" || fn === "last") return all.at(fn === "first" ? 0 : -1);
  const cells = all.filter((cell) => cell !== undefined).sort(compare);
  if (fn === "count") return cells.length;
  if (cells.length === 0) return undefined;
  if (fn === "min" || fn === "max") return cells.at(fn === "min" ? 0 : -1);
  const total = (of: (cell: number) => number) => cells.reduce<number>((sum, cell) => sum + of(Number(cell)), 0);
  if (fn === "sum") return total(Number);
  const mean = total(Number) / cells.length;
  if (fn === "median") return (Number(cells[(cells.length - 1) >> 1]) + Number(cells[cells.length >> 1])) / 2;
  return fn === "mean" ? mean : Math.sqrt(total((cell) => (cell - mean) ** 2) / cells.length);
}

const ordering = (keys: StepOf<"sort">["by"]) => (a: Cells, b: Cells) => {
  for (const { col, dir } of keys) {
    const [left, right] = [cellOf(a, col), cellOf(b, col)];
    const order = compare(left, right);
    if (order) return dir === "desc" && left !== undefined && right !== undefined ? -order : order;
  }
  return 0;
};

function windowed(rows: Cells[], { partitionBy, orderBy, fn, of, as }: StepOf<"window">): Cells[] {
  const results = new Map<Cells, Cell>();
  const order = ordering(orderBy);
  for (const part of groups(rows, partitionBy).values()) {
    let running = 0;
    for (const [at, row] of part.sort(order).entries()) {
      const [previous, next] = [part[at - 1], part[at + 1]];
      if (fn === "rowNumber" || (fn === "rank" && (!previous || order(previous, row)))) running = at + 1;
      if (fn === "cumulSum") running += Number(cellOf(row, of) ?? 0);
      if (fn === "lag" || fn === "lead") results.set(row, (fn === "lag" ? previous : next)?.get(of));
      else
        results.set(
          row,
          fn === "rollingMean"
            ? aggregate("mean", part.slice(Math.max(0, at + 1 - ROLLING_ROWS), at + 1), of)
            : running,
        );
    }
  }
  return rows.map((row) => new Map(row).set(as, results.get(row)));
}

function joined(left: Cells[], right: Cells[], { on, how }: StepOf<"join">): Cells[] {
  const blank = (rows: Cells[]): Cells => new Map([...(rows[0]?.keys() ?? [])].map((name) => [name, undefined]));
  const [noLeft, noRight] = [blank(left), blank(right)];
  const byKey = groups(
    right,
    on.map(({ b }) => b),
  );
  const unmatched = new Set(right);
  const rows: Cells[] = [];
  const add = (a: Cells, b: Cells) => {
    limitCells(rows.length, a.size + b.size);
    rows.push(new Map([...a, ...[...b].map(([name, cell]) => [a.has(name) ? `${name}_right` : name, cell] as const)]));
    unmatched.delete(b);
  };
  for (const row of left) {
    const matches =
      on.every(({ a }) => cellOf(row, a) !== undefined) &&
      byKey.get(
        keyOf(
          row,
          on.map(({ a }) => a),
        ),
      );
    for (const match of matches || (how === "left" || how === "outer" ? [noRight] : [])) add(row, match);
  }
  if (how === "right" || how === "outer") for (const row of unmatched) add(noLeft, row);
  return rows;
}

function pivoted(rows: Cells[], { index, on, values, agg }: StepOf<"pivot">): Cells[] {
  const columns = [...groups(rows, [on])].map(([key, [row]]) => [key, String(row.get(on))] as const);
  const lines = [...groups(rows, index).values()];
  limitCells(lines.length, columns.length);
  return lines.map((line) => {
    const parts = groups(line, [on]);
    return new Map([
      ...pick(line[0], index),
      ...columns.map(([key, name]) => [name, aggregate(agg, parts.get(key) ?? [], values)] as const),
    ]);
  });
}

export function runStep(rows: Cells[], step: Step, params: Params, load: (source: TableSource) => Cells[]): Cells[] {
  limitCells(rows.length, rows[0]?.size ?? 0);
  switch (step.$type) {
    case "filter":
      // A filter that the user has not set lets every row through.
      if ([...paramsOf(step)].some((name) => params.get(name) === undefined)) return rows;
      return rows.filter((row) => evaluate(step.pred, row, params) === true);
    case "project":
      limitCells(rows.length, step.cols.length);
      return rows.map((row) => new Map(step.cols.map(({ a, b }) => [b, cellOf(row, a)])));
    case "derive":
      return rows.map((row) => new Map(row).set(step.name, evaluate(step.expr, row, params)));
    case "groupBy":
      return (step.keys.length === 0 ? [rows] : [...groups(rows, step.keys).values()]).map(
        (group) =>
          new Map([
            ...pick(group[0] ?? new Map(), step.keys),
            ...step.aggs.map(({ name, fn, of }) => [name, aggregate(fn, group, of)] as const),
          ]),
      );
    case "join":
      return joined(rows, load(step.source), step);
    case "window":
      return windowed(rows, step);
    case "pivot":
      return pivoted(rows, step);
    case "unpivot":
      limitCells(rows.length * step.valueVars.length, step.idVars.length + 2);
      return rows.flatMap((row) =>
        step.valueVars.map(
          (name) => new Map([...pick(row, step.idVars), ["variable", name], ["value", cellOf(row, name)]]),
        ),
      );
    case "sort":
      return rows.toSorted(ordering(step.by));
    case "distinct":
      return [...groups(rows, [...(rows[0]?.keys() ?? [])]).values()].map(([row]) => row);
    case "limit":
      return rows.slice(step.offset, step.offset + step.n);
    case "union":
      return rows.concat(load(step.source));
    default:
      throw new PipelineError("a step is from a newer profile");
  }
}
