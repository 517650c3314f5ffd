import { closest } from "@core/diagnostics";
import { isObject } from "@core/json";
import { quote } from "../json.ts";
import type { Binding } from "../vocabulary/bindings.ts";
import type { FuaranNode, KindOf } from "../vocabulary/kinds.ts";
import type { Step, TableSource } from "../vocabulary/pipeline.ts";
import type { Place, Report } from "./report.ts";

/** Each column's type; undefined where the column is known and its type is not. */
type Columns = Map<string, string | undefined>;

function rowColumns(rows: unknown): Columns | undefined {
  if (!Array.isArray(rows) || rows.length === 0) return undefined;
  const columns: Columns = new Map();
  for (const [name, cell] of rows.filter(isObject).flatMap(Object.entries)) {
    const type =
      typeof cell === "number"
        ? "float"
        : typeof cell === "boolean"
          ? "bool"
          : /^\d{4}-\d\d-\d\d/.test(cell)
            ? "date"
            : "string";
    // One cell of text spoils a numeric or date column.
    if (columns.get(name) !== "string") columns.set(name, type);
  }
  return columns;
}

function tableColumns(source: TableSource): Columns | undefined {
  return "schema" in source
    ? new Map(source.schema.map(({ name, type }) => [name, type]))
    : rowColumns(source.defaultValue);
}

function afterStep(columns: Columns | undefined, step: Step): Columns | undefined {
  if (!columns) return undefined;
  const kept = (names: string[]) => names.map((name) => [name, columns.get(name)] as const);
  switch (step.$type) {
    case "project":
      return new Map(step.cols.map(({ a, b }) => [b, columns.get(a)]));
    case "derive":
      return columns.set(step.name, undefined);
    case "window":
      return columns.set(step.as, undefined);
    case "groupBy":
      return new Map([...kept(step.keys), ...step.aggs.map(({ name }) => [name, undefined] as const)]);
    case "join":
    case "pivot":
    case "unpivot":
      return undefined;
    default:
      return columns;
  }
}

/** The columns of a source, where the tree alone settles them. */
function knownColumns(source: Binding): Columns | undefined {
  if (source.$type === "Transform") return source.pipeline.reduce(afterStep, tableColumns(source.source));
  return rowColumns(source.$type === "Static" ? source.value : source.$type === "State" && source.defaultValue);
}

export function checkChart(node: FuaranNode, chart: KindOf<"Chart">, report: Report): void {
  if (chart.kind === "Pie" && chart.yFields.length !== 1) {
    report.add(
      "FUARAN088",
      node,
      [chart, "yFields"],
      `A pie shows one series, and this has ${chart.yFields.length}.`,
      "Name one field, or use a Bar chart.",
    );
  }
  if (chart.stacked && chart.kind !== "Bar" && chart.kind !== "Area") {
    report.add(
      "FUARAN089",
      node,
      [chart, "stacked"],
      `A ${chart.kind} chart does not stack.`,
      'Set "stacked" to false, or use Bar or Area.',
    );
  }
  const columns = knownColumns(chart.source);
  if (!columns) return;
  const checkField = (field: string, place: Place, needs: "number" | "date" | undefined) => {
    const type = columns.get(field);
    if (!columns.has(field)) {
      const near = closest(field, columns.keys());
      const fix = near ? `Did you mean ${quote(near)}?` : `Use one of: ${[...columns.keys()].slice(0, 20).join(", ")}.`;
      report.add("FUARAN086", node, place, `The chart's data has no field ${quote(field)}.`, fix);
    } else if (needs === "number" && type && !["int", "float", "bool"].includes(type)) {
      report.add(
        "FUARAN087",
        node,
        place,
        `${quote(field)} holds ${type} values, which plot as zero.`,
        "Plot a field of plain numbers.",
      );
    } else if (needs === "date" && type && type !== "date" && type !== "timestamp") {
      report.add(
        "FUARAN097",
        node,
        place,
        `A Temporal axis needs dates, and ${quote(field)} holds ${type} values.`,
        'Use a date column (YYYY-MM-DD), or remove "xScale".',
      );
    }
  };
  const temporal = chart.xScale === "Temporal" && chart.kind !== "Pie";
  checkField(chart.xField, [chart, "xField"], temporal ? "date" : chart.kind === "Scatter" ? "number" : undefined);
  for (const [index, field] of chart.yFields.entries()) checkField(field, [chart.yFields, index], "number");
}
