import type { Rule } from "../rule.ts";

export const deadControl: Rule = {
  name: "dead-control",
  group: "controls",
  severity: "warning",
  about:
    "A press does nothing that can be observed. A copy button, a press that tries to write, and the tab that is already chosen pass.",
  fix: "Connect it, or remove it.",
  afterPress: ({ control: { called, selector, isChosen, isGuess }, hadEffect }) =>
    hadEffect || isChosen || isGuess ? [] : [{ selector, text: `A press does nothing on ${called}.`, cause: "dead" }],
};
