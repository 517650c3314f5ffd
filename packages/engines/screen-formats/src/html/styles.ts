import { compile, type Options } from "css-select";
import type { Container, Rule } from "postcss";
import parseCss from "postcss/lib/parse";
import type { Losses } from "../shared/losses.ts";
import { type Style, styleOfClasses } from "./class-styles.ts";
import {
  attribute,
  type Child,
  classesOf,
  type Element,
  has,
  isElement,
  measuredKey,
  parentOf,
  placeOf,
  rawText,
} from "./dom.ts";

const WIDTH = 1280;
/** The properties that say what a thing is and where it stands. */
const READ =
  /^(display|visibility|position|clip|clip-path|flex|flex-(direction|wrap|grow|basis)|justify-content|grid-template-columns|grid-column|width|max-width|height|border|border-width|box-shadow|padding|font-size|font-weight|text-align|float|opacity)$/;
/** Bounds the work on one element, whatever the stylesheet. */
const MOST_RULES_A_KEY = 300;

const adapter: Options<Child, Element>["adapter"] = {
  isTag: isElement,
  getAttributeValue: attribute,
  hasAttrib: has,
  getName: ({ tagName }) => tagName,
  getChildren: (node) => (isElement(node) ? node.childNodes : []),
  getParent: (node) => parentOf(node) ?? null,
  getSiblings: (node) => parentOf(node)?.childNodes ?? [node],
  getText: (node) => rawText(node),
  removeSubsets: (nodes) => nodes,
};

interface Matcher {
  selector: string;
  test?: (element: Element) => boolean;
  /** Importance, then specificity, then order. */
  rank: number;
  style: Style;
}

function appliesOnDesktop(rule: Rule): boolean {
  for (
    let above = rule.parent as Container | undefined;
    above && above.type !== "root";
    above = above.parent as Container
  ) {
    const { name, params = "" } = above as { name?: string; params?: string };
    if (name === "layer" || name === "supports") continue;
    const fits = (query: string) =>
      !/print|prefers-|forced-|\bnot\b/.test(query) &&
      [...query.matchAll(/(min-|max-)?width\s*(:|[<>]=?)\s*([\d.]+)(r?em)?/g)].every(([, bound, sign, amount, em]) => {
        const limit = Number(amount) * (em ? 16 : 1);
        return bound === "min-" || sign?.startsWith(">") ? WIDTH >= limit : WIDTH <= limit;
      });
    if (name !== "media" || !params.split(",").some(fits)) return false;
  }
  return true;
}

/** The few styles of each element that its reader needs: from its classes' names, the page's own sheets, and its attribute. */
export class Styles {
  /** By the last class, id or tag of a selector. */
  private readonly matchers = new Map<string, Matcher[]>();
  private readonly known = new Map<Element, Style>();
  private count = 0;

  constructor(sheets: Element[], losses: Losses) {
    for (const sheet of sheets) {
      const css = sheet.childNodes.map((node) => rawText(node)).join("");
      try {
        parseCss(css, { map: false }).walkRules((rule) => this.add(rule));
      } catch {
        losses.add(
          "style",
          { place: placeOf(sheet) },
          "A stylesheet could not be read, so what it hides or arranges is not known.",
        );
      }
    }
  }

  private add(rule: Rule): void {
    const declarations = rule.nodes.filter((node) => node.type === "decl" && READ.test(node.prop)) as {
      prop: string;
      value: string;
      important?: boolean;
    }[];
    if (declarations.length === 0 || !appliesOnDesktop(rule)) return;
    for (const selector of rule.selectors) {
      if (/(?<!\\):(:|before|after|hover|focus|active|has\()/.test(selector)) continue;
      const last =
        selector
          .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
          .split(/[\s>+~]+/)
          .pop() ?? "";
      const key = (/[.#](\\.|[\w-])+/.exec(last) ?? /^[\w-]+/.exec(last))?.[0].replace(/\\(.)/g, "$1") ?? "*";
      const specificity =
        (selector.match(/#/g)?.length ?? 0) * 100 +
        (selector.match(/(?<!\\)[.[:]/g)?.length ?? 0) * 10 +
        (selector.match(/(^|[\s>+~])[a-z]/g)?.length ?? 0);
      const list = this.matchers.get(key) ?? [];
      this.matchers.set(key, list);
      for (const isImportant of [false, true]) {
        const own = declarations.filter(({ important }) => !!important === isImportant);
        const rank = (Number(isImportant) * 1000 + Math.min(specificity, 999)) * 1e6 + this.count++;
        if (own.length > 0 && list.length < MOST_RULES_A_KEY)
          list.push({ selector, rank, style: Object.fromEntries(own.map(({ prop, value }) => [prop, value])) });
      }
    }
  }

  private matches(matcher: Matcher, element: Element): boolean {
    try {
      matcher.test ??= compile<Child, Element>(matcher.selector, { adapter });
    } catch {
      matcher.test = () => false;
    }
    return matcher.test(element);
  }

  of(element: Element): Style {
    let style = this.known.get(element);
    if (style) return style;
    const classes = measuredKey(element) ? [] : classesOf(element);
    const keys =
      this.matchers.size > 0
        ? ["*", element.tagName, `#${attribute(element, "id")}`, ...classes.map((name) => `.${name}`)]
        : [];
    const matched = keys
      .flatMap((key) => this.matchers.get(key) ?? [])
      .filter((matcher) => this.matches(matcher, element));
    const inline = (attribute(element, "style") ?? "")
      .toLowerCase()
      .split(";")
      .map((each) => each.split(":", 2).map((part) => part.replace("!important", "").trim()));
    const sheets = matched.sort((a, b) => a.rank - b.rank);
    // A reset's rule for every element says less than a class's name does.
    const [general, particular] = [sheets.filter(({ rank }) => rank < 1e7), sheets.filter(({ rank }) => rank >= 1e7)];
    style = Object.assign(
      {},
      ...general.map((each) => each.style),
      styleOfClasses(classes),
      ...particular.map((each) => each.style),
      Object.fromEntries(inline),
    ) as Style;
    this.known.set(element, style);
    return style;
  }

  /** For screen readers only. It still names a control. */
  isOffScreen(element: Element): boolean {
    const style = this.of(element);
    return (
      style.position === "absolute" &&
      (/^rect\(\s*[01]/.test(style.clip ?? "") || /inset\(50%/.test(style["clip-path"] ?? ""))
    );
  }

  isHidden = (element: Element): boolean => {
    const { display, visibility } = this.of(element);
    return has(element, "hidden") || display === "none" || visibility === "hidden" || this.isOffScreen(element);
  };
}

export const pixelsOf = (length = "") => {
  const [, amount, unit] = /^([\d.]+)(px|r?em)$/.exec(length) ?? [];
  return amount ? Number(amount) * (unit === "px" ? 1 : 16) : undefined;
};
