import type { Visit } from "../language/tree.ts";
import { entriesOf, isFields, isOn, listOf, numberOf, textOf } from "../language/values.ts";
import { closersInside } from "./layout-rules.ts";
import {
  amongSiblings,
  childrenOf,
  countInside,
  fieldsInside,
  hasAny,
  hasWord,
  isBlank,
  isField,
  over,
  type Rule,
  remembered,
  rulesOf,
} from "./rule.ts";

const content = rulesOf("content");
const data = rulesOf("data-display");
const feedback = rulesOf("feedback");
const interaction = rulesOf("interaction");

const titlesInside = countInside(({ type }) => type === "Title");
const fillerWord = hasWord("lorem ipsum|dolor sit amet|placeholder|sample text|text here|enter text|tbd|xxx");
/** "Todo list" is real copy; a bare or shouted TODO is a note to oneself. */
const isFiller = (value: unknown) =>
  fillerWord(value) ||
  /\bTODO\b(?! [Ll])/.test(textOf(value)) ||
  /^\W*todo\s*(:|\W*$)/i.test(textOf(value).slice(0, 80));
const saysLoading = amongSiblings("Text", (texts) => texts.some((text) => /loading/i.test(textOf(text.content))));
const errorWord = hasWord("errors?|invalid");
const errorsInside = countInside(
  (node) =>
    (isField(node) && hasAny(node, "error errorText helperText")) ||
    (node.type === "Alert" && /^(danger|error)$/.test(textOf(node.variant))) ||
    (node.type === "Text" && errorWord(node.content)),
);
const ACTS = "navigate opens toggles action onClick href to";
const WIRE_IT = "Add navigate, opens, toggles or action.";
const characters = (value: unknown) => [...textOf(value)].length;

/** The click-through document closes a dialog on these words alone. */
const dismisses = hasWord("^close|^cancel|^dismiss");
const inDialog: (visit: Visit) => boolean = remembered(
  ({ node, parent }) => node.type === "Modal" || node.type === "Drawer" || (parent !== undefined && inDialog(parent)),
);

