import { el, type Markup } from "../markup.ts";

export const HEIGHT = 280;
const COLOURS = ["#4f46e5", "#0d9488", "#d97706", "#db2777", "#0284c7", "#65a30d", "#9333ea", "#64748b"];
export const colour = (at: number) => COLOURS[at % COLOURS.length] as string;

/** A chart's data, read out of its rows. */
export interface Plot {
  xs: unknown[];
  width: number;
  /** A row with no number for a series leaves a gap: it is not zero. */
  series: { name: string; values: (number | undefined)[] }[];
  format(value: number): string;
}

export function numberIn(cell: unknown): number | undefined {
  const number = typeof cell === "string" && cell.trim() ? Number(cell) : cell;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export const tidy = (value: number) => Math.round(value * 10) / 10;
export const shorten = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
export const label = (x: number, y: number, text: string, anchor = "middle"): Markup =>
  el("text", { x: tidy(x), y: tidy(y), "text-anchor": anchor }, text);

export function extent(values: number[]): [low: number, high: number] {
  return values.reduce<[number, number]>(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [Infinity, -Infinity],
  );
}

/** About five round values that span the range. */
export function ticks([low, high]: [number, number]): number[] {
  const rough = (high - low || Math.abs(high) || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 2.5, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.min(12, Math.max(1, Math.ceil(high / step) - first || 1));
  return Array.from({ length: count + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

export function scale([low, high]: [number, number], from: number, to: number) {
  return (value: number) =>
    tidy(high === low && value === low ? (from + to) / 2 : from + ((value - low) / (high - low)) * (to - from));
}
