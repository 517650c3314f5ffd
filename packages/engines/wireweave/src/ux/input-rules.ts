import { pixels, titleLevel } from "../language/measures.ts";
import type { Element, Visit } from "../language/tree.ts";
import { ariaOf, isOn, lookUp, numberOf, textOf } from "../language/values.ts";
import {
  amongSiblings,
  countInside,
  fieldsInside,
  hasWord,
  isBlank,
  isField,
  type Rule,
  remembered,
  rulesOf,
} from "./rule.ts";

const accessibility = rulesOf("accessibility");
const form = rulesOf("form");
const touch = rulesOf("touch-target");

const levelBefore = amongSiblings(
  "Title",
  (titles) => new Map(titles.map((title, index) => [title, titleLevel(titles[index - 1] ?? title)])),
);
const submitWord = hasWord("submit|save|send|create|add|update|confirm|ok|done");
const submitsInside = countInside(
  (node) => node.type === "Button" && (isOn(node.primary) || submitWord(node.content) || node.buttonType === "submit"),
);
const FORM_HOLDERS = ["Card", "Section", "Modal", "Main"];
/** Whether it holds a field that no inner container answers for. */
const ownsField: (visit: Visit) => boolean = remembered(({ children }) =>
  children.some((child) => isField(child.node) || (!FORM_HOLDERS.includes(child.node.type) && ownsField(child))),
);
const signUpWord = hasWord("sign up|register|create account");
const confirmWord = hasWord("confirm|repeat|retype");
const hasConfirmation = amongSiblings("Input", (inputs) =>
  inputs.some((input) => input.inputType === "password" && confirmWord(input.label)),
);
const INPUT_TYPES = Object.entries({
  email: "email|e-mail",
  tel: "phone|telephone|tel|mobile|cell",
  url: "url|website|link",
  password: "password|pwd",
  search: "search|find|query",
  date: "date|birthday|dob",
  number: "number|quantity|amount|count|age",
}).map(([type, words]) => ({ type, isNamed: hasWord(words) }));

// `md` is the default size, so it passes as a button with no size does.
const isSmall = ({ size }: Element) => (lookUp({ xs: 24, sm: 32 }, size) ?? pixels(size) ?? 44) < 44;
const isIconOnly = (node: Element) => node.icon !== undefined && isBlank(node.content);
const linkCount = amongSiblings("Link", (links) => links.length);

export const inputRules: Rule[] = [
  accessibility(
    "a11y-input-label",
    "error",
    "Input Textarea Select",
    "A field needs a label that stays visible.",
    'Put a label after the keyword: input "Email".',
    (node) =>
      isBlank(node.label) &&
      !ariaOf(node) &&
      (isBlank(node.placeholder)
        ? "The field has no label"
        : { message: "The field has only a placeholder", severity: "warning" }),
  ),
  accessibility(
    "a11y-image-alt",
    "warning",
    "Image",
    "Screen readers describe an image by its alt text.",
    'Add alt="…".',
    (node) => isBlank(node.alt) && "The image has no alt text",
  ),
  accessibility(
    "a11y-icon-button-label",
    "error",
    "Button",
    "An icon alone gives a screen reader nothing to say.",
    'Give the button text or aria="Search", or wrap it: tooltip "Search" { … }.',
    (node, { parent }) =>
      isIconOnly(node) &&
      isBlank(node.label) &&
      !ariaOf(node) &&
      parent?.node.type !== "Tooltip" &&
      "The icon button has no name",
  ),
  accessibility(
    "a11y-link-text",
    "warning",
    "Link",
    "A link must make sense out of context.",
    "Name the place that it leads to.",
    (node) =>
      /^(click here|here|read more|more|link)$/i.test(textOf(node.content).trim()) &&
      `"${textOf(node.content).trim()}" does not say where the link leads`,
  ),
  accessibility(
    "a11y-heading-hierarchy",
    "warning",
    "Title",
    "Heading levels go down one step at a time.",
    "Use the next level, and set size= for the look.",
    (node, visit) => {
      const before = levelBefore(visit).get(node) ?? 6;
      return titleLevel(node) > before + 1 && `Level ${titleLevel(node)} follows level ${before}`;
    },
  ),
  form(
    "form-submit-button",
    "warning",
    FORM_HOLDERS.join(" "),
    "Fields need a way to be sent.",
    'Add button "Save" primary.',
    (_, visit) =>
      fieldsInside(visit) > 0 && ownsField(visit) && submitsInside(visit) === 0 && "These fields have no submit button",
  ),
  form(
    "form-required-indicator",
    "info",
    "Input Textarea Select",
    "People should see which fields they must fill.",
    "Give it a label; a required field's label is drawn with *.",
    (node) => isOn(node.required) && isBlank(node.label) && "No label shows that the field is required",
  ),
  form(
    "form-password-confirm",
    "info",
    "Input",
    "A mistyped new password locks people out.",
    'Add input "Confirm password" inputType=password.',
    (node, visit) =>
      node.inputType === "password" &&
      signUpWord(visit.parent?.node.title) &&
      !hasConfirmation(visit) &&
      "The new password is not confirmed",
  ),
  form(
    "form-input-type",
    "warning",
    "Input",
    "The type chooses the keyboard and the checks.",
    "Set inputType to match the label.",
    (node) => {
      const named = INPUT_TYPES.filter(({ isNamed }) => isNamed(node.label) || isNamed(node.placeholder));
      return (
        named[0] &&
        !named.some(({ type }) => type === node.inputType) &&
        `This field looks like inputType=${named[0].type}`
      );
    },
  ),
  touch(
    "touch-button-size",
    "warning",
    "Button",
    "Small targets are hard to tap.",
    "Use size=md or larger.",
    (node) => isSmall(node) && "The button is small for a finger",
  ),
  touch(
    "touch-icon-button-size",
    "warning",
    "Button",
    "An icon button needs room around its icon.",
    "Use size=md or larger, or add p=2.",
    (node) =>
      isIconOnly(node) &&
      isSmall(node) &&
      (numberOf(node.p) ?? 0) < 2 &&
      "The icon button is small and has little padding",
  ),
  touch(
    "touch-checkbox-radio-size",
    "info",
    "Checkbox Radio",
    "A label makes the target larger.",
    "Add a label.",
    (node) => isBlank(node.label) && "Only the small box can be tapped",
  ),
  touch(
    "touch-link-spacing",
    "info",
    "Link",
    "Close links are tapped by mistake.",
    "Give the row gap=2 or more.",
    (_, visit) =>
      visit.parent?.node.type === "Row" &&
      linkCount(visit) > 1 &&
      (pixels(visit.parent.node.gap) ?? 0) < 2 &&
      "Links in this row are close together",
  ),
  touch(
    "touch-avatar-size",
    "info",
    "Avatar",
    "An avatar is often tapped.",
    "Use size=md or larger if it can be tapped.",
    (node) => isSmall(node) && "The avatar is small for a finger",
  ),
];
