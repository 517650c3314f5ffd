import type { Rule } from "../rule.ts";

export const requiredUnenforced: Rule = {
  name: "required-unenforced",
  group: "controls",
  severity: "error",
  about: "A form is sent while a field is empty that is marked `required`, `aria-required` or with a star.",
  fix: "Check the field before sending: drop novalidate, or call reportValidity() in the handler.",
  afterPress: ({ control, hasSent, unchallenged }) =>
    hasSent && unchallenged[0]
      ? [
          {
            selector: unchallenged[0].selector,
            cause: control.selector,
            text: `${control.called} sends the form with the required ${unchallenged
              .slice(0, 3)
              .map(({ called }) => called)
              .join(", ")} empty.`,
          },
        ]
      : [],
};
