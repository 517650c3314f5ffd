// How content can fail to fit. The layout rules and the previews' `clipped` both read these.
import { sharedPen } from "./colour.ts";
import { heightOf, past, type Rect, type Side, widthOf } from "./geometry.ts";
import { type Box, type Clip, isMoved, nearest, once, type Run } from "./scene.ts";
import { namesOf, styleOf } from "./tree.ts";

/** A page marks with this what it lays out oddly on purpose. */
export const EXEMPT = "[data-layout-ignore]";
const TOLERANCE = 2;
const AXES = [
  ["x", "right", "left"],
  ["y", "bottom", "top"],
] as const;

export interface Overrun {
  side: Side;
  pixels: number;
}

export interface Cut extends Overrun {
  clip: Clip;
  /** Scrolling brings the rest into view. */
  scrolls: boolean;
  /** Nothing of it shows. */
  isWhole: boolean;
}

/** A line's box is taller than its letters. */
const slackOf = (rect: Rect, axis: string) =>
  axis === "y" ? Math.max(TOLERANCE, Math.min(heightOf(rect), 48) / 4) : TOLERANCE;

/** On each axis, the first box around a rectangle that it passes. */
export function cutsOf(rect: Rect, from: Clip, line = rect): Cut[] {
  const cuts: Cut[] = [];
  for (const [axis, ...sides] of AXES) {
    const slack = slackOf(line, axis);
    let isInScroller = false;
    for (let clip: Clip | undefined = from; clip; clip = clip.outer) {
      if (clip[axis] === "visible") continue;
      const { reach, rect: shown } = clip;
      const lost = sides.find((each) => past(rect, reach, each) > slack);
      const side = lost ?? sides.find((each) => past(rect, shown, each) > slack);
      if (side && (lost || !isInScroller)) {
        const pixels = past(rect, lost ? reach : shown, side);
        const isWhole = pixels >= (axis === "x" ? widthOf(rect) : heightOf(rect)) - slack;
        cuts.push({ clip, side, pixels: Math.round(pixels), scrolls: !lost, isWhole });
      }
      // A box that could scroll and has no need to may itself be cut by one further out.
      const canScroll = sides.some((each) => past(reach, shown, each) > 1);
      if (side || canScroll) break;
      isInScroller ||= clip[axis] === "scroll";
    }
  }
  return cuts;
}

const isDrawn = once(
  ({ style, parent }: Box) =>
    !!parent &&
    !/^(inline|contents)$/.test(style.display) &&
    (style.borderRightWidth !== "0px" || style.backgroundColor !== "rgba(0, 0, 0, 0)"),
);

/** The box with a border or a background that a rectangle sticks out of. A badge or a menu is placed outside on purpose. */
export function spillOf(rect: Rect, from: Box | undefined): (Overrun & { box: Box }) | undefined {
  for (let box = from; box && box.innerClip === box.clip; box = box.parent) {
    const limit = box.rect;
    for (const [axis, ...sides] of AXES) {
      const side = sides.find((each) => past(rect, limit, each) > slackOf(rect, axis));
      if (side && isDrawn(box)) return { box, side, pixels: Math.round(past(rect, limit, side)) };
    }
    if (box.position === "absolute" || box.position === "fixed") break;
  }
  return undefined;
}

function metricsOf(text: string, style: CSSStyleDeclaration): TextMetrics {
  const pen = sharedPen();
  pen.font = [style.fontStyle, style.fontWeight, style.fontSize, style.fontFamily].join(" ");
  pen.letterSpacing = style.letterSpacing === "normal" ? "0px" : style.letterSpacing;
  return pen.measureText(style.textTransform === "uppercase" ? text.toUpperCase() : text);
}
const measure = (text: string, style: CSSStyleDeclaration) => metricsOf(text, style).width;

/** How far a cut can reach into a text's box and leave its letters legible. From below, that is to their baseline. */
export function marginOf(style: CSSStyleDeclaration, side: Side): number {
  const usual = Number.parseFloat(style.fontSize) * 0.4;
  return Math.max(3, side === "bottom" ? Math.min(usual, metricsOf("x", style).fontBoundingBoxDescent + 1) : usual);
}

const hasEllipsis = (style: CSSStyleDeclaration) => style.textOverflow === "ellipsis" && style.overflowX !== "visible";

