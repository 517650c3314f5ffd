import type { Figure } from "./bench.ts";

export const TABLE_HEAD = ["| Server | Measure | Measured | Original | Target |", "|---|---|---|---|---|"];

export function rows(server: string, figures: Figure[]): string[] {
  return figures.map(({ measure, value, unit, original, atMost, atLeast }, index) => {
    const show = (amount: number | string = "") => {
      if (typeof amount === "string") return amount;
      const digits = amount.toLocaleString("en-US", {
        maximumSignificantDigits: amount < 100 ? 3 : undefined,
        maximumFractionDigits: 0,
      });
      return unit === "x" || unit === "%" ? digits + unit : `${digits} ${unit}`.trim();
    };
    const target = atMost !== undefined ? `≤ ${show(atMost)}` : atLeast !== undefined ? `≥ ${show(atLeast)}` : "";
    const isMet = value <= (atMost ?? value) && value >= (atLeast ?? value);
    return `| ${index === 0 ? `**${server}**` : ""} | ${measure} | ${show(value)} | ${show(original)} | ${target}${isMet ? "" : " **missed**"} |`;
  });
}
