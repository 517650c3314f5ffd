import { isObject } from "@core/json";
import { formatValue } from "../../evaluate/format.ts";
import { own, quote } from "../../json.ts";
import type { Text } from "../../vocabulary/bindings.ts";
import type { KindOf } from "../../vocabulary/kinds.ts";
import { type Content, el } from "../markup.ts";
import { firstOf, placeholder, type Scene, standIn } from "../scene.ts";
import { drawHeatmap, drawOnAxes } from "./axes.ts";
import { colour, HEIGHT, numberIn, type Plot } from "./plot.ts";

/** Each slice is a dash on one thick circle, which also copes with a slice that is the whole. */
function drawPie(values: number[], width: number): Content {
  const total = values.reduce((sum, value) => sum + Math.max(0, value), 0) || 1;
  let start = 0;
  return values.map((value, at) => {
    const share = (Math.max(0, value) / total) * 100;
    start += share;
    const ring = {
      cx: width / 2,
      cy: HEIGHT / 2,
      r: 96,
      pathLength: 100,
      transform: `rotate(-90 ${width / 2} ${HEIGHT / 2})`,
    };
    return el("circle", {
      ...ring,
      fill: "none",
      stroke: colour(at),
      "stroke-width": 72,
      "stroke-dasharray": `${share} 100`,
      "stroke-dashoffset": share - start,
    });
  });
}

export function drawChart(chart: KindOf<"Chart">, scene: Scene): Content {
  const words = (tag: string, text: Text | undefined) => text !== undefined && el(tag, {}, scene.values.text(text));
  const caption = [words("h3.title", chart.title), words("small", chart.subtitle)];
  const data = scene.values.list(chart.source)?.filter(isObject);
  if (!data?.length || chart.yFields.length === 0) {
    return el(
      "figure.chart",
      {},
      caption,
      placeholder(
        el("b", {}, `${chart.kind} chart of ${chart.yFields.join(", ")} by ${chart.xField}`),
        data ? "No data" : standIn(chart.source, scene),
      ),
    );
  }
  const rows = firstOf(data, 1000, "points", scene);
  const plot: Omit<Plot, "width"> = {
    xs: rows.map((row) => own(row, chart.xField)),
    series: firstOf(chart.yFields, 24, "series", scene).map((name) => ({
      name,
      values: rows.map((row) => numberIn(own(row, name))),
    })),
    format: (value) => formatValue(value, chart.valueFormat),
  };
  for (const { name, values } of plot.series) {
    const gaps = values.filter((value) => value === undefined).length;
    if (gaps > 0)
      scene.values.notes.add(
        `${quote(name)} is not a number in ${gaps} of ${values.length} rows, which the chart leaves out.`,
      );
  }
  const slices = chart.kind === "Pie" && plot.series[0]?.values;
  const names = slices
    ? slices.map((value, at) => `${formatValue(plot.xs[at])}: ${value === undefined ? "no value" : plot.format(value)}`)
    : plot.series.map(({ name }) => name);
  const { legendPosition = "Bottom" } = chart;
  const legend =
    legendPosition !== "None" &&
    chart.kind !== "Heatmap" &&
    (slices || names.length > 1) &&
    el(
      "div.legend",
      {},
      names.map((name, at) => el("span", {}, el("i", { style: `background:${colour(at)}` }), name)),
    );
  // Text shrinks with its SVG, so a narrow place shows a second one that is laid out for it.
  const picture = Object.entries({ wide: 640, narrow: 330 }).map(([name, width]) => {
    const marks = slices
      ? drawPie(
          slices.map((value) => value ?? 0),
          width,
        )
      : (chart.kind === "Heatmap" ? drawHeatmap : drawOnAxes)(chart, { ...plot, width });
    return el(
      `svg.${name}`,
      { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": `${chart.kind} chart` },
      marks,
    );
  });
  return el(
    "figure.chart",
    {},
    caption,
    el(
      `div.plot.${legendPosition}`,
      {},
      el("div", {}, words("small", chart.yTitle), picture, words("small.axis", chart.xTitle)),
      legend,
    ),
  );
}
