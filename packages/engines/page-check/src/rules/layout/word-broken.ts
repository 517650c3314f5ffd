import { brokenWordOf } from "../../in-page/overruns.ts";
import { readable } from "../../in-page/scene.ts";
import type { Rule } from "../rule.ts";

export const wordBroken: Rule = {
  name: "word-broken",
  group: "layout",
  severity: "warning",
  about: "A word of up to 12 letters breaks over two lines, because its box is too narrow.",
  fix: "Give its column more room, or stack the columns at this width.",
  look: (scene) =>
    readable(scene).flatMap((run) => {
      const broken = brokenWordOf(run);
      return broken ? { element: run.box.element, text: `The word "${broken.word}" breaks in two.` } : [];
    }),
};
