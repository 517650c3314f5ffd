import { formatValue } from "../../evaluate/format.ts";
import type { KindOf } from "../../vocabulary/kinds.ts";
import { type Content, el } from "../markup.ts";
import { colour, extent, HEIGHT, label, numberIn, type Plot, scale, shorten, ticks, tidy } from "./plot.ts";

const [TOP, BOTTOM] = [18, HEIGHT - 24];
const CHARACTER = 6.6;

/** Where each row stands, the width of its band, and the labels under the axis. */
function xAxis({ kind, xScale }: KindOf<"Chart">, xs: unknown[], left: number, right: number) {
  const band = (right - left) / xs.length;
  const temporal = xScale === "Temporal";
  const numbers = xs.map((x) => (temporal ? Date.parse(String(x)) : (numberIn(x) ?? Number.NaN)));
  const known = numbers.filter(Number.isFinite);
  // A row with no x has no place on a scale, and its position is NaN.
  const continuous =
    (temporal || kind === "Scatter") && known.length > 0 && known.length === xs.filter((x) => (x ?? "") !== "").length;
  if (continuous && !temporal) {
    const marks = ticks(extent(known));
    const place = scale(extent(marks), left + 8, right - 8);
    return {
      band,
      positions: numbers.map(place),
      labels: marks.map((mark) => label(place(mark), HEIGHT - 6, formatValue(mark))),
    };
  }
  const positions = continuous
    ? numbers.map(scale(extent(known), left + band / 2, right - band / 2))
    : xs.map((_, at) => tidy(left + band * (at + 0.5)));
  // Names are cut to their band while that leaves enough to read; else, like dates, some are skipped.
  const fitting = Math.floor((band - 4) / CHARACTER);
  const areDates = xs.some((x) => /^\d{4}-\d\d/.test(String(x)));
  const room = fitting >= 5 && !areDates ? fitting : Math.max(10, fitting);
  let freeFrom = 0;
  const labels = positions
    .map((x, at) => ({ x, text: shorten(formatValue(xs[at]), room) }))
    .filter(({ x }) => Number.isFinite(x))
    .sort((a, b) => a.x - b.x)
    .flatMap(({ x, text }) => {
      const half = (text.length * CHARACTER) / 2;
      if (x - half < freeFrom || x + half > right + 16) return [];
      freeFrom = x + half + 4;
      return label(x, HEIGHT - 6, text);
    });
  return { band, positions, labels };
}

/** A series from left to right, cut wherever a value is absent. */
function unbrokenRuns<Span>(line: (Span | undefined)[], positions: number[]) {
  const runs: (Span & { x: number })[][] = [[]];
  const placed = line
    .map((span, at) => ({ span, x: positions[at] ?? Number.NaN }))
    .filter(({ x }) => Number.isFinite(x));
  for (const { span, x } of placed.sort((a, b) => a.x - b.x)) {
    if (span) runs.at(-1)?.push({ ...span, x });
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** Line, Bar, Area and Scatter. */
export function drawOnAxes(chart: KindOf<"Chart">, { xs, series, format, width: fullWidth }: Plot): Content {
  const stacked = chart.stacked && (chart.kind === "Bar" || chart.kind === "Area");
  const piles = xs.map(() => ({ up: 0, down: 0 }));
  const spans = series.map(({ values }) =>
    values.map((value, at) => {
      if (value === undefined) return undefined;
      const pile = (stacked && piles[at]) || { up: 0, down: 0 };
      const side = value < 0 ? "down" : "up";
      pile[side] += value;
      return { value, from: pile[side] - value, to: pile[side] };
    }),
  );
  const marks = ticks(extent([0, ...spans.flat().map((span) => span?.to ?? 0)]));
  const y = scale(extent(marks), BOTTOM, TOP);
  const left = Math.max(...marks.map((mark) => format(mark).length)) * CHARACTER + 12;
  const right = fullWidth - 16;
  const { band, positions, labels } = xAxis(chart, xs, left, right);
  const showsEnds = chart.dataLabels === "Ends";

  const drawn = spans.map((line, index) => {
    const fill = colour(index);
    const runs = unbrokenRuns(line, positions);
    const points = runs.flat();
    if (chart.kind === "Bar") {
      const slots = stacked ? 1 : spans.length;
      const width = Math.min(64, (band * 0.72) / slots);
      return points.map(({ x, from, to, value }) => {
        const start = x + width * ((stacked ? 0 : index) - slots / 2);
        const bar = el(
          "rect",
          {
            x: tidy(start),
            y: Math.min(y(from), y(to)),
            width: tidy(width * 0.94),
            height: tidy(Math.abs(y(from) - y(to))),
            rx: 2,
            fill,
          },
          el("title", {}, format(value)),
        );
        return [
          bar,
          showsEnds &&
            (!stacked || index === spans.length - 1) &&
            label(start + width / 2, Math.min(y(from), y(to)) - 5, format(to)),
        ];
      });
    }
    const strokes = runs.map((run) => {
      const outline = run.map(({ x, to }) => `${x},${y(to)}`).join(" ");
      const floor = run
        .map(({ x, from }) => `${x},${y(from)}`)
        .reverse()
        .join(" ");
      return [
        chart.kind === "Area" && el("polygon", { points: `${outline} ${floor}`, fill, opacity: 0.25 }),
        el("polyline", { points: outline, fill: "none", stroke: fill, "stroke-width": 2 }),
      ];
    });
    const last = points.at(-1);
    const dotted =
      chart.kind === "Scatter" || points.length <= 40 ? points : runs.filter((run) => run.length === 1).flat();
    return [
      chart.kind !== "Scatter" && strokes,
      dotted.map(({ x, to, value }) =>
        el("circle", { cx: x, cy: y(to), r: 3.5, fill }, el("title", {}, format(value))),
      ),
      showsEnds && last && label(last.x, y(last.to) - 8, format(last.value), "end"),
    ];
  });
  return [
    marks.map((mark) => [
      el("line.rule", { x1: left, x2: right, y1: y(mark), y2: y(mark) }),
      label(left - 8, y(mark) + 4, format(mark), "end"),
    ]),
    labels,
    drawn,
  ];
}

export function drawHeatmap(chart: KindOf<"Chart">, { xs, series, format, width: fullWidth }: Plot): Content {
  const left = 96;
  const { band, positions, labels } = xAxis(
    { ...chart, kind: "Heatmap", xScale: "Category" },
    xs,
    left,
    fullWidth - 16,
  );
  const height = (BOTTOM - TOP) / series.length;
  const strength = scale(extent(series.flatMap(({ values }) => values.flatMap((value) => value ?? []))), 10, 100);
  const rows = series.map(({ name, values }, row) => [
    label(left - 8, TOP + height * (row + 0.5) + 4, shorten(name, 13), "end"),
    values.map(
      (value, at) =>
        value !== undefined &&
        el(
          "rect",
          {
            x: tidy((positions[at] ?? 0) - band / 2),
            y: tidy(TOP + height * row),
            width: tidy(band * 0.97),
            height: tidy(height * 0.97),
            fill: colour(0),
            opacity: strength(value) / 100,
          },
          el("title", {}, format(value)),
        ),
    ),
  ]);
  return [labels, rows];
}
