import { heightOf, widthOf } from "../../in-page/geometry.ts";
import { called, nameOf } from "../../in-page/names.ts";
import { cutsOf, isCutOnPurpose } from "../../in-page/overruns.ts";
import { namesOf } from "../../in-page/tree.ts";
import type { Rule } from "../rule.ts";

export const controlUnreachable: Rule = {
  name: "control-unreachable",
  group: "layout",
  severity: "error",
  about:
    "Most of a control lies where no scrolling brings it, as in a dialog that is taller than the window. An off-canvas menu and a skip link pass.",
  fix: "Let what holds it scroll (max-height with overflow: auto), wrap or shrink.",
  look: ({ controls, astray }) => [
    ...controls.flatMap((box) => {
      const { element, rect } = box;
      const cut = cutsOf(rect, box.clip).find(
        (each) =>
          !each.scrolls &&
          each.pixels > (each.side === "left" || each.side === "right" ? widthOf(rect) : heightOf(rect)) * 0.6 &&
          // A wide row of a narrow list still has a part to press.
          (each.isWhole || widthOf(rect) - each.pixels < 24) &&
          !isCutOnPurpose(box, each),
      );
      if (!cut || box.isDecor || element.tabIndex < 0) return [];
      const culprit = cut.clip.box?.element;
      return {
        element,
        culprit,
        text: `${called(element)} cannot be reached: it is beyond the ${cut.side} edge of ${culprit ? "its box" : "the window"}.`,
        ...(!culprit && { cause: `window ${cut.side}` }),
        properties: ["overflow", "overflow-y", "height", "position"],
      };
    }),
    ...astray.flatMap(({ element, isDecor, rect }) => {
      const isMeant = /skip|sr-|hidden|jump|scroll|top|honey/i.test(`${namesOf(element)} ${nameOf(element)}`);
      if (
        isDecor ||
        isMeant ||
        element.tabIndex < 0 ||
        heightOf(rect) < 10 ||
        !element.matches("button, a:not([href^='#'])")
      )
        return [];
      return {
        element,
        text: `${called(element)} is placed off the page.`,
        fix: "Put it back in the flow.",
        properties: ["left", "top", "right", "transform"],
      };
    }),
  ],
};
