import { shortened } from "../../in-page/names.ts";
import { cutsOf, isCutOnPurpose, marginOf } from "../../in-page/overruns.ts";
import { readable } from "../../in-page/scene.ts";
import type { Rule } from "../rule.ts";

export const textCutOff: Rule = {
  name: "text-cut-off",
  group: "layout",
  severity: "error",
  about:
    "A box or the window's edge hides some or all of a text, and scrolling does not bring it back. An ellipsis, a line clamp, a carousel, an off-canvas menu and text for screen readers pass.",
  fix: "Let the box grow or the text wrap: drop the fixed size, or the hidden overflow.",
  look: (scene) =>
    readable(scene).flatMap(({ node, box, rect, lines }) => {
      const cut = cutsOf(rect, box.innerClip, lines[0]).find(
        (each) => !each.scrolls && each.pixels > marginOf(box.style, each.side) && !isCutOnPurpose(box, each),
      );
      // Words that are pushed far away make room for a picture of them.
      if (!cut || Math.abs(Number.parseFloat(box.style.textIndent)) > 90) return [];
      const culprit = cut.clip.box?.element;
      return {
        element: box.element,
        culprit,
        text: `"${shortened(node.data)}" is cut off at the ${cut.side} by ${cut.pixels} px.`,
        ...(!culprit && {
          cause: `window ${cut.side}`,
          fix: "Keep it inside the window, or let what holds it scroll.",
        }),
        properties: ["max-height", "height", "width", "overflow", "overflow-x", "overflow-y"],
      };
    }),
};
