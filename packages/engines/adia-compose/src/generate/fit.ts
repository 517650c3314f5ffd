// Checks a finished screen against its request. It knows the names of widgets, and nothing of how the request was read.
import { allNodes, type Page, wordsOf } from "@core/screen";
import { FIELDS, isOneOf, type Kind, LONGEST_WIDGET_NAME, widgetNamed } from "@core/screen/sketch";
import { isIdle, isOfKind, membersOf, thingsOf, tokenize } from "@core/screen-text/account";
import { keywords, words } from "@core/search";

type Token = ReturnType<typeof tokenize>[number];
type Widget = NonNullable<ReturnType<typeof widgetNamed>>;
/** Where something stands in the request, in tokens. */
interface Span {
  start: number;
  end: number;
}
interface Shown {
  kind: Kind;
  label: string;
  members?: string[];
  /** Where the request has its label. */
  span?: Span;
}

/** A label of plain words is a noun phrase. With more than these, it is a part of the sentence. */
const MOST_PLAIN_WORDS = 3;
/** Between two entries of a list there is at most a comma and a conjunction. */
const LIST_GAP = 2;

const plain = (text: string) => words(text).join(" ");
const isField = (kind: string) => isOneOf(FIELDS, kind as Kind);

function locate(tokens: Token[], label: string): Span | undefined {
  const wanted = plain(label);
  for (let start = 0; wanted && start < tokens.length; start++) {
    let run = "";
    for (let end = start + 1; end <= tokens.length && run.length < wanted.length; end++) {
      run = `${run} ${plain(tokens[end - 1]?.text ?? "")}`.trim();
      if (!run || !wanted.startsWith(run)) break;
      if (run === wanted) return { start, end };
    }
  }
  return undefined;
}

/** The request's names of widgets, longest first where they overlap. */
function widgetsIn(tokens: Token[]): (Span & Widget & { name: string })[] {
  const found = [];
  for (let start = 0; start < tokens.length; start++) {
    for (let end = Math.min(start + LONGEST_WIDGET_NAME, tokens.length); end > start; end--) {
      const name = tokens
        .slice(start, end)
        .map(({ key }) => key || '"')
        .join(" ");
      const widget = widgetNamed(name);
      if (!widget) continue;
      found.push({ ...widget, name, start, end });
      start = end - 1;
      break;
    }
  }
  return found;
}

class Fit {
  readonly tokens: Token[];
  readonly shown: Shown[];
  readonly widgets: ReturnType<typeof widgetsIn>;

  constructor(
    readonly request: string,
    readonly page: Page,
  ) {
    this.tokens = tokenize(request).flatMap((token) => (token.type === "group" ? tokenize(`,${token.text},`) : token));
    this.shown = thingsOf(page).map((thing) => ({
      ...thing,
      members: membersOf(page, thing) || undefined,
      span: locate(this.tokens, thing.label),
    }));
    this.widgets = widgetsIn(this.tokens).filter(({ kind }) => kind !== "members");
  }

  /** The name of a widget that stands right after a label, or right before it. */
  widgetBeside({ start, end }: Span) {
    return this.widgets.find((each) => each.start === end) ?? this.widgets.find((each) => each.end === start);
  }

  /** What the request quotes must be there whole, and not as a part of something longer. */
  brokenQuotes(): string[] {
    const nodes = allNodes(this.page.children);
    const values = nodes.flatMap((node) => ("value" in node ? node.value : []));
    const texts = [this.page.title, ...nodes.flatMap(wordsOf), ...values, ...leavesOf(this.page.data)];
    const whole = new Set(texts.map((text) => plain(String(text))));
    return this.tokens
      .filter(({ type, text }) => type === "quote" && plain(text) && !whole.has(plain(text)) && !widgetNamed(text))
      .map(({ text }) => `No part of the screen says exactly "${text}".`);
  }

  wrongKinds(): string[] {
    const located = this.shown
      .flatMap(({ span, ...rest }) => (span ? { ...rest, ...span } : []))
      .sort((a, b) => a.start - b.start);
    return this.widgets.flatMap(({ kind, name, plural, everyday, start, end }) => {
      if (everyday || located.some((label) => label.start <= start && end <= label.end)) return [];
      // In "date and time fields", the plural belongs to the last word alone.
      const counted =
        (plural && isField(kind) && widgetNamed(name.split(" ").at(-1) ?? "")?.kind === "input" && "input") || kind;
      const ofKind = this.shown.filter((each) => isOfKind(each.kind, counted));
      const count = ofKind.reduce((sum, { members }) => sum + (members?.length ?? 1), 0);
      if (plural && count < 2)
        return `The request asks for ${name}, and the screen has ${count === 0 ? "none" : "one"}.`;
      const own = located.filter((label) => label.end === start && !widgetNamed(label.label));
      if (own.length > 0 && !own.some((label) => isOfKind(label.kind, kind)))
        return `"${own[0]?.label}" is drawn as ${own[0]?.kind}, and not as ${name}.`;
      // "toggles for A, B and C" makes a toggle of each entry that has no name of its own beside it.
      let reach = plural && own.length === 0 ? end : -1;
      for (const label of located.filter((each) => each.start >= end)) {
        if (label.start - reach > LIST_GAP || this.widgetBeside(label)?.plural === false || label.kind === "button")
          break;
        if (!isOfKind(label.kind, kind))
          return `"${label.label}" is listed among the ${name}, and drawn as ${label.kind}.`;
        reach = label.end;
      }
      return [];
    });
  }

