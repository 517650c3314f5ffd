import { isObject } from "@core/json";
import type { StateCapsule } from "../model.ts";
import type { Match } from "./query.ts";
import { type Chunk, chunksOf } from "./terms.ts";

const LENGTH = 200;
const LEAD = 40;
const SPACE = 32;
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

/**
 * Finds the places where one of the terms may stand. A stem is the start of its word, but for an ending in e, i or l,
 * and what a sign or a letter outside ASCII becomes is not known beforehand.
 */
function signsOf(terms: Set<string>): RegExp {
  const starts = [...terms]
    .filter((term) => /^[a-z\d]+$/.test(term))
    .map((term) => [...term.replace(/(?<=.)(le|[eil])$/, "").slice(0, 6)].join("[-_./\\\\:']{0,3}"));
  return new RegExp([...starts, "[+#\\u0080-\\uffff]"].join("|"), "gi");
}

/** The chunks of the words that hold a sign. Reading every word takes most of a search's time. */
function* chunksNear(text: string, signs: RegExp): Generator<Chunk> {
  const rest = /\S*/y;
  signs.lastIndex = 0;
  for (let found = signs.exec(text), taken = 0; found; found = signs.exec(text)) {
    let start = found.index;
    while (start > taken && text.charCodeAt(start - 1) > SPACE) start--;
    rest.lastIndex = signs.lastIndex;
    rest.test(text);
    taken = rest.lastIndex;
    signs.lastIndex = taken;
    for (const chunk of chunksOf(text.slice(start, taken))) yield Object.assign(chunk, { start: start + chunk.start });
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
  const signs = signsOf(wanted);
  let best = { field: opening?.field ?? "id", text: opening?.text ?? "", start: 0, count: 0 };
  for (const { field, text } of wanted.size > 0 ? fields : []) {
    const window: { start: number; term: string }[] = [];
    for (const chunk of chunksNear(text, signs)) {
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
