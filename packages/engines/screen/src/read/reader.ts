import { allItems, CHOICES, CONTAINERS, type Item, isField, isOneOf, type Kind, SEQUENCES } from "../screen.ts";
import { addMembers, itemFrom, type Mood, membersIn, takesMembers } from "./item.ts";
import { arrange } from "./layout.ts";
import { canBeMember, listEnd, sharePlurals } from "./lists.ts";
import { type Phrase, readPhrase } from "./phrase.ts";
import { attaches, splitPieces } from "./split.ts";
import { cut, isCapitalised, keysOf, labelOf, pattern, sentencesOf, type Token, textOf, tokenize } from "./tokens.ts";
import { ACTION, impliedKind, widgetNamed } from "./vocabulary.ts";

const MAX_NESTING = 5;
const MAX_LABEL_WORDS = 6;
/** Words of a statement or a wish about looks, which no label has. */
const PROSE =
  /(^| )(should|must|when|if|because|so that|is|are|it|be|looks?|feels?|animat\w+|responsive|colou?r scheme|theme|style|font|gradient|rounded|shadows?)( |$)/;

export const phrasesOf = (tokens: Token[]) => splitPieces(tokens).map(readPhrase);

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

const isAside = ({ widget, article, words, groups }: Phrase) =>
  !widget && !article && groups.length === 0 && !isCapitalised(words[0]) && !impliedKind(textOf(words));

/** Reads the phrases of one sentence into items. */
export class Reader {
  private at = 0;

  constructor(
    private readonly phrases: Phrase[],
    private mood: Mood,
    readonly context: { root: Item[]; warnings: string[] },
    private readonly depth = 0,
  ) {
    sharePlurals(phrases);
  }

  /** Reads to the end, or, inside a container, up to the next container. */
  readInto(items: Item[], inside?: Kind): void {
    const start = items.length;
    for (let phrase = this.peek(); phrase; phrase = this.peek()) {
      const kind = phrase.widget?.kind;
      const known = this.knownItem(phrase);
      const isPeer = known
        ? isOneOf(CONTAINERS, known.kind)
        : kind === "section" || (kind === "tabs" && !phrase.widget?.plural) || kind === inside;
      if (inside && !attaches(phrase) && (isPeer || (inside !== "dialog" && phrase.joint === "next"))) return;
      if (
        inside === "row" &&
        phrase.article &&
        kind !== "button" &&
        items.length > 1 &&
        items.every((each) => each.kind === "button")
      )
        return;
      if (phrase.shown && this.mood === "form") this.mood = "display";
      const [from, first] = [items.length, this.at++];
      if (known) this.fill(known);
      else this.readOne(phrase, items);
      arrange(items, start, from, this.phrases.slice(first, this.at));
    }
  }

  private peek(ahead = 0): Phrase | undefined {
    return this.phrases[this.at + ahead];
  }

  /** An earlier item that the phrase goes on about: "Alerts has…", "in the Billing tab, …", "the table shows…". */
  private knownItem(phrase: Phrase): Item | undefined {
    const keys = textOf(phrase.words.map((word) => ({ ...word, type: "word" as const }))).toLowerCase();
    const name = keys.replace(/^(in|on|under|inside|within|for) (the )?/, "");
    if (!attaches(this.peek(1)) && !(name !== keys && this.peek(1))) return undefined;
    const isDefinite = name !== keys || phrase.tokens[0]?.key === "the";
    const all = allItems(this.context.root);
    const ordinal = ["first tab", "second tab", "third tab"].indexOf(name);
    if (ordinal >= 0) return all.findLast(({ kind }) => kind === "tabs")?.items?.[ordinal];
    if (phrase.article && !isDefinite) return undefined;
    const names = [name, name.replace(/ \S+$/, (word) => (widgetNamed(word.trim()) ? "" : word))];
    return all.findLast(
      ({ label, kind }) =>
        (isOneOf(CONTAINERS, kind) || takesMembers(kind)) &&
        (names.includes(label?.toLowerCase() ?? "") || (isDefinite && widgetNamed(name)?.kind === kind)),
    );
  }

  private fill(item: Item): void {
    if (takesMembers(item.kind)) this.readMembers(item);
    else this.readContents(item);
  }

