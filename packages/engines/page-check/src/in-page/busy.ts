import { areaOf, heightOf, widthOf } from "./geometry.ts";
import { isPainted } from "./layers.ts";
import { type Box, once, PICTURE_TAG, type Scene, withFrames } from "./scene.ts";
import { namesOf, styleOf } from "./tree.ts";

const SAYS_LOADING = /^\s*(loading|fetching|please wait)\b[^.!?]{0,30}(\.\.\.|…)?\s*$/i;

/** What says that the page is still loading. */
export const busySignOf = once((scene: Scene): Box | undefined => {
  const isSign = ({ element, isVisible, style, rect }: Box) =>
    isVisible &&
    areaOf(rect) > 0 &&
    ((element.ariaBusy === "true" && element.localName !== "button") ||
      (style.animationName !== "none" &&
        /spin|skeleton|loader|loading|pulse|shimmer/i.test(namesOf(element)) &&
        heightOf(rect) > 14));
  return scene.runs.find(({ node }) => SAYS_LOADING.test(node.data))?.box ?? scene.boxes.find(isSign);
});

const draws = (box: Box) =>
  box.isVisible &&
  widthOf(box.rect) > 8 &&
  heightOf(box.rect) > 8 &&
  (PICTURE_TAG.test(box.element.localName) ||
    (!!box.parent && isPainted(box) && widthOf(box.rect) < innerWidth) ||
    ["::before", "::after"].some((part) => /^".+"$/.test(styleOf(box.element, part).content)));

export const isBlank = (scene: Scene) =>
  withFrames(scene).every(({ runs, controls, boxes }) => runs.length + controls.length === 0 && !boxes.some(draws));

/** A sign of loading is all, or nearly all, that the page shows. */
export const isOnlyBusy = (scene: Scene) =>
  !!busySignOf(scene) &&
  scene.controls.length === 0 &&
  scene.runs.filter(({ node }) => !SAYS_LOADING.test(node.data)).length < 3;
