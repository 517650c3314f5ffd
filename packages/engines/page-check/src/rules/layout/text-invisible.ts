import { cssRules } from "../../in-page/breakpoints.ts";
import { type Colour, colourOf, contrast, hex, over } from "../../in-page/colour.ts";
import { isDisabled } from "../../in-page/controls.ts";
import { areaOf } from "../../in-page/geometry.ts";
import { isPainted, strangersAt } from "../../in-page/layers.ts";
import { heard } from "../../in-page/monitor.ts";
import { shortened, wordsIn } from "../../in-page/names.ts";
import {
  type Box,
  isMoved,
  nearest,
  once,
  PICTURE_TAG,
  type Run,
  readable,
  type Scene,
  shownPart,
} from "../../in-page/scene.ts";
import { namesOf, styleOf } from "../../in-page/tree.ts";
import type { Rule, Sighting } from "../rule.ts";

/** Below this, letters cannot be made out. Poor contrast above it is for axe-core to name. */
const FAINTEST = 1.2;
const PLACEHOLDER = /load|skeleton|placeholder|spinner|textlayer|spoiler|watermark/i;

/** The colour behind a box's content. Undefined where a picture, a gradient or a filter makes it unknown. */
const backdropOf: (box: Box) => Colour | undefined = once(({ style, parent, element }: Box) => {
  if (style.backgroundImage !== "none" || style.mixBlendMode !== "normal" || /invert/.test(style.filter))
    return undefined;
  const own = colourOf(style.backgroundColor);
  if (own[3] === 1) return own;
  if (parent) return backdropOf(parent) && over(own, backdropOf(parent) as Colour);
  const root = styleOf(element.ownerDocument.documentElement);
  const canvas: Colour = root.colorScheme === "dark" ? [18, 18, 18, 1] : [255, 255, 255, 1];
  const isUnknown = root.backgroundImage !== "none" || element.ownerDocument !== document;
  return isUnknown ? undefined : over(own, over(colourOf(root.backgroundColor), canvas));
});

function isDrawnOtherwise(scene: Scene, { box, rect }: Run, isLostOn: (behind: Colour) => boolean): boolean {
  const { style } = box;
  const isOpaque = (each: Box) => colourOf(each.style.backgroundColor)[3] === 1;
  const ground = nearest(box, isOpaque);
  const hasPaintedPart = ({ element, style: own }: Box) =>
    /inset/.test(own.boxShadow) ||
    ["::before", "::after"].some((part) => {
      const { content, backgroundColor, backgroundImage, position } = styleOf(element, part);
      return (
        content !== "none" && position !== "static" && (backgroundImage !== "none" || colourOf(backgroundColor)[3] > 0)
      );
    });
  // A field of the same colour under a floating label is no help.
  const mayShowIt = (other: Box) => {
    const behind = !PICTURE_TAG.test(other.element.localName) && backdropOf(other);
    return hasPaintedPart(other) || (isPainted(other) && !(behind && isLostOn(behind)));
  };
  return (
    style.textShadow !== "none" ||
    style.webkitTextStrokeWidth !== "0px" ||
    isDisabled(box.element) ||
    !!nearest(
      box,
      (each) => each.style.backgroundClip === "text" || PLACEHOLDER.test(namesOf(each.element)),
      ground?.parent ?? scene.boxes[0],
    ) ||
    !!nearest(box, hasPaintedPart, ground?.parent) ||
    strangersAt(scene, rect, box).some(
      (other) =>
        (!ground || (other.box.first > ground.first && other.box.first <= ground.last)) && mayShowIt(other.box),
    )
  );
}

function inItsBackground(scene: Scene, run: Run): Sighting | [] {
  const { box, node, rect } = run;
  const behind = !("ownerSVGElement" in box.element) && backdropOf(box);
  if (!behind) return [];
  const ink = colourOf(box.style.webkitTextFillColor);
  const isHuge = Number.parseFloat(box.style.fontSize) > 60 && ink[3] * box.opacity < 1;
  const isLostOn = (colour: Colour) => contrast(over(ink, colour, ink[3] * box.opacity), colour) < FAINTEST;
  if (isHuge || !isLostOn(behind)) return [];
  if (areaOf(shownPart(rect, box.innerClip)) === 0 || isDrawnOtherwise(scene, run, isLostOn)) return [];
  const text = `"${shortened(node.data)}" cannot be seen: it is ${ink[3] ? hex(ink) : "transparent"} on ${hex(behind)}.`;
  return { element: box.element, text, properties: ["color", "background-color", "background"] };
}

/** The selectors that fade something in, less the state that they wait for. */
const fadeIns = once((_page: Document) =>
  cssRules().flatMap((rule) => {
    const { style, selectorText } = rule as CSSStyleRule;
    if (!selectorText || !Number(style.opacity)) return [];
    return selectorText.split(/,(?![^(]*\))/).flatMap(
      (each) =>
        each
          .trim()
          .split(/[\s>+~]+(?![^(]*\))/)
          .at(-1)
          ?.match(/^[\w-]*\.[\w-]+|^#[\w-]+/) ?? [],
    );
  }),
);

function fadedForGood(box: Box): Sighting | [] {
  const { element, style, isDecor, rect } = box;
  const words = wordsIn(element);
  const isWaiting = () =>
    isMoved(box) ||
    /[1-9]/.test(style.transitionDuration + style.animationDuration) ||
    style.pointerEvents === "none" ||
    heard.restyled.has(element) ||
    /:opacity-|fade|reveal|animat|wow|aos/i.test(`${namesOf(element)} ${element.getAttributeNames()}`);
  if (isDecor || !/\p{L}{2}/u.test(words) || areaOf(rect) < 100 || element.matches("select, option")) return [];
  const isSetHere = element.style.opacity !== "";
  if (
    isSetHere
      ? isMoved(box) || heard.restyled.has(element)
      : isWaiting() || fadeIns(document).some((each) => element.matches(each))
  )
    return [];
  return {
    element,
    text: `"${shortened(words)}" cannot be seen: its opacity is 0.`,
    fix: "Remove the opacity.",
    properties: ["opacity"],
  };
}

export const textInvisible: Rule = {
  name: "text-invisible",
  group: "layout",
  severity: "error",
  about:
    "Text has the colour of what is behind it, or takes room with an opacity of 0. Text on a picture, a fade-in and what shows on hover pass.",
  fix: "Give the text a colour that stands out, or its box the background that it was meant to have.",
  look: (scene) => [
    ...readable(scene).flatMap((run) => inItsBackground(scene, run)),
    ...scene.faded.flatMap(fadedForGood),
  ],
};
