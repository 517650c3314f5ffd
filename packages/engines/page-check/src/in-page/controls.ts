// The controls of a page: which there are, where to press them, and what a press has done.
import { busySignOf, isBlank } from "./busy.ts";
import { fieldsIn, formSentBy, isEmpty, isRequired } from "./fields.ts";
import { areaOf, type Point, shareOf } from "./geometry.ts";
import { ALIGNMENTS, isFloating, isPopup, modalOf, reachNow, scrollToward } from "./layers.ts";
import { forget, heard, nextFrame, watch } from "./monitor.ts";
import { called, elementAt, elementOf, keyOf, kindOf, nameOf, selectorOf, shortened, wordsIn } from "./names.ts";
import { type Box, CONTROLS, isInside, nearest, readScene, type Scene, shownPart, withFrames } from "./scene.ts";
import { closest, frameOffset, isWithin } from "./tree.ts";

export interface Control {
  name: string;
  /** Its name in quotes, or else its tag. */
  called: string;
  selector: string;
  /** Controls that one piece of code made have the same. */
  kind: string;
  /** Of a link to another page. */
  href?: string;
  /** It is the tab, page or option that is chosen now, so a press need do nothing. */
  isChosen: boolean;
  isFocusable: boolean;
  /** Only its pointer says that it can be pressed. */
  isGuess: boolean;
  sendsForm: boolean;
}

const TYPED =
  "textarea, select, input:not([type=submit], [type=button], [type=reset], [type=image], [type=checkbox], [type=radio])";
const CHOSEN =
  "[aria-selected=true], [aria-current]:not([aria-current=false]), [aria-pressed=true], [aria-checked=true], :checked, [data-state=active], [data-state=on], [data-active=true], .active, .selected, .current, .is-active, .active > *";
/** Arrow keys move within these, so their parts need no tab stop. */
const COMPOSITE =
  "[role=tablist], [role=menu], [role=menubar], [role=listbox], [role=radiogroup], [role=grid], [role=tree], [role=toolbar], [role=group]";

export const isDisabled = (element: Element) =>
  !!closest(
    element,
    ":disabled, [aria-disabled=true], [disabled], .disabled, [data-disabled]:not([data-disabled=false])",
  );

/** The address that a link leads to, unless that is this very page. A `#/` address is a page of a hash router. */
function destinationOf(element: Element): string | undefined {
  const { href } = element as HTMLAnchorElement;
  if (element.localName !== "a" || typeof href !== "string" || !href || /^javascript:/i.test(href)) return undefined;
  const [here] = element.ownerDocument.URL.split("#");
  const [page, hash = ""] = href.split("#");
  return page !== here || !element.getAttribute("href")?.includes("#") || /^!?\//.test(hash) ? href : undefined;
}

/** Boxes that take clicks through a script alone. */
const scripted = (scene: Scene) =>
  scene.boxes.filter(
    ({ element, style, parent, isVisible, rect }) =>
      isVisible &&
      areaOf(rect) > 60 &&
      (element.hasAttribute("onclick") || (style.cursor === "pointer" && parent?.style.cursor !== "pointer")) &&
      !closest(
        element,
        "a[href], button, label, summary, input, select, svg *, [role]:not([role=main], [role=dialog])",
      ) &&
      !element.querySelector("a[href], button, input, select, [tabindex]"),
  );

function describe(element: HTMLElement, isGuess: boolean): Control {
  const name = nameOf(element);
  const icon = name ? "" : (element.querySelector("svg, i, img")?.getAttribute("class") ?? "");
  const isPlaceholder = element.getAttribute("href") === "#" && element.attributes.length <= 2;
  return {
    name,
    called: called(element),
    selector: selectorOf(element),
    kind: `${isPlaceholder ? "#" : name.replace(/\d+/g, "0")}${icon} ${kindOf(element)}`,
    href: destinationOf(element),
    isChosen:
      element.matches(CHOSEN) ||
      (!!location.hash && (element as HTMLAnchorElement).hash === location.hash) ||
      !!element.querySelector(":checked"),
    isFocusable:
      element.tabIndex >= 0 && (element.localName !== "a" || element.matches("[href], [tabindex]"))
        ? true
        : !!closest(element, COMPOSITE),
    isGuess: isGuess && !element.hasAttribute("onclick"),
    sendsForm: !!formSentBy(element),
  };
}

const FEW = 6;