/** What an ellipsis hides. Text that CSS generates has no range, and is measured apart. */
export function ellipsisOf(box: Box): { text: string; pixels: number; share: number } | undefined {
  const { element, style } = box;
  if (box.innerClip !== box.clip && hasEllipsis(style)) {
    const pixels = element.scrollWidth - element.clientWidth;
    const text = element.textContent.trim();
    if (pixels > 0 && text) return { text, pixels, share: pixels / element.scrollWidth };
  }
  for (const part of /-|^(a|button)$/.test(element.localName) ? ["::before", "::after"] : []) {
    const own = styleOf(element, part);
    const text = /^"(.+)"$/.exec(own.content)?.[1];
    if (!text || !hasEllipsis(own) || !/pre$|nowrap/.test(own.whiteSpace)) continue;
    const pixels = measure(text, own) - Number.parseFloat(own.width);
    if (pixels > 0.5) return { text, pixels: Math.ceil(pixels), share: pixels / measure(text, own) };
  }
  return undefined;
}

const SHORT_WORD = /(?<!\S)[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d$€£%.,]{2,12}(?!\S)/gu;

/** A word of up to 12 letters that is broken over two lines. */
export function brokenWordOf({ node, box, lines, rect }: Run): { word: string; pixels: number } | undefined {
  const { style } = box;
  const mayBreak = lines.length > 1 && (style.overflowWrap !== "normal" || style.wordBreak !== "normal");
  if (!mayBreak || style.hyphens === "auto") return undefined;
  if (style.wordBreak !== "break-all" && widthOf(rect) > Number.parseFloat(style.fontSize) * 12) return undefined;
  const range = node.ownerDocument.createRange();
  for (const { 0: word, index } of node.data.slice(0, 200).matchAll(SHORT_WORD)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    if (range.getClientRects().length > 1)
      return { word, pixels: Math.max(1, Math.round(measure(word, style) - widthOf(rect))) };
  }
  return undefined;
}

export const isDragged = ({ cursor }: CSSStyleDeclaration) => /^(grab|grabbing|move|all-scroll)$/.test(cursor);

const SLIDES = /carousel|swiper|slick|slider|slides|splide|glide|embla|marquee|ticker|owl-|flickity|leaflet|map\b/i;
const EXPANDER = /\b(read|show|see|view) (more|all)|expand/i;

/** Whether a page cuts this on purpose: an ellipsis, a line clamp, a fade, a carousel, or a fold with a way to open it. */
export function isCutOnPurpose(inner: Box, { clip, side, isWhole }: Cut): boolean {
  const outer = clip.box;
  const isSideways = side === "left" || side === "right";
  const moves = (box: Box) =>
    box.style.animationIterationCount.includes("infinite") && box.style.animationName !== "none";
  if (nearest(inner, (box) => moves(box) || isDragged(box.style), outer?.parent)) return true;
  if (!outer) return false;
  const { style, element } = outer;
  if ((isSideways && hasEllipsis(style)) || style.webkitLineClamp !== "none" || style.maskImage !== "none") return true;
  const isSlides = (box: Box) =>
    SLIDES.test(namesOf(box.element)) || /carousel|slide/i.test(box.element.getAttribute("aria-roledescription") ?? "");
  if (nearest(inner, isSlides, outer.parent?.parent)) return true;
  // What was moved out of sight waits for its turn: a slide, or a caption that comes on hover.
  const isTrack = (box: Box) => isMoved(box) || /transform|translate|^all/.test(transitionOf(box));
  if (nearest(inner, isWhole ? isTrack : (box) => isTrack(box) && box.element.children.length > 2, outer)) return true;
  if (isSideways) return isWhole && (isRail(outer) || isStrip(inner, outer));
  const around = element.parentElement;
  const hasExpander = [...(around?.querySelectorAll("button, a, summary, label") ?? [])]
    .slice(0, 40)
    .some(
      (each) => EXPANDER.test(each.textContent) || (each.ariaExpanded === "false" && each.parentElement === around),
    );
  return hasExpander || /height/.test(transitionOf(outer));
}

const transitionOf = ({ style }: Box) => (/[1-9]/.test(style.transitionDuration) ? style.transitionProperty : "");

/** A sidebar that is folded to its icons. */
const isRail = (outer: Box) =>
  widthOf(outer.rect) <= 96 && !!nearest(outer, ({ element }) => /aside|nav|side|rail|menu/i.test(namesOf(element)));

/** A row of panels, each as wide as the box that shows one of them. */
const isStrip = (inner: Box, outer: Box) =>
  !!nearest(
    inner,
    ({ rect, element }) =>
      Math.abs(widthOf(rect) - outer.element.clientWidth) < 2 &&
      !!element.previousElementSibling &&
      rect.left >= outer.rect.right - 2,
    outer,
  );
