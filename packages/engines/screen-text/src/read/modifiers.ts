import type { Item } from "@core/screen/sketch";
import { cut, pattern, type Token } from "./tokens.ts";

export type Layout = "row" | "beside" | "top" | "grid" | "after";

const NUMBER = "-?[$€£]?\\d[\\d,.]*\\S{0,3}";
const COUNTS = ["one", "two", "three", "four", "five", "six"];
const COUNT = `${COUNTS.join("|")}|[1-9]`;
const IT = "( (it|that|this|them|those|these))?";

export const toNumber = (text = "") => Number.parseFloat(text.replace(/[^\d.-]/g, ""));
const toCount = (word = "") => COUNTS.indexOf(word) + 1 || Number(word);

const LAYOUTS = Object.entries({
  grid: `(laid out |arranged )?in (an? )?(${COUNT})[ -]columns?( grid| layout)?|(laid out |arranged )?in a grid$`,
  row: "(laid out |arranged )?(side by side|side-by-side|in (a|one) row|on (one|the same) (row|line)|next to each other|horizontally$)",
  beside: `^(next to|beside|alongside) (it|that)|(next to|beside|alongside) (it|that)$|(on|to) the right( of it)?`,
  top: `(at|on|across) the top|^on top|on top$|^above (it|that|them)|above${IT}$`,
  after: `(at|on) the (bottom|end|left)|in the (middle|cent(er|re))|^(underneath|below|beneath|under(?= (it|that|them|those|these|this)))${IT}|(underneath|below|beneath)${IT}$|(?<=. )(underneath|below|beneath|under) the( \\S+){1,3}$|^(finally|lastly|also)`,
}).map(([layout, words]) => [layout as Layout, pattern(words)] as const);

const LEAD_IN = pattern(
  "^(please|(just|only|simply|maybe|perhaps|probably)(?= (an?|the|one|two) )|(the|this) (form|page|screen|card|dashboard)( also)? (needs|requires|takes|gets)|(can|could|would) you|(i|we)('d| would)? (need|want|like)( to (see|have|build|make))?|i'd like|(i'm|i am|we're|we are) looking for|give it|help me( to)?|i (need|want) you to|there (is|are|should be)|(it|they|this)( should| must| will)?( also)?( have| be| needs?| requires?| gets?| takes?)?|" +
    "(let|allow|ask) (the )?\\S+( to| for)?(?= (an?|the|their|choose|pick|select|enter|set|upload|type|write|tick|rate) )|(the )?(users?|people|you|they)( can| should| must)?(?= (choose|pick|select|enter|set|type|click|press|upload|rate)s? )|(give|show|make|build|offer) (me|us|them|(the )?(users?|customers?|visitors?))(?= .))",
);
/** A verb counts only before an article or in lower case, so that "Add to cart" and "Create account" stay labels. */
const VERB = pattern(
  "^(create|build|make|design|generate|draw|develop|implement|render|add|include|put|place|insert|show|display|see|need|want|use|have|(?:enter|type|write|provide|give|leave|set)s?|specify|specifies|fills? (?:in|out)|ask for|collect)(?= .)",
);
const ARTICLE = pattern("^(an?|the|some|another|their|one(?= \\S+ | button| field))(?= .)");
const ADJECTIVE = pattern(
  "^(simple|basic|nice|clean|modern|small|big|large|little|short|sortable|responsive|single|minimal|beautiful|quick|prominent|secondary|searchable|paginated|horizontal|vertical)(?= .)",
);
const TONES = { primary: "primary", red: "danger", destructive: "danger", green: "success" } as const;
const TONE = pattern(`^(${Object.keys(TONES).join("|")})(?= (.* )?(button|badge|banner|alert))`);
const RANGE = pattern(
  `(?:(?:ranging |going )?from |between |with (?:a )?range (?:of )?|on a scale (?:of|from) )?(${NUMBER}) (?:to|and|-|–) (${NUMBER})|(?:from )?(\\d+)(?:-|–|\\.\\.)(\\d+\\S?)`,
);
const SETTING = (names: string, value: string) =>
  pattern(`(?:with )?(?:a |the )?(?:${names})(?: text| value)?(?: of| to| at| is)? (${value})`);
