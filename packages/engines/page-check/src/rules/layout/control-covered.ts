import { isDisabled } from "../../in-page/controls.ts";
import { areaOf, holds, pointIn } from "../../in-page/geometry.ts";
import { boxesByElement, coverOf, isDrifting, isPopup, reachNow, strangersAt } from "../../in-page/layers.ts";
import { called } from "../../in-page/names.ts";
import { cutsOf } from "../../in-page/overruns.ts";
import { type Box, isMoved, nearest, type Scene, shownPart } from "../../in-page/scene.ts";
import { closest, isWithin } from "../../in-page/tree.ts";
import type { Rule, Sighting } from "../rule.ts";

/** Each takes a scroll and back. */
const MOST_TESTS = 120;

/** Whether it is worth scrolling to: something else is in its place. */
function isSuspect(scene: Scene, box: Box): boolean {
  const middle = pointIn(box.rect);
  if (box.style.pointerEvents === "none") return true;
  if (holds(scene.window, middle) && holds(shownPart(box.rect, box.clip), middle)) return !reachNow(box.element).point;
  return strangersAt(scene, box.rect, box).some(
    (other) =>
      holds(other.rect, middle) && other.box.style.display !== "inline" && other.box.style.pointerEvents !== "none",
  );
}

const waitsItsTurn = ({ element }: Box) =>
  element.matches(
    ".active, [aria-current], [aria-selected=true], [aria-busy=true], [tabindex='-1'], [class*=loading], [readonly]",
  );

export const controlCovered: Rule = {
  name: "control-covered",
  group: "layout",
  severity: "error",
  about:
    "Something else takes every click that is meant for a control, wherever the page is scrolled to. What is behind a dialog, a menu or a cookie banner passes.",
  fix: "Remove what covers it, move that away, or give that pointer-events: none.",
  look(scene) {
    const sightings: Sighting[] = [];
    let tests = 0;
    for (const box of scene.controls) {
      const { element, rect, clip } = box;
      if (box.isDecor || areaOf(rect) < 30 || !isSuspect(scene, box) || isDisabled(element) || isDrifting(box))
        continue;
      if (cutsOf(rect, clip).some(({ scrolls }) => !scrolls) || tests++ > MOST_TESTS) continue;
      const cover = coverOf(element);
      const upper = cover && boxesByElement(scene).get(cover);
      if (!cover || (upper && isPopup(upper) && !isPopup(box))) continue;
      if (box.style.pointerEvents === "none") {
        const culprit = nearest(box, ({ parent }) => parent?.style.pointerEvents !== "none");
        // A card that is one link may hold the picture of a button.
        if (
          closest(cover, "a[href], button, label") ||
          waitsItsTurn(box) ||
          !culprit?.parent ||
          (culprit !== box && (isMoved(culprit) || culprit.opacity < 1))
        )
          continue;
        const text = `${called(element)} takes no clicks: it has pointer-events: none.`;
        sightings.push({
          element,
          culprit: culprit.element,
          text,
          fix: "Remove that, or disable it so that this shows.",
          properties: ["pointer-events"],
        });
      } else if (!isWithin(element, cover) || cover.localName !== "body") {
        const culprit =
          (upper && nearest(upper, (each) => isMoved(each) && !isWithin(element, each.element)))?.element ?? cover;
        sightings.push({
          element,
          culprit,
          text: `${called(element)} cannot be pressed: ${called(culprit)} covers it.`,
          properties: ["position", "z-index"],
        });
      }
    }
    return sightings;
  },
};
