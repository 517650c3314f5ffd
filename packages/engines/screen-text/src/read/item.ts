import { CHOICES, type Item, isOneOf, type Kind, SEQUENCES, TEXT_FIELDS, widgetNamed } from "@core/screen/sketch";
import { takeSettings, toNumber } from "./modifiers.ts";
import type { Phrase } from "./phrase.ts";
import { cut, find, isCapitalised, keysOf, labelOf, pattern, type Token, textOf, tokenize } from "./tokens.ts";
import { ACTION, impliedKind } from "./vocabulary.ts";

/** What a label with no widget stands for: something to fill in, a figure, or a line to read. */
export type Mood = "form" | "dashboard" | "display";

const FIGURE = "[~+-]?[$€£¥₹]?\\d\\S*";
const UNIT =
  "%|[kmgt]b|[kmg]?wh?|[kmc]?m|kg|g|ms|s|h|hrs?|mins?|hours|minutes|seconds|days|°[cf]|usd|eur|gbp|k|mph|bpm|l";
const VALUE_LAST = pattern(`(?:(?:at|of|is|=|:) )?(?:[a-z]+-|#)?${FIGURE}(?: (?:${UNIT}|(?:of|/) ${FIGURE}))?$`);
const VALUE_FIRST = pattern(`^${FIGURE}(?: (?:${UNIT}))?(?= .)`);
const CHANGE = pattern(`(up|down) (\\d\\S*)$|(?<=\\d\\S* )()([+-]\\d\\S*)$`);
const TREND = /\b(over time|trends?|growth|(per|by) (day|week|month|quarter|year|hour))$/i;

function takeValue(tokens: Token[]): string | undefined {
  const value = (cut(tokens, VALUE_LAST) ?? cut(tokens, VALUE_FIRST))?.tokens;
  return value && textOf(value.filter(({ key }, at) => at > 0 || !/^(at|of|is|=|:)$/.test(key)));
}

/** The members of a bracketed list. Commas part them if there are any, and else "or", "and" or slashes do. */
export function membersIn(text: string): Token[][] {
  const tokens = tokenize(text);
  cut(tokens, pattern("^(options|columns|choices|values|e\\.g\\.|either)( :)?(?= .)"));
  const hasCommas = tokens.some(({ key }) => /^[,;|\n]$/.test(key));
  const lastComma = tokens.findLastIndex(({ key }) => key === ",");
  const members: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (
      /^[,;|\n>→]$/.test(token.key) ||
      (/^(or|and)$/.test(token.key) && at > lastComma) ||
      (!hasCommas && token.key === "/")
    )
      members.push([]);
    else if (token.key !== ":" || tokens[at + 1]?.type !== "word" || !/\d/.test(tokens[at + 1]?.key ?? ""))
      members.at(-1)?.push(token);
  }
  const [only] = members;
  if (members.length === 1 && only?.[0]?.type === "word" && /^[^/]+(\/[^/]+)+$/.test(text))
    return text.split("/").map(tokenize);
  return members.filter((member) => member.length > 0 && !/^(etc|\.( \.)*|…)( \.)?$/.test(keysOf(member)));
}

export const takesMembers = (kind: Kind) =>
  isOneOf([...CHOICES, ...SEQUENCES, "table", "chart", "tabs", "accordion"], kind);

/** Gives an item its options, columns, points or panes. */
export function addMembers(item: Item, members: Token[][]): void {
  // Units and codes keep their case.
  const areCodes = members.every((member) => textOf(member).length <= 2);
  const labels = members.flatMap((member) => (areCodes ? textOf(member) : labelOf(member)) || []);
  if (item.kind === "table") item.columns = [...(item.columns ?? []), ...labels];
  else if (item.kind === "tabs" || item.kind === "accordion") {
    item.items = [...(item.items ?? []), ...labels.map((label): Item => ({ kind: "section", label, items: [] }))];
  } else if (item.kind === "chart") {
    item.points = members.map((member) => {
      const words = [...member];
      const value = words.length > 1 ? takeValue(words) : undefined;
      return { label: labelOf(words) ?? "", ...(value && { value: toNumber(value) }) };
    });
  } else {
    if (item.kind === "checkbox" || item.kind === "switch") item.kind = "checklist";
    else if (!takesMembers(item.kind)) item.kind = "select";
    item.options = [...(item.options ?? []), ...labels];
  }
}

