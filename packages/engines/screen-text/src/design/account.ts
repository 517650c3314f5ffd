// Whether a screen holds what a request says, word by word. It knows nothing of how the screen was made.
import { actionsIn, allNodes, type Page, wordsOf } from "@core/screen";
import type { Sketch } from "@core/screen/sketch";
import { CHOICES, EDGES, FIELDS, isOneOf, type Kind, LONGEST_WIDGET_NAME, widgetNamed } from "@core/screen/sketch";
import { keywords, stem, words } from "@core/search";
import { thingsOf } from "../edit/things.ts";

export interface Design {
  page: Page;
  /** What the rules read, where they and no pattern made the page. */
  sketch?: Sketch;
  pattern?: { name: string; domain: string };
  /** The parts of the request that the page does not show. */
  leftOut: string[];
  /** What was guessed. */
  doubts: string[];
  warnings: string[];
  /** From 0 to 1: how much of the request the page is known to hold. */
  share: number;
}

export { membersOf, thingsOf } from "../edit/things.ts";
export { tokenize } from "../read/tokens.ts";

const stems = (list: string) => new Set(list.split(/\s+/).map(stem));

/** Words that ask, join or praise. They name no part. */
const IDLE =
  stems(`create build make design generate draw render develop implement write code give show display include add put place insert have has
contain feature offer hold let allow would could will must d m re ll s ve am help looking look also just only simply maybe perhaps probably each every all both
but plus well along together followed after first finally lastly who whose while they those these see view get take
page screen ui interface app application website site web component layout widget element area part section user people customer visitor
simple basic nice clean modern small big large little short responsive single minimal minimalist beautiful quick prominent sleek elegant professional good great
typical standard classic usual common few several multiple different various other another one such etc e g similar kind type sample example placeholder main`);

/** Words that the rules read as grammar. They are idle only where the rules have drawn the screen. */
const GRAMMAR =
  stems(`called named labelled labeled titled saying says reading reads label title text required mandatory optional default initially
side next beside alongside above below beneath under underneath top bottom end left right middle centre center laid out arranged horizontally same line column
choose pick select enter set fill tick check press click tap hit upload attach provide specify leave ask collect capture open launch between range ranging going scale
min minimum max maximum up hint helper value option choice either off checked unchecked enabled disabled primary secondary red green destructive sortable searchable paginated
two three four five six form card panel finish start begin over per across dialog confirmation consisting made listing comparing among number date time yes star row`);

const FAMILIES: Partial<Record<string, (kind: Kind) => boolean>> = {
  input: (kind) => isOneOf(FIELDS, kind),
  select: (kind) => isOneOf(CHOICES, kind) || kind === "tabs",
  checkbox: (kind) => kind === "checklist" || kind === "switch",
  switch: (kind) => kind === "checkbox" || kind === "checklist",
  members: () => true,
  link: (kind) => kind === "nav",
  text: () => true,
  heading: () => true,
  row: () => true,
  grid: () => true,
};

export const isOfKind = (kind: Kind, named: string) => kind === named || !!FAMILIES[named]?.(kind);
export const isIdle = (word: string, orGrammar = false) =>
  IDLE.has(stem(word)) || (orGrammar && GRAMMAR.has(stem(word)));

export class Account {
  private readonly known: Set<string>;
  private readonly kinds: Kind[];
  private readonly charts: string[];

  /** `more` is other text that the screen is known to stand for. */
  constructor(page: Page, more: string[] = []) {
    const nodes = allNodes(page.children);
    const hidden = nodes.flatMap((node) =>
      ["aria", "icon", "value", "min", "max", "src"].flatMap((key) => Reflect.get(node, key)),
    );
    const addresses = nodes.flatMap(actionsIn).map((action) => action.do === "link" && action.url);
    const figures = nodes.flatMap((node) =>
      node.kind === "chart"
        ? node.series.flatMap(({ values }) => values)
        : node.kind === "table"
          ? node.rows.length
          : [],
    );
    const regions = nodes.flatMap(({ kind }) => (isOneOf([...EDGES, "card", "form"], kind) ? kind : []));
    const texts = [page.title, nodes.flatMap(wordsOf), hidden, addresses, figures, regions, more].flat();
    this.known = new Set(
      texts
        .flatMap((text) => (typeof text === "string" || typeof text === "number" ? words(String(text)) : []))
        .map(stem),
    );
    this.kinds = [...new Set([...thingsOf(page).map(({ kind }) => kind), ...nodes.map(({ kind }) => kind as Kind)])];
    this.charts = nodes.flatMap((node) => (node.kind === "chart" ? node.type : []));
  }

  knows(word: string): boolean {
    return this.known.has(stem(word));
  }

  private hasWidget(name: string): boolean {
    const widget = widgetNamed(name);
    if (!widget || /^(sidebar|footer)s?$/.test(name)) return false;
    if (widget.preset.chart) return this.charts.includes(widget.preset.chart);
    return this.kinds.some((kind) => isOfKind(kind, widget.kind));
  }

  /** The words of a phrase that the screen does not show, and how many it has that name something. */
  check(phrase: string, idle?: Set<string>): { missing: string[]; total: number } {
    const all = words(phrase);
    const telling = new Set(keywords(phrase));
    const missing: string[] = [];
    let total = 0;
    for (let at = 0; at < all.length; at++) {
      let length = Math.min(LONGEST_WIDGET_NAME, all.length - at);
      while (length > 0 && !this.hasWidget(all.slice(at, at + length).join(" "))) length--;
      const word = all[at] ?? "";
      const isJoined = this.known.has(stem(word + (all[at + 1] ?? "")));
      if (length === 0 && (!telling.has(word) || IDLE.has(stem(word)) || idle?.has(stem(word)))) continue;
      total++;
      if (length > 0 || (isJoined && at + 1 < all.length)) at += (length || 2) - 1;
      else if (!this.known.has(stem(word))) missing.push(word);
    }
    return { missing, total };
  }
}

/** A request's phrases: what stands between its commas, its sentences and its joining words. */
export const phrasesIn = (text: string) =>
  (text.match(/(?:"[^"]*"|\([^()]*\)|[^,;:.!?\n"(]|\.(?=\w))+/g) ?? [])
    .flatMap((clause) =>
      /["(]/.test(clause) ? clause : clause.split(/ (?:and|with|plus|including|featuring|showing|that|where) /),
    )
    .map((phrase) => phrase.trim().replace(/^(?:[-*•] |and |with )/, ""))
    .filter(Boolean);

/** The phrases of a request that a page does not account for, and the share of its words that it does. */
export function accountFor(text: string, page: Page, more: string[] = [], idle = GRAMMAR) {
  const account = new Account(page, more);
  const checked = phrasesIn(text).map((phrase) => ({ phrase, ...account.check(phrase, idle) }));
  const total = checked.reduce((sum, each) => sum + each.total, 0);
  const missing = checked.reduce((sum, each) => sum + each.missing.length, 0);
  return {
    leftOut: checked.flatMap((each) => (each.missing.length > 0 ? each.phrase : [])),
    share: total > 0 ? 1 - missing / total : 1,
  };
}
