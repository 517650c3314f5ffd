import { childrenOf, closest, frameDocument, isElement, parentOf, shadowOf, windowOf } from "./tree.ts";

const INTO = " >>> ";
const LONGEST_NAME = 50;

export const squeezed = (text: string) => text.replace(/\s+/g, " ").trim();
export const shortened = (text: string, most = LONGEST_NAME) => {
  const whole = squeezed(text.slice(0, most * 20));
  return whole.length > most ? `${whole.slice(0, most - 1)}…` : whole;
};

/** The first words that show in an element. */
export function wordsIn(element: Element, most = 200): string {
  let words = "";
  for (const child of childrenOf(element)) {
    if (words.length >= most) break;
    if (child.nodeType === 3) words += (child as Text).data.replace(/\s+/g, " ");
    else if (isElement(child) && !child.matches("style, script, option, svg, template, [hidden]"))
      words += ` ${child.getAttribute("alt") ?? wordsIn(child, most - words.length)} `;
  }
  return squeezed(words);
}

/** What a person would call it. Empty if nothing says. */
export function nameOf(element: Element): string {
  const field = element as HTMLInputElement;
  const root = element.getRootNode() as Document;
  const labelledBy = root.getElementById?.(element.getAttribute("aria-labelledby")?.split(" ")[0] ?? "");
  const label = labelledBy ?? field.labels?.[0];
  const given = (...names: string[]) => names.map((name) => element.getAttribute(name)).find(Boolean);
  return shortened(
    (label && wordsIn(label)) ||
      given("aria-label") ||
      (element.matches("input[type=submit], input[type=button], input[type=reset]") && field.value) ||
      (!element.matches("select, textarea") && wordsIn(element)) ||
      given("alt", "title", "placeholder", "text", "label") ||
      element.querySelector("[aria-label]")?.getAttribute("aria-label") ||
      "",
  );
}

/** For a sentence: its name in quotes, or else its tag. */
export const called = (element: Element) => (nameOf(element) ? `"${nameOf(element)}"` : `<${stepOf(element)}>`);

/** Ids that a framework makes up differ from load to load. */
const isLasting = (id: string) =>
  /^[a-z][\w-]*$/i.test(id) && !/\d{3}|^(radix|base-ui|headlessui|mui|react)|_r_/i.test(id);

function stepOf(element: Element): string {
  const id = element.getAttribute("id") ?? "";
  if (isLasting(id)) return `${element.localName}#${id}`;
  const names = [...element.classList].filter((name) => /^[a-z][\w-]{2,24}$/i.test(name));
  const lasting = names.find((name) => !/^(is-.*|active|show|open|collapsed|focus.*|hover.*|selected)$/.test(name));
  return CSS.escape(element.localName) + (lasting ? `.${lasting}` : "");
}

/** A short CSS selector of this element alone. " >>> " steps into a shadow tree or a frame. */
export function selectorOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  let path = "";
  for (let at: Element | null = element; at; at = at.parentElement) {
    const step = stepOf(at);
    const peers = [...(at.parentNode?.children ?? [])];
    const isAlone = peers.every((peer) => peer === at || !peer.matches(step));
    const own = isAlone ? step : `${CSS.escape(at.localName)}:nth-child(${peers.indexOf(at) + 1})`;
    path = path ? `${own}>${path}` : own;
    if (root.querySelectorAll(path).length === 1) break;
  }
  const holder = (root as ShadowRoot).host ?? windowOf(element).frameElement;
  return holder ? selectorOf(holder) + INTO + path : path;
}

export function elementAt(selector: string): HTMLElement | undefined {
  let found: HTMLElement | undefined;
  let root: ParentNode | undefined = document;
  for (const part of selector.split(INTO)) {
    found = root?.querySelector<HTMLElement>(part) ?? undefined;
    root = found && (shadowOf(found) ?? frameDocument(found));
  }
  return found;
}

/** The same for elements that one piece of code or CSS made, such as the cells of a column. */
export function kindOf(element: Element): string {
  const own = (each?: Element) =>
    each ? `${stepOf(each)} ${each.getAttribute("class") ?? ""}`.replace(/\d+/g, "0") : "";
  return `${own(element)}<${own(parentOf(element))}<${closest(parentOf(element), "[id]")?.localName}`;
}

const elements: Element[] = [];
const keys = new WeakMap<Element, number>();

/** A number that stands for the element while this document lasts. */
export function keyOf(element: Element): number {
  if (!keys.has(element)) keys.set(element, elements.push(element) - 1);
  return keys.get(element) as number;
}

export const elementOf = (key: number) => elements[key] as HTMLElement | undefined;
