import type { Rule } from "../rule.ts";

export const stateLayout: Rule = {
  name: "state-layout",
  group: "states",
  severity: "warning",
  about: "With its data empty, failed or long, the page breaks a layout rule that it keeps with the real data.",
  fix: "Let long text wrap (overflow-wrap: anywhere, min-width: 0), or end it with an ellipsis.",
  afterTrial: ({ findings }) =>
    findings.filter(({ rule }) => /^(sideways-scroll|text-(cut-off|overlap|covered)|control-)/.test(rule)).slice(0, 2),
};
