import { textOf, valueAt } from "./values";

export interface ChartData {
  /** Each has a `label`, and a number under the key of each series. */
  points: readonly object[];
  series: readonly { key: string; name: string }[];
}

export const pointLabel = (point: object) => textOf(valueAt(point, ["label"]));
export const pointValue = (point: object, key = "value") => Number(valueAt(point, [key])) || 0;
