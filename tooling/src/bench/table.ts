import type { Figure } from "./bench.ts";

const digits = (amount: number | string) =>
  typeof amount === "string"
    ? amount
    : amount.toLocaleString("en-US", {
        maximumSignificantDigits: amount < 100 ? 3 : undefined,
        maximumFractionDigits: 0,
      });

function cells({ measure, value, unit, original, atMost, atLeast }: Figure): string[] {
  const target = atMost !== undefined ? `≤ ${digits(atMost)}` : atLeast !== undefined ? `≥ ${digits(atLeast)}` : "";
  const isMet = value <= (atMost ?? value) && value >= (atLeast ?? value);
  const measured = `${digits(value)}${/^(x\b|%)/.test(unit) ? "" : " "}${unit}`.trim();
  return [measure, measured, target + (isMet ? "" : " **missed**"), digits(original ?? "")];
}

/** One server's figures under its heading. A column that no figure fills is left out. */
export function table(server: string, figures: Figure[]): string[] {
  const body = figures.map(cells);
  const line = (row: string[]) => `| ${row.filter((_, at) => body.some((each) => each[at])).join(" | ")} |`;
  const head = ["Measure", "Measured", "Target", "Original"];
  return [`## ${server}`, "", ...[head, head.map(() => "---"), ...body].map(line), ""];
}
