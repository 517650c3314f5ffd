// What a wish is drawn as. In English the last noun says what a thing is: "class schedule" is a schedule.
import { type Item, isField, type Kind, widgetNamed } from "@core/screen/sketch";
import type { Wish } from "../brief/wishes.ts";
import { ACTION, CHARTED, impliedKind, TABULAR } from "../read/vocabulary.ts";
import { BLOCKS, type BlockName } from "./blocks.ts";
import { capitalised, singular } from "./source.ts";

export type Frame = "site" | "dashboard" | "records" | "tool" | "piece";

/** `isGuess` marks a part whose words say nothing of its kind. */
export type Part = { title: string; wish: Wish; isGuess?: boolean } & (
  | { as: "block"; block: BlockName }
  | { as: "field"; item: Item }
  | { as: "chart"; type: NonNullable<Item["chart"]> }
  | { as: "stat" | "table" | "button" | "dialog" | "tabs" | "sidebar" }
);

const MOST_WORDS = 5;
const PLAIN_WORDS = /^[\p{L}\p{N}][\p{L}\p{N} '’/&°.-]{0,49}$/u;
const EMPTY_WIDGET =
  /^(?:sortable )?(?:columns|rows)$|^(?:stat|summary|metric|kpi|chart|graph|table)s?(?: cards?| placeholder| strip| row)?$/i;
const ADJUSTABLE =
  /\b(?:speed|size|tempo|swing|volume|intensity|difficulty|zoom|opacity|brightness)(?: (?:control|setting)s?)?$/i;
const MAYBE_WORDS = /^patterns$|^(?!.*(?:ly |categor|fee|cost|spend)).*(?:breakdown|analysis|mix|share)$/i;
const GERUNDS = "Create Add Edit Rename Delete Remove Save Upload Download Share Export".split(" ");
const KEPT_ON_DASHBOARDS = /^(quotes|list|folds|map|timeline|checks|code|stage|prose|countdown|progress|alert|badges)$/;
const set = (list: string) => new Set(list.split(/,\s*/));

/** These name how a screen looks or works, a region that every frame has, or nothing at all. */
const UNDRAWN =
  set(`style, styling, design, layout, look, feel, aesthetic, theme, color, colour, contrast, spacing, typography, font,
  copy, glass, surface, fallback, hint, attraction, section, target, audio alert, sound alert, transition, animation, effect, hover, motion, behavior, behaviour, state, support, logic, validation, handling, persistence, storage, data, api,
  accessibility, usability, responsiveness, keyboard, keyboard nav, keyboard navigation, shortcut, dark, light, component, variant, structure, loading, error, pagination, dashboard, ones, focus, ring, dark mode, mobile, desktop, ui, interface,
  app, application, page, screen, site, website, user, people, thing, one, them, it, this, each, other, way, ability, option, feature,
  hero, header, footer, navigation, navigation menu, navbar, nav, toolbar, content, area, icon, link, control, action, item, field, stacking, wrapping, requirement, prop`);
/** A last noun that only wraps the one before it. */
const WRAPPER =
  / (?:section|area|panel|pane|block|view|display|component|widget|strip|grid|overview|showcase|feature|functionality|integration|carousel|system|mode|tool|option|placeholder|card)s?$|(?<=s) icons$/i;
const PLAIN_WRAPPER =
  / (?:section|area|panel|pane|block|component|widget|feature|functionality|system|placeholder|grid|(?<!(?:image|banner) )slider|accordion|option|icon|affordance|integration|carousel|display|view|segmented)s?$/i;
const AFTER_HEAD = / (?:for|of|by|per|over|across|with|about|under|above|below|between|versus|vs\.?|within) .*/i;
const PRAISE =
  /^(?:(?:simple|basic|clear|clean|large|big|small|short|brief|bold|prominent|compact|quiet|calming|cozy|gentle|beautiful|nice|strong|animated|interactive|responsive|realistic|live|real-time|optional|primary|full-width|mock|standard|appropriate|corresponding|editable|two|three|four|five|six|main|key|other|succinct|concrete|ghost|inline|subtle|final|\d+(?= \w+s$| \w+ \w+s$)) )+/i;
const FIGURES =
  set(`count, total, rate, score, volume, index, average, revenue, sale, spend, spent, value, percentage, utilization, time, turnaround,
  speed, margin, balance, cost, price, level, streak, accuracy, distance, calorie, live, point, temperature, humidity, counter, tracker, tracking, health,
  stat, statistic, metric, kpi, kpis, number, estimate, duration, variance, ratio, period, frequency, age`);
const BY_VERB: Partial<Record<NonNullable<Wish["verb"]>, Kind>> = {
  pick: "select",
  filter: "select",
  adjust: "slider",
  upload: "file",
};

const blocks = new Map(
  Object.entries(BLOCKS).flatMap(([name, { nouns }]) =>
    nouns.split(", ").map((noun) => [noun, name as BlockName] as const),
  ),
);

function blockNamed(noun: string): BlockName | undefined {
  const one = singular(noun);
  return (one !== noun ? blocks.get(`+${one}`) : undefined) ?? blocks.get(one) ?? blocks.get(noun);
}

/** The last three words, the last two and the last one, before any "for" or "of". */
function endings(text: string): string[] {
  const all = text.toLowerCase().replace(AFTER_HEAD, "").split(" ");
  return [3, 2, 1].flatMap((length) => (all.length >= length ? all.slice(-length).join(" ") : []));
}

function firstOf<T>(text: string, find: (noun: string) => T | undefined): [T, string] | undefined {
  for (const noun of endings(text)) {
    const found = find(noun);
    if (found) return [found, noun];
  }
  return undefined;
}

export const isKnown = (text: string) =>
  TABULAR.test(text) || !!firstOf(text, (noun) => blockNamed(noun) ?? widgetNamed(noun));

function asField(wish: Wish, title: string, kind?: Kind): Part {
  const named = wish.options.length === 1 ? widgetNamed(wish.options[0] ?? "") : undefined;
  const own = named?.kind === "checkbox" ? "checklist" : named?.kind === "members" ? undefined : named?.kind;
  const implied =
    wish.options.length > 1
      ? "select"
      : /\b(?:flag|done|completed)$/i.test(title)
        ? "checkbox"
        : (impliedKind(title) ??
          (/\b(photo|image)\b/i.test(title)
            ? "file"
            : /\b(body|content|steps|ingredients?)\b/i.test(title)
              ? "textarea"
              : "input"));
  const isDated = kind === "select" && /^(date|time|datetime)$/.test(implied);
  const chosen = own ?? (kind && kind !== "input" && !isDated ? kind : implied);
  return {
    as: "field",
    title,
    wish,
    item: { kind: isField({ kind: chosen }) ? chosen : "input", label: title, options: wish.options },
  };
}

/** A part that ends in the name of a widget, such as "tempo slider". */
function asWidget(wish: Wish, text: string): Part | undefined {
  const [widget, noun = ""] = firstOf(text, widgetNamed) ?? [];
  if (!widget || (firstOf(text, blockNamed)?.[1].length ?? 0) > noun.length) return undefined;
  const head = text.replace(AFTER_HEAD, "");
  const [before, after] = [
    head.slice(0, -noun.length).trim(),
    text.slice(head.length).replace(/^ (for|of) (the |an? )?/, ""),
  ];
  const label =
    [(/chart|graph|table/.test(noun) && after) || before || after, before && widget.keep].filter(Boolean).join(" ") ||
    widget.keep;
  const title = capitalised(
    wish.quote ?? (label || "").replace(/ (?:segmented|optional)$|^(?:searchable|sortable|filterable) /i, ""),
  );
  const { kind, preset } = widget;
  if (kind === "button" && /^actions?$/.test(noun)) return undefined;
  if (kind === "button")
    return title || /cta|to.action/.test(noun) ? { as: "button", title: title || "Get started", wish } : undefined;
  if (kind === "chart")
    return { as: "chart", title: title || capitalised(noun), type: preset.chart ?? chartFor(text), wish };
  if (kind === "table") return { as: "table", title: capitalised(label ? title : text), wish };
  if (kind === "dialog" || kind === "tabs") return { as: kind, title: title || "Details", wish };
  if (noun === "sidebar") return { as: "sidebar", title, wish };
  if (kind === "members" || !isField({ kind }) || (widget.everyday && !/^(filter|upload|switch)/.test(noun)))
    return undefined;
  if (/^(user|selecting)\b/i.test(title)) return undefined;
  if (kind === "search") return asField(wish, "Search", kind);
  if (kind === "checklist" && noun === "checklist")
    return { as: "block", block: "checks", title: capitalised(text), wish };
  if (/^filter/.test(noun)) return asField(wish, title || "Filter", kind);
  return title || kind === "textarea" || noun === "input field"
    ? asField(wish, title || "Text", kind === "checkbox" && widget.plural ? "checklist" : kind)
    : undefined;
}

const chartFor = (text: string) =>
  /breakdown|mix|share|distribution|categor/i.test(text)
    ? "donut"
    : / (by|per) |funnel|weekly/i.test(text)
      ? "bar"
      : "line";

function asFigure(wish: Wish, title: string): Part | undefined {
  if (/^(?:daily|weekly|monthly|quarterly|yearly) (?:comparison|total)s?$/i.test(title))
    return { as: "chart", title, type: "bar", wish };
  if (/\bheatmap\b/i.test(title)) return { as: "block", block: "map", title: "Heatmap", wish };
  if (TABULAR.test(title)) return { as: "table", title, wish };
  if (CHARTED.test(title)) return { as: "chart", title, type: chartFor(title), wish };
  return firstOf(title, (noun) => FIGURES.has(singular(noun))) && { as: "stat", title, wish };
}

const lengthOf = (text: string) => text.split(" ").length;

/** A phrase, with `noun` as it is without its wrapper. */
interface Named {
  wish: Wish;
  title: string;
  noun: string;
  block?: BlockName;
  isMany: boolean;
}

function onSite({ wish, title, noun, block, isMany }: Named): Part | undefined {
  if (!block && wish.isTail) return undefined;
  const inner = noun
    .toLowerCase()
    .split(/[ /-]/)
    .flatMap((word) => blockNamed(word) ?? blockNamed(`${word}s`) ?? [])
    .findLast((name) => BLOCKS[name].shape !== "line");
  return { as: "block", block: block ?? inner ?? (isMany ? "features" : "prose"), title, wish };
}

/** Here people and products are rows of a table, and what is not known is a figure. */
function onDashboard({ wish, title, noun, block, isMany }: Named): Part {
  if (/\b(?:status|availability|pipeline)$/i.test(noun)) return { as: "table", title, wish };
  if (/\b(?:health|progress|capacity)$/i.test(noun)) return { as: "block", block: "progress", title, wish };
  const figure = asFigure(wish, title.replace(/^(?:Metric|Stat|Summary) card of | cards$/, ""));
  if (figure) return figure;
  if (block && KEPT_ON_DASHBOARDS.test(block)) return { as: "block", block, title, wish };
  const isListed = isMany && !/^(active|new|total|open) /i.test(noun) && (block || lengthOf(noun) > 1);
  const isCounted =
    lengthOf(noun) === 1 || /^(?:[Aa]ctive|[Nn]ew|[Tt]otal|[Oo]pen|[Aa]verage)\b|\b[A-Z]{3}\b/.test(noun);
  // A made-up figure would claim more than the words say.
  if (!isListed && !isCounted) return { as: "block", block: "stage", title, wish, isGuess: true };
  return { as: isListed ? "table" : "stat", title, wish, isGuess: !block || BLOCKS[block].shape === "line" };
}

function inApp({ wish, title, noun, block, isMany }: Named): Part | undefined {
  const { quote, verb } = wish;
  if (/^(?:result|output)$/i.test(noun)) return { as: "block", block: "prose", title, wish };
  const found = asFigure(wish, title);
  // Away from a dashboard, a "breakdown" or a "pattern" is as likely words as figures.
  if (found?.as === "chart" && MAYBE_WORDS.test(title))
    return noun.includes(" ") ? { as: "block", block: "prose", title, wish } : undefined;
  const figure = /^(?:time|value|number|level|point|metric|stat|statistic)s?$/i.test(noun) ? undefined : found;
  if (figure?.as === "stat" && quote && /^\W?\d/.test(quote))
    return { as: "block", block: "heading", title: quote, wish };
  if (figure && !(block && block !== "figures" && figure.as === "stat")) return figure;
  // Away from a site, properties are attributes and not houses.
  if (/\bproperties$/i.test(noun)) return { as: "block", block: "list", title, wish };
  if (block) return { as: "block", block, title: BLOCKS[block].shape === "line" ? (quote ?? title) : title, wish };
  const length = lengthOf(noun);
  if (ACTION.test(noun) && length <= 3) return { as: "button", title, wish };
  if (ADJUSTABLE.test(noun)) return asField(wish, title.replace(/ (control|setting)s?$/, ""), "slider");
  if (wish.isFeature && length <= 2) return { as: "button", title, wish, isGuess: true };
  if (length === 1 || length > 3 + Number(!isMany)) return undefined;
  return isMany
    ? { as: "block", block: "list", title, wish, isGuess: true }
    : verb === "show"
      ? { as: "stat", title, wish, isGuess: true }
      : undefined;
}

function isUndrawn(whole: string, noun: string, frame: Frame): boolean {
  if (firstOf(whole, (each) => each.includes(" ") && blockNamed(each))) return false;
  return (
    !(frame === "site" && /\b(?:features|\w+ areas)$/i.test(noun)) &&
    !!firstOf(noun, (each) => UNDRAWN.has(singular(each)))
  );
}

/** Nothing, where the words name no part that this frame can draw. */
export function partFor(wish: Wish, frame: Frame): Part | undefined {
  const { verb, quote } = wish;
  const plain = wish.text.replace(PRAISE, "");
  if (/\b(?:css|html|api|props)\b/i.test(plain) && verb === "adjust") return undefined;
  if (verb === "press" && !quote && /^\w+ing\b/.test(plain)) {
    const deed = GERUNDS.find((each) => plain.toLowerCase().startsWith(each.replace(/e$/, "").toLowerCase()));
    return deed ? { as: "button", title: deed, wish } : undefined;
  }
  if (verb === "press" && (quote || plain)) return { as: "button", title: capitalised(quote ?? plain), wish };
  // In "a daily 'wellness score'" the quoted words are the noun.
  const whole = quote && !isKnown(plain) && !/\d/.test(quote) ? `${plain} ${quote}`.trim() : plain;
  if (
    /^no |^\d+$|^cta row$/i.test(whole) ||
    !PLAIN_WORDS.test(whole) ||
    lengthOf(whole.replace(AFTER_HEAD, "")) > MOST_WORDS
  )
    return undefined;
  if (/\bhero\b/i.test(whole))
    return frame === "site" ? undefined : { as: "block", block: "image", title: "Hero image", wish };
  if (frame === "dashboard" && EMPTY_WIDGET.test(whole)) return undefined;
  // On a site, "testimonials slider" is the testimonials.
  const isHeld =
    frame === "site" && /(carousel|slider|tabs|pricing table)$/.test(whole) && isKnown(whole.replace(/ \w+$/, ""));
  const widget = isHeld ? undefined : asWidget(wish, whole);
  if (widget || !verb || (verb === "keep" && frame !== "dashboard")) return widget;

  const noun = whole.replace(WRAPPER, "");
  if (/^list$|\bforms$/i.test(noun)) return undefined;
  const title = capitalised(
    whole
      .replace(PLAIN_WRAPPER, "")
      .replace(/ card$/, "")
      .replace(/^how-it-works.*/i, "How it works"),
  );
  if (/^search\b|\bsearch$/i.test(noun)) return asField(wish, "Search", "search");
  if (verb === "do") {
    const label = title.replace(/ (them|it|the|an?|their|my)\b/g, "");
    return lengthOf(noun) <= 3 && !/^filter/i.test(noun) ? { as: "button", title: label, wish } : undefined;
  }
  const isSet = verb === "field" || verb === "enter" || verb in BY_VERB;
  if (isUndrawn(whole, noun, frame) && verb !== "field" && !(isSet && /colou?r|style|theme|font/i.test(noun)))
    return undefined;
  if (isSet) return lengthOf(noun) <= 4 ? asField(wish, title, BY_VERB[verb]) : undefined;
  const [block] = firstOf(noun, blockNamed) ?? firstOf(whole, blockNamed) ?? [];
  const named = { wish, title, noun, block, isMany: singular(noun) !== noun };
  return frame === "site" ? onSite(named) : frame === "dashboard" ? onDashboard(named) : inApp(named);
}