  private readContents(item: Item): void {
    item.items ??= [];
    const next = this.peek();
    if (next) Object.assign(next, { joint: ":", joining: [] });
    this.readInto(item.items, item.kind);
  }

  private readGroups(item: Item, groups: string[]): void {
    item.items ??= [];
    for (const sentence of groups.flatMap((group) => sentencesOf(tokenize(group)))) {
      if (this.depth >= MAX_NESTING)
        this.context.warnings.push(`Brackets nest more than ${MAX_NESTING} deep, so the innermost were left out.`);
      else new Reader(phrasesOf(sentence), this.mood, this.context, this.depth + 1).readInto(item.items);
    }
  }

  /** Takes the rest of a list whose first member was the last phrase read. */
  private restOfList(): Phrase[] {
    const end = listEnd(this.phrases, this.at - 1);
    const rest = this.phrases.slice(this.at, end);
    this.at = end;
    return rest;
  }

  private addPhrases(item: Item, first: Token[], phrase: Phrase): void {
    const rest = this.restOfList();
    const whole = (each: Phrase) =>
      item.kind === "chart" || !each.widget || each.widget.kind !== "members" || !each.shared
        ? each.words
        : each.before;
    const members = [first, ...rest.map(whole)];
    // The label may trail the list: "a choice of Tea or Coffee labelled Drink".
    const naming = item.label
      ? undefined
      : cut(members.at(-1) ?? [], pattern("(?<=. )((called|named|labell?ed|titled) .+|for .+)"));
    if (naming) item.label = labelOf(naming.tokens.slice(1));
    addMembers(item, members.length === 1 ? membersIn(textOf(first)) : members);
    if (!item.items) return;
    for (const [index, each] of [phrase, ...rest].entries()) {
      const pane = item.items.at(index - members.length);
      if (pane) this.readGroups(pane, each.groups);
    }
  }

  /** Reads what follows "with" or a colon as options, columns or panes, if that is what it is. */
  private readMembers(item: Item): void {
    const next = this.peek();
    if (!next || !attaches(next)) return;
    const { widget } = next;
    const holdsPanes = item.kind === "tabs" || item.kind === "accordion";
    const isHeader =
      widget &&
      (widget.kind === "members" ||
        widget.kind === item.kind ||
        (holdsPanes && widget.kind === "section") ||
        (item.kind === "nav" && widget.kind === "link"));
    if (!isHeader && (!canBeMember(next, true) || (next.article && item.label))) return;
    this.at++;
    if (isHeader && next.shared) {
      const members = [next.before];
      while (this.peek()?.shared && this.peek()?.widget === widget) members.push(this.phrases[this.at++]?.before ?? []);
      addMembers(item, members);
    } else if (
      isHeader &&
      next.after.length + next.before.length === 0 &&
      (next.groups.length > 0 || attaches(this.peek()))
    ) {
      for (const group of next.groups) addMembers(item, membersIn(group));
      this.readMembers(item);
    } else if (
      !isHeader &&
      !item.label &&
      !holdsPanes &&
      /^(chart|table|list)$/.test(item.kind) &&
      (listEnd(this.phrases, this.at - 1) === this.at || (item.kind === "chart" && !/\d/.test(keysOf(next.words))))
    ) {
      // One thing that a table or a chart shows is its subject.
      item.label = labelOf(next.words);
      for (const group of next.groups) addMembers(item, membersIn(group));
      this.readMembers(item);
    } else this.addPhrases(item, isHeader && next.after.length > 0 ? next.after : next.words, next);
  }

