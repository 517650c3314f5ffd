import { UserError } from "@core/diagnostics";
import { allItems, type Item, isField, isOneOf, MAX_ITEMS, type Sketch } from "@core/screen/sketch";
import type { Context } from "./cursor.ts";
import type { Mood } from "./item.ts";
import { phrasesOf, Reader } from "./reader.ts";
import { takeHeading } from "./title.ts";
import { find, keysOf, labelOf, pattern, sentencesOf, type Token, textOf, tokenize } from "./tokens.ts";

export const MAX_INTENT_CHARS = 8000;

export interface Reading {
  screen: Sketch;
  /** The words that say what the screen is, in lower case. */
  subject: string;
  /** The phrases that were not understood. */
  leftOut: string[];
  /** Labels that became fields only because they stood among fields. */
  assumed: string[];
}

export function checkIntent(intent: string): void {
  if (intent.length > MAX_INTENT_CHARS)
    throw new UserError(
      "INTENT_TOO_LONG",
      `The intent has ${intent.length} characters, and the limit is ${MAX_INTENT_CHARS}. Describe one screen at a time.`,
    );
  if (!intent.trim())
    throw new UserError(
      "EMPTY_INTENT",
      'The intent is empty. Say what is wanted, such as "a contact form with Name, Email and a Send button".',
    );
}

const FORM =
  /\b(forms?|surveys?|questionnaire|settings|preferences|editor|edit|new|create|add|sign ?-?(up|in)|log ?-?in|regist\w+|checkout|booking|request|application|contact|feedback|subscri\w+|waiting.list|waitlist)\b/;

function moodOf(subject: string, isShowing: boolean): Mood {
  if (FORM.test(subject)) return "form";
  if (isShowing || /\b(dashboard|overview|analytics|monitor|metrics|stats|health|scoreboard|weather)\b/.test(subject))
    return "dashboard";
  return /\b(profile|product|summary|receipt|status)( card| page)?$/.test(subject) ? "display" : "form";
}

/** A heading line takes the bullets under it as its list, unless it is the first line, which names the screen. */
function joinBullets(sentences: Token[][]): Token[][] {
  const joined: Token[][] = [];
  let isOpen = false;
  for (const sentence of sentences) {
    const [head, isBullet] = [joined.at(-1), sentence[0]?.key === "•"];
    if (head && isOpen && isBullet) head.push(...(head.at(-1)?.key === ":" ? [] : tokenize(",")), ...sentence.slice(1));
    else {
      isOpen = sentence.at(-1)?.key === ":" && (joined.length > 0 || !!phrasesOf(sentence).at(-1)?.widget?.plural);
      joined.push(sentence.slice(Number(isBullet)));
    }
  }
  return joined;
}

/** Sentences about what is already there: "Email is required", "call it Checkout". */
function readRemark(sentence: Token[], screen: Sketch): boolean {
  const naming = find(sentence, pattern('^((call|title|name) it|the title (is|should be)|title :(?= "))'));
  if (naming) screen.title = labelOf(sentence.slice(naming.end));
  const need = find(sentence, pattern("(is|are|should be|must be) (required|mandatory)$|^make .* required$"));
  const words = ` ${textOf(sentence).toLowerCase().replace(/[,"]/g, "")} `;
  const fields = allItems(screen.items).filter(
    (item) => isField(item) && (/ (all|every|both) /.test(words) || words.includes(` ${item.label?.toLowerCase()} `)),
  );
  if (need) for (const field of fields) field.required = true;
  return !!naming || (!!need && fields.length > 0);
}

