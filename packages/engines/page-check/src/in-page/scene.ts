import { OVERLAYS } from "./dev-tools.ts";
import { heightOf, intersection, plainRect, type Rect, widthOf } from "./geometry.ts";
import { childrenOf, frameDocument, isElement, namesOf } from "./tree.ts";

type Overflow = "visible" | "hidden" | "scroll";

/** A box that cuts or scrolls what it holds. The outermost is the window, which has no `box`. */
export interface Clip {
  box?: Box;
  /** What shows of its content now. */
  rect: Rect;
  /** What scrolling can bring into view. */
  reach: Rect;
  x: Overflow;
  y: Overflow;
  outer?: Clip;
}

export interface Box {
  element: HTMLElement;
  style: CSSStyleDeclaration;
  rect: Rect;
  position: string;
  parent?: Box;
  /** The innermost clip that applies to it, and to what it holds. */
  clip: Clip;
  innerClip: Clip;
  /** The nearest box, itself included, that stays while the page scrolls. */
  pinned?: Box;
  /** With that of its ancestors. */
  opacity: number;
  isVisible: boolean;
  /** The page says that it is no content: `aria-hidden` or `inert`. */
  isDecor: boolean;
  /** Its place in `boxes`, and that of the last box inside it. */
  first: number;
  last: number;
}

/** The words of one text node. */
export interface Run {
  node: Text;
  box: Box;
  rect: Rect;
  lines: Rect[];
}

/** One document, measured once, for every rule to read. What is put away on purpose is not in it. */
export interface Scene {
  document: Document;
  window: Rect;
  boxes: Box[];
  runs: Run[];
  controls: Box[];
  /** Elements that take room and are wholly transparent. Nothing inside them is measured. */
  faded: Box[];
  /** Controls that are themselves placed off the page. */
  astray: Box[];
  frames: Scene[];
}

export const CONTROLS =
  "a[href], button, input:not([type=hidden]), select, textarea, summary, [role=button], [role=link], [role=tab], [role=checkbox], [role=switch], [role=radio], [role=combobox], [role^=menuitem], [role=option]";
const CONTROL_TAG = /^(a|button|input|select|textarea|summary)$/;
export const PICTURE_TAG = /^(img|svg|canvas|video|iframe|object|embed|picture)$/;
/** Scroll bars that a script draws hide the overflow, and scroll it themselves. */
export const SCRIPTED_SCROLLER = /\bps\b(?!-\d)|scroll(?!-|bar-)/i;
const LEAF_TAG = /^(input|textarea|select|img|canvas|video|iframe|object|progress|defs|symbol|style|script|title)$/;
export const isInside = (inner: Box, outer: Box) => inner.first >= outer.first && inner.first <= outer.last;
export const isMoved = ({ position, style }: Box) =>
  position === "absolute" || position === "fixed" || style.transform !== "none" || style.translate !== "none";

export function nearest(from: Box | undefined, test: (box: Box) => unknown, until?: Box): Box | undefined {
  for (let at = from; at && at !== until; at = at.parent) if (test(at)) return at;
  return undefined;
}

/** Keeps what is worked out from a scene or a box, as several rules ask for it. */
export function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as Value;
}

const overflowOf = (css: string): Overflow =>
  css === "visible" ? css : css === "hidden" || css === "clip" ? "hidden" : "scroll";

function clipOf(scroller: Element, rect: Rect, x: Overflow, y: Overflow, isRightToLeft: boolean): Clip {
  const reach = { ...rect };
  if (x === "scroll") {
    const spare = Math.max(0, scroller.scrollWidth - scroller.clientWidth);
    reach.left -= scroller.scrollLeft + (isRightToLeft ? spare : 0);
    reach.right += (isRightToLeft ? 0 : spare) - scroller.scrollLeft;
  }
  if (y === "scroll") {
    reach.top -= scroller.scrollTop;
    reach.bottom += Math.max(0, scroller.scrollHeight - scroller.clientHeight) - scroller.scrollTop;
  }
  return { rect, reach, x, y };
}

