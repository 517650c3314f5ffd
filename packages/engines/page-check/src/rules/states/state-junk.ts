import type { Rule } from "../rule.ts";

export const stateJunk: Rule = {
  name: "state-junk",
  group: "states",
  severity: "warning",
  about: "With its data empty or failed, the page shows a value such as `NaN` or `undefined`.",
  fix: "Give the value a fallback for when there is no data.",
  afterTrial: ({ findings }) => findings.filter(({ rule }) => rule === "junk-value"),
};
