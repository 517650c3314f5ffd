import type { Rule } from "../rule.ts";

export const consoleError: Rule = {
  name: "console-error",
  group: "health",
  severity: "warning",
  about: "A script logs an error, as React does for a missing key.",
  fix: "Mend what the message names.",
  hear: ({ consoleErrors }) =>
    consoleErrors
      .filter(({ isThrown }) => !isThrown)
      .map(({ text, stack }) => ({ text, stack, cause: text.slice(0, 80) })),
};
