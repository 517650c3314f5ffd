import { busySignOf } from "../../in-page/busy.ts";
import { called } from "../../in-page/names.ts";
import type { Rule } from "../rule.ts";

export const stillLoading: Rule = {
  name: "still-loading",
  group: "health",
  severity: "warning",
  about: 'A spinner, a skeleton or "Loading" still shows when nothing more is on its way, or when the wait is over.',
  fix: "End the loading state when the request ends, and when it fails.",
  look(scene) {
    const element = busySignOf(scene)?.element;
    return element ? [{ element, text: `${called(element)} still says that the page is loading.`, cause: "busy" }] : [];
  },
};
