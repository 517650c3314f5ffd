import type { Rule } from "../rule.ts";

export const keyboardUnreachable: Rule = {
  name: "keyboard-unreachable",
  group: "controls",
  severity: "warning",
  about: "Something answers a click, and the Tab key cannot reach it. The parts of a menu, a tab list or a grid pass.",
  fix: "Make it a <button> or a link, and give it no negative tabindex.",
  afterPress: ({ control: { called, selector, isFocusable }, hadEffect }) =>
    hadEffect && !isFocusable ? [{ selector, text: `The keyboard cannot reach ${called}.`, cause: "keyboard" }] : [],
};
