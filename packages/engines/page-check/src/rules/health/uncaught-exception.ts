import type { Rule } from "../rule.ts";

/** The browser raises these itself, and nothing has gone wrong. */
const HARMLESS = /^ResizeObserver loop|^AbortError|play\(\) request was interrupted/;

export const uncaughtException: Rule = {
  name: "uncaught-exception",
  group: "health",
  severity: "error",
  about: "A script throws, a promise is rejected with no handler, or an error boundary catches a crash while drawing.",
  fix: "Mend the code at source, or guard against the value that it did not expect.",
  hear: ({ exceptions, consoleErrors }) =>
    [
      ...exceptions,
      ...consoleErrors.filter(({ isThrown }) => isThrown).map(({ text, stack }) => ({ message: text, stack })),
    ]
      .filter(({ message }) => !HARMLESS.test(message.replace(/^Error: /, "")))
      .map(({ message, stack }) => ({ text: message, cause: message, stack })),
};
