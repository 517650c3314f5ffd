import { closest, UserError } from "@core/diagnostics";
import { convert, type Loss } from "@core/screen-formats";
import type { DocumentFormat } from "@core/screen-formats/names";
import { type Pattern, patterns, searchPatterns } from "@core/screen-patterns";
import { namedPattern, nearestPattern } from "@core/screen-text/choose";

export interface PatternOptions {
  /** What the screen is for, in words. */
  query?: string;
  name?: string;
  /** Default: `wireweave`. */
  to?: DocumentFormat;
}

export interface FoundPatterns {
  patterns?: { name: string; about: string }[];
  /** Absent when the query names no kind of screen that the library has. */
  best?: { name: string; output: string; losses?: Loss[] };
  /** With neither `query` nor `name`: every name, by domain. */
  names?: Record<string, string>;
  note?: string;
}

const MOST = 6;
/** A hit that holds less of the query than this shares a word with it by chance. */
const LEAST_COVERAGE = 0.3;

function namesByDomain(): Record<string, string> {
  const names: Record<string, string> = {};
  for (const { domain, name } of patterns) names[domain] = names[domain] ? `${names[domain]} ${name}` : name;
  return names;
}

function patternNamed(name: string): Pattern {
  const wanted = name.trim().toLowerCase().replace(/\.wf$/, "");
  const found = patterns.find((each) => each.name === wanted.replace(/[\s_]+/g, "-") || each.names.includes(wanted));
  if (found) return found;
  const guess = closest(
    wanted,
    patterns.map((each) => each.name),
  );
  const advice = guess ? `Did you mean "${guess}"?` : "Search with query, or give no argument for every name.";
  throw new UserError("NOT_FOUND", `There is no pattern "${name.slice(0, 80)}". ${advice}`);
}

async function written({ name, source }: Pattern, to: DocumentFormat): Promise<FoundPatterns["best"]> {
  if (to === "wireweave") return { name, output: source };
  const result = await convert(source, { from: "wireweave", to });
  if (!result.valid) throw new Error(`The pattern "${name}" does not parse.`);
  return { name, output: result.output, ...(result.losses.length > 0 && { losses: result.losses }) };
}

const listed = (found: Pattern[]) => [...new Set(found)].slice(0, MOST).map(({ name, about }) => ({ name, about }));

/** Whole screens to start from. */
export async function findPatterns({ query, name, to = "wireweave" }: PatternOptions = {}): Promise<FoundPatterns> {
  if (query && name)
    throw new UserError("INVALID_ARGUMENTS", "Give one of these arguments, and not both: query, name.");
  if (name) {
    const pattern = patternNamed(name);
    return { patterns: listed([pattern]), best: await written(pattern, to) };
  }
  if (!query?.trim()) return { names: namesByDomain() };
  const near = searchPatterns(query, MOST)
    .filter(({ coverage }) => coverage >= LEAST_COVERAGE)
    .map(({ item }) => item);
  const choice = namedPattern(query) ?? nearestPattern(query);
  if (choice?.isNamed) return { patterns: listed([choice.pattern, ...near]), best: await written(choice.pattern, to) };
  const found = listed(choice ? [choice.pattern, ...near] : near);
  const advice = found.length > 0 ? "Ask for a near one by name, or write it" : "Write it";
  return { patterns: found, note: `The query names no screen of the library. ${advice}: screen_guide shows how.` };
}
