import { CHARTS, isOneOf, type Kind, LONGEST_WIDGET_NAME, widgetNamed } from "@core/screen/sketch";
import { type Modifiers, takeModifiers, takeSettings } from "./modifiers.ts";
import type { Piece } from "./split.ts";
import { cut, find, isCapitalised, keysOf, pattern, type Token, textOf } from "./tokens.ts";
import { ACTION, impliedKind } from "./vocabulary.ts";

type Named = NonNullable<ReturnType<typeof widgetNamed>>;

/** A piece of a sentence that asks for one thing, or for one member of a list. */
export interface Phrase extends Piece, Modifiers {
  widget?: Named;
  /** Everything but the modifiers and the brackets: the label, if the phrase turns out to name no widget. */
  words: Token[];
  /** The label's words before the widget's name, and after it. */
  before: Token[];
  after: Token[];
  /** The word that leads to `after`, such as "for" or "of". */
  link?: string;
  /** What each pair of brackets holds. */
  groups: string[];
  /** It has its widget in common with its neighbours. */
  shared?: boolean;
}

const LINK = pattern(
  '(that|which) (says|reads)|(with )?(the |a )?(label|title|text)(?= ")|called|named|labell?ed|titled|saying|reading|for|of|to|between|about|that|at(?= \\S*\\d)|on(?= \\S)|"',
);
const NAMING = /^(that|which|with|the|label|title|text|called|named|labell?ed|titled|saying|reading)$/;
const AS = pattern(
  "(shown |displayed )?(as|in|from|using|via|on)( an?| the)$|(shown |displayed )?as$|(?<=. )(using|via)$",
);
const CHOOSING = pattern("^(choose|pick|select)s?( (between|from|among|one of))?( (an?|the|their|your))?(?= .)");
const PRESSING = pattern("^(press|click|tap|hit)(e?s)?( on)?( the)?(?= .)");
const DOING: [RegExp, string][] = [
  [pattern('^(tick|check)s?( (an?|the))?(?= ")|^ticks?( (an?|the))?(?= .)'), "checkbox"],
  [pattern("^(uploads?|attach(es)?) (an?|the|their|your)(?= .)"), "uploader"],
  [PRESSING, "button"],
];
/** A kind that is a label by itself, and so is not in the table, names a widget after "as". */
const AS_KIND = pattern(`(?<=. )as (?:an? )?(date|time|number|email|password|url|rating|${CHARTS.join("|")})s?$`);
const RANGED = /slider|range|scale|rating|^rate |stars|number|numeric|quantity/;

const named = (tokens: Token[]) =>
  tokens.every(({ type }) => type === "word") ? widgetNamed(keysOf(tokens)) : undefined;

interface Match {
  widget: Named;
  start: number;
  end: number;
}

function longest(words: Token[], span: (length: number) => [number, number]): Match | undefined {
  for (let length = LONGEST_WIDGET_NAME; length > 0; length--) {
    const [start, end] = span(length);
    const widget = start >= 0 && end <= words.length ? named(words.slice(start, end)) : undefined;
    if (widget) return { widget, start, end };
  }
  return undefined;
}

/** "Option B", "Grid 0.3 kW" and "Print label" hold a widget's word in its everyday sense. */
function isEverydayPhrase(words: Token[]): boolean {
  const [first, second] = [named(words.slice(0, 1)), named(words.slice(1))];
  if (first?.everyday && /^\p{Lu}\S+ ([A-Z]|\d\S*( \S{1,3})?)$/u.test(textOf(words)))
    return !isOneOf(["stat", "progress"], first.kind);
  const isAction = words.length === 2 && !!second?.everyday && isCapitalised(words[0]) && ACTION.test(textOf(words));
  return isAction && isOneOf(["text", "image", "section", "row", "badge", "alert", "members"], second?.kind);
}

