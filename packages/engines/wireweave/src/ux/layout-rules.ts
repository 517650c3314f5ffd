import { type Board, placeBoards } from "../language/measures.ts";
import type { Element } from "../language/tree.ts";
import { entriesOf, isOn, listOf, navItemsOf, shorten, tabsOf, textOf } from "../language/values.ts";
import { BUTTON_STYLES } from "../render/draw-content.ts";
import {
  amongSiblings,
  childrenOf,
  countInside,
  fieldsInside,
  hasAny,
  hasWord,
  over,
  type Rule,
  rulesOf,
} from "./rule.ts";

const consistency = rulesOf("consistency");
const usability = rulesOf("usability");
const navigation = rulesOf("navigation");

const kinds = (nodes: Element[], kindOf: (node: Element) => unknown) =>
  new Set(nodes.map(kindOf).filter((kind) => kind !== "")).size;
const gapKinds = {
  Row: amongSiblings("Row", (rows) => kinds(rows, (row) => textOf(row.gap))),
  Col: amongSiblings("Col", (cols) => kinds(cols, (col) => textOf(col.gap))),
};
const cardKinds = amongSiblings("Card", (cards) =>
  kinds(cards, (card) => `${isOn(card.shadow) && card.shadow !== "none"} ${isOn(card.border)} ${textOf(card.p)}`),
);
const ALERT_WORDS = [
  { variant: "danger", isNamed: hasWord("errors?|fail(?:s|ed|ure)?|invalid|wrong|denied") },
  { variant: "success", isNamed: hasWord("success(?:ful|fully)?|saved|created|updated|completed?") },
  { variant: "warning", isNamed: hasWord("warning|caution|attention|note") },
];
const primariesInside = countInside((node) => node.type === "Button" && isOn(node.primary));
const nodesInside = countInside(() => true);
const slowWord = hasWord("submit|save|send|upload|download|export|import|sync|load");
const destructiveWord = hasWord("delete|remove|destroy|clear|reset|revoke|terminate");
const closeWord = hasWord("close|cancel|dismiss|x");
const homeWord = hasWord("home|dashboard|main|start");
export const closersInside = countInside((node) =>
  node.type === "Icon"
    ? closeWord(node.name)
    : node.type === "Button" &&
      ([node.content, node.icon, node.label].some(closeWord) ||
        /^(close|cancel|dismiss)/i.test(textOf(node.action)) ||
        hasAny(node, "toggles")),
);

/** How many later neighbours each page is compared with, and so the most issues that it can have. */
const NEIGHBOURS = 200;

