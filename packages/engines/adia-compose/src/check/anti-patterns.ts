import { CARD_EXTRAS, CARD_PARTS, COLOR_LITERAL, INLINE_LAYOUT } from "@core/a2ui";
import { knownTags } from "@core/adia-ui/tags";
import { closest } from "@core/diagnostics";
import {
  attribute,
  childElements,
  descendants,
  type Element,
  has,
  parentOf,
  parseHtml,
} from "@core/screen-formats/html/dom";

const inCard = (element?: Element) => !!element && parentOf(element)?.tagName === "card-ui";
const isPart = (element?: Element) => CARD_PARTS.includes(element?.tagName ?? "");
const styleOf = (element: Element) => (attribute(element, "style") ?? "").replace(/url\([^)]*\)/gi, "");

const RULES = [
  {
    name: "noBareDivs",
    description: "A div is used for layout.",
    fix: "Use col-ui, row-ui, grid-ui or stack-ui.",
    fires: (element: Element) => element.tagName === "div" && !has(element, "slot") && !has(element, "data-resize"),
  },
  {
    name: "noBareInputs",
    description: "A native control is used.",
    fix: "Use input-ui, select-ui, textarea-ui or check-ui.",
    fires: (element: Element) =>
      /^(input|select|textarea)$/.test(element.tagName) && attribute(element, "type") !== "hidden",
  },
  {
    name: "cardStructure",
    description: "A card's parts are nested wrongly.",
    fix: "Give the card a header, sections and a footer as siblings, and put content inside those.",
    fires: (element: Element) =>
      inCard(element)
        ? !isPart(element) && !CARD_EXTRAS.includes(element.tagName) && !has(element, "slot")
        : isPart(element) && isPart(parentOf(element)) && inCard(parentOf(element)),
  },
  {
    name: "columnWrap",
    description: "A card's section holds several elements with no layout.",
    fix: "Wrap them in col-ui.",
    fires: (element: Element) =>
      /^section(-ui)?$/.test(element.tagName) && inCard(element) && childElements(element).length > 1,
  },
  {
    name: "noHardcodedColors",
    description: "A style has a literal colour.",
    fix: "Use a token, such as var(--a-fg).",
    fires: (element: Element) => COLOR_LITERAL.test(styleOf(element)),
  },
  {
    name: "noInlineLayout",
    description: "A style sets flex or grid layout.",
    fix: "Use col-ui, row-ui or grid-ui.",
    fires: (element: Element) => INLINE_LAYOUT.test(styleOf(element)),
  },
  {
    name: "noInventedComponents",
    description: "A -ui tag is not in the catalog.",
    fix: "Use a tag from get_component_map.",
    fires: ({ tagName }: Element) => tagName.endsWith("-ui") && !knownTags.has(tagName),
  },
  {
    name: "slotOnContainer",
    description: "A card's header, section or footer has a slot.",
    fix: "Put the slot on the content inside it.",
    fires: (element: Element) => isPart(element) && inCard(element) && has(element, "slot"),
  },
];

export const antiPatterns = RULES.map(({ fires, ...words }) => words);

/** Every tag ends alike, which would make any two seem close. */
const stemOf = (tag: string) => tag.replace(/-ui$/, "");

export function checkAntiPatterns(html: string) {
  const source = html.replace(/^\uFEFF/, "");
  return descendants(parseHtml(source)).flatMap((element) => {
    const { startLine: line = 1, startOffset = 0, endOffset = 0 } = element.sourceCodeLocation?.startTag ?? {};
    return RULES.filter(({ fires }) => fires(element)).map(({ name, description, fix }) => {
      const guess = name === "noInventedComponents" && closest(stemOf(element.tagName), [...knownTags].map(stemOf));
      return {
        name,
        description,
        fix: guess ? `Use ${guess}-ui.` : fix,
        line,
        snippet: source.slice(startOffset, Math.min(endOffset, startOffset + 120)),
      };
    });
  });
}