/** Only what the words name, with nothing added. */
export function readItems(text: string, options: { withTitle: boolean; mood?: Mood }): Reading {
  const screen: Sketch = { items: [] };
  const context: Context = { root: screen.items, leftOut: [], assumed: [], isForm: options.mood === "form" };
  const sentences = joinBullets(sentencesOf(tokenize(text)));
  let subject = "";
  for (const [index, sentence] of sentences.entries()) {
    if (index > 0 && readRemark(sentence, screen)) continue;
    const phrases = phrasesOf(sentence);
    const heading =
      index === 0 && options.withTitle && phrases.length > 0 ? takeHeading(phrases, sentences.length > 1) : undefined;
    if (heading) [screen.title, subject] = [heading.title, heading.subject];
    const bracketed = heading?.phrase.groups.flatMap((group) => phrasesOf(tokenize(group))) ?? [];
    const isShowing = !!heading && /(show|display)(s|ing)$/.test(keysOf(phrases[0]?.joining ?? []));
    const mood = options.mood ?? moodOf(subject, isShowing);
    context.isForm ||= FORM.test(subject) || (index === 0 && !subject && mood === "form" && phrases.length > 1);
    const known = new Set(allItems(screen.items));
    new Reader([...bracketed, ...phrases], mood, context).readInto(screen.items);
    if (find(sentence, pattern("are (all |both )?(required|mandatory)$")))
      for (const item of allItems(screen.items)) if (isField(item) && !known.has(item)) item.required = true;
    const { layout, settings } = heading?.phrase ?? {};
    if ((layout === "grid" || layout === "row") && screen.items[0]?.kind !== "row")
      screen.items.unshift({
        kind: layout,
        across: settings?.across,
        items: screen.items.splice(0, screen.items.findLastIndex(({ kind }) => kind !== "button") + 1),
      });
    if (allItems(screen.items).length > MAX_ITEMS)
      throw new UserError(
        "INTENT_TOO_LONG",
        `The intent names more than ${MAX_ITEMS} things. Describe one screen at a time.`,
      );
  }
  return { screen, subject, leftOut: context.leftOut, assumed: context.assumed };
}

const SENDING: [RegExp, string][] = [
  [/sign ?-?up|regist|create account/, "Create account"],
  [/log ?-?in|sign ?-?in/, "Sign in"],
  [/contact|[ei]nquiry/, "Send message"],
  [/settings|preferences|edit/, "Save"],
];

/** Reads a list of named widgets, and adds what they cannot do without: a way to send a form, or to leave a dialog. */
export function readIntent(intent: string): Reading {
  checkIntent(intent);
  const reading = readItems(intent, { withTitle: true });
  const { screen, subject } = reading;
  const named = allItems(screen.items);
  for (const dialog of named.filter(
    ({ kind, items }) => kind === "dialog" && !items?.some((each) => each.kind === "button" || isField(each)),
  )) {
    const isQuestion = /confirm|\?$/i.test(dialog.label ?? "");
    dialog.items = [
      ...(dialog.items ?? []),
      ...(isQuestion ? ["Cancel", "Confirm"] : ["Close"]).map((label): Item => ({ kind: "button", label })),
    ];
  }
  // Buttons that end the last of several sections belong to them all.
  const last = screen.items.at(-1)?.kind === "section" ? screen.items.at(-1)?.items : undefined;
  const others = screen.items.slice(0, -1);
  if (
    last &&
    others.some(({ kind }) => kind === "section") &&
    !allItems(others).some(({ kind }) => kind === "button")
  ) {
    screen.items.push(...last.splice(last.findLastIndex(({ kind }) => kind !== "button") + 1 || last.length));
  }
  const all = allItems(screen.items);
  const needsSending =
    all.some((item) => isField(item) && item.kind !== "search") &&
    !all.some(({ kind }) => isOneOf(["button", "table", "chart", "stat", "list"], kind));
  if (needsSending) {
    const holder =
      screen.items.length === 1 && screen.items[0]?.kind === "dialog" ? screen.items[0].items : screen.items;
    const usual = all.some(({ kind }) => kind === "switch") ? "Save" : "Submit";
    holder?.push({ kind: "button", label: SENDING.find(([sign]) => sign.test(subject))?.[1] ?? usual });
  }
  return reading;
}