const DEFAULT = SETTING("default|defaults|defaulting|starting|set|value|initially", `${NUMBER}|"`);
const BOUNDS = [
  ["min", SETTING("min|minimum", NUMBER)],
  ["max", SETTING("max|maximum|up to|out of", NUMBER)],
] as const;
const TEXTS = [
  ["placeholder", SETTING("placeholder", '"')],
  ["hint", SETTING("hint|helper", '"')],
] as const;
const REQUIRED = pattern(
  "^(required|mandatory|optional)(?= .)|(?:(?:that |which )?(?:is|are) )?(required|mandatory|optional)$",
);
const STATE = pattern(
  "(?:that is |which is )?(on|off|checked|unchecked|enabled|disabled|ticked) by default|(?:default|defaults to|initially) (on|off|checked)",
);

export interface Modifiers {
  article: boolean;
  /** A verb such as "show" says that what follows is to be read, not filled in. */
  shown: boolean;
  layout?: Layout;
  count?: number;
  settings: Partial<Item>;
}

/** Takes a range, a default and the like out of the tokens. */
export function takeSettings(tokens: Token[], withRange: boolean): Partial<Item> {
  const settings: Partial<Item> = {};
  const need = cut(tokens, REQUIRED);
  if (need) settings.required = !need.groups.includes("optional");
  const last = tokens.at(-1);
  if (last?.type === "word" && /^[^*]*\*$/.test(last.text)) {
    const text = last.text.slice(0, -1);
    tokens.splice(-1, 1, ...(text ? [{ ...last, text, key: last.key.slice(0, -1) }] : []));
    settings.required = true;
  }
  const state = cut(tokens, STATE);
  if (state) settings.value = /^(on|checked|enabled|ticked)$/.test(state.groups.join(""));
  for (const [name, sign] of TEXTS) settings[name] = cut(tokens, sign)?.tokens.at(-1)?.text;
  if (withRange) {
    const [min, max] = cut(tokens, RANGE)?.groups.filter(Boolean).map(toNumber) ?? [];
    Object.assign(settings, { min, max });
    for (const [name, sign] of BOUNDS) settings[name] ??= cut(tokens, sign)?.groups.map(toNumber)[0];
  }
  const start = cut(tokens, DEFAULT)?.tokens.at(-1);
  if (start) settings.value = start.text;
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Takes out of the tokens every word that is not the widget's name or label. */
export function takeModifiers(tokens: Token[], opensSentence: boolean): Modifiers {
  const found: Modifiers = { article: false, shown: false, settings: {} };
  const isLower = () => /^\p{Ll}/u.test(tokens[0]?.text ?? "");
  for (const [layout, sign] of LAYOUTS) {
    const match = cut(tokens, sign);
    if (match) found.layout ??= layout;
    const across = match && layout === "grid" && match.groups.map(toCount).find(Boolean);
    if (across) found.settings.across = across;
  }
  while (cut(tokens, LEAD_IN));
  if (isLower()) cut(tokens, pattern("^(just|simply)(?= .)"));
  const next = tokens[1];
  const isObject =
    /^(an?|the|some|their|two|three|four|five)$/.test(next?.key ?? "") ||
    next?.type === "quote" ||
    /^\p{Lu}/u.test(next?.text ?? "");
  const isButton = /^(button|link|toggle|switch|checkbox)/.test(tokens.at(-1)?.key ?? "") && !isObject;
  if (
    (isLower() || opensSentence) &&
    !isButton &&
    (isObject || opensSentence || /^(show|display|enters?|collect)$/.test(tokens[0]?.key ?? ""))
  ) {
    found.shown = /^(show|display|see)$/.test(cut(tokens, VERB)?.groups[0] ?? "");
  }
  if (isLower() || opensSentence) found.article = !!cut(tokens, ARTICLE);
  if (isLower() && (found.article || opensSentence)) while (isLower() && cut(tokens, ADJECTIVE));
  const tone = isLower() && (cut(tokens, TONE)?.groups[0] as keyof typeof TONES);
  if (tone) found.settings.tone = TONES[tone];
  const count = cut(tokens, pattern(`^(${COUNT})(?= (\\S+ ){0,2}\\S+s( |$))`));
  if (count) found.count = toCount(count.groups[0]);
  return found;
}
