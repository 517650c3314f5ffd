import { UserError } from "@core/diagnostics";
import type { Database } from "@core/sql";
import { LIMITS } from "@core/wireweave";

/** One team's view of the database. Every statement that reads or writes its data names `team`. */
export interface Shelf {
  database: Database;
  team: string;
}

export const FIELD_LIMITS = { name: 200, description: 2000, tags: 20, tag: 50, password: 200 };

export const invalid = (message: string) => new UserError("INVALID_ARGUMENTS", message);
export const now = () => new Date().toISOString();

export function boundedText(field: string, text: string, most: number): string {
  if (text.length > most) throw invalid(`${field} has ${text.length} characters, past the limit of ${most}.`);
  return text;
}

export function checkName(name: string): string {
  if (!name.trim()) throw invalid("name must not be empty.");
  return boundedText("name", name.trim(), FIELD_LIMITS.name);
}

export const checkDescription = (text: string | null | undefined) =>
  boundedText("description", text ?? "", FIELD_LIMITS.description) || null;

export function checkColor(color: string | null | undefined): string | null {
  if (!color) return null;
  if (!/^#?([\da-f]{3}|[\da-f]{6})$/i.test(color.trim())) throw invalid("color must be a hex code, such as #2563eb.");
  return color.trim().replace(/^#?/, "#");
}

export function checkCode(code: string): string {
  if (!code.trim()) throw invalid("code must not be empty.");
  if (Buffer.byteLength(code) > LIMITS.sourceBytes)
    throw new UserError("TOO_LARGE", "code is past the limit of 2 MB. Split its pages over several wireframes.");
  if (code.includes("\0")) throw invalid("code holds a NUL character (U+0000), which cannot be stored. Remove it.");
  return code;
}

/** A query joins tags with commas, so a comma always separates two. Tags that differ only in case are one. */
export function checkTags(given: string[] = []): string[] {
  const tags = new Map<string, string>();
  for (const tag of given.flatMap((each) => each.split(",")).map((each) => each.trim().normalize())) {
    if (tag && !tags.has(tag.toLowerCase())) tags.set(tag.toLowerCase(), boundedText("A tag", tag, FIELD_LIMITS.tag));
  }
  if (tags.size > FIELD_LIMITS.tags)
    throw invalid(`There are ${tags.size} tags, past the limit of ${FIELD_LIMITS.tags}.`);
  return [...tags.values()];
}

export function wholeNumber(field: string, value: number, least: number): number {
  if (!Number.isInteger(value) || value < least || value >= 2 ** 31)
    throw invalid(`${field} must be a whole number, at least ${least} and under 2^31.`);
  return value;
}

export interface Range {
  limit: number;
  offset: number;
}

/** A larger limit than `most` is lowered, and `nextOffset` leads on. */
export function rangeOf(given: Partial<Range>, usual: number, most: number): Range {
  return {
    limit: wholeNumber("limit", Math.min(given.limit ?? usual, most), 1),
    offset: wholeNumber("offset", given.offset ?? 0, 0),
  };
}

export const paging = ({ offset }: Range, shown: number, total: number) => ({
  total,
  ...(offset + shown < total && { nextOffset: offset + shown }),
});