  private readOne(phrase: Phrase, items: Item[]): void {
    const { widget } = phrase;
    if (phrase.words.length === 0) {
      const [caption = ""] = phrase.groups;
      // A sketch writes a button as "[Send]".
      if (phrase.joint !== ":" && ACTION.test(caption) && !caption.includes(","))
        return void items.push({ kind: "button", label: caption });
      const last = items.at(-1);
      const { across: _, ...settings } = phrase.settings;
      if (last) Object.assign(last, settings);
      if (last && phrase.groups[0]) addMembers(last, membersIn(phrase.groups[0]));
      return;
    }
    if (/^(all|both)( fields| of them)?$/.test(keysOf(phrase.words)) && phrase.settings.required !== undefined) {
      for (const field of items.filter(isField)) field.required = phrase.settings.required;
      return;
    }
    const owner =
      widget?.kind === "members" &&
      phrase.before.length === 0 &&
      allItems(this.context.root).findLast(({ kind }) => takesMembers(kind));
    if (owner) {
      Object.assign(phrase, { joint: ":", joining: [] });
      this.at--;
      this.readMembers(owner);
    } else if (widget?.kind === "members" && phrase.shared) {
      const item: Item = {
        kind: this.phrases.some(({ words }) => words.at(-1)?.key === "columns") ? "table" : "select",
      };
      items.push(item);
      Object.assign(phrase, { joint: ":", joining: [] });
      this.at--;
      this.readMembers(item);
    } else if (!widget || widget.kind === "members" || this.isPlainNoun(phrase))
      this.readBare({ ...phrase, widget: undefined, before: phrase.words, after: [] }, items);
    else if (widget.kind === "tabs" || widget.kind === "accordion") this.readPanes(phrase, widget.kind, items);
    else if (widget.plural && !phrase.shared && widget.kind !== "radio" && this.readSeveral(phrase, items)) return;
    else if (isOneOf(CONTAINERS, widget.kind)) this.readContainer(phrase, items);
    else this.readWidget(phrase, items);
  }

  /** With its capital and nothing more, "Plot" or "Table" is a label. */
  private isPlainNoun({ widget, words, article, groups, joint, shared }: Phrase): boolean {
    const isAlone =
      words.length === 1 && groups.length === 0 && !article && joint !== "start" && !attaches(this.peek());
    return (
      isAlone && !shared && !!widget?.everyday && isCapitalised(words[0]) && !/^(image|file|date)$/.test(widget.kind)
    );
  }

