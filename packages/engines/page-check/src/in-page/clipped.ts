import type { LayoutProblem } from "@core/browser";
import type { Rect } from "./geometry.ts";
import { squeezed } from "./names.ts";
import { brokenWordOf, cutsOf, EXEMPT, ellipsisOf, type Overrun, spillOf } from "./overruns.ts";
import { type Box, readScene, type Scene } from "./scene.ts";
import { closest } from "./tree.ts";

const FIELD_OR_PICTURE = /^(input|textarea|select|img|svg|canvas|video|progress)$/;

/**
 * All that does not fit, on purpose or not, as the author of a design wants to know it. Each box is blamed once a
 * side, for the content that passes it furthest.
 */
export function clipped(scene: Scene = readScene()): LayoutProblem[] {
  const worst = new Map<string, LayoutProblem>();
  const blame = (
    box: Box | undefined,
    kind: LayoutProblem["kind"],
    { side, pixels }: Overrun,
    from: Box,
    text: string,
  ) => {
    const key = `${box?.first} ${side}`;
    if (closest(from.element, EXEMPT) || (worst.get(key)?.pixels ?? 0) >= pixels) return;
    const element = closest(from.element, "[data-source]")?.dataset.source ?? from.element.localName;
    worst.set(key, { kind, element, text: squeezed(text).slice(0, 60), side, pixels });
  };
  const check = (rect: Rect, from: Box, holder: Box | undefined, text: string) => {
    const spill = spillOf(rect, holder);
    if (spill) return blame(spill.box, "overflows", spill, from, text);
    for (const cut of cutsOf(rect, holder === from ? from.innerClip : from.clip)) {
      const { box } = cut.clip;
      if (box?.parent) blame(box, cut.scrolls ? "scrolls" : "clipped", cut, from, text);
      // The body, like the window, is the screen.
      else if (cut.side === "left" || cut.side === "right") blame(box, "overflows", cut, from, text);
    }
  };
  for (const box of scene.boxes) {
    if (!box.isVisible) continue;
    const { localName, value, placeholder, alt } = box.element as HTMLInputElement;
    const isOut = box.position === "absolute" || box.position === "fixed";
    if (FIELD_OR_PICTURE.test(localName) && box.rect.right > box.rect.left && box.rect.bottom > box.rect.top)
      check(box.rect, box, isOut ? undefined : box.parent, String(value || placeholder || alt || ""));
    const hidden = ellipsisOf(box);
    if (hidden) blame(box, "clipped", { side: "right", pixels: hidden.pixels }, box, hidden.text);
  }
  for (const run of scene.runs) {
    if ("ownerSVGElement" in run.box.element) continue;
    check(run.rect, run.box, run.box, run.node.data);
    const broken = brokenWordOf(run);
    if (broken) blame(run.box, "squeezed", { side: "right", pixels: broken.pixels }, run.box, run.node.data);
  }
  // A page that is drawn in several states has the same problem in each.
  const distinct = new Map([...worst.values()].map((problem) => [JSON.stringify(problem), problem]));
  return [...distinct.values()].sort((a, b) => b.pixels - a.pixels);
}
