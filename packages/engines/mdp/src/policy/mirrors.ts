import type { PolicyCard } from "../model.ts";
import { remembered } from "../remembered.ts";
import { joinParts, type Part, type Rule } from "./rule.ts";

/** A rule that applies, with the given paths that it covers. */
export interface Applying {
  rule: Rule;
  covered: string[];
  /** Other files that say the same, and are therefore not served. */
  mirrors?: string[];
  /** Served files that hold the rest of this one's text. */
  restIn?: string[];
}

/** A text that shares less than this with the others is no copy, and its paragraphs need each other. */
const LEAST_REPEATED = 0.5;

interface Paragraph {
  text: string;
  /** Without the spacing and comments that generators vary. Empty for a heading, which says nothing alone. */
  key: string;
}

const paragraphsOf = remembered(({ text }: Part): Paragraph[] => {
  const texts: string[] = [];
  let isInCode = false;
  let isOpen = false;
  for (const line of text.split("\n")) {
    const isHeading = !isInCode && /^#{1,6} /.test(line);
    const isBlank = !isInCode && line.trim() === "";
    if (isOpen && !isHeading && !isBlank) texts[texts.length - 1] += `\n${line}`;
    else if (!isBlank) texts.push(line);
    isOpen = !isHeading && !isBlank;
    if (/^[ \t]*(```|~~~)/.test(line)) isInCode = !isInCode;
  }
  const keyOf = (each: string) =>
    each
      .replace(/<!--[^<>]*-->/g, "")
      .replace(/\s+/g, " ")
      .trim();
  return texts.map((each) => ({ text: each, key: /^#{1,6} /.test(each) ? "" : keyOf(each) }));
});

const wholeOf = remembered(({ parts = [] }: Rule) =>
  parts.flatMap((part) => paragraphsOf(part).flatMap(({ key }) => key || [])).join("\n"),
);

/** Serves what several hosts' files repeat only once, in the first of them. A team's own cards are left alone. */
export function withoutMirrors(all: Applying[]): Applying[] {
  const byText = new Map<string, Applying>();
  // A file that only imports another gives way to it.
  for (const each of all.toSorted((a, b) => Number(a.rule.parts?.length !== 1) - Number(b.rule.parts?.length !== 1))) {
    const whole = wholeOf(each.rule);
    const first = byText.get(whole);
    if (first) {
      first.covered = [...new Set([...first.covered, ...each.covered])];
      first.mirrors = [...(first.mirrors ?? []), each.rule.file];
    } else if (whole) byText.set(whole, each);
  }
  const distinct = all.filter((each) => (byText.get(wholeOf(each.rule)) ?? each) === each);

  const holders = new Map<string, Applying>();
  const trimmed = new Map<Part, string>();
  const trim = (each: Applying, part: Part) => {
    const paragraphs = paragraphsOf(part);
    const holderOf = ({ key }: Paragraph) => {
      const holder = holders.get(key);
      return holder && holder !== each && isSubset(each.covered, holder.covered) ? holder : undefined;
    };
    const repeated = paragraphs.filter(holderOf);
    if (repeated.length > 0 && sizeOf(repeated) >= LEAST_REPEATED * sizeOf(paragraphs)) {
      const files = repeated.flatMap((paragraph) => holderOf(paragraph)?.rule.file ?? []);
      each.restIn = [...new Set([...(each.restIn ?? []), ...files])];
      const isNew = (paragraph?: Paragraph) => paragraph?.key && !holderOf(paragraph);
      const kept = paragraphs.filter((paragraph, index) => isNew(paragraph.key ? paragraph : paragraphs[index + 1]));
      trimmed.set(part, kept.map(({ text }) => text).join("\n\n"));
    }
    for (const { key } of paragraphs) if (key && !holders.has(key)) holders.set(key, each);
  };
  for (const each of distinct) for (const part of each.rule.parts?.slice(0, 1) ?? []) trim(each, part);
  for (const each of distinct) for (const part of each.rule.parts?.slice(1) ?? []) trim(each, part);

  return distinct.flatMap((each) => {
    if (!each.restIn) return each;
    const parts = (each.rule.parts ?? []).map((part) => ({ ...part, text: trimmed.get(part) ?? part.text }));
    if (parts.some((part) => sizeOf(paragraphsOf(part)) > 0))
      return { ...each, rule: { ...each.rule, policy: withText(each.rule.policy, joinParts(parts)) } };
    const holder = distinct.find(({ rule }) => rule.file === each.restIn?.[0]);
    if (holder) holder.mirrors = [...(holder.mirrors ?? []), each.rule.file];
    return [];
  });
}

const sizeOf = (paragraphs: Paragraph[]) => paragraphs.reduce((sum, { key }) => sum + key.length, 0);

const setOf = remembered((paths: string[]) => new Set(paths));
const isSubset = (some: string[], all: string[]) => some.every((path) => setOf(all).has(path));

const shortened = new WeakMap<PolicyCard, PolicyCard>();

/** The same object as last time where it can be, as what is known of a card's text is kept by object. */
function withText(card: PolicyCard, text: string): PolicyCard {
  const last = shortened.get(card);
  const next = last?._sourceMarkdown === text ? last : { ...card, _sourceMarkdown: text };
  shortened.set(card, next);
  return next;
}