  private isPiece(label: string, kind: Kind): boolean {
    const span = locate(this.tokens, label);
    const tokens = span ? this.tokens.slice(span.start, span.end) : [];
    const own = words(label);
    if (!span || (tokens.length === 1 && tokens[0]?.type === "quote")) return false;
    if (tokens.some(({ type }) => type === "quote")) return true;
    // The request's own capitals set a label apart, except at the start of a sentence.
    const opensSentence =
      /^[.!?\n•]?$/.test(this.tokens[span.start - 1]?.key ?? "") && this.tokens[span.start - 1]?.type !== "quote";
    if (/^\P{Ll}/u.test(tokens[0]?.text ?? "") && (!opensSentence || own.length <= MOST_PLAIN_WORDS + 1)) return false;
    const isAmongFields = isField(kind) && this.shown.filter((each) => isField(each.kind)).length > 1;
    const isLoose = (word = "") => keywords(word).length === 0;
    return (
      own.length > MOST_PLAIN_WORDS + Number(kind === "chart") ||
      (own.length > 1 && isLoose(own[0])) ||
      (own.length > 2 && isLoose(own.at(-1))) ||
      (!isAmongFields && own.every((word) => isLoose(word) || isIdle(word, !isField(kind)))) ||
      (own.length > 1 &&
        !widgetNamed(label) &&
        this.widgets.some((each) => !each.everyday && !each.keep && each.start >= span.start && each.end <= span.end))
    );
  }

  pieces(): string[] {
    return this.shown
      .flatMap(({ kind, label, members = [] }) => [label, ...members].filter((each) => this.isPiece(each, kind)))
      .map((label) => `"${label}" is a piece of the sentence, and was taken for a label.`);
  }

  /** Things that the request's words do not bear out. */
  guesses(): string[] {
    const asksForInput = this.widgets.some(({ kind, name }) => isField(kind) || kind === "button" || name === "form");
    const fields = this.shown.filter(({ kind }) => isField(kind));
    const lastButton = this.shown.findLastIndex(({ kind }) => kind === "button");
    const endsForm = this.shown.slice(0, Math.max(0, lastButton)).some(({ kind }) => isField(kind));
    return this.shown.flatMap(({ kind, label, members, span }, at) => {
      if (isField(kind) && endsForm && at > lastButton)
        return `"${label}" was taken for a field, after the last button.`;
      if (isField(kind) && !asksForInput && fields.length < 2)
        return `Nothing in the request asks for "${label}" as a field.`;
      if (!span && /\D \d+$/.test(label)) return `The request gives no name for "${label}".`;
      if (members?.length === 1)
        return `"${members[0]}" was taken for all that ${label ? `"${label}"` : `the ${kind}`} holds.`;
      const isMessage = kind === "alert" || kind === "text";
      return isMessage && span && this.tokens[span.start]?.type !== "quote"
        ? `"${label}" was taken for the words of the ${kind}.`
        : [];
    });
  }
}

const leavesOf = (data: unknown): unknown[] =>
  typeof data === "object" && data ? Object.values(data).flatMap(leavesOf) : [data];

/** Reasons to doubt a screen. Labels are judged only where `areLabelsRead`: taken from the request's own words. */
export function doubtsAbout(request: string, page: Page, { areLabelsRead = false } = {}): string[] {
  const fit = new Fit(request, page);
  return [
    ...new Set([
      ...fit.brokenQuotes(),
      ...fit.wrongKinds(),
      ...(areLabelsRead ? [...fit.pieces(), ...fit.guesses()] : []),
    ]),
  ];
}

/** What is left of a phrase without the things that it names and the screen shows. */
export function undrawnPart(phrase: string, page: Page): string {
  const fit = new Fit(phrase, page);
  const drawn = fit.shown.flatMap(({ kind, span }) => {
    const widget = span && fit.widgetBeside(span);
    return span && widget && isOfKind(kind, widget.kind) ? [span, widget] : [];
  });
  if (drawn.length === 0) return phrase;
  const runs: string[][] = [[]];
  for (const [at, { type, text }] of fit.tokens.entries())
    if (drawn.some(({ start, end }) => start <= at && at < end)) runs.push([]);
    else runs.at(-1)?.push(type === "quote" ? `"${text}"` : text);
  return runs
    .map((run) => run.join(" ").replaceAll(" ,", ","))
    .filter((run) => keywords(run).some((word) => !isIdle(word)))
    .join(" … ");
}
