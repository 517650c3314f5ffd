import type { Rule } from "../rule.ts";

export const dialogTraps: Rule = {
  name: "dialog-traps",
  group: "controls",
  severity: "error",
  about: "A dialog stays open after Escape, a click beside it, and a press on its buttons.",
  fix: "Close it on Escape, and give it a close button that works.",
  afterPress: ({ trap }) =>
    trap ? [{ selector: trap.selector, text: `The dialog ${trap.called} cannot be closed.` }] : [],
};
