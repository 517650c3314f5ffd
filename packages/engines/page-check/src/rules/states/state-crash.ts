import type { Rule } from "../rule.ts";

export const stateCrash: Rule = {
  name: "state-crash",
  group: "states",
  severity: "warning",
  about: "With its data empty, failed or long, the page throws or goes blank.",
  fix: "Check the response's status, and allow for a list with no items.",
  afterTrial: ({ findings }) =>
    findings.filter(({ rule }) => /^(uncaught-exception|blank-page)$/.test(rule)).slice(0, 1),
};
