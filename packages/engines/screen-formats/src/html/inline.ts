import { defined, type Node, type NodeOf, type Tone } from "@core/screen";
import type { Draft } from "../shared/recognise.ts";
import { type Document, roleOf } from "./document.ts";
import {
  attribute,
  type Child,
  classesOf,
  closest,
  descendants,
  type Element,
  has,
  hasClass,
  INLINE,
  isElement,
  measuredKey,
  parentOf,
  placeOf,
} from "./dom.ts";
import { isControl } from "./fields.ts";
import { pixelsOf } from "./styles.ts";

const MUTED = /muted|secondary|subtle|caption|^text-(gray|slate|zinc|neutral|stone)-[4-6]00$/;
const TONES: [Tone, RegExp][] = [
  ["danger", /danger|error|destructive|red/],
  ["warning", /warning|amber|yellow/],
  ["success", /success|green|emerald/],
  ["info", /info|blue/],
  ["primary", /primary/],
];

/** Classes without those of another state or theme, such as `hover:` and `dark:`. */
const looks = (element: Element) =>
  `${classesOf(element)
    .filter((name) => !name.includes(":"))
    .join(" ")} ${attribute(element, "data-variant") ?? ""}`;
export const toneOf = (element: Element) => TONES.find(([, sign]) => sign.test(looks(element)))?.[0];
export const isBadge = (element: Element) =>
  hasClass(element, /(^|-)(badge|chip|pill|tag)$/) || attribute(element, "data-slot") === "badge";
export const isButton = (element: Element) =>
  element.tagName === "button" ||
  roleOf(element) === "button" ||
  (element.tagName === "a" &&
    (hasClass(element, /(^|[-_])(btn|button)$/) || attribute(element, "data-slot") === "button"));

/** Whether a node runs on with the words around it. */
export function isPhrasing(node: Child, page: Document): boolean {
  if (!isElement(node) || page.used.has(node) || page.styles.isHidden(node))
    return !isElement(node) || (INLINE.test(node.tagName) && !isControl(node));
  const { display = "inline" } = page.styles.of(node);
  if (
    !INLINE.test(node.tagName) ||
    has(node, "slot") ||
    isButton(node) ||
    isBadge(node) ||
    hasClass(node, /^avatar$/) ||
    isControl(node) ||
    !/^inline(-block)?$/.test(display)
  )
    return false;
  return !(page.iconOf(node) && !page.text(node)) && node.childNodes.every((child) => isPhrasing(child, page));
}

/** A run of words as a paragraph with its links. Large words are a heading, and links with nothing between them stand alone. */
export function readRun(run: Child[], page: Document): Node[] {
  const text = page.text(...run);
  if (!text) return [];
  const elements = run.filter(isElement);
  const anchors = elements
    .flatMap((each) => [each, ...descendants(each)])
    .filter((each) => each.tagName === "a" && page.text(each) && !closest(each, ({ tagName }) => tagName === "a"));
  const links = anchors.map((anchor) => ({ text: page.text(anchor), actions: page.actionsOf(anchor) ?? [] }));
  if (
    links.length > 0 &&
    links
      .map((link) => link.text)
      .join("")
      .replace(/\s/g, "") === text.replace(/\s/g, "")
  ) {
    const nodes = anchors.map((anchor) => readLink(anchor, page));
    return nodes.length > 1 ? [page.node({ kind: "row", wrap: true, children: nodes })] : nodes;
  }
  const [first] = run;
  const parent = first && parentOf(first);
  const isWhole = (element?: Element): element is Element => !!element && page.text(element).length === text.length;
  const holders = [parent, ...elements].filter((each) =>
    each === parent ? parent?.childNodes.length === run.length : isWhole(each),
  ) as Element[];
  const style = Object.assign({}, ...holders.map((each) => page.styles.of(each)));
  const size = pixelsOf(style["font-size"]) ?? 16;
  const textAlign = style["text-align"] === "center" ? "center" : undefined;
  if (size >= 22 && links.length === 0 && text.length < 80)
    return [page.node({ kind: "heading", text, level: size >= 30 ? 2 : 3, textAlign }, holders[0])];
  const muted = holders.some((each) => each.tagName === "small" || hasClass(each, MUTED)) || undefined;
  const bold =
    holders.some(({ tagName }) => /^(b|strong)$/.test(tagName)) ||
    /^(bold|[6-9]00)/.test(style["font-weight"] ?? "") ||
    undefined;
  const node = page.node(
    { kind: "text", text, muted, bold, textAlign, links: links.length > 0 ? links : undefined },
    holders[0]?.tagName === "p" ? holders[0] : undefined,
  );
  return [defined({ ...node, place: parent && placeOf(parent) })];
}

export function readLink(anchor: Element, page: Document): Node {
  const [label, icon, actions] = [page.text(anchor), page.iconIn(anchor), page.actionsOf(anchor)];
  if (label) return page.node({ kind: "link", label, icon, actions }, anchor);
  return page.node({ kind: "button", variant: "ghost", icon, aria: page.nameOf(anchor), actions }, anchor);
}

export function readButton(button: Element, page: Document): Node {
  const type = attribute(button, "type")?.toLowerCase();
  const label =
    button.tagName === "input"
      ? (attribute(button, "value") ?? (type === "reset" ? "Reset" : "Submit"))
      : page.text(button);
  const form = closest(button, ({ tagName }) => tagName === "form");
  const actions = page.actionsOf(button);
  const submits = form && !actions && (type === "submit" || (button.tagName === "button" && !type));
  // A running form that turns the browser's checks off leaves to its script what a press does.
  const isScripted = form && measuredKey(form) && has(form, "novalidate");
  const look = looks(button);
  const variant = (["danger|destructive", "outline", "ghost|btn-link|btn-tool", "secondary", "primary"] as const)
    .find((words) => new RegExp(words).test(look))
    ?.split("|")[0];
  const draft: Draft = {
    kind: "button",
    label: label || undefined,
    aria: label ? undefined : page.nameOf(button),
    icon: page.iconIn(button),
    variant: (variant ?? (submits ? "primary" : undefined)) as NodeOf<"button">["variant"],
    disabled:
      has(button, "disabled") ||
      attribute(button, "aria-disabled") === "true" ||
      hasClass(button, /^disabled$/) ||
      undefined,
    actions:
      submits && !isScripted ? [attribute(form, "method") === "dialog" ? { do: "close" } : { do: "submit" }] : actions,
  };
  return page.node(draft, button);
}
