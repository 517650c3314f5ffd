import { UserError } from "@core/diagnostics";
import { allItems, CONTAINERS, type Item, isField, isOneOf, type Kind, widgetNamed } from "@core/screen/sketch";
import { isWordy, readBare } from "./bare.ts";
import { readContainer, readPanes } from "./containers.ts";
import type { Context, Cursor } from "./cursor.ts";
import { addMembers, type Mood, membersIn, takesMembers } from "./item.ts";
import { arrange } from "./layout.ts";
import { listEnd, sharePlurals } from "./lists.ts";
import { readMembers } from "./members.ts";
import { type Phrase, readPhrase } from "./phrase.ts";
import { readSeveral } from "./several.ts";
import { attaches, splitPieces } from "./split.ts";
import { isCapitalised, keysOf, sentencesOf, type Token, textOf, tokenize } from "./tokens.ts";
import { ACTION } from "./vocabulary.ts";
import { readWidget } from "./widget.ts";

const MAX_NESTING = 5;
const MAX_DEPTH = 8;

export const phrasesOf = (tokens: Token[]) => splitPieces(tokens).map(readPhrase);

/** Reads the phrases of one sentence into items. */
export class Reader implements Cursor {
  at = 0;
  /** How many containers are being read. */
  private open = 0;

  constructor(
    readonly phrases: Phrase[],
    public mood: Mood,
    readonly context: Context,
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
      const isButtonRow = inside === "row" && items.length > 1 && items.every((each) => each.kind === "button");
      if (isButtonRow && phrase.article && kind !== "button") return;
      if (phrase.shown && this.mood === "form") this.mood = "display";
      const [from, first] = [items.length, this.at++];
      if (this.open >= MAX_DEPTH)
        throw new UserError(
          "TOO_DEEP",
          `The intent nests more than ${MAX_DEPTH} boxes in each other. Pass a wireframe.`,
        );
      this.open++;
      if (known) this.fill(known);
      else this.readOne(phrase, items);
      this.open--;
      arrange(items, start, from, this.phrases.slice(first, this.at));
    }
  }

  peek(ahead = 0): Phrase | undefined {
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
    if (takesMembers(item.kind)) readMembers(this, item);
    else this.readContents(item);
  }

  readContents(item: Item): void {
    item.items ??= [];
    const next = this.peek();
    if (next) Object.assign(next, { joint: ":", joining: [] });
    this.readInto(item.items, item.kind);
  }

  readGroups(item: Item, groups: string[]): void {
    item.items ??= [];
    for (const sentence of groups.flatMap((group) => sentencesOf(tokenize(group)))) {
      if (this.depth >= MAX_NESTING) this.context.leftOut.push(textOf(sentence));
      else new Reader(phrasesOf(sentence), this.mood, this.context, this.depth + 1).readInto(item.items);
    }
  }

  restOfList(): Phrase[] {
    const end = listEnd(this.phrases, this.at - 1);
    const rest = this.phrases.slice(this.at, end);
    this.at = end;
    return rest;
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
    if (widget && isWordy(phrase)) return void this.context.leftOut.push(textOf(phrase.tokens));
    const owner =
      widget?.kind === "members" &&
      phrase.before.length === 0 &&
      allItems(this.context.root).findLast(({ kind }) => takesMembers(kind));
    if (owner) {
      Object.assign(phrase, { joint: ":", joining: [] });
      this.at--;
      readMembers(this, owner);
    } else if (widget?.kind === "members" && phrase.shared) {
      const item: Item = {
        kind: this.phrases.some(({ words }) => words.at(-1)?.key === "columns") ? "table" : "select",
      };
      items.push(item);
      Object.assign(phrase, { joint: ":", joining: [] });
      this.at--;
      readMembers(this, item);
    } else if (!widget || widget.kind === "members" || this.isPlainNoun(phrase))
      readBare(this, { ...phrase, widget: undefined, before: phrase.words, after: [] }, items);
    else if (widget.kind === "tabs" || widget.kind === "accordion") readPanes(this, phrase, widget.kind, items);
    else if (widget.plural && !phrase.shared && widget.kind !== "radio" && readSeveral(this, phrase, items)) return;
    else if (isOneOf(CONTAINERS, widget.kind)) readContainer(this, phrase, items);
    else readWidget(this, phrase, items);
  }

  /** With its capital and nothing more, "Plot" or "Table" is a label. */
  private isPlainNoun({ widget, words, article, groups, joint, shared }: Phrase): boolean {
    const isAlone =
      words.length === 1 && groups.length === 0 && !article && joint !== "start" && !attaches(this.peek());
    const isEveryday = !!widget?.everyday && !isOneOf(["image", "file", "date"], widget.kind);
    return isAlone && isEveryday && !shared && isCapitalised(words[0]);
  }
}
