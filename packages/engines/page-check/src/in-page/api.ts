// What the driver can ask of the page. Arguments and results are plain data.
import type { Remark } from "../rules/rule.ts";
import { breakpoints } from "./breakpoints.ts";
import { busySignOf, isBlank, isOnlyBusy } from "./busy.ts";
import { clipped } from "./clipped.ts";
import {
  afterPress,
  aim,
  beforePress,
  controlsIn,
  dialogOf,
  isDisabled,
  isOpen,
  locate,
  openOptions,
  type Target,
} from "./controls.ts";
import { OVERLAYS } from "./dev-tools.ts";
import {
  empty,
  type FieldElement,
  type FieldRules,
  fieldsIn,
  fill,
  formSentBy,
  isRequired,
  setValue,
} from "./fields.ts";
import { boxesByElement, coverOf, isPopup, jumpTo, modalOf, scrollToward } from "./layers.ts";
import { findingsOf, isAsked, isIgnored, look, type Scope } from "./look.ts";
import { drawMarks, placeOf } from "./marks.ts";
import { calm, forget, heard, nextFrame, stirs, timersDue } from "./monitor.ts";
import { called, elementAt, elementOf, keyOf, selectorOf, shortened, wordsIn } from "./names.ts";
import { originOf } from "./origin.ts";
import { CONTROLS, readScene, withFrames } from "./scene.ts";
import { allBelow, closest, isWithin } from "./tree.ts";

const MOST_SCREENS = 30;

/** Scrolls to the end and back, as a person would, so that what loads or fades in on the way is there. */
async function scrollThrough(): Promise<void> {
  const inner = readScene().boxes.filter((box) => box.innerClip.box === box && box.innerClip.y === "scroll");
  const scrollers = [
    document.scrollingElement,
    ...inner.map(({ element }) => element).filter((each) => each.clientHeight > 300),
  ];
  for (const scroller of scrollers.slice(0, 4)) {
    if (!scroller || scroller.scrollHeight <= scroller.clientHeight + 50) continue;
    const [start, end] = [scroller.scrollTop, scroller.scrollHeight];
    const step = Math.max(scroller.clientHeight, end / MOST_SCREENS);
    for (let top = step; top < end; top += step) {
      jumpTo(scroller, { top });
      await nextFrame();
    }
    jumpTo(scroller, { top: start });
  }
}

/** How the page is as a whole. */
function glance() {
  const scene = readScene();
  const modal = modalOf(scene);
  const texts = withFrames(scene).flatMap(({ runs }) =>
    runs.slice(0, 3000).map(({ node }) => shortened(node.data, 80)),
  );
  const headings = scene.boxes.filter(({ element, isVisible }) => isVisible && /^h[12]$/.test(element.localName));
  return {
    url: location.href,
    texts,
    titles: [document.title, ...headings.slice(0, 3).map(({ element }) => wordsIn(element))],
    isBlank: isBlank(scene),
    isBusy: !!busySignOf(scene),
    isOnlyBusy: isOnlyBusy(scene),
    asksPassword: scene.controls.some(({ element }) => element.matches("input[type=password]")),
    modal: modal && dialogOf(modal),
    awaited: [...heard.awaited],
  };
}

function controls(scope: Scope, opened?: number) {
  const root = opened === undefined ? undefined : elementOf(opened);
  return controlsIn(
    readScene(),
    ({ element }) => isAsked(element, scope) && !isIgnored(element, scope) && (!root || isWithin(element, root)),
  );
}