export function overlapRule(pages: Element[]): Rule {
  const overlaps = new Map<Element, string[]>();
  const boards = placeBoards(pages)
    .map((board, index) => ({ ...board, index }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  const sharesHeight = (a: Board, b: Board) => a.y < b.y + b.height && b.y < a.y + a.height;
  boards.forEach((board, at) => {
    for (const other of boards.slice(at + 1, at + 1 + NEIGHBOURS)) {
      if (other.x >= board.x + board.width) break;
      if (!sharesHeight(board, other)) continue;
      const [first, later] = board.index < other.index ? [board, other] : [other, board];
      const found = overlaps.get(first.page) ?? [];
      if (found.length < 10)
        found.push(
          `The page overlaps ${textOf(later.page.title) ? `"${shorten(textOf(later.page.title))}"` : `page ${later.index + 1}`}`,
        );
      overlaps.set(first.page, found);
    }
  });
  return usability(
    "usability-page-overlap",
    "warning",
    "Page",
    "Pages on one canvas should not cover each other.",
    "Move one with at(x, y), or remove at() to let them flow.",
    (page) => overlaps.get(page),
  );
}

export const layoutRules: Rule[] = [
  consistency(
    "consistency-button-styles",
    "info",
    "Row Col Card Modal",
    "Many button styles blur which one matters.",
    "Keep one primary style and one other.",
    (_, visit) =>
      over(
        kinds(childrenOf(visit, "Button"), (button) => BUTTON_STYLES.find((style) => isOn(button[style]))),
        2,
        "button styles",
      ),
  ),
  consistency(
    "consistency-spacing",
    "info",
    "Row Col",
    "Siblings look tidy with the same spacing.",
    "Use one or two gap values.",
    (node, visit) => over(gapKinds[node.type === "Row" ? "Row" : "Col"](visit), 2, "different gaps among siblings"),
  ),
  consistency(
    "consistency-card-styling",
    "info",
    "Card",
    "Cards side by side should match.",
    "Give them the same shadow, border and p.",
    (_, visit) => cardKinds(visit) > 1 && "The card is styled unlike a sibling",
  ),
  consistency(
    "consistency-alert-variants",
    "warning",
    "Alert",
    "The variant should agree with the words.",
    "Set variant to match the message.",
    (node) => {
      const meant = ALERT_WORDS.find(({ isNamed }) => isNamed(node.content))?.variant;
      return (
        meant !== undefined &&
        meant !== node.variant && {
          message: `The text reads as variant=${meant}`,
          severity: meant === "warning" ? "info" : "warning",
        }
      );
    },
  ),
  usability(
    "usability-empty-container",
    "warning",
    "Card Section Modal Drawer",
    "An empty box looks broken.",
    "Add content, or a placeholder.",
    (_, { children }) => children.length === 0 && "The container is empty",
  ),
  usability(
    "usability-clear-cta",
    "info",
    "Page",
    "A page should show its main action.",
    "Mark one button primary.",
    (_, visit) => primariesInside(visit) === 0 && "The page has no primary button",
  ),
  usability(
    "usability-loading-states",
    "info",
    "Button",
    "Slow actions need a sign of progress.",
    "Draw its busy state with loading, or set loading=false.",
    (node) =>
      isOn(node.primary) &&
      slowWord(node.content) &&
      node.loading === undefined &&
      "The action may take time, and has no busy state",
  ),
  usability(
    "usability-destructive-confirm",
    "warning",
    "Button",
    "A destructive action should stand out.",
    "Add danger, and confirm in a modal.",
    (node) => destructiveWord(node.content) && !isOn(node.danger) && "The destructive button looks like any other",
  ),
  usability(
    "usability-modal-close",
    "warning",
    "Modal",
    "People need a clear way out of a dialog.",
    'Add button "Cancel".',
    (_, visit) => closersInside(visit) === 0 && "The modal has no cancel or close button",
  ),
  usability(
    "usability-nesting-depth",
    "warning",
    "Row Col Card Section",
    "Deep nesting is hard to read and to build.",
    "Remove wrappers.",
    (_, { depth }) => over(depth, 6, "levels deep"),
  ),
  usability(
    "usability-too-many-buttons",
    "warning",
    "Card Section Row Modal",
    "Many choices slow people down.",
    "Move the rare ones into a dropdown.",
    (_, visit) => over(childrenOf(visit, "Button").length, 5, "buttons"),
  ),
  usability(
    "usability-too-many-form-fields",
    "info",
    "Card Section Main Modal",
    "Long forms get abandoned.",
    "Split it into steps.",
    (_, visit) => over(fieldsInside(visit), 10, "fields"),
  ),
  usability(
    "usability-page-complexity",
    "info",
    "Page",
    "A crowded page hides what matters.",
    "Move some content to tabs or other pages.",
    (_, visit) => over(nodesInside(visit), 50, "elements"),
  ),
  usability(
    "usability-drawer-width",
    "info",
    "Drawer",
    "A drawer should suit its content.",
    "Set w=320, say.",
    (node) => !hasAny(node, "w width") && "The drawer has no stated width",
  ),
];

export const navigationRules: Rule[] = [
  navigation(
    "nav-item-count",
    "warning",
    "Nav",
    "Long menus are slow to scan.",
    "Put related items in a group.",
    (node) =>
      over(
        entriesOf([...listOf(node.items), ...(node.children ?? [])]).filter(({ type }) => type !== "divider").length,
        7,
        "entries",
      ),
  ),
  navigation(
    "nav-active-state",
    "info",
    "Nav",
    "A menu should show where people are.",
    "Add active=0 to the nav, or active to an item.",
    (node) => {
      const items = navItemsOf(node);
      return (
        items.length > 0 && node.active === undefined && !items.some((item) => isOn(item.active)) && "No item is active"
      );
    },
  ),
  navigation(
    "nav-breadcrumb-home",
    "info",
    "Breadcrumb",
    "A trail should start at the top.",
    'Start with "Home".',
    (node) => listOf(node.items).length > 0 && !homeWord(listOf(node.items)[0]) && "The trail does not start at home",
  ),
  navigation(
    "nav-tab-count",
    "warning",
    "Tabs",
    "Many tabs do not fit or scan.",
    "Merge some, or use a vertical nav.",
    (node) => over(tabsOf(node).tabs.length, 5, "tabs"),
  ),
  navigation(
    "nav-dropdown-items",
    "warning",
    "Dropdown",
    "An empty menu is a dead end.",
    "Add items.",
    (node) => listOf(node.items).length === 0 && "The dropdown has no items",
  ),
];
