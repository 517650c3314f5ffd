import { isObject } from "@core/json";
import ignore from "ignore";
import picomatch from "picomatch/posix.js";
import type { PolicyCard } from "../model.ts";
import { isOn, patternsIn } from "./markdown.ts";

/** Each matcher remembers its answers, so they are made anew after this many. */
const REMEMBERED_ANSWERS = 500_000;
const REMEMBERED_PATHS = 200;

/** A path that a caller asks about, from the project's root. */
export interface Target {
  given: string;
  path: string;
  /** For a folder, the files in it. */
  files?: string[];
}

export function targetOf(given: string): Target {
  const parts = given.split(/[\\/]/).filter((part) => part && part !== ".");
  return { given, path: parts.join("/"), ...((parts.length === 0 || /[\\/]$/.test(given)) && { files: [] }) };
}

interface Scope {
  /** The folder that the patterns start from, with its slash. */
  within: string;
  types: string[];
  included: string[];
  excluded: string[];
  isNarrow: boolean;
  /** Agents ask about the same files again and again. */
  answers: Map<string, boolean>;
}

const scopes = new WeakMap<PolicyCard, Scope>();

function scopeOf(card: PolicyCard): Scope {
  let scope = scopes.get(card);
  if (!scope) {
    const { constraints = {} } = card;
    const patterns = (...keys: string[]) => keys.flatMap((key) => patternsIn([constraints[key], card[key]]));
    const read = {
      within: typeof constraints.within === "string" ? `${constraints.within.toLowerCase()}/` : "",
      types: patterns("file_types").flatMap((type) =>
        /[*/]/.test(type) ? type : type.startsWith(".") ? `*${type}` : [`*.${type}`, type],
      ),
      included: isOn(card.alwaysApply) ? [] : patterns("paths", "include_patterns", "globs", "applyTo"),
      excluded: patterns("exclude_patterns"),
    };
    const isEverywhere = read.included.length === 0 || read.included.some((each) => /^[*/]+$/.test(each));
    scope = { ...read, isNarrow: read.within !== "" || read.types.length > 0 || !isEverywhere, answers: new Map() };
    scopes.set(card, scope);
  }
  return scope;
}

/** Names some files rather than all of them. */
export const isNarrow = (card: PolicyCard) => scopeOf(card).isNarrow;

export function isDeprecated(card: PolicyCard): boolean {
  return [card, card.metadata].some(
    (fields) =>
      isObject(fields) &&
      (isOn(fields.deprecated) || /^(deprecated|retired|superseded|archived)\b/i.test(String(fields.status))),
  );
}

/** The targets that a policy covers. One that names no file type or pattern covers them all. */
export function coveredPaths(card: PolicyCard, targets: Target[]): string[] {
  if (card.activation === "on_request") return [];
  const scope = scopeOf(card);
  const covered: string[] = [];
  for (const target of targets) {
    let isCovered = target.files ? undefined : scope.answers.get(target.path);
    if (isCovered === undefined) {
      isCovered = coversFile(scope, target.path) || coversFolder(scope, target);
      if (scope.answers.size >= REMEMBERED_PATHS) scope.answers.clear();
      if (!target.files) scope.answers.set(target.path, isCovered);
    }
    if (isCovered) covered.push(target.given);
  }
  return covered;
}

function coversFile({ within, types, included, excluded }: Scope, path: string): boolean {
  if (within && !path.toLowerCase().startsWith(within)) return false;
  // Rules of a subfolder are written both from that folder and from the root.
  const spellings = within ? [path.slice(within.length), path] : [path];
  const has = (patterns: string[]) => matches(patterns, spellings);
  return (types.length === 0 || has(types)) && (included.length === 0 || has(included)) && !has(excluded);
}

function coversFolder(scope: Scope, { path, files }: Target): boolean {
  if (files?.some((file) => coversFile(scope, file))) return true;
  if (!files && /[^/]\.[^/]*$/.test(path)) return false;
  const folder = path ? `${path.toLowerCase()}/` : "";
  if (matches(scope.excluded, [`${folder}_`])) return false;
  const positive = scope.included.filter((pattern) => !pattern.startsWith("!"));
  const starts = (positive.length > 0 ? positive : [""]).map((pattern) => scope.within + fixedStart(pattern));
  // A rule that names this folder covers it. In an empty one, any rule that could reach a new file does.
  return starts.some(
    (start) => (start !== "" && start.startsWith(folder)) || (files?.length === 0 && folder.startsWith(start)),
  );
}

const fixedStart = (pattern: string) =>
  /^(?:[^*?[{/]+\/)*/.exec(pattern.replace(/^\.?\//, "").toLowerCase())?.[0] ?? "";

/** The last pattern that matches decides. Unlike in git, `!` also reaches into a folder that is matched. */
function matches(patterns: string[], spellings: string[]): boolean {
  for (let index = patterns.length - 1; index >= 0; index--) {
    const pattern = patterns[index] ?? "";
    const isNegated = /^!(?!\()/.test(pattern);
    if (spellings.some(matcherOf(isNegated ? pattern.slice(1) : pattern))) return !isNegated;
  }
  return patterns.length > 0 && patterns.every((pattern) => /^!(?!\()/.test(pattern));
}

const matchers = new Map<string, (path: string) => boolean>();
let answers = 0;

function matcherOf(pattern: string): (path: string) => boolean {
  if (++answers % REMEMBERED_ANSWERS === 0) matchers.clear();
  let matcher = matchers.get(pattern);
  if (!matcher) {
    matcher = compile(pattern.replace(/^\.\//, "/").replace(/(?<=[^/])\/+$/, ""));
    matchers.set(pattern, matcher);
  }
  return matcher;
}

function compile(pattern: string): (path: string) => boolean {
  // .gitignore has no braces or groups, which rule files use.
  if (/\{[^{}]*\}|[!+@?*]\(/.test(pattern)) {
    const anchored = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const isMatch = picomatch([anchored, `${anchored}/**`], { dot: true, nocase: true });
    return (path) => isMatch(path);
  }
  // In app/[id]/page.tsx the brackets are the folder's name.
  const rules = ignore({ allowRelativePaths: true }).add([pattern, pattern.replace(/[[\]]/g, "\\$&")]);
  return (path) => path !== "" && rules.ignores(path);
}