/** Brackets may hold a kind, settings, a value, members or a hint. */
function applyGroup(item: Item, text: string, isBare: boolean): void {
  const [head = "", ...tail] = text.split(/[:,](.*)/s);
  const widget = widgetNamed(head.trim().replace(/^date ?(and|&|\/) ?time$/, "datetime"));
  const kind =
    widget?.kind === "members"
      ? undefined
      : (widget?.kind ?? (/^(number|date|time|email|password)$/.test(text) ? (text as Kind) : undefined));
  const chart = item.kind === "chart" && widgetNamed(`${text.replace(/ chart$/i, "")} chart`);
  if (chart) return void Object.assign(item, chart.preset);
  if (kind && (isBare || item.kind === "input") && (!tail[0] || !widget?.everyday || text.includes(":"))) {
    Object.assign(item, widget?.preset, { kind: kind === "text" ? "input" : kind });
    if (tail[0]) applyGroup(item, tail[0].trim(), false);
    return;
  }
  const parts = membersIn(text);
  const rest = tokenize(text).filter(({ key }) => key !== ",");
  const settings = takeSettings(rest, !takesMembers(item.kind) && (parts.length < 3 || item.kind === "slider"));
  if (rest.length === 0 || (item.kind === "slider" && "max" in settings)) {
    Object.assign(item, settings, isBare && "max" in settings && item.kind === "input" && { kind: "number" });
  } else if (item.kind === "stat" || item.kind === "progress") {
    for (const part of parts.map(textOf).filter((each) => !/^with /.test(each))) {
      if (/^([+-]|up |down )/.test(part)) item.change = part;
      else item[item.value === undefined ? "value" : "hint"] = part;
    }
  } else if (/^(https?:\/\/|\/)\S+$/.test(text)) item.url = text;
  else if (
    takesMembers(item.kind) ||
    (parts.length > 1 && !/^e\.g/.test(text) && (isBare || isOneOf(["input", "checkbox", "switch"], item.kind)))
  )
    addMembers(item, parts);
  else if (/^(on|off|checked)$/.test(text)) item.value = text !== "off";
  else if (item.kind === "slider" && /^\d+$/.test(text)) item.value = text;
  else if (isOneOf(TEXT_FIELDS, item.kind) && text.length <= 4) item.label = `${item.label} (${text})`;
  else item.hint = text;
}

