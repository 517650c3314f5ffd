import { areaOf, intersection, shareOf } from "../../in-page/geometry.ts";
import { isDrifting, isOpaque, isPopup, liesOver, strangersAt } from "../../in-page/layers.ts";
import { called, shortened } from "../../in-page/names.ts";
import { type Box, isInside, nearest, readable, shownPart } from "../../in-page/scene.ts";
import { namesOf } from "../../in-page/tree.ts";
import type { Rule, Sighting } from "../rule.ts";

/** Each takes a scroll and back. */
const MOST_TESTS = 150;

/** Slides, or the faces of a card, lie on each other and take turns. */
function takeTurns(cover: Box, covered: Box): boolean {
  const [upper, lower] = [
    nearest(cover, (box) => !!box.parent && isInside(covered, box.parent)),
    nearest(covered, (box) => !!box.parent && isInside(cover, box.parent)),
  ];
  if (!upper || !lower) return false;
  const isTwin =
    upper.element.localName === lower.element.localName && upper.element.classList[0] === lower.element.classList[0];
  const isStacked = shareOf(upper.rect, lower.rect) > 0.8 && shareOf(lower.rect, upper.rect) > 0.8;
  return isStacked && (isTwin || /front|back|slide|flip/i.test(namesOf(lower.element)));
}

export const textCovered: Rule = {
  name: "text-covered",
  group: "layout",
  severity: "error",
  about:
    "An opaque box lies over a text, wherever the page is scrolled to. A dialog, a menu, a toast, a cookie banner and a sticky header pass.",
  fix: "Move the box that covers it, or make room for that box.",
  look(scene) {
    const sightings: Sighting[] = [];
    const clear = new Set<string>();
    let tests = 0;
    for (const { node, box, lines } of readable(scene)) {
      // Initials stand under an avatar's picture, and avatars under each other.
      if (node.data.trim().length < 3) continue;
      const found = lines.slice(0, 12).flatMap((whole) => {
        const line = shownPart(whole, box.innerClip);
        const covers = areaOf(line) > 0 ? strangersAt(scene, line, box) : [];
        return covers.flatMap((cover) => {
          const shared = intersection(line, cover.rect);
          const isWide =
            shareOf(line, cover.rect) > 0.4 ||
            (shared.right - shared.left > 30 && shared.bottom - shared.top > (line.bottom - line.top) * 0.35);
          return isWide && isOpaque(cover.box) ? { cover: cover.box, shared } : [];
        });
      });
      for (const { cover, shared } of found) {
        const pair = `${cover.first} ${cover.pinned === box.pinned ? box.pinned?.first : box.first}`;
        if (clear.has(pair) || tests++ > MOST_TESTS) continue;
        if (
          (isPopup(cover) && !isPopup(box)) ||
          isDrifting(box) ||
          takeTurns(cover, box) ||
          !liesOver(cover, box, shared)
        ) {
          clear.add(pair);
          continue;
        }
        const text = `"${shortened(node.data)}" is hidden under ${called(cover.element)}.`;
        sightings.push({
          element: box.element,
          culprit: cover.element,
          text,
          properties: ["position", "margin-top", "z-index"],
        });
        break;
      }
    }
    return sightings;
  },
};
