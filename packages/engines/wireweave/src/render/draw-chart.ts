import { type Chart, chartOf } from "../language/charts.ts";
import type { Node } from "../language/tree.ts";
import { textOf } from "../language/values.ts";
import { type Painter, text } from "./painter.ts";

const SHADES = [0.8, 0.45, 0.22, 0.62, 0.33, 0.12];
const DASHES = ["", "7 4", "2 4", "10 4 2 4"];
const MOST_LABELS = 12;
const SAMPLES = [
  [4, 6, 5, 8, 7, 10],
  [2, 3, 4, 4, 6, 7],
  [1, 2, 1, 3, 3, 4],
];

const shade = (index: number) => SHADES[index % SHADES.length];
const short = (value: number) => Number(value.toFixed(2));
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

function sampleOf({ kind, labels, series }: Chart): number[][] {
  const length = labels.length || (kind === "pie" || kind === "donut" ? 3 : 6);
  return SAMPLES.slice(0, Math.max(1, series.length)).map((row) => Array.from({ length }, (_, at) => row[at % 6] ?? 0));
}

function legend(names: string[], paint: Painter): string {
  const keys = names.map((name, index) => `<span><i style="opacity:${shade(index)}"></i>${text(name)}</span>`);
  return names.length > 0 ? paint.part("div", ["legend"], keys.join("")) : "";
}

function round({ kind, labels }: Chart, [row = []]: number[][], paint: Painter): string {
  const parts = row.map((value) => Math.max(0, value));
  const total = parts.reduce((sum, value) => sum + value, 0) || 1;
  const [radius, width] = kind === "pie" ? [25, 50] : [39, 22];
  let start = 0;
  const slices = parts.map((value, index) => {
    const share = (value / total) * 100;
    start += share;
    return `<circle r="${radius}" pathLength="100" stroke-width="${width}" stroke-dasharray="${short(share)} 100" stroke-dashoffset="${short(share - start)}" opacity="${shade(index)}"/>`;
  });
  const disc = `<svg viewBox="-50 -50 100 100"><g fill="none" stroke="currentColor" transform="rotate(-90)">${slices.join("")}</g></svg>`;
  return paint.part("div", ["plot"], `<div>${disc}</div>`) + legend(labels, paint);
}

function onAxes({ kind, labels, series, rows: given }: Chart, rows: number[][], paint: Painter): string {
  const values = rows.flat();
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), 0) || (low < 0 ? 0 : 1);
  const count = rows.reduce((most, row) => Math.max(most, row.length), labels.length);
  const step = 100 / count;
  const y = (value: number) => short(((high - value) / (high - low)) * 100);
  const marks = rows.map((row, index) => {
    if (kind === "bar") {
      const width = (step * 0.7) / rows.length;
      const bar = (value: number, at: number) =>
        `M${short(step * (at + 0.15) + width * index)} ${y(0)}V${y(value)}h${short(width)}V${y(0)}z`;
      return `<path d="${row.map(bar).join("")}" fill="currentColor" opacity="${shade(index)}"/>`;
    }
    const x = (at: number) => short(step * (at + 0.5));
    const line = `M${row.map((value, at) => `${x(at)} ${y(value)}`).join("L")}h0`;
    const area = `<path d="${line}V${y(0)}H${x(0)}z" fill="currentColor" opacity=".12"/>`;
    return `${kind === "area" ? area : ""}<path d="${line}" fill="none" stroke="currentColor" stroke-width="2.5" stroke-linecap="round" stroke-dasharray="${DASHES[index % DASHES.length]}" opacity="${shade(index)}" vector-effect="non-scaling-stroke"/>`;
  });
  const grid = `<path d="M0 0H100M0 50H100M0 100H100" stroke="#8885" vector-effect="non-scaling-stroke"/>`;
  // A sample has a shape and no figures.
  const scale = given.length > 0 ? [high, (high + low) / 2, low].map((value) => `<b>${compact.format(value)}</b>`) : [];
  const every = Math.ceil(count / MOST_LABELS);
  let ticks = "";
  for (let at = 0; at < count && labels.length > 0; at += every)
    ticks += `<b style="flex:${Math.min(every, count - at)}">${text(labels[at])}</b>`;
  const plot = `<div><svg viewBox="0 0 100 100" preserveAspectRatio="none">${grid}${marks.join("")}</svg></div>`;
  return paint.part("div", ["plot"], `<span>${scale.join("")}</span>${plot}<p>${ticks}</p>`) + legend(series, paint);
}

/** A placeholder that names a kind of chart. */
export function drawChart(node: Node, paint: Painter): string | undefined {
  const chart = chartOf(node);
  if (!chart) return undefined;
  const rows = chart.rows.length > 0 ? chart.rows : sampleOf(chart);
  const caption = textOf(node.label) && paint.part("span", ["field-head"], text(node.label));
  const figure = (chart.kind === "pie" || chart.kind === "donut" ? round : onAxes)(chart, rows, paint);
  return paint.box("div", node, ["placeholder", "chart"], caption + figure + paint.children(node), {
    role: "figure",
    "aria-label": `${textOf(node.label)} ${chart.kind} chart`.trim(),
  });
}
