import type { Rule } from "../rule.ts";

export const stateSilent: Rule = {
  name: "state-silent",
  group: "states",
  severity: "warning",
  about: "With its data empty or failed, the page loses content and says nothing about it, or stays loading.",
  fix: "Show a message in place of the data.",
  afterTrial({ state, findings, gainedTexts, lostTexts, isBusy }) {
    const hasCrashed = findings.some(({ rule }) => /^(uncaught-exception|blank-page)$/.test(rule));
    const saysWhy = gainedTexts.some((text) => /\p{L}{2}/u.test(text) && !/^loading/i.test(text));
    if (state === "long" || hasCrashed || saysWhy || lostTexts.length === 0) return [];
    const what = state === "empty" ? "that there is nothing to show" : "that the data could not be loaded";
    return [{ text: isBusy ? "The page stays loading." : `The page does not say ${what}.`, cause: state }];
  },
};
