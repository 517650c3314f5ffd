import { uncaughtException } from "../health/uncaught-exception.ts";
import type { Rule } from "../rule.ts";

export const pressBreaks: Rule = {
  name: "press-breaks",
  group: "controls",
  severity: "error",
  about: "A press throws, or leaves the page blank.",
  fix: "Mend the control's handler, or what it draws.",
  afterPress({ control: { called, selector }, events, hasBrokenPage }) {
    const thrown = uncaughtException.hear?.(events) ?? [];
    if (thrown.length > 0)
      return thrown.map((each) => ({ ...each, selector, text: `A press on ${called} throws ${each.text}` }));
    return hasBrokenPage ? [{ selector, text: `A press on ${called} leaves the page blank.` }] : [];
  },
};