function ownClip(box: Box, overflowX: string, overflowY: string): Clip {
  const { element, style, rect } = box;
  const isScripted = element.scrollTop > 0 || SCRIPTED_SCROLLER.test(namesOf(element));
  const [x, y] = [overflowOf(overflowX), isScripted && overflowY === "hidden" ? "scroll" : overflowOf(overflowY)];
  const isReversed = style.direction === "rtl" || style.flexDirection === "row-reverse";
  const clip = { ...clipOf(element, rect, x, y, isReversed), box, outer: box.clip };
  if (y === "scroll" && style.flexDirection === "column-reverse") clip.reach.top -= element.scrollHeight;
  return clip;
}

/** Text for screen readers, and what is folded away. */
function isTucked({ rect, style, position, element }: Box, overflowX: string, overflowY: string): boolean {
  if (position === "absolute" || position === "fixed") {
    if (/^rect\([01]px,? [01]px/.test(style.clip) || /inset\((50|100)%|circle\(0/.test(style.clipPath)) return true;
  }
  if (overflowX !== "visible" && widthOf(rect) <= 2) return true;
  if (overflowY === "visible" || heightOf(rect) > 48) return false;
  // A folded panel may keep its padding.
  const padding = Number.parseFloat(style.paddingTop) + Number.parseFloat(style.paddingBottom);
  return heightOf(rect) <= 2 || (element.clientHeight <= padding && element.clientHeight > 0);
}

/** A drawer, a skip link or a slide that waits beside the window. */
function isOffCanvas(box: Box, page: Clip, window: Rect): boolean {
  const { rect, position } = box;
  const isBefore = rect.right <= page.reach.left + 1 || rect.bottom <= page.reach.top + 1;
  if (widthOf(rect) === 0 || heightOf(rect) === 0) return false;
  if (position === "fixed") return isBefore || rect.left >= window.right - 1 || rect.top >= window.bottom - 1;
  if (isBefore) return isMoved(box) || (box.clip === page && Number.parseFloat(box.style.marginLeft) < 0);
  return rect.left >= window.right - 1 && (page.x === "hidden" || !!box.pinned) && isMoved(box);
}

export function readScene(owner: Document = document): Scene {
  const view = owner.defaultView ?? window;
  const root = owner.documentElement;
  const scroller = owner.scrollingElement ?? root;
  const area = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight };
  const scene: Scene = {
    document: owner,
    window: area,
    boxes: [],
    runs: [],
    controls: [],
    faded: [],
    astray: [],
    frames: [],
  };
  if (!owner.body) return scene;
  const rootStyle = view.getComputedStyle(root);
  // The window takes the body's overflow, unless the root has its own.
  const giver = rootStyle.overflowX === "visible" && rootStyle.overflowY === "visible" ? owner.body : root;
  const { overflowX: windowX, overflowY: windowY, direction } = view.getComputedStyle(giver);
  const ofWindow = (css: string) => (overflowOf(css) === "hidden" ? "hidden" : "scroll");
  const page = clipOf(scroller, area, ofWindow(windowX), ofWindow(windowY), direction === "rtl");
  if (page.y === "hidden") page.reach.top -= scroller.scrollTop;
  const screen = clipOf(scroller, area, "hidden", "hidden", false);
  const range = owner.createRange();

  function addRun(node: Text, box: Box): void {
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0).map(plainRect);
    const [only] = lines;
    if (only) scene.runs.push({ node, box, lines, rect: lines[1] ? plainRect(range.getBoundingClientRect()) : only });
  }

  function visit(element: HTMLElement, parent: Box | undefined, forAbsolute: Clip, forFixed: Clip): void {
    const style = view.getComputedStyle(element);
    const { display } = style;
    if (display === "none" || ((parent?.first ?? 0) < 8 && element.matches(OVERLAYS))) return;
    const { position, overflowX, overflowY } = style;
    const isOut = position === "absolute" || position === "fixed";
    const isOnTop = isOut && element.matches(":modal, :popover-open");
    const outer = position === "fixed" ? (isOnTop ? screen : forFixed) : isOnTop ? page : forAbsolute;
    const clip = isOut ? outer : (parent?.innerClip ?? page);
    const box: Box = {
      element,
      style,
      position,
      parent,
      clip,
      innerClip: clip,
      rect: plainRect(element.getBoundingClientRect()),
      pinned: parent?.pinned,
      opacity: (parent?.opacity ?? 1) * Number(style.opacity),
      isVisible: style.visibility === "visible",
      isDecor: !!parent?.isDecor || element.getAttribute("aria-hidden") === "true" || element.hasAttribute("inert"),
      first: scene.boxes.length,
      last: scene.boxes.length,
    };
    if (position === "fixed" || position === "sticky") box.pinned = box;
    const tag = element.localName;
    const isControl = (CONTROL_TAG.test(tag) || element.hasAttribute("role")) && element.matches(CONTROLS);
    const clips =
      (overflowX !== "visible" || overflowY !== "visible") &&
      element !== giver &&
      display !== "contents" &&
      (display !== "inline" || tag === "svg");
    if (parent && isTucked(box, clips ? overflowX : "visible", clips ? overflowY : "visible")) return;
    if (isOut && element.matches(OVERLAYS)) return;
    if (isOffCanvas(box, page, area)) return void (isControl && box.isVisible && scene.astray.push(box));
    if (box.opacity < 0.02) {
      if (box.isVisible) scene.faded.push(box);
      return;
    }
    scene.boxes.push(box);
    if (isControl && box.isVisible && widthOf(box.rect) > 1 && heightOf(box.rect) > 1) scene.controls.push(box);
    const inner = box.isVisible && frameDocument(element);
    if (inner) scene.frames.push(readScene(inner));
    if (LEAF_TAG.test(tag) || (tag === "svg" && !element.querySelector("text, foreignObject"))) return;
    if (style.contentVisibility === "hidden") return;
    if (clips) box.innerClip = ownClip(box, overflowX, overflowY);
    const holdsFixed = element.firstElementChild !== null && (style.transform !== "none" || style.translate !== "none");
    const absolute = position !== "static" || holdsFixed ? box.innerClip : forAbsolute;
    for (const child of childrenOf(element)) {
      if (isElement(child)) visit(child, box, absolute, holdsFixed ? box.innerClip : forFixed);
      else if (child.nodeType === 3 && box.isVisible && /\S/.test((child as Text).data)) addRun(child as Text, box);
    }
    box.last = scene.boxes.length - 1;
  }

  visit(owner.body, undefined, page, screen);
  return scene;
}

export const withFrames = (scene: Scene): Scene[] => [scene, ...scene.frames.flatMap(withFrames)];

/** What shows of a rectangle through the boxes around it, wherever the window is scrolled to. */
export function shownPart(rect: Rect, from: Clip): Rect {
  let part = rect;
  for (let clip: Clip | undefined = from; clip?.box; clip = clip.outer) {
    const cut = intersection(part, clip.rect);
    part = {
      ...(clip.x === "visible" ? part : cut),
      ...(clip.y === "visible" ? { top: part.top, bottom: part.bottom } : { top: cut.top, bottom: cut.bottom }),
    };
  }
  return part;
}

/** A ligature of an icon font, or a lone sign, is a picture. */
export const isWords = ({ node, box }: Run) =>
  /[\p{L}\p{N}]/u.test(node.data) &&
  !/icon|symbols|awesome/i.test(box.style.fontFamily.split(",")[0] ?? "") &&
  !/material-(icons|symbols)/.test(namesOf(box.element));

/** The runs that a person is meant to read. */
export const readable = once((scene: Scene) => scene.runs.filter((run) => !run.box.isDecor && isWords(run)));
