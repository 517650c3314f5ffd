import { FIELDS, type Item, isOneOf, type Kind, widgetNamed } from "@core/screen/sketch";
import type { Cursor } from "./cursor.ts";
import { itemFrom } from "./item.ts";
import { canBeMember, listEnd } from "./lists.ts";
import { type Phrase, readPhrase } from "./phrase.ts";
import { attaches } from "./split.ts";
import { isCapitalised, keysOf, labelOf, textOf } from "./tokens.ts";
import { impliedKind } from "./vocabulary.ts";
import { readWidget } from "./widget.ts";

const MAX_LABEL_WORDS = 6;
/** Words of a statement or a wish about looks, which no label has. */
const PROSE =
  /(^| )(should|must|when|if|because|so that|is|are|it|be|looks?|feels?|animat\w+|responsive|colou?r scheme|theme|style|font|gradient|rounded|shadows?)( |$)/;

/** What a request says of a form, and is no field of it. */
const UNSEEN =
  /valid|error|handling|state|social|design|layout|look|aesthetic|effect|mode|support|accessib|css|tailwind|react|option|indicator|integration/;

function isProse({ words, widget, groups, count }: Phrase): boolean {
  const keys = keysOf(words);
  if (widget) return false;
  if (
    keys.endsWith("?") ||
    keys === '"' ||
    (groups.length > 0 && words.length > 0) ||
    impliedKind(textOf(words)) === "checkbox"
  )
    return false;
  return (
    !!count ||
    words.length > MAX_LABEL_WORDS ||
    (PROSE.test(keys) && !/^\p{Lu}\S*( \S+)?$/u.test(textOf(words))) ||
    !/[\p{L}\p{N}]/u.test(keys)
  );
}

/** A widget's word inside a statement asks for no widget: "use olive for headers". */
export function isWordy({ before, after, link }: Phrase): boolean {
  const plain = [...before, ...after].filter((token) => !isCapitalised(token));
  const isQuoted = [...before, ...after].some(({ type }) => type === "quote");
  return (
    !isQuoted && link !== "named" && (plain.length > MAX_LABEL_WORDS || (plain.length > 2 && PROSE.test(keysOf(plain))))
  );
}

const ASKS = /ask|collect|captur|enter|type|write|fill|provide|give|need/;

const isField = ({ widget, words }: Phrase) =>
  widget ? isOneOf(FIELDS, widget.kind as Kind) : !!impliedKind(textOf(words));
const companies = new WeakMap<Phrase[], { fields: number; hasWidget: boolean; asks: boolean }>();

/** What the phrases of a sentence are, counted once for them all. */
function companyOf(phrases: Phrase[]) {
  const known = companies.get(phrases);
  if (known) return known;
  const fields = phrases.filter(isField);
  const asks = phrases.some(({ joining }) => ASKS.test(keysOf(joining)));
  const company = { fields: fields.length, hasWidget: fields.some(({ widget }) => widget), asks };
  companies.set(phrases, company);
  return company;
}

/** Whether words that name no widget were meant as a label. A capital, brackets or a figure show it; else only their company can. */
function isMeant({ phrases, mood, context }: Cursor, phrase: Phrase, item: Item): boolean {
  const { words, groups, article, settings, joint } = phrase;
  const isFirst = joint === "start" && words[0] === phrase.tokens[0];
  const isLabel =
    isCapitalised(words[0]) && (words[0]?.type === "quote" || words.length < (isFirst || article ? 4 : 7));
  if (isLabel || groups.length > 0 || item.value !== undefined || item.options || Object.keys(settings).length > 0)
    return true;
  if (mood === "dashboard") return !article && words.length <= 3;
  if (mood === "display") return false;
  const company = companyOf(phrases);
  const fields = company.fields - Number(isField(phrase));
  const isAskedFor = company.asks && fields > 0;
  if (item.kind === "button") return context.isForm || fields > 0;
  if (impliedKind(textOf(words))) return context.isForm || isAskedFor || company.hasWidget;
  const isAmongFields =
    !article &&
    (isAskedFor ? words.length <= 3 : context.isForm && fields > 1 && words.length <= 2 && !UNSEEN.test(keysOf(words)));
  if (isAmongFields) context.assumed.push(item.label ?? "");
  return isAmongFields;
}

const isAside = ({ widget, article, words, groups }: Phrase) =>
  !widget && !article && groups.length === 0 && !isCapitalised(words[0]) && !impliedKind(textOf(words));

/** Reads a phrase that names no widget. */
export function readBare(reader: Cursor, phrase: Phrase, items: Item[]): void {
  const next = reader.peek();
  if (next?.joint === "or" && !next.widget?.plural && !next.article) {
    reader.phrases[reader.at] = readPhrase({ ...phrase, tokens: [...phrase.tokens, ...next.joining, ...next.tokens] });
    return;
  }
  // "three questions: …" only announces the list that follows.
  if (phrase.count && next?.joint === ":") return;
  const quotes = phrase.words.filter(({ type }) => type === "quote");
  if (quotes.length > 1 && reader.mood === "form") {
    items.push(...quotes.map(({ text }): Item => ({ kind: impliedKind(text) ?? "input", label: text })));
    reader.context.leftOut.push(textOf(phrase.tokens.filter(({ type }) => type !== "quote")));
    return;
  }
  if (isProse(phrase)) {
    // The "and warm" of "it should feel playful and warm" is no field.
    const skipped = [...phrase.tokens];
    for (let more = next; more && isAside(more); more = reader.phrases[++reader.at])
      skipped.push(...more.joining, ...more.tokens);
    reader.context.leftOut.push(textOf(skipped));
    return;
  }
  const label = labelOf(phrase.words);
  if (next?.widget?.kind === "members" && attaches(next)) {
    readWidget(
      reader,
      { ...phrase, widget: widgetNamed(/column/.test(keysOf(next.words)) ? "table" : "select") },
      items,
    );
    return;
  }
  if (next?.joint !== ":") {
    const item = itemFrom(phrase, reader.mood);
    if (isMeant(reader, phrase, item)) items.push(item);
    else reader.context.leftOut.push(textOf(phrase.tokens));
    return;
  }
  // After "Label:" comes its kind, its options, its value, or the contents of a section.
  const list = reader.phrases.slice(reader.at, listEnd(reader.phrases, reader.at));
  if (
    next.widget &&
    !next.widget.plural &&
    next.before.length + next.after.length === 0 &&
    !(list.length > 1 && canBeMember(next))
  ) {
    Object.assign(next, {
      before: phrase.words,
      widget: next.widget.kind === "text" ? widgetNamed("input") : next.widget,
    });
  } else if (list.length === 1 && !next.widget && reader.mood !== "form") {
    items.push({ kind: "stat", label, value: textOf(next.words) });
    reader.at++;
  } else if (
    canBeMember(next) &&
    (list.at(-1)?.joint === "or" ||
      keysOf(next.words).includes("/") ||
      (list.length > 1 && !list.some(({ words }) => impliedKind(textOf(words)) || /\D \S*\d/.test(keysOf(words)))))
  ) {
    readWidget(reader, { ...phrase, widget: widgetNamed("select") }, items);
  } else {
    const section: Item = { kind: "section", label };
    items.push(section);
    reader.readContents(section);
  }
}
