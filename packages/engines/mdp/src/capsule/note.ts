import { createHash } from "node:crypto";
import { isObject } from "@core/json";
import { listOf, textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import { tellingTerms } from "../search/query.ts";
import { fold } from "../search/terms.ts";
import { statedTitle } from "./facts.ts";
import { redactSecrets } from "./secrets.ts";

export const NOTE_PREFIX = "capsule://project/TEAM/note/";
const SLUG_LENGTH = 48;
const MARK_WORDS = 3;
const SAME_TITLE = 0.75;
const SAME_TEXT = 0.6;

export interface Note {
  title: string;
  text: string;
  paths?: string[];
  keywords?: string[];
  supersedes?: string[];
}

/** The id ends in a digest: a repeated call finds its first note, and notes of one title on two branches do not clash. */
export function noteCapsule({ supersedes, ...context }: Note, metadata: { author?: string; commit?: string }) {
  const { title, text } = redactSecrets(context, "note").value;
  const slug = fold(title)
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, SLUG_LENGTH)
    .replace(/^-|-$/g, "");
  const digest = createHash("sha256").update(`${title}\n${text}`).digest("hex").slice(0, 6);
  const fields = { id: `${NOTE_PREFIX}${slug || "note"}-${digest}`, context, metadata, supersedes };
  return JSON.parse(JSON.stringify(fields)) as Record<string, unknown> & { id: string };
}

/** A note still has the title and text that its id was made from. */
export function isUnedited({ id, context }: StateCapsule): boolean {
  return noteCapsule({ title: String(context?.title), text: String(context?.text) }, {}).id === id;
}

const proseOf = ({ context }: StateCapsule) => textsOf(context?.text ?? context?.description).join(" ");

/** The longest words of its title and text. A duplicate shares most of them, and few other capsules do. */
export function markWords(capsule: StateCapsule): string {
  const longest = (text = "") =>
    [...new Set(text.match(/[\p{L}\p{N}]{1,40}/gu))].sort((a, b) => b.length - a.length).slice(0, MARK_WORDS);
  const words = [...longest(statedTitle(capsule)), ...longest(proseOf(capsule))];
  return words.length > 0 ? words.join(" ") : (statedTitle(capsule) ?? "");
}

export function isNearDuplicate(a: StateCapsule, b: StateCapsule): boolean {
  const bare = ({ id }: StateCapsule) => id.replace(/[-_]/g, "");
  return (
    bare(a) === bare(b) ||
    overlap(statedTitle(a) ?? "", statedTitle(b) ?? "") >= SAME_TITLE ||
    overlap(proseOf(a), proseOf(b)) >= SAME_TEXT
  );
}

function overlap(a: string, b: string): number {
  const [left, right] = [tellingTerms(a), tellingTerms(b)];
  const all = new Set([...left, ...right]).size;
  return all && (left.length + right.length - all) / all;
}

/** The project's files that a capsule refers to, without line numbers. Patterns and addresses are not files. */
export function citedFiles({ context, evidence }: StateCapsule): string[] {
  const refs = listOf(evidence).flatMap((item) => (isObject(item) && item.type === "file" ? textsOf(item.ref) : []));
  const paths = [...textsOf(context?.paths), ...refs]
    .map((path) => path.trim().replaceAll("\\", "/"))
    .map((path) => path.replace(/(#.*|:\d+([:-]\d+)?)$/, "").replace(/^\.\//, ""))
    .filter((path) => path && !/^([a-z][\w+.-]*:|[/~]|\.\.\/)|[*?{\0]/i.test(path));
  return [...new Set(paths)];
}
