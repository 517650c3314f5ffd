import type { Rule } from "../rule.ts";

/** The driver raises this one, as a page that hangs can be asked nothing. */
export const pageHangs: Rule = {
  name: "page-hangs",
  group: "health",
  severity: "error",
  about:
    "A script keeps the page from answering for `SCREEN_TIMEOUT_MS`, the page crashes, or it keeps loading other pages.",
  fix: "Look for a loop, an effect or a redirect that never ends.",
};
