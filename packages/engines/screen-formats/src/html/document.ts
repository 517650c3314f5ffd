import { safeUrl } from "@core/html";
import { type Action, defined, labelOf, Names, type Node } from "@core/screen";
import { lucideName } from "@core/wireweave/language";
import type { Losses } from "../shared/losses.ts";
import type { Draft } from "../shared/recognise.ts";
import {
  attribute,
  type Child,
  classesOf,
  descendants,
  type Element,
  has,
  hasClass,
  measuredKey,
  parentOf,
  placeOf,
  rawText,
  tidy,
} from "./dom.ts";
import { Styles } from "./styles.ts";

const TARGETS = [
  "aria-controls",
  "commandfor",
  "popovertarget",
  "data-bs-target",
  "data-target",
  "data-modal-target",
  "href",
];

/** What other sets call the icons whose loss would change a page's meaning. */
const KINDRED: [lucide: string, others: RegExp][] = [
  ["check", /^(check|done|tick)/],
  ["x", /^(x-|xmark|times|close|clear|cancel)/],
  ["ellipsis", /^(three-dots|dots|ellipsis|more)/],
  ["pencil", /^(edit|pen)/],
  ["trash", /^(trash|delete)/],
];

export const roleOf = (element: Element) => attribute(element, "role")?.toLowerCase();
export const isDialog = (element: Element) =>
  element.tagName === "dialog" ||
  /^(alert)?dialog$/.test(roleOf(element) ?? "") ||
  hasClass(element, /^(modal|offcanvas)$/);
export const isMenu = (element: Element) =>
  (roleOf(element) === "menu" && !hasClass(element, /nav/)) ||
  (hasClass(element, /^dropdown-menu$/) && has(element, "id"));

/** What every part of the HTML reader needs to know about the page. */
export class Document {
  readonly styles: Styles;
  readonly names: Names;
  readonly all: Element[];
  readonly byId = new Map<string, Element>();
  /** Elements that have become a part of another, such as a label. */
  readonly used = new Set<Element>();
  /** The dialogs and menus that a control opens. They count though they are hidden. */
  readonly opened = new Set<Element>();
  private readonly claimed = new Set<string>();

  constructor(
    root: Element,
    readonly losses: Losses,
  ) {
    this.all = descendants(root);
    this.styles = new Styles(
      this.all.filter(({ tagName }) => tagName === "style"),
      losses,
    );
    for (const element of this.all.toReversed()) this.byId.set(attribute(element, "id") ?? "", element);
    this.byId.delete("");
    this.names = new Names(["root", ...this.byId.keys()]);
    for (const element of this.all) {
      const target = this.targetOf(element);
      if (target && (isDialog(target) || isMenu(target))) this.opened.add(target);
      const at = { place: placeOf(element) };
      if (element.tagName === "script") losses.add("script", at, "<script> elements were dropped.");
      if (element.attrs.some(({ name }) => name.startsWith("on")))
        losses.add("script", at, "Event handlers (on…) were dropped.");
      if (element.tagName === "style" || (has(element, "style") && !measuredKey(element)))
        losses.add("style", at, "Styles were read for what they arrange and hide, and then dropped.");
    }
  }

  targetOf(element: Element): Element | undefined {
    for (const name of /^(a|button|input|li|div|span)$|-/.test(element.tagName) ? TARGETS : []) {
      const value = attribute(element, name);
      const target = value && (name !== "href" || value.startsWith("#")) && this.byId.get(value.replace(/^#/, ""));
      if (target) return target;
    }
    return undefined;
  }

  /** The words that show. */
  text = (...nodes: Child[]): string =>
    tidy(nodes.map((node) => rawText(node, (each) => this.styles.isHidden(each) || this.used.has(each))).join(""));

  /** The words that a screen reader gives an element with none that show. */
  nameOf(element: Element): string | undefined {
    const labels =
      attribute(element, "aria-labelledby")
        ?.split(/\s+/)
        .flatMap((id) => this.byId.get(id) ?? []) ?? [];
    const inner = () =>
      descendants(element)
        .map((each) => attribute(each, "alt") ?? attribute(each, "aria-label"))
        .find(Boolean);
    return (
      tidy(labels.map((each) => rawText(each)).join(" ")) ||
      attribute(element, "aria-label") ||
      tidy(rawText(element)) ||
      inner() ||
      attribute(element, "title") ||
      undefined
    );
  }

  /** The Lucide name that an icon's classes give, in any of the usual sets. */
  iconOf(element: Element): string | undefined {
    if (!/^(svg|i|span|use)$/.test(element.tagName)) return undefined;
    const names = [
      attribute(element, "data-lucide"),
      attribute(element, "data-feather"),
      ...classesOf(element).map(
        (name) => /^(?:lucide|fa|bi|icon|ti|ph|mdi|feather|icon-tabler)-(.+?)(?:-fill|-icon)?$/.exec(name)?.[1],
      ),
    ];
    return names.flatMap(
      (name) => (name && (lucideName(name) ?? KINDRED.find(([, its]) => its.test(name))?.[0])) || [],
    )[0];
  }

  /** A drawing that is named as a logo, or stands in something that is. */
  isLogo(element: Element): boolean {
    if (element.tagName !== "svg" || this.iconOf(element)) return false;
    const parent = parentOf(element);
    return [element, parent, parent && parentOf(parent)].some(
      (each) =>
        each &&
        ["class", "id", "aria-label"].some((name) => /logo(?!ut)|brand(?!s)/i.test(attribute(each, name) ?? "")),
    );
  }

  iconIn = (element: Element) =>
    descendants(element).flatMap((each) => (this.styles.isHidden(each) ? [] : (this.iconOf(each) ?? [])))[0];

  address(element: Element, name: string): string | undefined {
    const address = attribute(element, name)?.trim();
    if (!address || safeUrl(address)) return address || undefined;
    const isPicture = name === "src" && address.startsWith("data:image/");
    if (!isPicture) this.losses.add("script", { place: placeOf(element) }, "Addresses that run code were dropped.");
    else if (address.length > 20_000)
      this.losses.add("image", { place: placeOf(element) }, "A large embedded picture is left out; its place is kept.");
    return isPicture && address.length <= 20_000 ? address : undefined;
  }

  actionsOf(element: Element): Action[] | undefined {
    const target = this.targetOf(element);
    const isClosing =
      ["data-bs-dismiss", "data-dismiss"].some((name) => has(element, name)) ||
      /close|hide/.test(attribute(element, "command") ?? "");
    if (isClosing) return [{ do: "close" }];
    if (target && this.opened.has(target)) return [{ do: "open", target: attribute(target, "id") ?? "" }];
    const url = this.address(element, "href");
    return url ? [{ do: "link", url }] : undefined;
  }

  /** The element's own id, the first time that it is asked for. */
  idOf(element: Element | undefined, kind: string, label?: unknown): string {
    const own = element && attribute(element, "id");
    if (!own || own === "root" || this.claimed.has(own) || this.byId.get(own) !== element)
      return this.names.of(kind, label);
    this.claimed.add(own);
    return own;
  }

  /** A node, with the id and the place of its element. */
  node(draft: Draft, element?: Element): Node {
    return defined({
      id: this.idOf(element, draft.kind, labelOf(draft as Node)),
      ...draft,
      place: element && placeOf(element),
    }) as Node;
  }
}
