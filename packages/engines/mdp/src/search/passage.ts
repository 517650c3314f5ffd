import { isObject } from "@core/json";
import type { StateCapsule } from "../model.ts";
import type { Match } from "./query.ts";
import { type Chunk, chunksOf } from "./terms.ts";

const LENGTH = 200;
const LEAD = 40;
/** These may stand inside a word, and are no part of its term. */
const JOINTS = /[-_./\\:']/g;
/** What these become in a term is not known beforehand. */
const UNFORESEEN = /[+#\u0080-\uffff]+/g;
/** Bookkeeping, which would make "1" or a year match everything. */
const UNSEARCHED =
  /^(kind|version|created_at|updated_at|ttl|supersedes(\[\d+\])?|decisions\[\d+\]\.(timestamp|source)|evidence\[\d+\]\.type)$/;

/** Every value of a capsule that search reads, with its place. The id comes last, so that prose wins a tie. */
export function searchedFields({ id, ...rest }: StateCapsule): { field: string; text: string }[] {
  const fields: { field: string; text: string }[] = [];
  const visit = (value: unknown, field: string) => {
    if (UNSEARCHED.test(field)) return;
    if (typeof value === "string" || typeof value === "number") fields.push({ field, text: String(value) });
    else if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, `${field}[${index}]`);
    else if (isObject(value))
      for (const [key, item] of Object.entries(value)) visit(item, field ? `${field}.${key}` : key);
  };
  visit(rest, "");
  const artifactNames = isObject(rest.artifacts)
    ? Object.keys(rest.artifacts).map((text) => ({ field: "artifacts", text }))
    : [];
  return [...fields, ...artifactNames, { field: "id", text: id.replace("capsule://", "") }];
}

/** How each term's word must start. A stem is the start of its word, but for an ending in e, i or l. */
const startsOf = (terms: Set<string>) =>
  [...terms].filter((term) => /^[a-z\d]+$/.test(term)).map((term) => term.replace(/(?<=.)(le|[eil])$/, "").slice(0, 6));

/** Where one of the terms may stand, in order. A pattern made of them takes longer to compile than to search for each. */
function signsIn(bare: string, starts: string[]): number[] {
  const signs = Array.from(bare.matchAll(UNFORESEEN), ({ index }) => index);
  for (const start of starts)
    for (let at = bare.indexOf(start); at !== -1; at = bare.indexOf(start, at + start.length)) signs.push(at);
  return signs.sort((a, b) => a - b);
}

function wordEnd(text: string, from: number): number {
  const space = text.indexOf(" ", from);
  return space === -1 ? text.length : space;
}

/** The chunks of the words that hold a sign. Reading every word takes most of a search's time. */
function* chunksNear(text: string, starts: string[]): Generator<Chunk> {
  // It has the same spaces as the text, so their words are counted off side by side.
  const bare = text.toLowerCase().replace(JOINTS, "");
  let [start, end, bareEnd] = [0, -1, -1];
  for (const sign of signsIn(bare, starts)) {
    if (sign < bareEnd) continue;
    while (bareEnd < sign) {
      start = end + 1;
      end = wordEnd(text, start);
      bareEnd = wordEnd(bare, bareEnd + 1);
    }
    for (const chunk of chunksOf(text.slice(start, end))) yield Object.assign(chunk, { start: start + chunk.start });
  }
}

/** The stretch of a capsule that holds most of the query's terms, or with no match its first prose. */
export function bestPassage(
  capsule: StateCapsule,
  match?: Match,
  { length = LENGTH, besideTitle = false } = {},
): { field: string; passage: string } {
  const wanted = new Set(match?.groups.flat());
  const all = searchedFields(capsule).filter(({ field }) => !field.startsWith("context.keywords"));
  const prose = all.filter(({ field, text }) => !/^(context\.)?title$|^metadata\./.test(field) && text.includes(" "));
  const fields = besideTitle && prose.length > 0 ? prose : all;
  const opening =
    fields.find(({ field }) => /title$/.test(field)) ?? fields.find(({ text }) => text.includes(" ")) ?? fields[0];
  const wantedAs = (term: string) =>
    match?.byPrefix ? [...wanted].find((each) => term.startsWith(each)) : wanted.has(term) ? term : undefined;
  const starts = startsOf(wanted);
  let best = { field: opening?.field ?? "id", text: opening?.text ?? "", start: 0, count: 0 };
  for (const { field, text } of wanted.size > 0 ? fields : []) {
    const window: { start: number; term: string }[] = [];
    for (const chunk of chunksNear(text, starts)) {
      for (const each of chunk.extras.length > 0 ? [...chunk.parts, ...chunk.extras] : chunk.parts) {
        const term = wantedAs(each);
        if (term === undefined) continue;
        const start = chunk.start + (chunk.kind === "unspaced" ? Math.max(0, chunk.text.indexOf(term)) : 0);
        window.push({ start, term });
        while (start - (window[0]?.start ?? start) > length - 2 * LEAD || window.length > length) window.shift();
        const count = new Set(window.map((held) => held.term)).size;
        if (count > best.count) best = { field, text, start: window[0]?.start ?? start, count };
      }
      if (best.count === wanted.size) break;
    }
    if (best.count === wanted.size) break;
  }
  // An answer says little without its question, and the reverse.
  const decision = besideTitle ? capsule.decisions?.[Number(/^decisions\[(\d+)/.exec(best.field)?.[1])] : undefined;
  if (isObject(decision)) {
    const answer = typeof decision.answer === "string" ? decision.answer : JSON.stringify(decision.answer);
    return { field: best.field, passage: excerpt(`${decision.question} ${answer}`, 0, length) };
  }
  return { field: best.field, passage: excerpt(best.text, best.start, length) };
}

function excerpt(text: string, at: number, length: number): string {
  const from = text.length <= length ? 0 : Math.max(0, at - LEAD);
  const hasMore = from + length < text.length;
  let stretch = text.slice(from, from + length);
  if (from > 0) stretch = stretch.replace(/^\S{0,20}\s|^[\udc00-\udfff]/, "");
  if (hasMore) stretch = stretch.replace(/\s\S{0,20}$|[\ud800-\udbff]$/, "");
  return `${from > 0 ? "…" : ""}${stretch.replace(/\s+/g, " ").trim()}${hasMore ? "…" : ""}`;
}