/** Of more than a few of one kind, the first and the last: the rows of a list stand for each other. */
export function controlsIn(scene: Scene, isWanted: (box: Box) => boolean): { controls: Control[]; alike: number } {
  const all = withFrames(scene).flatMap((each) => {
    const real = new Set(each.controls.filter(({ element }) => !element.matches(TYPED)));
    return [...real, ...scripted(each)]
      .sort((a, b) => a.first - b.first)
      .map((box) => ({ box, isGuess: !real.has(box) }));
  });
  const byKind = new Map<string, typeof all>();
  for (const each of all) {
    const { element, isDecor, rect, clip } = each.box;
    const isCutAway = areaOf(shownPart(rect, clip)) === 0 && clip.x !== "scroll" && clip.y !== "scroll";
    if (isDecor || isCutAway || !isWanted(each.box) || isDisabled(element)) continue;
    const href = destinationOf(element);
    const isInRow = !href && closest(element, "tbody > tr, [role=row]");
    const kind = `${(href ?? (isInRow && !element.textContent.trim() ? "" : nameOf(element))).replace(/\d+/g, "0")} ${href ? "" : kindOf(element)}`;
    byKind.get(kind)?.push(each) ?? byKind.set(kind, [each]);
  }
  const chosen = new Set(
    [...byKind.values()].flatMap((alike) => (alike.length > FEW ? [alike[0], alike.at(-1)] : alike)),
  );
  return {
    controls: all.filter((each) => chosen.has(each)).map(({ box, isGuess }) => describe(box.element, isGuess)),
    alike: all.length - chosen.size,
  };
}

/** An element by its key, its selector or both with its name, as a page may be drawn anew. */
export interface Target {
  key?: number;
  selector?: string;
  name?: string;
}

export function locate({ key, selector, name }: Target): HTMLElement | undefined {
  const found = key === undefined ? elementAt(selector ?? ":not(*)") : elementOf(key);
  if (found?.isConnected && (!name || nameOf(found) === name)) return found;
  const named = name ? withFrames(readScene()).flatMap(({ controls }) => controls) : [];
  return named.find(({ element }) => nameOf(element) === name)?.element ?? (found?.isConnected ? found : undefined);
}

/** Scrolls to a control, and gives the point of the top window at which a click reaches it. */
export async function aim(target: Target): Promise<Point | undefined> {
  const element = locate(target);
  if (!element || isDisabled(element)) return undefined;
  const isFramed = element.ownerDocument !== document;
  let { point } = isFramed ? { point: undefined } : reachNow(element);
  for (const block of ALIGNMENTS) {
    if (point) break;
    scrollToward(element, block, block === "center" ? "nearest" : block);
    await nextFrame();
    ({ point } = reachNow(element));
  }
  // A new window would hide where a link leads.
  closest(element, "a[target]")?.removeAttribute("target");
  const [x, y] = frameOffset(element);
  return point && [point[0] + x, point[1] + y];
}

interface Before {
  shown: Set<Element>;
  texts: Set<string>;
  control?: HTMLElement;
  emptyRequired: HTMLElement[];
  /** Their names, taken while they are still in the page. */
  named: { called: string; selector: string }[];
  isSubmit: boolean;
  values: string;
  scroll: string;
}
let before: Before = {
  shown: new Set(),
  texts: new Set(),
  emptyRequired: [],
  named: [],
  isSubmit: false,
  values: "",
  scroll: "",
};

const textsIn = (scene: Scene) => withFrames(scene).flatMap(({ runs }) => runs.map(({ node }) => shortened(node.data)));
const valuesIn = (scene: Scene) =>
  scene.controls.map(({ element }) => (element as HTMLInputElement).value ?? "").join();
const scrollOf = ({ boxes }: Scene) =>
  boxes
    .flatMap((box) => (box.innerClip === box.clip ? [] : box.innerClip.reach.top + box.innerClip.reach.left))
    .join() + scrollY;

/** Notes how the page is, just ahead of a press. */
export function beforePress(target: Target): void {
  const scene = readScene();
  const control = locate(target);
  const form = control && formSentBy(control);
  const emptyRequired = form
    ? fieldsIn(form).filter((each) => isRequired(each) && isEmpty(each) && each.type !== "radio")
    : [];
  for (const each of withFrames(scene)) watch(each.document);
  before = {
    shown: new Set(scene.boxes.flatMap(({ element, isVisible }) => (isVisible ? element : []))),
    texts: new Set(textsIn(scene)),
    control,
    emptyRequired,
    named: emptyRequired.map((each) => ({ called: called(each), selector: selectorOf(each) })),
    isSubmit: !!form,
    values: valuesIn(scene),
    scroll: scrollOf(scene),
  };
  forget();
}