/** Every link of the page, those in closed menus too. */
function links(scope: Scope) {
  const found = new Map<string, HTMLElement>();
  for (const link of allBelow(document) as HTMLAnchorElement[]) {
    if (
      link.localName !== "a" ||
      link.origin !== location.origin ||
      link.matches("[download], [data-method], [data-turbo-method]")
    )
      continue;
    const href = link.href.replace(/#(?!!?\/).*/, "");
    if (!found.get(href)?.checkVisibility() && isAsked(link, scope) && !isIgnored(link, scope)) found.set(href, link);
  }
  return [...found].map(([href, link]) => ({
    href,
    called: called(link),
    selector: selectorOf(link),
    isShown: link.checkVisibility(),
  }));
}

/** Fills the form that a control sends, but for its nth required field, which the browser may guard itself. */
async function fillForm(target: Target, leaveOut?: number) {
  const control = locate(target);
  const form = control && formSentBy(control);
  const fields = form ? fieldsIn(form) : [];
  const required = fields.filter((each) => isRequired(each) && each.type !== "radio");
  for (const field of fields) if (isRequired(field) || !/checkbox|radio|file/.test(field.type)) await fill(field);
  const left = required[leaveOut ?? -1];
  if (left) empty(left);
  const isChecked =
    !!left?.required && left.form?.noValidate === false && !!control?.matches("[type=submit], button:not([type])");
  return { required: required.length, isGuarded: isChecked };
}

let scrollBack: (() => void) | undefined;
const fieldAt = (target: Target) => locate(target) as FieldElement | undefined;

export const api = {
  afterPress,
  aim,
  breakpoints,
  calm,
  clipped: () => clipped(),
  controls,
  drawMarks,
  elementAt,
  elementOf,
  fillForm,
  forget,
  glance,
  isOpen,
  keyOf,
  links,
  look,
  openOptions,
  placeOf,
  scrollThrough,
  selectorOf,
  stirs,
  timersDue,
  count: () => allBelow(document).length,
  /** How many elements match. Null for what is no selector. */
  matches(selector: string) {
    try {
      return allBelow(document).filter((each) => each.matches(selector)).length;
    } catch {
      return null;
    }
  },
  /** Findings for the elements that axe-core names. A field is best known by the words before it. */
  adopt(rule: string, selectors: string[], remark: Remark, scope: Scope) {
    const sightings = selectors.flatMap((selector) => {
      const element = elementAt(selector);
      const before = element?.previousElementSibling?.localName === "br" ? element.previousElementSibling : element;
      const near = element?.matches("input, select, textarea") && before?.previousElementSibling;
      const hint = near && wordsIn(near) ? ` beside "${shortened(wordsIn(near))}"` : "";
      return element && !closest(element, OVERLAYS)
        ? { ...remark, element, text: remark.text.replace("{}", () => called(element) + hint) }
        : [];
    });
    return findingsOf(rule, sightings, scope);
  },
  async lookAfterResize(...asked: Parameters<typeof look>) {
    await calm(200, 0);
    return look(...asked);
  },
  async beforePress(target: Target) {
    await calm(100, 0);
    beforePress(target);
  },
  /** Empties a field and gives it the focus. False if it is not typed in. */
  startTyping(target: Target) {
    const field = fieldAt(target);
    if (!field?.matches(":read-write") || /date|time|month|week/.test(field.type)) return false;
    empty(field);
    field.focus();
    return true;
  },
  fieldValue: (target: Target) => fieldAt(target)?.value ?? fieldAt(target)?.textContent,
  // biome-ignore lint/performance/useDomNodeTextContent: a custom select shows its choice, and hides its other options
  shownWords: (target: Target) => locate(target)?.innerText.trim(),
  selectorAt: (target: Target) => selectorOf(locate(target) ?? document.body),
  placesOf: (keys: number[]) => keys.map((key) => placeOf({ key })),
  holds: (outer: string, inner: string) =>
    !!elementAt(outer) && isWithin(elementAt(inner), elementAt(outer) as Element),
  changeCount: () => heard.changes,
  hrefAt: (selector: string) =>
    (elementAt(selector) as HTMLAnchorElement | undefined)?.href?.replace(/#(?!!?\/).*/, ""),
  isControlAt: (x: number, y: number) => !!document.elementFromPoint(x, y)?.closest(CONTROLS),
  origin: (selector: string) => originOf(elementAt(selector)),
  /** Scrolls to an element. With none, it scrolls back. */
  reveal(target?: Target) {
    const element = target && locate(target);
    if (!target) scrollBack?.();
    scrollBack = element && scrollToward(element, "center", "nearest");
  },
  /** Why a control cannot be pressed. */
  obstacle(target: Target) {
    const element = locate(target);
    if (!element?.checkVisibility()) return { is: "gone" as const };
    if (isDisabled(element)) return { is: "disabled" as const };
    const cover = coverOf(element);
    const box = cover && boxesByElement(readScene()).get(cover);
    return { is: "covered" as const, by: cover && selectorOf(cover), isPassing: !!box && isPopup(box) };
  },
  fill: async (target: Target, rules: FieldRules) => !!fieldAt(target) && fill(fieldAt(target) as FieldElement, rules),
  setValue(target: Target, value: string) {
    const field = fieldAt(target);
    if (field && value) setValue(field, value);
    else if (field) empty(field);
    return field?.value;
  },
};

export type Api = typeof api;
