import { isBlank } from "../../in-page/busy.ts";
import type { Rule } from "../rule.ts";

export const blankPage: Rule = {
  name: "blank-page",
  group: "health",
  severity: "error",
  about: "The page shows no text, picture or control.",
  fix: "See that the app mounts on an element that exists, and that this address has a route.",
  look: (scene, isPart) =>
    !isPart && scene.document === document && document.documentElement && isBlank(scene)
      ? [{ element: document.body ?? document.documentElement, text: "The page is blank.", cause: "blank" }]
      : [],
};
