// What lies on top of what: dialogs, the veils behind them, and boxes that cover content.
import { colourOf } from "./colour.ts";
import { areaOf, holds, type Point, pointIn, type Rect, RectIndex, shareOf } from "./geometry.ts";
import { heard } from "./monitor.ts";
import { isDragged } from "./overruns.ts";
import {
  type Box,
  CONTROLS,
  isInside,
  nearest,
  once,
  PICTURE_TAG,
  SCRIPTED_SCROLLER,
  type Scene,
  shownPart,
} from "./scene.ts";
import { closest, hitAt, isWithin, namesOf, parentOf, styleOf, windowOf } from "./tree.ts";

const DIALOG = "dialog, [role=dialog], [role=alertdialog]";
const POPUP = `${DIALOG}, [role=menu], [role=listbox], [role=tooltip], [popover], [data-sonner-toaster]`;
const POPUP_NAME = /cookie|consent|gdpr|toast|snack|tooltip|popover|dropdown-menu|notyf/i;

export const isFloating = ({ position }: Box) => position === "fixed" || position === "absolute";
export const boxesByElement = once((scene: Scene) => new Map(scene.boxes.map((box) => [box.element, box])));

/** It lies over the page for a while, on purpose: a menu, a toast or a cookie banner. */
export const isPopup = (from: Box) =>
  !!nearest(from, (box) => {
    const { element } = box;
    if (element.matches(POPUP) || (isFloating(box) && POPUP_NAME.test(namesOf(element)))) return true;
    if (box.position !== "fixed") return false;
    const isAnnounced = element.matches("[role=status], [role=alert], [aria-live]");
    return isAnnounced || (element.textContent.length < 1500 && /cookie/i.test(element.textContent));
  });

/** A script moves it as the page scrolls, or a person drags it, so where it is now says little. */
export const isDrifting = (from: Box) =>
  !!nearest(
    from,
    ({ element, style }) => (heard.restyled.has(element) && style.transform !== "none") || isDragged(style),
  );

export function isOpaque({ element, style, opacity }: Box): boolean {
  const isPicture =
    /^(img|video)$/.test(element.localName) && !/\.(png|svg|gif|webp)|^data:/.test(element.getAttribute("src") ?? "");
  const alpha = opacity * (isPicture ? 1 : colourOf(style.backgroundColor)[3]);
  return alpha >= 0.85 || (alpha >= 0.4 && /blur/.test(style.backdropFilter));
}

export const isPainted = ({ element, style }: Box) =>
  PICTURE_TAG.test(element.localName) || style.backgroundImage !== "none" || colourOf(style.backgroundColor)[3] > 0;

const indexOf = once((scene: Scene) => {
  const boxes = [...scene.boxes, ...scene.faded].filter((box) => box.isVisible && areaOf(box.rect) > 0);
  return new RectIndex(boxes.map((box) => ({ box, rect: shownPart(box.rect, box.clip) })));
});

/** The boxes that share a rectangle's place with `own`, and are neither around it nor in it. */
export function strangersAt(scene: Scene, rect: Rect, own: Box): { box: Box; rect: Rect }[] {
  return indexOf(scene)
    .across(rect)
    .filter(({ box }) => box.opacity < 0.02 || (!isInside(own, box) && !isInside(box, own)));
}

/** The places in a window to which an element can be scrolled. */
export const ALIGNMENTS = ["center", "start", "end"] as const;

/** An element's own `scrollTo` may have been replaced, as React Native for web does. */
export const jumpTo = (scroller: Element, place: ScrollToOptions) =>
  Reflect.apply(Element.prototype.scrollTo, scroller, [{ ...place, behavior: "instant" }]);

/** Scrolls to an element as a person could, who cannot move what hides its overflow. Gives the way back. */
export function scrollToward(element: Element, block: ScrollLogicalPosition, inline = block): () => void {
  const places: [Element, number, number][] = [];
  for (let at: Element | undefined = element; at; at = parentOf(at) ?? windowOf(at).frameElement ?? undefined)
    places.push([at, at.scrollLeft, at.scrollTop]);
  element.scrollIntoView({ block, inline, behavior: "instant" });
  const moved = places.filter(([at, left, top]) => at.scrollLeft !== left || at.scrollTop !== top);
  for (const [at, left, top] of moved) {
    const isWindow = at === at.ownerDocument.scrollingElement;
    const hides = (axis: "overflowX" | "overflowY") =>
      [at, ...(isWindow ? [at.ownerDocument.body] : [])].some((each) => styleOf(each)[axis] === "hidden");
    if (hides("overflowX")) jumpTo(at, { left });
    if (hides("overflowY") && !isWindow && !SCRIPTED_SCROLLER.test(namesOf(at))) jumpTo(at, { top });
  }
  return () => {
    for (const [at, left, top] of moved) jumpTo(at, { left, top });
  };
}

/** Scrolls to an element for the time of a look, and back. The page's scripts see no difference. */
function whileInView<Result>(element: Element, alignment: ScrollLogicalPosition, look: () => Result): Result {
  const undo = scrollToward(element, alignment);
  try {
    return look();
  } finally {
    undo();
  }
}

