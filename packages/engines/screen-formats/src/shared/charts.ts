import { chartRecords, type NodeOf } from "@core/screen";
import { sampleChart } from "@core/screen/sketch";
import type { Losses } from "./losses.ts";
import { Budget } from "./size.ts";

/** A chart's data as rows, under `label` and one key for each series. One with no data gets samples. */
export function chartRows(chart: NodeOf<"chart">, title: string, losses: Losses) {
  const isEmpty = chart.series.every(({ values }) => values.length === 0);
  if (isEmpty) losses.add("sample-data", chart, "A chart with no data is given sample values.");
  const sample = isEmpty ? sampleChart(title, chart.type) : undefined;
  const labels = chart.labels.length > 0 || !sample ? chart.labels : sample.labels;
  const heights = sample?.series[0]?.values ?? [];
  const series = sample
    ? [{ name: undefined, values: labels.map((_, at) => heights[at % heights.length] ?? 0) }]
    : chart.series;
  return chartRecords({ labels, series });
}

/** The reverse: rows as a chart's labels and series. */
export function chartData(rows: unknown[], x: string, keys: string[]): Pick<NodeOf<"chart">, "labels" | "series"> {
  new Budget().spend(rows.length * keys.length);
  return {
    labels: rows.map((row) => String(Object(row)[x] ?? "")),
    series: keys.map((name) => ({
      ...(name !== "value" && { name }),
      values: rows.map((row) => Number(Object(row)[name]) || 0),
    })),
  };
}