function bareKind(phrase: Phrase, mood: Mood): Kind {
  const text = textOf(phrase.words);
  const figure =
    takeValue([...phrase.words]) ?? phrase.groups.find((group) => /^[$€£]?[\d,.]+[^\s\d]{0,2}$/.test(group));
  const implied = impliedKind(text);
  if (
    figure &&
    phrase.words.length + phrase.groups.length > 1 &&
    (mood !== "form" || /[^\d ]/.test(figure) || text.includes(":"))
  )
    return "stat";
  if (
    ACTION.test(text) &&
    (!implied || implied === "input") &&
    phrase.words.length <= 3 &&
    !/ (name|code|number|id)$/i.test(text)
  )
    return "button";
  if (/. (yes\/no|[^/ ]+(\/[^/ ]+){2,})$/i.test(text)) return "select";
  if (TREND.test(text) && (mood !== "form" || !implied)) return "chart";
  if (mood === "form" || implied === "search" || phrase.groups.length > 0) return implied ?? "input";
  if (/^(recent|latest|top|upcoming) /i.test(text)) return "table";
  if (mood === "dashboard") return / by /i.test(text) ? "chart" : "stat";
  if (/^(name|title)( "|$)/i.test(text)) return "heading";
  if (implied === "rating" || implied === "switch" || implied === "checkbox") return implied;
  return phrase.words.some(({ type }) => type === "quote") || (implied && implied !== "number") ? "text" : "stat";
}

/** A quoted or named label wins. Otherwise "Reset link for admins" is labelled by what comes first. */
function labelTokens({ before, after, link }: Phrase, kind: Kind): Token[] {
  const naming = find(after, pattern("(called|named|labell?ed|titled)(?= .)"));
  if (naming) return after.slice(naming.end);
  const isQuoted = before.some(({ type }) => type === "quote");
  if (after.length === 0 || (isQuoted && !after.some(({ type }) => type === "quote"))) return [...before];
  if (before.length === 0 || link === "named") return [...after];
  if (kind === "search") return [...before, ...after];
  const isTypeWord =
    before.length === 1 &&
    /^\p{Ll}/u.test(before[0]?.text ?? "") &&
    kind !== "button" &&
    (link !== undefined || isCapitalised(after[0]));
  return isTypeWord ? [...after] : [...before];
}

/** The item that one phrase asks for. */
export function itemFrom(phrase: Phrase, mood: Mood): Item {
  const { widget, before, after } = phrase;
  let kind = widget && widget.kind !== "members" ? widget.kind : bareKind(phrase, mood);
  const words = labelTokens(phrase, kind);
  const { across: _, ...settings } = phrase.settings;
  const item: Item = { kind, ...widget?.preset, ...settings };

  if (kind === "stat" || kind === "progress") {
    const [direction, amount] = cut(words, CHANGE)?.groups.filter((group) => group !== undefined) ?? [];
    if (amount) item.change = `${{ up: "+", down: "-" }[direction ?? ""] ?? ""}${amount}`;
    const value = takeValue(words) ?? takeValue([...after]) ?? takeValue([...before]);
    if (value) item.value = value;
  }
  if (kind === "rating" && /^\d+$/.test(textOf(words)))
    item[toNumber(textOf(words)) >= 5 ? "max" : "value"] = toNumber(words.pop()?.text);
  const address =
    cut(words, pattern("((to|at|from) )?https?://\\S+"))?.tokens.at(-1) ??
    after.find(({ key }) => /^https?:/.test(key));
  if (address) item.url = address.text;
  const quotes = words.filter(({ type }) => type === "quote");
  if (kind === "stat" && quotes[1]) item.value ??= quotes[1].text;
  const implied = impliedKind(textOf(quotes[0] ? [quotes[0]] : words));
  const isPicker = kind === "select" && phrase.words.some(({ key }) => key === "picker") && phrase.groups.length === 0;
  if (isPicker && implied && /^(date|time|datetime)$/.test(implied)) kind = implied;
  if (kind === "input") {
    // In "Quantity number input" and "email field for Work", a word of the label is the type.
    const typeWord =
      widget && /^(number|email|password|phone|url)$/.test(before.at(-1)?.text ?? "")
        ? (before.at(-1)?.key as Kind)
        : undefined;
    const isType =
      typeWord &&
      (after.length > 0 ||
        quotes.length > 0 ||
        (typeWord === "number" &&
          !/\b(order|card|account|phone|vat|member|policy|serial|ticket|invoice|reference|id|tracking|licen[cs]e|passport|flight|table|room)\b/i.test(
            textOf(before),
          )));
    const rest = textOf(words.slice(0, -1));
    const isRedundant =
      impliedKind(rest) === typeWord ||
      (typeWord === "number" && !!rest && (/[^s]s$/.test(rest) || phrase.words.at(-1)?.key === "input"));
    if (isType && isRedundant && words.at(-1)?.key === typeWord) words.pop();
    kind =
      isType && implied !== "phone"
        ? typeWord
        : widget && implied && !/^(select|checkbox|switch)$/.test(implied)
          ? implied
          : kind;
  }
  const slashed =
    takesMembers(kind) &&
    words.length > 0 &&
    (cut(words, pattern("\\S+/\\S+$")) ?? cut([...after], pattern("^\\S+/\\S+$")));
  if (slashed) addMembers(item, membersIn(textOf(slashed.tokens)));
  Object.assign(item, { kind, label: labelOf(quotes[0] && (widget || words.length <= 2) ? [quotes[0]] : words) });
  if (!item.label) delete item.label;
  if (kind === "icon") item.value = item.label?.toLowerCase();
  for (const group of phrase.groups) applyGroup(item, group, !widget);
  return item;
}
