import type { Node } from "./tree.ts";
import { listOf, numberOf, oneOf, textOf } from "./values.ts";

export const CHART_KINDS = ["bar", "line", "area", "pie", "donut"] as const;

export interface Chart {
  kind: (typeof CHART_KINDS)[number];
  labels: string[];
  series: string[];
  /** The numbers of each series. Empty when the source gives none. */
  rows: number[][];
}

/** Several series are arrays in `data`, or one after another in a flat `data`, which the original parses too. */
export function chartOf(node: Node): Chart | undefined {
  const kind = oneOf(CHART_KINDS, node.chart);
  if (!kind) return undefined;
  const data = listOf(node.data);
  const series = listOf(node.series).map(textOf);
  const length = Math.ceil(data.length / Math.max(1, series.length));
  const rows = data.some(Array.isArray)
    ? data.map(listOf)
    : Array.from({ length: Math.max(1, series.length) }, (_, at) => data.slice(at * length, (at + 1) * length));
  return {
    kind,
    labels: listOf(node.labels).map(textOf),
    series,
    rows: rows.filter((row) => row.length > 0).map((row) => row.map((value) => numberOf(value) ?? 0)),
  };
}