  /** "switches for SMS and Pager", "buttons: Save, Cancel", "fields (Name, Email)". */
  private readSeveral(phrase: Phrase, items: Item[]): boolean {
    // "number fields for A and B" gives both the type.
    const typeWord =
      phrase.widget?.kind === "input" && /^(number|email|password|phone|url)$/.exec(textOf(phrase.before))?.[0];
    const as = (each: Phrase, words: Token[]) => ({
      ...each,
      widget: typeWord && phrase.widget ? { ...phrase.widget, kind: typeWord as Kind } : phrase.widget,
      before: words,
      after: [],
      settings: { ...phrase.settings, ...each.settings },
    });
    const next = this.peek();
    let members: Phrase[];
    if (
      phrase.before.length > 0 &&
      phrase.widget?.kind === "checkbox" &&
      (phrase.groups.length > 0 || attaches(next))
    ) {
      this.readWidget({ ...phrase, widget: widgetNamed("checklist") }, items);
      return true;
    }
    if (phrase.after.length > 0)
      members = [as(phrase, phrase.after), ...this.restOfList().map((each) => as(each, each.words))];
    else if (phrase.groups[0])
      members = membersIn(phrase.groups[0]).map((words) => as({ ...phrase, groups: [] }, words));
    else if (
      next &&
      (attaches(next) || (phrase.count && phrase.before.length === 0 && next.joint === "," && canBeMember(next)))
    ) {
      // A member that names its own widget keeps it.
      if (!canBeMember(next, true)) return true;
      this.at++;
      members = [next, ...this.restOfList()].map((each) => as(each, each.words));
    } else if (phrase.before.length > 0) {
      const parts = textOf(phrase.before).split(/ & |\//);
      if (parts.length === 1 && phrase.widget?.everyday && !phrase.count)
        members = [{ ...phrase, widget: undefined, before: phrase.words }];
      else members = parts.map((part) => as(phrase, parts.length > 1 ? tokenize(part) : phrase.before));
    } else
      members =
        phrase.widget?.everyday && !phrase.count ? [{ ...phrase, widget: undefined, before: phrase.words }] : [phrase];
    const [only] = members;
    if (only && members.length === 1 && phrase.count)
      members = Array.from({ length: phrase.count }, (_, at) =>
        as(
          only,
          tokenize(`"${labelOf(only.before.length > 0 ? only.before : tokenize(only.widget?.kind ?? ""))} ${at + 1}"`),
        ),
      );
    for (const member of members) {
      // A card that holds a figure, or nothing on a dashboard, is a stat.
      const isFigure = member.groups[0] ? /^[$€£]?\d/.test(member.groups[0]) : this.mood === "dashboard";
      if (isFigure && phrase.words.some(({ key }) => /^(cards|tiles|plans|tiers)$/.test(key)))
        member.widget = widgetNamed("stat");
      const isContainer = isOneOf(CONTAINERS, member.widget?.kind as Kind);
      const item = itemFrom(isContainer ? { ...member, groups: [] } : member, this.mood);
      if (isContainer) this.readGroups(item, member.groups);
      items.push(item);
    }
    return true;
  }

  private readPanes(phrase: Phrase, kind: Kind, items: Item[]): void {
    const isOnePane =
      phrase.shared ||
      (kind === "tabs" &&
        phrase.words.some(({ key }) => key === "tab") &&
        phrase.before.length + phrase.after.length > 0);
    const last = items.at(-1);
    const group: Item = isOnePane && last?.kind === kind ? last : { kind, items: [] };
    if (group !== last) items.push(group);
    if (isOnePane) {
      const pane: Item = {
        kind: "section",
        label: labelOf(phrase.before.length > 0 ? phrase.before : phrase.after),
        items: [],
      };
      group.items?.push(pane);
      this.readGroups(pane, phrase.groups);
      if (attaches(this.peek())) this.readContents(pane);
    } else if (phrase.after.length > 0 && (kind === "tabs" || listEnd(this.phrases, this.at - 1) > this.at))
      this.addPhrases(group, phrase.after, phrase);
    else {
      group.label = labelOf([...phrase.before, ...phrase.after]);
      for (const text of phrase.groups) addMembers(group, membersIn(text));
      this.readMembers(group);
    }
  }

  private readContainer(phrase: Phrase, items: Item[]): void {
    const item = itemFrom({ ...phrase, groups: [] }, this.mood);
    const next = this.peek();
    const isLayout = item.kind === "row" || item.kind === "grid";
    if (item.kind === "grid" && next?.widget?.kind === "members") {
      this.readWidget({ ...phrase, widget: widgetNamed("table") }, items);
      return;
    }
    // "Credit card" with nothing in it is a label.
    if (
      item.kind !== "dialog" &&
      !phrase.article &&
      !phrase.shared &&
      phrase.after.length + phrase.groups.length === 0 &&
      !attaches(next) &&
      phrase.words.at(-1)?.key !== "section"
    ) {
      this.readBare({ ...phrase, widget: undefined, before: phrase.words }, items);
      return;
    }
    if (phrase.joint === "opens" && items.at(-1)?.kind === "button") item.trigger = items.pop()?.label;
    items.push(item);
    this.readGroups(item, isLayout && phrase.after.length > 0 ? [] : phrase.groups);
    if (isLayout && phrase.after.length > 0) {
      delete item.label;
      this.phrases[--this.at] = readPhrase({
        joint: ":",
        joining: [],
        tokens: phrase.tokens.slice(phrase.tokens.indexOf(phrase.after[0] as Token)),
      });
      sharePlurals(this.phrases);
    }
    if (
      item.kind === "dialog" &&
      phrase.link === "named" &&
      phrase.tokens.some(({ key }) => /^(saying|says)$/.test(key))
    ) {
      item.items?.push({ kind: "text", label: item.label });
      item.label = labelOf(phrase.before);
    }
    if (attaches(this.peek()) || (item.kind === "dialog" && !item.items?.length)) this.readContents(item);
  }

  private readWidget(phrase: Phrase, items: Item[]): void {
    const kind = phrase.widget?.kind as Kind;
    const { after, before, link, groups } = phrase;
    // In "a choice of Tea or Coffee" and "steps Cart, Pay", the members start inside the phrase.
    const hasRest = listEnd(this.phrases, this.at - 1) > this.at;
    const endsInOr = this.phrases[listEnd(this.phrases, this.at - 1) - 1]?.joint === "or";
    const isListed = isOneOf(SEQUENCES, kind)
      ? link !== "named" && (kind !== "list" || isCapitalised(after[0]))
      : isOneOf(CHOICES, kind) &&
        (endsInOr || before.length > 0 || link === "of" || link === "between" || phrase.widget?.plural);
    if (after.length > 0 && groups.length === 0 && hasRest && isListed) {
      const item = itemFrom({ ...phrase, after: [] }, this.mood);
      items.push(item);
      this.addPhrases(item, after, phrase);
      return;
    }
    const categories =
      kind === "chart" && hasRest ? after.findLastIndex(({ key }) => key === "for" || key === "across") : -1;
    const item = itemFrom(categories > 0 ? { ...phrase, after: after.slice(0, categories) } : phrase, this.mood);
    items.push(item);
    if (categories > 0) {
      this.addPhrases(item, after.slice(categories + 1), phrase);
      return;
    }
    const next = this.peek();
    // "one button, Redeem" ends with its label.
    const isApposed = kind === "button" && !item.label && next?.joint === "," && !next.widget && !this.peek(1);
    if (!next || !(attaches(next) || isApposed)) return;
    const manner = next.before.length + next.after.length + next.groups.length === 0 && next.widget?.kind;
    // "choose a Meal (…) with radio buttons" says how.
    if (isOneOf(CHOICES, item.kind) && (manner === "radio" || manner === "checkbox")) {
      item.kind = manner === "radio" ? "radio" : "checklist";
      this.at++;
      this.readMembers(item);
    } else if (takesMembers(item.kind)) this.readMembers(item);
    else if (next.widget?.kind === "members" && item.kind === "input")
      this.readMembers(Object.assign(item, { kind: "select" }));
    else if (
      (!item.label && (!next.widget || next.widget.kind === "text")) ||
      (item.kind === "stat" && !next.widget && item.value === undefined)
    ) {
      const more = itemFrom({ ...next, widget: phrase.widget }, this.mood);
      Object.assign(item, more, item.label && { label: item.label, value: more.value ?? more.label });
      this.at++;
    }
  }

  private readBare(phrase: Phrase, items: Item[]): void {
    const next = this.peek();
    if (next?.joint === "or" && !next.widget?.plural && !next.article) {
      this.phrases[this.at] = readPhrase({ ...phrase, tokens: [...phrase.tokens, ...next.joining, ...next.tokens] });
      return;
    }
    // "three questions: …" only announces the list that follows.
    if (phrase.count && next?.joint === ":") return;
    const quotes = phrase.words.filter(({ type }) => type === "quote");
    if (quotes.length > 1 && this.mood === "form") {
      items.push(...quotes.map(({ text }): Item => ({ kind: impliedKind(text) ?? "input", label: text })));
      this.context.warnings.push(`Only the quoted labels were understood in: ${textOf(phrase.tokens).slice(0, 120)}.`);
      return;
    }
    if (isProse(phrase)) {
      // The "and warm" of "it should feel playful and warm" is no field.
      const said = [...phrase.tokens];
      for (let more = next; more && isAside(more); more = this.phrases[++this.at])
        said.push(...more.joining, ...more.tokens);
      this.context.warnings.push(`Not understood, and left out: "${textOf(said).slice(0, 120)}".`);
      return;
    }
    const label = labelOf(phrase.words);
    if (next?.widget?.kind === "members" && attaches(next)) {
      this.readWidget(
        { ...phrase, widget: widgetNamed(/column/.test(keysOf(next.words)) ? "table" : "select") },
        items,
      );
      return;
    }
    if (next?.joint !== ":") return void items.push(itemFrom(phrase, this.mood));
    // After "Label:" comes its kind, its options, its value, or the contents of a section.
    const list = this.phrases.slice(this.at, listEnd(this.phrases, this.at));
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
    } else if (list.length === 1 && !next.widget && this.mood !== "form") {
      items.push({ kind: "stat", label, value: textOf(next.words) });
      this.at++;
    } else if (
      canBeMember(next) &&
      (list.at(-1)?.joint === "or" ||
        keysOf(next.words).includes("/") ||
        (list.length > 1 && !list.some(({ words }) => impliedKind(textOf(words)) || /\D \S*\d/.test(keysOf(words)))))
    ) {
      this.readWidget({ ...phrase, widget: widgetNamed("select") }, items);
    } else {
      const section: Item = { kind: "section", label };
      items.push(section);
      this.readContents(section);
    }
  }
}
