import { createHash } from "node:crypto";
import { isObject } from "@core/json";
import { listOf, textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import { tellingTerms } from "../search/query.ts";
import { fold } from "../search/terms.ts";
import { statedTitle } from "./facts.ts";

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

/**
 * The id for a note's words, then the shorter one that stored notes may have. It ends in a digest, so a repeated call
 * finds its first note, and notes of one title on two branches do not clash.
 */
export function noteIds({ title, text }: Note, supersedes: string[] = []): [string, string] {
  const slug = fold(title)
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, SLUG_LENGTH)
    .replace(/^-|-$/g, "");
  const digest = createHash("sha256")
    .update([title, text, ...supersedes.toSorted()].join("\n"))
    .digest("hex");
  const start = `${NOTE_PREFIX}${slug || "note"}-`;
  return [start + digest.slice(0, 12), start + digest.slice(0, 6)];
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
export const citedFiles = (capsule: StateCapsule) => citedPaths(capsule).filter((path) => !/[*?{]/.test(path));

/** The files and folders that a capsule is about. `api/**` stands for its folder. */
export const citedPlaces = (capsule: StateCapsule) =>
  citedPaths(capsule).map((path) => path.replace(/\/(\*\*(\/\*)?|\*)?$/, ""));

function citedPaths({ context, evidence }: StateCapsule): string[] {
  const refs = listOf(evidence).flatMap((item) => (isObject(item) && item.type === "file" ? textsOf(item.ref) : []));
  const paths = [...textsOf(context?.paths), ...refs]
    .map((path) => path.trim().replaceAll("\\", "/"))
    .map((path) => path.replace(/#.*|:\d+([:-]\d+)?$/s, "").replace(/^\.\//, ""))
    .filter((path) => path && !/^([a-z][\w+.-]*:|[/~]|\.\.\/)|\0/i.test(path));
  return [...new Set(paths)];
}