/** What a press has brought up. */
export interface Opened {
  key: number;
  called: string;
  selector: string;
  as: "modal" | "popup" | "content";
  /** It is all that is to be judged, as it may lie over the page on purpose. */
  isApart: boolean;
  /** The same when another press brings up the same thing. */
  print: string;
  /** It is a line or two, such as a message. */
  isSmall: boolean;
}

function openedIn(scene: Scene): Opened | undefined {
  const isNew = (box: Box) => box.isVisible && !before.shown.has(box.element);
  const fresh = scene.runs.filter(({ box }) => isNew(box));
  // A countdown or a spinner over the page goes by itself.
  const isPassing = ({ element }: Box) =>
    !element.querySelector(CONTROLS) && (wordsIn(element).length < 12 || !!busySignOf(scene));
  const modal = [modalOf(scene, isNew)].find((box) => box && !isPassing(box));
  const floating = fresh.map(({ box }) =>
    nearest(box, (each) => isNew(each) && isFloating(each) && areaOf(each.rect) > 2000),
  );
  const popup = floating.find((box) => box && scene.controls.some((each) => isInside(each, box)));
  // A bar that stays in place unfolds over the page.
  const bar = nearest(fresh[0]?.box, (each) => each.pinned === each && fresh.every((run) => isInside(run.box, each)));
  const [box, as] =
    modal && isNew(modal)
      ? [modal, "modal" as const]
      : popup
        ? [popup, "popup" as const]
        : [bar ?? scene.boxes[0], "content" as const];
  const isRevealed = fresh.some((run) => !isPopup(run.box)) || scene.controls.some(isNew);
  if (!box || (as === "content" && !isRevealed)) return undefined;
  const print = [...new Set(fresh.slice(0, 40).map((run) => kindOf(run.box.element)))].join();
  return {
    ...dialogOf(box),
    as,
    isApart: !!box.parent,
    print: `${print} ${fresh.length}`,
    isSmall: as === "content" && fresh.length < 4,
  };
}

export function dialogOf({ element }: Box): Opened {
  const title = element.querySelector("h1, h2, h3, h4, h5") ?? element;
  return {
    key: keyOf(element),
    called: called(title),
    selector: selectorOf(element),
    as: "modal",
    isApart: true,
    print: "",
    isSmall: false,
  };
}

const COMPLAINT = /required|invalid|must|please|enter|error|missing|empty|choose|select|provide|fill|at least/i;

/** What has changed since `beforePress`. */
export function afterPress() {
  const scene = readScene();
  const { control, emptyRequired } = before;
  const newTexts = textsIn(scene).filter((text) => !before.texts.has(text));
  const focused = document.activeElement ?? undefined;
  const hasMovedFocus =
    !!control && !!focused && focused !== document.body && !isWithin(control, focused) && !isWithin(focused, control);
  const isRefused =
    ["invalid", "alert"].some((each) => heard.effects.has(each)) ||
    newTexts.some((text) => COMPLAINT.test(text)) ||
    emptyRequired.some((each) => each.ariaInvalid === "true" || each === focused);
  return {
    hasChanged:
      heard.changed.size + heard.effects.size + newTexts.length > 0 ||
      hasMovedFocus ||
      valuesIn(scene) !== before.values ||
      scrollOf(scene) !== before.scroll,
    opened: openedIn(scene),
    isBlank: isBlank(scene),
    showsJunk: newTexts.some((text) => /undefined|NaN|\[object |Invalid Date/.test(text)),
    saysDone:
      before.isSubmit &&
      newTexts.some((text) => /thank|success|\b(saved|sent|submitted|created|booked|added)\b/i.test(text)),
    /** The required fields that were empty, unless the page complained. */
    unchallenged: isRefused ? [] : before.named,
    isFormGone: emptyRequired.length > 0 && emptyRequired.every((each) => !each.checkVisibility()),
  };
}

/** Whether what a press opened still shows. */
export function isOpen(key: number): boolean {
  const element = elementOf(key);
  const scene = element?.isConnected ? readScene() : undefined;
  return !!scene?.boxes.some((box) => box.element === element && box.isVisible && shareOf(box.rect, scene.window) > 0);
}

/** The labels in the list or menu that is open. On a phone that may be a sheet of radio buttons. */
export const openOptions = () =>
  readScene().controls.flatMap(({ element }) =>
    element.matches("[role=option], [role^=menuitem]") || (element.role === "radio" && !before.shown.has(element))
      ? wordsIn(element)
      : [],
  );