/** Which words name the widget. In "Table number field" it is the last; in "table of guests", the first. */
function findWidget(words: Token[], article: boolean): Match | undefined {
  const endingAt = (end: number) => longest(words, (length) => [end - length, end]);
  const last = endingAt(words.length);
  if (last && find(words.slice(0, last.start), pattern("(?<=. )as( an?)?$"))) return last;
  if (!article && isEverydayPhrase(words)) return undefined;
  const isLowerAt = (at: number) => !isCapitalised(words[at]);
  for (let from = 1; from < words.length; ) {
    const link = find(words.slice(from), LINK);
    if (!link) break;
    const head = endingAt(from + link.start);
    const isLabel =
      head &&
      last &&
      last.start >= head.end &&
      !isLowerAt(head.end - 1) &&
      isLowerAt(words.length - 1) &&
      !last.widget.everyday;
    if (head && !isLabel && !(last && last.start < head.end)) return head;
    from += link.end;
  }
  const first = longest(words, (length) => [0, length]);
  const isApart = first && isCapitalised(words[first.end]);
  // "tabs Chart" and "button Upload" start with their widget, whatever follows.
  if (
    first &&
    last &&
    isApart &&
    (isLowerAt(0) || (!first.widget.everyday && last.widget.everyday)) &&
    (!isLowerAt(words.length - 1) || (!first.widget.everyday && last.widget.everyday && isLowerAt(0)))
  )
    return first;
  if (
    last &&
    !(first && first.end > last.start && first.end === words.length) &&
    !(first?.widget.kind === "chart" && last.widget.everyday)
  )
    return last;
  if (first?.end === words.length) return first;
  const rest = first ? textOf(words.slice(first.end)) : "";
  if (
    first &&
    (isApart
      ? isLowerAt(0) || first.widget.plural || !impliedKind(rest)
      : !first.widget.everyday && (article || !impliedKind(rest)))
  )
    return first;
  // A word that is a label alone names a widget when a label follows it: "a rating called Mood", 'a date "Due"'.
  const typed = /^(rating|date|time|number|email|password)(s?) (for|called|named|labell?ed|")/.exec(keysOf(words));
  if (typed && (isLowerAt(0) || typed[2] || typed[3] !== "for")) {
    return { widget: { kind: typed[1] as Kind, plural: !!typed[2], everyday: true, preset: {} }, start: 0, end: 1 };
  }
  // "a Storage progress bar at 75%" and "a Size dropdown S/M/L" go on after their widget.
  for (let end = words.length - 1; end > 1; end--) {
    const inner = endingAt(end);
    if (
      inner &&
      isLowerAt(end - 1) &&
      (!inner.widget.everyday || /^(at|[^\s\d/]*[\d/]\S*)$/.test(words[end]?.key ?? ""))
    )
      return inner;
  }
  return undefined;
}

/** Verbs that stand for a widget: "pick a Size", "press Continue". */
function widgetFromVerb(words: Token[]): { widget: Named | undefined; link?: string } | undefined {
  const isVerb = !isCapitalised(words[0]) || /^(an?|between|from|their|your)$/.test(words[1]?.key ?? "");
  const choosing = isVerb && !/^(for|of|called|labell?ed)$/.test(words[1]?.key ?? "") && cut(words, CHOOSING);
  if (choosing) return { widget: widgetNamed("dropdown"), link: choosing.groups[2] && "between" };
  const name = isVerb && DOING.find(([sign]) => cut(words, sign))?.[1];
  return name ? { widget: widgetNamed(name) } : undefined;
}

export function readPhrase(piece: Piece): Phrase {
  const words = piece.tokens.filter(({ type, key }) => type !== "group" && key !== "•");
  const groups = piece.tokens.filter(({ type }) => type === "group").map(({ text }) => text);
  const modifiers = takeModifiers(words, piece.joint === "start");
  Object.assign(modifiers.settings, takeSettings(words, RANGED.test(keysOf(words))));
  cut(words, pattern("[:=]$"));
  const phrase: Phrase = { ...piece, ...modifiers, words, groups, before: words, after: [] };
  cut(words, pattern("(?<=. )(field )?((that|which) is|((that|which) )?(should|must|will) be) an?(?= .)"));
  const stars = cut(words, pattern("^(\\d+|five)[ -]star(?= rating)"))?.groups[0];
  if (stars) phrase.settings.max = Number(stars) || 5;
  const asKind = cut(words, AS_KIND)?.groups[0];
  if (asKind) {
    const chart = widgetNamed(`${asKind} chart`);
    if (chart) cut(words, pattern("^(chart|plot|graph)( of)?(?= .)"));
    const plural = piece.tokens.at(-1)?.key === `${asKind}s`;
    return { ...phrase, widget: { kind: asKind as Kind, everyday: false, preset: {}, ...chart, plural } };
  }
  const verb = named(words.slice(0, 2)) ? undefined : widgetFromVerb(words);
  // In "Steps to reproduce (textarea)" the brackets name the widget.
  const isInBrackets = groups.length === 1 && widgetNamed(groups[0] ?? "")?.everyday === false;
  const match = isInBrackets ? undefined : findWidget(words, modifiers.article);
  if (!match) {
    const isDated =
      verb?.widget?.kind === "select" && isOneOf(["date", "time", "datetime", "password"], impliedKind(textOf(words)));
    // `title "…"` is a heading, where Title alone is a field.
    const isTitle = keysOf(words) === 'title "';
    if (/^(message|note|prompt|explanation) "$/.test(keysOf(words)) && !isCapitalised(words[0]))
      return { ...phrase, widget: widgetNamed("paragraph"), before: [], after: words.slice(1) };
    if (isTitle) return { ...phrase, widget: widgetNamed("heading"), before: [], after: words.slice(1) };
    return verb && !isDated ? { ...phrase, ...verb, before: [], after: words } : phrase;
  }

  const { widget, start, end } = match;
  const before = words.slice(0, start);
  const after = words.slice(end);
  const isAs = cut(before, AS);
  cut(after, pattern("^[:=]"));
  const link = find(after, LINK);
  // In "sections To do and Done", the capital makes "To" part of the label.
  const isLabelWord = isCapitalised(after[0]) && !isCapitalised(after[1]);
  const leads = link?.start === 0 && after[0]?.type === "word" && after.length > link.end && !isLabelWord;
  const linkWord = leads ? after.splice(0, link.end)[0]?.key : undefined;
  if (leads && !isCapitalised(after[0]) && !NAMING.test(linkWord ?? ""))
    cut(after, pattern("^(an?|the|their|your|all)(?= .)"));
  const isNamed = NAMING.test(linkWord ?? "") || after[0]?.type === "quote";
  // "Start date picker" keeps "date", and "date picker for Start" does not need it.
  if (
    widget.keep &&
    !isAs &&
    !before.some(({ type }) => type === "quote") &&
    (after.length === 0 || widget.kind === "search")
  ) {
    before.push(...words.slice(start, end).filter(({ key }) => widget.keep?.split(" ").includes(key)));
  }
  return { ...phrase, widget, before, after, link: isNamed ? "named" : linkWord };
}
