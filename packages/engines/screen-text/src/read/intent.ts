import { UserError } from "@core/diagnostics";
import { allItems, type Item, isField, isOneOf, MAX_ITEMS, type Sketch, TEXT_FIELDS } from "@core/screen/sketch";
import { starterFor } from "../starters.ts";
import type { Mood } from "./item.ts";
import { phrasesOf, Reader } from "./reader.ts";
import { takeHeading } from "./title.ts";
import { find, keysOf, labelOf, pattern, sentencesOf, type Token, textOf, tokenize } from "./tokens.ts";

export const MAX_INTENT_CHARS = 8000;

export interface Reading {
  screen: Sketch;
  /** What was not understood, or was assumed. */
  warnings: string[];
  /** The well-known screen that gave what the intent did not name. */
  starter?: string;
  /** From 0 to 1: the share of what was asked for that was read. */
  coverage: number;
  /** False when the intent named no widget and no well-known screen. */
  understood: boolean;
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

function moodOf(subject: string, isShowing: boolean): Mood {
  if (/\b(form|survey|settings|editor|edit|new|create|add)\b/.test(subject)) return "form";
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
export function readItems(text: string, options: { withTitle: boolean; mood?: Mood }) {
  const screen: Sketch = { items: [] };
  const context = { root: screen.items, warnings: [] as string[] };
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
  }
  if (allItems(screen.items).length > MAX_ITEMS)
    throw new UserError(
      "INTENT_TOO_LONG",
      `The intent names more than ${MAX_ITEMS} things. Describe one screen at a time.`,
    );
  return { screen, subject, warnings: context.warnings };
}

const isTyped = ({ kind }: Item) => isOneOf(TEXT_FIELDS, kind);

/** Reads a screen from a description of it. */
export function readIntent(intent: string): Reading {
  checkIntent(intent);
  const { screen, subject, warnings } = readItems(intent, { withTitle: true });
  const named = allItems(screen.items);
  const starter = starterFor(named.length > 0 ? subject : keysOf(tokenize(intent)));
  const usual = starter && readItems(starter.intent, { withTitle: true }).screen;
  const reading: Reading = {
    screen,
    warnings,
    understood: true,
    coverage: Math.max(1, named.length) / (Math.max(1, named.length) + warnings.length),
  };

  if (usual && named.length === 0) {
    Object.assign(screen, { title: screen.title ?? usual.title, items: usual.items });
    warnings.push(`No widgets were named, so these are the usual parts of a ${starter.name} screen.`);
    reading.starter = starter.name;
  } else if (usual && /^(login|signup)$/.test(starter.name) && !named.some(isTyped)) {
    // "Login with a Remember me checkbox" names only what is unusual about it.
    screen.items.unshift(...usual.items.filter(isTyped));
    warnings.push(`No text fields were named, so the usual ones of a ${starter.name} screen were added.`);
    reading.starter = starter.name;
  } else if (named.length === 0) {
    const isForm = /\b(form|request|editor|entry)\b/.test(subject);
    screen.items = isForm
      ? [
          { kind: "input", label: "Name" },
          { kind: "textarea", label: "Details" },
        ]
      : [{ kind: "alert", tone: "info", label: "Nothing is on this screen yet." }];
    if (screen.title && screen.title.split(" ").length > 6) delete screen.title;
    warnings.push(
      "No widget was recognised, so this is a placeholder. Name the fields, buttons, tables or charts that it should have.",
    );
    Object.assign(reading, { understood: false, coverage: 0 });
  }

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
    !all.some(({ kind }) => /^(button|table|chart|stat|list)$/.test(kind));
  if (needsSending) {
    const label = usual?.items.findLast(({ kind }) => kind === "button")?.label;
    const holder =
      screen.items.length === 1 && screen.items[0]?.kind === "dialog" ? screen.items[0].items : screen.items;
    holder?.push({
      kind: "button",
      label:
        (/^(login|signup|contact)$/.test(starter?.name ?? "") && label) ||
        (/settings|preferences|edit/.test(subject) || all.some(({ kind }) => kind === "switch") ? "Save" : "Submit"),
    });
  }
  return reading;
}
