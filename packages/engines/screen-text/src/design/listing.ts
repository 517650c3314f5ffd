// A request that names its components as code does, and quotes their words, is a listing: 'Text' "Title", 'Button' "Go".
// Only the names and the quotes are read, in their order. The words between them are not.
import { CHOICES, type Item, isField, isOneOf, type Kind, type Sketch, widgetNamed } from "@core/screen/sketch";
import { toNumber } from "../read/modifiers.ts";
import { impliedKind } from "../read/vocabulary.ts";

/** A type's name, words in double quotes, a bracketed remark that has none, or the end of a sentence. */
const PIECE =
  /(?<![\w'])['`]((?:[A-Z][a-z]+)+)['`]('?s\b)?|\b([Cc]ard|[Rr]ow|[Cc]olumn|tab|button|checkbox|text field|text(?= \(variant))(s|es)?\b|["“]([^"“”]+)["”]|\(([^()"“]*)\)|(?<!e\.g)([.\n])(?=\s|$)|\n/g;
const OTHER_TYPES: Record<string, Kind> = {
  column: "section",
  "multiple choice": "checklist",
  "audio player": "image",
  video: "image",
};
/** What follows these is data or code, and is not shown. */
const UNSHOWN =
  /\be\.g\.,? $|\b(?:action|event|context|function call|returnType|path|bound to|url|id|key|message|error|regex|set|exactly)\b\W*(?:\w+\W+){0,3}$/i;

interface Mention {
  kind: Kind;
  name?: string;
  preset: Partial<Item>;
  isPlural: boolean;
  /** It is named as code names it. */
  isCoded: boolean;
  quotes: string[];
  remarks: string;
  sentence: number;
  /** The words up to the next piece. */
  after: string;
}

function mentionsIn(text: string): Mention[] {
  const found: Mention[] = [];
  const pieces = [...text.matchAll(PIECE)];
  let sentence = 0;
  let early: string | undefined;
  for (const [at, piece] of pieces.entries()) {
    const [whole, type, plural, word, wordPlural, quote, remark] = piece;
    const after = text.slice(piece.index + whole.length, pieces[at + 1]?.index);
    const last = found.at(-1)?.sentence === sentence ? found.at(-1) : undefined;
    const name = (type ?? word)?.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase();
    const kind = name && (OTHER_TYPES[name] ?? widgetNamed(name)?.kind);
    const open = (kind: Kind, quotes: string[]) =>
      found.push({
        kind,
        name,
        preset: widgetNamed(name ?? "")?.preset ?? {},
        isPlural: !!(plural ?? wordPlural),
        isCoded: !!type,
        quotes,
        remarks: "",
        sentence,
        after,
      });
    if (kind && kind !== "members") {
      // In a 'Button' with a child 'Text' "Go", the words are the button's.
      if (!(kind === "text" && last?.kind === "button" && last.quotes.length === 0)) open(kind, early ? [early] : []);
      early = undefined;
    } else if (quote) {
      const before = text.slice(Math.max(0, piece.index - 40), piece.index);
      if (/^\/\w|^\^|^\$?\{|^https?:/.test(quote) || (UNSHOWN.test(before) && !/messages?\W*$/.test(before))) continue;
      if (/^ $/.test(after) && (pieces[at + 1]?.[1] ?? pieces[at + 1]?.[3])) early = quote;
      else if (last) last.quotes.push(quote);
      else if (
        /^\s*(?:[-*•]\s*)?$/.test(before.split(/[.\n]/).at(-1) ?? "") ||
        !found.some(({ kind }) => kind === "list")
      )
        open("text", [quote]);
      else open("list", [quote]);
    } else if (remark !== undefined) {
      if (last) last.remarks += ` ${remark}`;
      if (last?.quotes.length === 0) last.after += after;
    } else sentence++;
  }
  return found;
}

/** The label of a component that has no quoted one: a remark such as (Cover Art), or what it is "for" or "of". */
const looseLabel = ({ remarks, after }: Mention) =>
  /^ (?!variant|initial|bound|from|as |h\d)([\w ]{3,30})$/.exec(remarks)?.[1] ??
  /^ (?:for|of) (?:the |an? )?([\w' ]{3,30}?)(?= and |[,.]|\s*$)/.exec(after)?.[1];
const capitalised = (text: string) => text.replace(/^./, (letter) => letter.toUpperCase());

/** One label for each component that a mention stands for: its quotes, or the list after a plural. */
function labelsOf(mention: Mention): string[] {
  const { quotes, remarks, after, isPlural, isCoded } = mention;
  if (quotes.length > 0) return quotes;
  const listed = isPlural && (/^ for ([\w ,']{3,80})/.exec(after)?.[1] ?? (remarks.includes(",") && remarks));
  const labels = listed ? listed.split(/,(?: and )?| and /) : [isCoded && looseLabel(mention)];
  return labels
    .map((label) => (label || "").trim().replace(/^(an?|the)\b ?/, ""))
    .flatMap((label) => (label && label.split(" ").length <= 3 ? capitalised(label) : []));
}

function itemsOf(mention: Mention): Item[] {
  const { kind, preset, quotes, remarks, isCoded } = mention;
  const loose = looseLabel(mention);
  const [first = loose && capitalised(loose), ...rest] = quotes;
  const number = (name: string) =>
    [new RegExp(`${name}\\D{0,12}(-?[\\d.]+)`).exec(remarks)?.[1]].map((each) => each && toNumber(each))[0] ||
    undefined;
  const each = (make: (label: string) => Item) => labelsOf(mention).map(make);
  if (isOneOf(CHOICES, kind)) {
    const isLabelled = /label|titled/.test(mention.after) || rest.length === 0 || (!loose && quotes[0]?.endsWith("?"));
    const options = isLabelled ? rest : quotes;
    return [
      {
        kind: /multiple/i.test(remarks) ? "checklist" : options.length > 0 && options.length <= 4 ? "radio" : kind,
        label: isLabelled ? first : loose && capitalised(loose),
        options,
      },
    ];
  }
  if (kind === "text")
    return quotes.map(
      (label, at): Item => ({ kind: at === 0 && /\bh[1-5]\b/.test(remarks) ? "heading" : "text", label }),
    );
  if (kind === "list") return quotes.length > 0 ? [{ kind, options: quotes }] : [];
  if (kind === "image")
    return isCoded ? [{ kind: /avatar|profile/i.test(`${remarks} ${first}`) ? "avatar" : kind, label: first }] : [];
  if (kind === "divider") return [{ kind }];
  if (kind === "icon") return quotes.map((value) => ({ kind, value }));
  if (kind === "slider")
    return [{ kind, label: first, min: number("min"), max: number("max"), value: number("value") }];
  if (kind === "input")
    return each((label) => ({
      kind: /multi-?line|long/i.test(remarks)
        ? "textarea"
        : isOneOf(["email", "password", "phone", "url", "textarea"], impliedKind(label))
          ? (impliedKind(label) as Kind)
          : kind,
      label,
    }));
  return each((label) => ({
    ...preset,
    kind: kind === "datetime" && impliedKind(label) === "date" ? "date" : kind,
    label,
  }));
}

const isFigure = (label = "") => /^\D{0,2}\d[\d.,]*\D{0,6}$/.test(label);

/** Words in a card: a label with its figure is a stat. */
function cardsOf(quotes: string[], isPlural: boolean): Item[] {
  const cards: Item[] = [];
  for (const label of quotes) {
    const last = cards.at(-1);
    if (last && !last.items?.length && isFigure(label))
      cards.splice(-1, 1, { kind: "stat", label: last.label, value: label });
    else if (last?.items && !isPlural) last.items.push({ kind: "text", label });
    else cards.push({ kind: "section", label, items: [] });
  }
  return cards;
}

/** "three 'Button's. … the labels "Back", "Play" and "Next"": the words come a sentence or two after their buttons. */
function withLateLabels(mentions: Mention[]): Mention[] {
  for (const [at, mention] of mentions.entries()) {
    if (mention.kind !== "button" || mention.quotes.length > 0) continue;
    const next = mentions.slice(at + 1, at + 4).find(({ quotes }) => quotes.length > 0);
    if (next?.kind === "text" && next.quotes.length > 1) mention.quotes = next.quotes.splice(0);
  }
  return mentions;
}

/** The listing in a request, if it is one. A row or a card holds the rest of its sentence. */
export function readListing(text: string): Sketch | undefined {
  const mentions = mentionsIn(text);
  if (mentions.filter(({ isCoded }) => isCoded).length < 2 && !/\(variant '|createSurface/.test(text)) return undefined;
  const items: Item[] = [];
  /** Tabs and columns by name. A later sentence that opens with the name fills that one. */
  const panes = new Map<string, Item[]>();
  let [home, holder, sentence] = [items, items, -1];
  for (const mention of withLateLabels(mentions)) {
    const { kind, quotes, isPlural } = mention;
    if (mention.sentence !== sentence) {
      const pane = panes.get(quotes[0] ?? "");
      [home, sentence] = [pane ?? (isOneOf(["row", "text", "list"], kind) ? home : items), mention.sentence];
      holder = home;
      if (pane) quotes.shift();
    }
    if (quotes.length > 1 && (kind === "tabs" || (mention.name === "column" && isPlural))) {
      const own = quotes.map((label): Item => ({ kind: "section", label, items: [] }));
      for (const pane of own) panes.set(pane.label as string, pane.items as Item[]);
      items.push({ kind: kind === "tabs" ? kind : "row", items: own });
    } else if (home !== items && kind !== "button" && !isField(mention))
      home.push(...quotes.map((label): Item => ({ kind: "text", label })));
    else if (kind === "row" || kind === "section" || kind === "tabs") {
      const isCard = kind !== "row";
      const own = isCard
        ? cardsOf(quotes, isPlural)
        : quotes.map((label): Item => ({ kind: /button/i.test(text) && label.length < 4 ? "button" : "text", label }));
      const box: Item =
        isCard && own.length === 1 && own[0]?.items
          ? own[0]
          : { kind: isCard ? "section" : "row", items: isCard ? [] : own };
      items.push(...(isCard && own.length > 0 ? own : [box]));
      holder = isCard && own.length > 0 && box !== own[0] ? items : (box.items as Item[]);
    } else holder.push(...itemsOf(mention));
  }
  const filled = items.flatMap((item): Item[] => {
    const [label, figure, more] = item.items ?? [];
    if (item.kind === "section" && !item.label && label?.kind === "text" && isFigure(figure?.label) && !more)
      return [{ kind: "stat", label: label.label, value: figure?.label }];
    return item.items?.length === 0
      ? item.label
        ? [{ ...item, label: undefined, items: [{ kind: "text", label: item.label }] }]
        : []
      : [item];
  });
  const title = filled[0]?.kind === "heading" ? filled.shift()?.label : undefined;
  return { title, items: filled };
}
