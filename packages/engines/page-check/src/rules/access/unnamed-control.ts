import type { Rule } from "../rule.ts";

/** axe-core's rules for a control's name. */
export const NAME_RULES = [
  "button-name",
  "link-name",
  "label",
  "select-name",
  "summary-name",
  "input-button-name",
  "input-image-alt",
  "aria-command-name",
  "aria-input-field-name",
  "aria-toggle-field-name",
];

export const unnamedControl: Rule = {
  name: "unnamed-control",
  group: "access",
  severity: "error",
  about: "A button, link or field has no name that a screen reader could say, as axe-core judges it.",
  fix: "Give it text, an aria-label, or a <label> whose for is its id.",
  fromAxe: ({ id }) => (NAME_RULES.includes(id) ? { text: "{} has no name.", cause: id } : undefined),
};