export const contentRules: Rule[] = [
  content(
    "content-empty-text",
    "warning",
    "Text Title",
    "Empty text says nothing about the design.",
    "Write the real words.",
    (node) => ["", "...", "Lorem ipsum"].includes(textOf(node.content).trim()) && "The text is empty or filler",
  ),
  content(
    "content-button-text-length",
    "info",
    "Button",
    "Short labels scan fast.",
    "Use two or three words.",
    (node) => over(characters(node.content), 25, "characters"),
  ),
  content(
    "content-title-length",
    "info",
    "Title",
    "Long headings wrap and get skipped.",
    "Move the detail into a text.",
    (node) => over(characters(node.content), 60, "characters"),
  ),
  content(
    "content-page-title",
    "warning",
    "Page",
    "A heading tells people where they are.",
    'Add title "…".',
    (_, visit) => titlesInside(visit) === 0 && "The page has no title element",
  ),
  content(
    "content-link-text",
    "error",
    "Link",
    "A link with no text cannot be seen.",
    "Write its text.",
    (node) => isBlank(node.content) && "The link has no text",
  ),
  content(
    "content-no-placeholder",
    "warning",
    "Text Title Button",
    "Real words show real layout problems.",
    "Replace the filler.",
    (node) => isFiller(node.content) && "The text is filler",
  ),
  data(
    "data-table-header",
    "warning",
    "Table",
    "Headers say what the columns mean.",
    "Add columns […].",
    (node) => listOf(node.columns).length === 0 && !hasAny(node, "header") && "The table has no header",
  ),
  data(
    "data-list-empty-state",
    "info",
    "List",
    "An empty list should explain itself.",
    "Add items, or draw a text in its place.",
    (node) => listOf(node.items).length === 0 && !hasAny(node, "emptyState empty") && "The list is empty",
  ),
  data(
    "data-table-empty-state",
    "info",
    "Table",
    "An empty table should explain itself.",
    "Add rows, or draw a text in its place.",
    (node) => listOf(node.rows).length === 0 && !hasAny(node, "data emptyState empty") && "The table has no rows",
  ),
  data(
    "data-list-pagination",
    "info",
    "List",
    "Long lists are hard to scan.",
    "Show fewer items, with buttons for more.",
    (node) => !hasAny(node, "pagination paginated") && over(listOf(node.items).length, 20, "items"),
  ),
  data(
    "data-table-columns",
    "warning",
    "Table",
    "Wide tables do not fit.",
    "Move some columns to a detail view.",
    (node) => over(listOf(node.columns).length, 8, "columns"),
  ),
  data(
    "data-card-grid",
    "info",
    "Row",
    "A grid looks even when its cards match.",
    "Give the cards one h, or none.",
    (_, visit) => {
      const cards = childrenOf(visit, "Card");
      return (
        cards.length >= 3 &&
        new Set(cards.map((card) => textOf(card.height ?? card.h)).filter(Boolean)).size > 1 &&
        "The cards differ in height"
      );
    },
  ),
  feedback(
    "feedback-spinner-context",
    "info",
    "Spinner",
    "People want to know what they wait for.",
    'Add a label: spinner "Loading orders".',
    (node, visit) => isBlank(node.label) && !saysLoading(visit) && "The spinner has no label",
  ),
  feedback(
    "feedback-progress-value",
    "info",
    "Progress",
    "A bar should show how far along it is.",
    "Add value=…, or indeterminate.",
    (node) => !isOn(node.indeterminate) && !hasAny(node, "value percent") && "The bar has no value",
  ),
  feedback(
    "feedback-toast-duration",
    "info",
    "Toast",
    "A toast should stay for 2 to 10 seconds.",
    "Remove duration, and state the timing in an annotation.",
    (node) => {
      const duration = numberOf(node.duration);
      return duration !== undefined && (duration < 2000 || duration > 10_000) && `The toast stays for ${duration} ms`;
    },
  ),
  feedback(
    "feedback-alert-dismissible",
    "info",
    "Alert",
    "Good news should not stay forever.",
    "Add dismissible.",
    (node) =>
      (node.variant === "info" || node.variant === "success") &&
      !hasAny(node, "dismissible closable onClose") &&
      "The alert cannot be dismissed",
  ),
  feedback(
    "feedback-tooltip-length",
    "info",
    "Tooltip",
    "A tooltip is read at a glance.",
    "Use a popover for long help.",
    (node) => over(characters(node.content), 100, "characters"),
  ),
  feedback(
    "feedback-form-errors",
    "info",
    "Card Section Modal",
    "A form's design includes what happens when it fails.",
    'Draw a failure: alert "…" variant=danger.',
    (_, visit) => fieldsInside(visit) > 0 && errorsInside(visit) === 0 && "The form shows no error state",
  ),
  interaction(
    "interaction-button-action",
    "warning",
    "Button",
    "A button should do something.",
    WIRE_IT,
    (node, visit) =>
      !hasAny(node, `${ACTS} link submit`) &&
      node.buttonType !== "submit" &&
      !(dismisses(node.content) && inDialog(visit)) &&
      "The button has no action",
  ),
  interaction(
    "interaction-link-destination",
    "warning",
    "Link",
    "A link should lead somewhere.",
    "Add href or navigate.",
    (node) => !hasAny(node, `${ACTS} url`) && "The link has no destination",
  ),
  interaction(
    "interaction-tab-target",
    "warning",
    "Tabs",
    "A tab should show something.",
    "Put content in its block.",
    (node) =>
      (node.children ?? []).map(
        (tab) => tab.children?.length === 0 && !isOn(tab.disabled) && `The tab "${textOf(tab.label)}" is empty`,
      ),
  ),
  interaction(
    "interaction-menu-action",
    "warning",
    "Dropdown",
    "Where some items of a menu act, the rest look broken.",
    WIRE_IT,
    (node) => {
      const items = entriesOf(listOf(node.items).filter(isFields)).filter(
        (item) => item.type !== "divider" && !isOn(item.disabled),
      );
      const idle = items.filter((item) => !hasAny(item, `${ACTS} command`));
      return idle.length < items.length && idle.map(({ label }) => `The item "${label}" has no action`);
    },
  ),
  interaction(
    "interaction-card-action",
    "info",
    "Card",
    "A card that looks clickable should act.",
    WIRE_IT,
    (node) =>
      hasAny(node, "clickable hoverable interactive") && !hasAny(node, ACTS) && "The clickable card has no action",
  ),
  interaction(
    "interaction-modal-close",
    "info",
    "Modal",
    "A prototype should show how a dialog ends.",
    'Add button "Cancel" action=close.',
    (node, visit) =>
      !hasAny(node, "onClose closable closeButton dismissible dismiss") &&
      closersInside(visit) === 0 &&
      "No button closes the modal",
  ),
];