/** Whether `upper` is drawn over `lower` where they meet, wherever the page is scrolled to. */
export function liesOver(upper: Box, lower: Box, rect: Rect): boolean {
  // An animation changes the style and leaves the markup alone.
  const forced = [upper, lower].map(({ element }) => element.animate({ pointerEvents: ["auto", "auto"] }, 1e6));
  const isOverAt = (block: ScrollLogicalPosition) =>
    whileInView(lower.element, block, () => {
      const now = lower.element.getBoundingClientRect();
      const [x, y] = pointIn(rect);
      const stack = (lower.element.getRootNode() as Document).elementsFromPoint(
        x + now.left - lower.rect.left,
        y + now.top - lower.rect.top,
      );
      const [above, below] = [stack.indexOf(upper.element), stack.indexOf(lower.element)];
      return above >= 0 && below > above;
    });
  try {
    return isOverAt("center") && (upper.pinned === lower.pinned || (isOverAt("start") && isOverAt("end")));
  } finally {
    for (const each of forced) each.cancel();
  }
}

const SPOTS: Point[] = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
];

/** A click on `hit` does what one on the control would. */
function standsFor(hit: HTMLElement, control: HTMLElement): boolean {
  if (isWithin(hit, control) || (closest(hit, "label") as HTMLLabelElement | undefined)?.control === control)
    return true;
  // Words that are slotted into a control are hit as their host.
  if (hit.shadowRoot?.contains(control)) return true;
  const link = closest(hit, "a[href]");
  if (link && link.getAttribute("href") === control.getAttribute("href")) return true;
  // A link that is stretched over a card is the way to press the card's words.
  if (link && !closest(control, CONTROLS) && link.offsetParent?.contains(control)) return true;
  // A styled field may lay a label, a picture or a transparent native field over itself.
  const wrapper = parentOf(control);
  const isField = control.matches("input, select, textarea") || hit.matches("input, select");
  if (!isField || !wrapper || hit === wrapper || !isWithin(hit, wrapper)) return false;
  return (
    areaOf(hit.getBoundingClientRect()) < areaOf(control.getBoundingClientRect()) * 1.5 || hit.matches("input, select")
  );
}

/** A point of the control that a click reaches as the page is scrolled now, or else what takes the click. */
export function reachNow(control: HTMLElement): { point?: Point; cover?: HTMLElement } {
  let cover: HTMLElement | undefined;
  for (const rect of control.getClientRects()) {
    for (const [across, down] of SPOTS) {
      const point = pointIn(rect, across, down);
      const hit = hitAt(control, ...point);
      if (hit && standsFor(hit, control)) return { point };
      cover ??= hit;
    }
  }
  return { cover };
}

/** What takes every click that is meant for a control, wherever the page is scrolled to. */
export function coverOf(control: HTMLElement): HTMLElement | undefined {
  let cover: HTMLElement | undefined;
  for (const block of ALIGNMENTS) {
    const reached = whileInView(control, block, () => reachNow(control));
    if (reached.point) return undefined;
    cover ??= reached.cover;
  }
  return cover;
}

/** The boxes that fill the window and lie over the page's content, the topmost first. */
export const veilsOf = once((scene: Scene): Box[] => {
  const wide = scene.boxes.filter((box) => isFloating(box) && box.isVisible && shareOf(scene.window, box.rect) > 0.9);
  const content = [...scene.controls, ...scene.runs.map(({ box, rect }) => ({ ...box, rect }))];
  const covers = (veil: Box) =>
    content
      .filter((each) => !isInside(each, veil) && holds(scene.window, pointIn(each.rect)))
      .slice(0, 30)
      .some(({ element, rect }) => isWithin(hitAt(element, ...pointIn(rect)), veil.element));
  return wide.filter(covers).reverse();
});

const PANEL_NAME = /modal|dialog|drawer|offcanvas|sheet|sidebar|sidenav|aside|popup|lightbox|cookie|consent/i;

/** The dialog or drawer that has the page to itself now. `isNew` tells what a press has just brought up. */
export function modalOf(scene: Scene, isNew: (box: Box) => boolean = () => false): Box | undefined {
  const dialogs = scene.boxes.filter(
    (box) =>
      box.isVisible &&
      (box.element.localName === "dialog" ||
        box.element.hasAttribute("role") ||
        box.element.hasAttribute("aria-modal")) &&
      !box.isDecor &&
      box.element.matches(`${DIALOG}, [aria-modal=true]`),
  );
  const declared = dialogs.findLast(
    (box) => box.element.matches(":modal") || (box.element.ariaModal === "true" && nearest(box, isFloating)),
  );
  const [veil] = declared ? [] : veilsOf(scene);
  if (!veil) return declared;
  const hasContent = (box: Box) =>
    scene.runs.some((run) => isInside(run.box, box)) || box.element.querySelector(CONTROLS);
  const isOnTop = ({ element, rect }: Box) => isWithin(hitAt(element, ...pointIn(shownIn(scene, rect))), element);
  const isBeside = ({ element }: Box) =>
    [veil.element.nextElementSibling, veil.element.previousElementSibling].includes(element) &&
    !element.matches("header, nav");
  const isPanel = (box: Box) =>
    box !== veil && isFloating(box) && (isNew(box) || isBeside(box) || PANEL_NAME.test(namesOf(box.element)));
  return (
    dialogs.findLast(isOnTop) ??
    (hasContent(veil)
      ? veil
      : scene.boxes.findLast((box) => isPanel(box) && !nearest(box.parent, isPanel) && isOnTop(box) && hasContent(box)))
  );
}

const shownIn = ({ window }: Scene, rect: Rect) => ({
  ...rect,
  top: Math.max(0, rect.top),
  bottom: Math.min(window.bottom, rect.bottom),
});
