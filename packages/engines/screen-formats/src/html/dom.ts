import { UserError } from "@core/diagnostics";
import { type DefaultTreeAdapterTypes as Dom, defaultTreeAdapter, parse } from "parse5";

/** An interface, so that declarations can name it. */
export interface Element extends Dom.Element {}
export type Child = Dom.ChildNode;

export const LIMITS = { characters: 1_000_000, depth: 200 };

/** The `html` element, parsed as a browser does. */
export function parseHtml(html: string, most = LIMITS.characters): Element {
  if (html.length > most)
    throw new UserError("TOO_LARGE", `The HTML has ${html.length} characters, and the limit is ${most}.`);
  // html and body are no levels of the author's.
  let depth = -2;
  const onItemPush = () => {
    if (++depth > LIMITS.depth)
      throw new UserError(
        "TOO_DEEP",
        `The HTML nests more than ${LIMITS.depth} elements deep. Look for tags that are never closed.`,
      );
  };
  const treeAdapter = { ...defaultTreeAdapter, onItemPush, onItemPop: () => void depth-- };
  const { childNodes } = parse(html.replace(/^\uFEFF/, ""), {
    treeAdapter,
    sourceCodeLocationInfo: true,
    scriptingEnabled: false,
  });
  return childNodes.find(isElement) as Element;
}

export const isElement = (node: unknown): node is Element => "tagName" in Object(node);
export const attribute = (element: Element, name: string) => element.attrs.find((each) => each.name === name)?.value;
export const has = (element: Element, name: string) => attribute(element, name) !== undefined;
export const childElements = (node: Element): Element[] => node.childNodes.filter(isElement);
export const parentOf = ({ parentNode }: Child): Element | undefined =>
  isElement(parentNode) ? parentNode : undefined;
export const classesOf = (element: Element) => attribute(element, "class")?.split(/\s+/).filter(Boolean) ?? [];
export const hasClass = (element: Element, name: RegExp) => classesOf(element).some((each) => name.test(each));
/** What a browser measured has a key for its place, and its whole style in its attribute. */
export const measuredKey = (node: Child) => (isElement(node) ? attribute(node, "data-measured") : undefined);
export const placeOf = (node: Child) =>
  measuredKey(node) ?? (node.sourceCodeLocation ? `line ${node.sourceCodeLocation.startLine}` : undefined);

export function descendants(node: Element, found: Element[] = []): Element[] {
  for (const child of node.childNodes)
    if (isElement(child)) {
      found.push(child);
      descendants(child, found);
    }
  return found;
}

export function closest(element: Element, isWanted: (element: Element) => boolean): Element | undefined {
  let above = parentOf(element);
  while (above && !isWanted(above)) above = parentOf(above);
  return above;
}

export const INLINE =
  /^(span|b|i|u|s|em|strong|small|mark|code|kbd|abbr|sub|sup|time|cite|q|br|wbr|del|ins|var|samp|bdi|font|a)$/;
export const UNSEEN = /^(script|style|template|link|meta|base|head|title|datalist|noscript)$/;

/** The text of a node, with a space around each block. `skips` leaves elements out. */
export function rawText(node: Child, skips?: (element: Element) => boolean): string {
  if (!isElement(node)) return "value" in node ? node.value : "";
  if (UNSEEN.test(node.tagName) || node.tagName === "svg" || skips?.(node)) return "";
  // A component such as a badge shows an attribute as its text.
  const own = node.tagName.includes("-")
    ? ["text", "label"].flatMap((name) => attribute(node, name) ?? []).join(" ")
    : "";
  const text = own + (own && " ") + node.childNodes.map((child) => rawText(child, skips)).join("");
  return INLINE.test(node.tagName) && node.tagName !== "br" ? text : ` ${text} `;
}

export const tidy = (text: string) => text.replace(/\s+/g, " ").trim();
