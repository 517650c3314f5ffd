import { closest } from "@core/diagnostics";
import { ALL_ATTRIBUTES, BY_KEYWORD, type Spec } from "../language/elements.ts";
import type { ValueRule } from "../language/value-rules.ts";
import { lookUp, shorten, textOf } from "../language/values.ts";

const sameAs = (table: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(table).flatMap(([ours, others]) => others.split(" ").map((other) => [other, ours])),
  );

/** What HTML and other UI kits call our elements. */
// biome-ignore format: a word list
const OTHER_ELEMENT_NAMES = sameAs({
  title: "heading headline h1 h2 h3 h4 h5 h6 subtitle", text: "paragraph p span label caption", page: "screen view frame",
  header: "navbar topbar appbar toolbar", col: "column", row: "grid hstack flex", stack: "div container vstack form box",
  button: "btn", image: "img picture logo photo", input: "field textfield textbox search", modal: "dialog popup",
  switch: "toggle", divider: "hr separator", badge: "chip tag", nav: "menu navigation", list: "ul ol", link: "a anchor",
  placeholder: "chart graph map video", card: "panel tile", sidebar: "aside", spinner: "loader", toast: "snackbar",
});
// biome-ignore format: a word list
const OTHER_ATTRIBUTE_NAMES = sameAs({
  w: "width fullwidth", h: "height", p: "padding", m: "margin", gap: "spacing", maxW: "maxwidth", minW: "minwidth",
  maxH: "maxheight", minH: "minheight", bg: "background", action: "onclick", navigate: "to href goto", href: "url",
  centered: "center", dismissible: "closable", checked: "selected on",
});
const OTHER_VALUES = sameAs({
  danger: "error",
  sm: "small",
  md: "medium",
  lg: "large",
  start: "left top",
  end: "right bottom",
  between: "space-between",
  center: "middle",
  mobile: "phone iphone",
});

export function guessElement(word: string): Spec | undefined {
  // A short word is a slip for too many foreign names to tell which.
  const names = [...BY_KEYWORD.keys(), ...(word.length > 4 ? Object.keys(OTHER_ELEMENT_NAMES) : [])];
  const meant = lookUp(OTHER_ELEMENT_NAMES, word.toLowerCase()) ?? closest(word, names) ?? "";
  return BY_KEYWORD.get(lookUp(OTHER_ELEMENT_NAMES, meant) ?? meant);
}

export function elementFix(word: string): string {
  const guess = guessElement(word);
  return guess
    ? `Write "${guess.keyword}", as in: ${guess.example}`
    : `Use one of: ${[...BY_KEYWORD.keys()].join(", ")}.`;
}

export function guessAttribute(spec: Spec, name: string): string | undefined {
  const renamed = lookUp(OTHER_ATTRIBUTE_NAMES, name.toLowerCase());
  if (spec.attributes.has(name)) return name;
  if (renamed && spec.attributes.has(renamed)) return renamed;
  return ALL_ATTRIBUTES.has(name) || name.length < 2 ? undefined : closest(name, spec.attributes.keys());
}

export function attributeFix(spec: Spec, name: string, value: unknown): string {
  if (value === true) {
    const word = lookUp(OTHER_VALUES, name) ?? name;
    const rules = [...Object.keys(spec.own), ...spec.attributes.keys()].map(
      (key) => [key, spec.attributes.get(key)] as const,
    );
    for (const meant of [name, word]) {
      const holder = rules.find(([, rule]) => rule?.words.has(meant));
      if (holder && !(spec.keyword === "page" && name === "center")) return `Write ${holder[0]}=${meant}.`;
    }
  } else if (typeof value === "string" && spec.attributes.get(value)?.forms.has("flag")) {
    return `Write the flag ${value} alone.`;
  }
  const guess = guessAttribute(spec, name);
  if (guess) return `Write "${guess}".`;
  const element = value === true ? guessElement(name) : undefined;
  if (element) return `If an element was meant, write: ${element.example}`;
  const own = Object.keys(spec.own).join(", ");
  return own ? `Remove it. The attributes of ${spec.keyword} are: ${own}.` : "Remove it.";
}

export function valueFix(name: string, rule: ValueRule, value: unknown): string {
  const written = textOf(value);
  const other = lookUp(OTHER_VALUES, written);
  const guess = other && rule.words.has(other) ? other : closest(written, rule.words);
  if (guess) return `Write ${name}=${guess}.`;
  if (rule.text === "<flag>") return `Write ${name} alone, or ${name}=false.`;
  if (typeof value === "string" && rule.forms.has("number") && /^\d+$/.test(value))
    return `Write ${name}=${shorten(value)}, without quotes.`;
  const forms = rule.text
    .replace(/<(\d+)\.\.(\d*)>/, (_, from, to) => `a whole number from ${from}${to ? ` to ${to}` : ""}`)
    .replace("<dimension>", "a number with px, %, em, rem, vh or vw")
    .replace("<WxH>", "a size such as 1280x800")
    .replace("<path>", "a path such as order.total")
    .replace("<route>", 'an address such as "/orders/:id"')
    .replace("<icon>", "an icon's name")
    .replace("<numbers>", "an array of numbers")
    .replace("<array>", "an array")
    .replace("<text>", "text in quotes")
    .replace(/<(\w+)>/g, "a $1");
  return `Give ${name} one of: ${forms.split("|").join(", ")}.`;
}

/** For text that fits nowhere. */
export function strayTextFix(text: string): string {
  if (text.startsWith("```")) return "Remove the Markdown fence, and send only the source.";
  if (/^[“”„‘]/.test(text)) return 'Use straight quotes (") in place of curly ones.';
  if (/^(#\s|<!--)/.test(text)) return "Start a comment with //.";
  if (/^[,;]/.test(text)) return "Remove it: only blanks separate elements and attributes.";
  if (/^["']/.test(text)) return `Put an element before it, as in: text ${shorten(text)}`;
  if (/^(\.\.\.|…)/.test(text)) return "Put real elements here, or leave the block empty.";
  if (/^[\s\u200b-\u200d]/.test(text)) return "Replace this invisible character with a plain space.";
  return "Remove it, or put it in quotes if it is a value.";
}
