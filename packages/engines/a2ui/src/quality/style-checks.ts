import { isObject } from "@core/json";
import type { Component } from "../dialects.ts";
import { tagOf } from "../registry.ts";

/** A component with what surrounds it. */
export interface Placed {
  component: Component;
  /** The Adia tag, which standard types have too. */
  tag: string | undefined;
  parent?: Placed;
  children: Placed[];
}

export interface StyleCheck {
  adiaOnly?: boolean;
  applies(node: Placed): boolean;
  /** What is wrong, if anything. */
  fault(node: Placed, before: Placed | undefined): string | false;
  hint: string;
}

export const place = (component: Component): Placed => ({ component, tag: tagOf(component.component), children: [] });

const is =
  (...tags: string[]) =>
  (node?: Placed) =>
    tags.includes(node?.tag ?? "");
const has = ({ component }: Placed, ...keys: string[]) =>
  keys.some((key) => component[key] !== undefined && component[key] !== "");
const styleOf = ({ component: { style } }: Placed) =>
  isObject(style) ? JSON.stringify(style).replaceAll('"', "") : String(style);
const level = ({ component }: Placed) => Number(/^h([1-6])$/.exec(String(component.variant))?.[1]);

export const CARD_PARTS = ["header", "section", "footer", "header-ui", "section-ui", "footer-ui"];
export const CARD_EXTRAS = [
  "aside",
  "aside-ui",
  "divider-ui",
  "image-ui",
  "img",
  "video",
  "picture",
  "iframe",
  "embed-ui",
];
export const COLOR_LITERAL = /#[0-9a-f]{3,8}\b|\b(rgb|hsl)a?\(/i;
export const INLINE_LAYOUT = /display\s*:\s*(inline-)?(flex|grid)/i;

const isCardPart = is(...CARD_PARTS);
const fitsCard = is(...CARD_PARTS, ...CARD_EXTRAS);
const isControl = is(
  "button-ui",
  "input-ui",
  "textarea-ui",
  "select-ui",
  "check-ui",
  "switch-ui",
  "radio-ui",
  "slider-ui",
  "calendar-picker-ui",
);

export const STYLE_CHECKS: Record<string, StyleCheck> = {
  cardStructure: {
    adiaOnly: true,
    applies: (node) => node.parent?.tag === "card-ui",
    fault: (node) => !fitsCard(node) && !has(node, "slot") && "sits directly in a Card",
    hint: "Put it in the card's Header, Section or Footer.",
  },
  noBareDivs: {
    adiaOnly: true,
    applies: is("block-ui"),
    fault: (node) => node.children.length > 1 && "is a plain box around several components",
    hint: "Use Column, Row or Grid.",
  },
  noHardcodedColors: {
    applies: (node) => has(node, "style"),
    fault: (node) => COLOR_LITERAL.test(styleOf(node)) && "has a literal colour",
    hint: "Use a token, such as var(--a-fg).",
  },
  noInlineLayout: {
    applies: (node) => has(node, "style"),
    fault: (node) => INLINE_LAYOUT.test(styleOf(node)) && "sets its layout in a style",
    hint: "Use Column, Row or Grid.",
  },
  textContentSet: {
    applies: is("text-ui"),
    fault: (node) => !has(node, "textContent", "text") && node.children.length === 0 && "has no text",
    hint: "Give it text, or remove it.",
  },
  interactiveHasLabel: {
    applies: isControl,
    fault: (node) =>
      !has(node, "label", "text", "textContent", "aria-label", "accessibility", "child") &&
      !(node.parent?.tag === "field-ui" && has(node.parent, "label")) &&
      "has no label",
    hint: "Give it a label, so that a screen reader can name it.",
  },
  imagesHaveAlt: {
    applies: is("image-ui"),
    fault: (node) =>
      node.component.alt === undefined && !has(node, "description", "accessibility") && "has no description",
    hint: 'Add "alt" (Adia) or "description".',
  },
  headingHierarchy: {
    applies: (node) => node.tag === "text-ui" && level(node) > 0,
    fault: (node, before) =>
      !!before && level(node) > level(before) + 1 && `jumps from h${level(before)} to h${level(node)}`,
    hint: "Go down one heading level at a time.",
  },
  tabStructure: {
    adiaOnly: true,
    applies: (node) => node.tag === "tab-ui" || node.parent?.tag === "tabs-ui",
    fault: (node) => (node.tag !== "tab-ui" || node.parent?.tag !== "tabs-ui") && "breaks the nesting of Tabs and Tab",
    hint: "Tabs holds only Tab components, and each Tab holds its content.",
  },
  gridVsColumn: {
    adiaOnly: true,
    applies: is("grid-ui"),
    fault: (node) => String(node.component.columns) === "1" && "is a grid of one column",
    hint: "Use Column.",
  },
  landmarkStructure: {
    adiaOnly: true,
    applies: is("header", "footer"),
    fault: ({ parent }) => isCardPart(parent) && "is inside another header, section or footer",
    hint: "Make Header, Section and Footer siblings.",
  },
};
