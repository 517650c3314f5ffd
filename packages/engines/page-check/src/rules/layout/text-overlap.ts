import { colourOf } from "../../in-page/colour.ts";
import {
  areaOf,
  heightOf,
  intersection,
  pointIn,
  type Rect,
  RectIndex,
  shareOf,
  widthOf,
} from "../../in-page/geometry.ts";
import { isDrifting, isOpaque, isPopup, liesOver } from "../../in-page/layers.ts";
import { shortened } from "../../in-page/names.ts";
import { type Box, isInside, isMoved, nearest, type Run, readable, shownPart } from "../../in-page/scene.ts";
import type { Rule, Sighting } from "../rule.ts";

/** The band of a line that its letters fill. */
function inkOf(line: Rect, { box }: Run): Rect {
  const [, middle] = pointIn(line);
  const half = Math.min(heightOf(line), Number.parseFloat(box.style.fontSize) * 0.72) / 2;
  return shownPart({ ...line, top: middle - half, bottom: middle + half }, box.innerClip);
}

/** A background between the two hides one of them, which is another rule's matter. */
function hides(box: Box, other: Box, shared: Rect): boolean {
  const ground = nearest(box, (each) => !isInside(other, each) && isOpaque(each));
  return !!ground && shareOf(shared, ground.rect) > 0.5 && liesOver(ground, other, shared);
}
const isFaint = ({ box }: Run) => colourOf(box.style.color)[3] * box.opacity < 0.3;
/** The box of a line that is turned is far larger than its letters. */
const isTurned = ({ box }: Run) =>
  !!nearest(
    box,
    ({ style }) =>
      style.rotate !== "none" ||
      style.backfaceVisibility === "hidden" ||
      /^matrix(3d)?\([^,]+, (?!0,)/.test(style.transform),
  );

function clash(a: Run, b: Run, shared: Rect): boolean {
  if (a === b || a.node.data.trim() === b.node.data.trim()) return false;
  // What stays in place passes over the rest as the page scrolls.
  if (a.box.pinned !== b.box.pinned) return false;
  const sizes = [a, b].map(({ box }) => Number.parseFloat(box.style.fontSize));
  if (Math.max(...sizes) > Math.min(...sizes) * 4) return false;
  if ([a, b].some((run) => isFaint(run) || isTurned(run) || isDrifting(run.box)) || isPopup(a.box) !== isPopup(b.box))
    return false;
  return !hides(a.box, b.box, shared) && !hides(b.box, a.box, shared);
}

export const textOverlap: Rule = {
  name: "text-overlap",
  group: "layout",
  severity: "error",
  about: "The letters of two texts are drawn on each other. A badge on an icon, a sticky header and a watermark pass.",
  fix: "Give each its own room: drop the negative margin, the fixed size or the absolute position, or let the row wrap.",
  look(scene) {
    const seen = new RectIndex<{ rect: Rect; run: Run }>();
    const sightings: Sighting[] = [];
    for (const run of readable(scene)) {
      for (const line of run.lines) {
        const rect = inkOf(line, run);
        if (areaOf(rect) === 0) continue;
        const edges = [
          { ...rect, bottom: rect.top + 1 },
          { ...rect, top: rect.bottom - 1 },
        ];
        const other = edges
          .flatMap((edge) => seen.across({ ...rect, ...edge }))
          .concat(seen.across(rect))
          .find((each) => {
            const shared = intersection(each.rect, rect);
            const isDeep =
              widthOf(shared) > 4 && heightOf(shared) > Math.min(heightOf(rect), heightOf(each.rect)) * 0.3;
            return isDeep && clash(run, each.run, shared);
          });
        seen.add({ rect, run });
        if (!other) continue;
        const isShifted = (box: Box) =>
          isMoved(box) ||
          /(^| )-/.test(box.style.margin) ||
          (box.position === "relative" && /[1-9]/.test(box.style.inset));
        const shifted = (own: Box, rest: Box) => nearest(own, (box) => !isInside(rest, box) && isShifted(box));
        sightings.push({
          element: run.box.element,
          culprit: (shifted(run.box, other.run.box) ?? shifted(other.run.box, run.box))?.element,
          text: `"${shortened(run.node.data)}" and "${shortened(other.run.node.data)}" are drawn on each other.`,
          properties: ["margin-top", "margin", "position", "transform", "height", "width", "white-space"],
        });
        break;
      }
    }
    return sightings;
  },
};
