import { UserError } from "@core/diagnostics";
import { type DefaultTreeAdapterTypes as Dom, defaultTreeAdapter, parseFragment } from "parse5";

export type Element = Dom.Element;
export type Node = Dom.ChildNode;

const MAX_CHARS = 1_000_000;
const MAX_DEPTH = 200;

/** Parses as a browser does. A whole page gives the contents of its head and body. */
export function parseHtml(html: string): Dom.DocumentFragment {
  if (html.length > MAX_CHARS)
    throw new UserError("TOO_LARGE", `The HTML has ${html.length} characters, and the limit is ${MAX_CHARS}.`);
  let depth = 0;
  const onItemPush = () => {
    if (++depth > MAX_DEPTH)
      throw new UserError(
        "TOO_DEEP",
        `The HTML nests more than ${MAX_DEPTH} elements deep. Look for tags that are never closed.`,
      );
  };
  const treeAdapter = { ...defaultTreeAdapter, onItemPush, onItemPop: () => void depth-- };
  return parseFragment(html.replace(/^\uFEFF/, ""), {
    treeAdapter,
    sourceCodeLocationInfo: true,
    scriptingEnabled: false,
  });
}

export const isElement = (node: unknown): node is Element => "tagName" in Object(node);
export const attribute = (element: Element, name: string) => element.attrs.find((each) => each.name === name)?.value;
export const childElements = (node: Dom.ParentNode): Element[] => node.childNodes.filter(isElement);
export const descendants = (node: Dom.ParentNode): Element[] =>
  childElements(node).flatMap((child) => [child, ...descendants(child)]);

export const INLINE =
  /^(span|b|i|u|s|em|strong|small|mark|code|kbd|abbr|sub|sup|time|cite|q|br|wbr|del|ins|var|samp|bdi|font)$/;
export const UNSEEN = /^(script|style|template|link|meta|base)$/;

export function rawText(node: Node): string {
  if (!isElement(node)) return "value" in node ? node.value : "";
  if (UNSEEN.test(node.tagName)) return "";
  // A component such as a badge shows an attribute as its text.
  const own = ["text", "label", "alt"].flatMap((name) => attribute(node, name) ?? []).join(" ");
  const text = own + (own && " ") + node.childNodes.map(rawText).join("");
  return INLINE.test(node.tagName) && node.tagName !== "br" ? text : ` ${text} `;
}

export const textIn = (...nodes: Node[]) => nodes.map(rawText).join("").replace(/\s+/g, " ").trim();
