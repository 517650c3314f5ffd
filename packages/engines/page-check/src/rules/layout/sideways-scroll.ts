import { heightOf, past, widthOf } from "../../in-page/geometry.ts";
import { called } from "../../in-page/names.ts";
import { type Box, type Clip, isInside, type Scene } from "../../in-page/scene.ts";
import type { Rule, Sighting } from "../rule.ts";

const UNNOTICED = 4;

/** An app may scroll its whole content in one box, which is then its page. */
const isPage = ({ innerClip, rect, element }: Box, { window }: Scene) =>
  innerClip.x === "scroll" &&
  innerClip.box?.element === element &&
  heightOf(rect) > window.bottom * 0.7 &&
  widthOf(rect) > window.right * 0.5 &&
  !!element.querySelector("h1");

/** The box that sticks out furthest, or the outermost one that merely holds it. */
function culpritIn(scene: Scene, clip: Clip, side: "left" | "right"): Box | undefined {
  const scrollsWith = (box: Box) => {
    let at: Clip | undefined = box.clip;
    while (at?.box && at.x === "visible") at = at.outer;
    return at === clip;
  };
  const out = scene.boxes.filter(
    (box) => scrollsWith(box) && past(box.rect, clip.rect, side) > UNNOTICED && heightOf(box.rect) > 0,
  );
  const furthest = out.reduce((most, box) => Math.max(most, past(box.rect, clip.rect, side)), 0);
  const outermost = out.find((box) => past(box.rect, clip.rect, side) >= furthest - 1);
  const isRigid = (box: Box) =>
    box.element.localName === "table" ||
    /px/.test(`${box.element.computedStyleMap().get("width")}`) ||
    /^[1-9].*px/.test(box.style.minWidth);
  const rigid =
    outermost &&
    out.find((box) => isInside(box, outermost) && widthOf(box.rect) > widthOf(outermost.rect) * 0.7 && isRigid(box));
  const words = scene.runs.find(
    ({ rect, box }) => box.innerClip === clip && past(rect, clip.rect, side) > furthest + UNNOTICED,
  );
  return words?.box ?? rigid ?? outermost;
}

export const sidewaysScroll: Rule = {
  name: "sideways-scroll",
  group: "layout",
  severity: "error",
  about: "The page is wider than the window. A table or a carousel that scrolls in a box of its own passes.",
  fix: "Let it shrink or wrap (max-width: 100%, min-width: 0, flex-wrap), or scroll it in a box of its own.",
  look: (scene, isPart) =>
    (isPart || scene.document !== document
      ? []
      : [scene.boxes[0]?.clip, ...scene.boxes.flatMap((box) => (isPage(box, scene) ? box.innerClip : []))]
    ).flatMap((clip): Sighting | [] => {
      const side = clip && (["right", "left"] as const).find((each) => past(clip.reach, clip.rect, each) > UNNOTICED);
      if (!clip || !side) return [];
      const pixels = Math.round(widthOf(clip.reach) - widthOf(clip.rect));
      const element = culpritIn(scene, clip, side)?.element ?? document.body;
      return {
        element,
        text: `The page scrolls sideways by ${pixels} px, as ${called(element)} sticks out.`,
        properties: ["min-width", "width", "white-space", "grid-template-columns", "margin-left", "left"],
      };
    }),
};
