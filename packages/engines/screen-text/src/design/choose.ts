import { mentionsIn, type Pattern, patterns, searchPatterns } from "@core/screen-patterns";
import { words } from "@core/search";

const HEAD_END =
  /\s(?:with|that|which|where|showing|displaying|featuring|including|containing|having|so)\s|[:;(\n]|\.(?:\s|$)/i;
const CORE_END = /\s(?:for|like|of|in|on|to|about|using|similar|inspired|called|named)\s/i;
const ASKING = /^.{0,40}?\b(?:looking for|(?:want|need|like|you) to|help me)\s/i;

const LEAD_IN =
  /^(?:(?:please|build|create|make|design|generate|implement|i|need|want|me|an?|the|our|my|simple|basic|modern|clean|polished|responsive|one-page|fictional)\b[ ,]*)+/i;
/** A last noun says what family a product is of, where the library has no screen of its very kind. */
const FAMILIES: [RegExp, string][] = [
  [/^board$/, "kanban"],
  [/^(tracker|log|manager|organi[sz]er|system|register|database|hub|portal)$/, "record-keeper"],
  [/^(generator|creator)$/, "generator-tool"],
  [/^(workspace|editor|writer)$/, "text-editor"],
  [/^game$/, "game-screen"],
  [/^(map|finder|locator)$/, "map-finder"],
];

export interface Choice {
  pattern: Pattern;
  /** The request names it, where otherwise it is only the nearest. */
  isNamed: boolean;
  /** The words that name it. */
  as?: string;
}

/** The words before a request turns to its parts. */
function headOf(text: string): string {
  const opening = text.split(HEAD_END)[0] ?? "";
  // A comma may part adjectives, so it ends the head only after the thing is named.
  return opening.split(",").reduce((sofar, next) => (mentionsIn(sofar).length > 0 ? sofar : `${sofar},${next}`));
}

/** "a dashboard for crypto" is better served by the crypto dashboard. */
function closestTo(head: string, named: Pattern): Pattern {
  const isKin = (pattern: Pattern) => pattern !== named && pattern.name.includes(named.name);
  const hits = patterns.some(isKin) ? searchPatterns(head, 20) : [];
  const kin = hits.slice(0, 3).find(({ item }) => isKin(item));
  return kin && kin.coverage > (hits.find(({ item }) => item === named)?.coverage ?? 0) ? kin.item : named;
}

/** The pattern for the kind of screen that a request names. */
export function namedPattern(request: string): Choice | undefined {
  const text = request.replace(ASKING, "");
  // A name may run past the head: "a search bar with autocomplete".
  const [first] = mentionsIn(text.slice(0, 200));
  if (first?.words.includes("with")) return { pattern: first.pattern, isNamed: true, as: first.words.join(" ") };
  const head = headOf(text);
  const coreLength = mentionsIn(head.split(CORE_END)[0] ?? "").length;
  // In English the last noun is the thing: "a chat settings page" is settings. What follows "for" only qualifies it.
  const named = mentionsIn(head)[Math.max(0, coreLength - 1)];
  return named && { pattern: closestTo(head, named.pattern), isNamed: true, as: named.words.join(" ") };
}

/** For a request that names none. It builds the search index, so it is asked last. */
export function nearestPattern(request: string): Choice | undefined {
  const text = request.replace(ASKING, "");
  const head = headOf(text);
  const [nearest] = searchPatterns(head, 1);
  const noun = words(head.split(CORE_END)[0] ?? "").findLast(
    (word) => !/^(app|application|page|screen|ui)$/.test(word),
  );
  const family = FAMILIES.find(([nouns]) => nouns.test(noun ?? ""))?.[1];
  const mentioned = mentionsIn(text.slice(0, 400)).find(({ words }) => words.length > 1);
  const pattern =
    (nearest && nearest.coverage > 0.5 ? nearest.item : undefined) ??
    patterns.find(({ name }) => name === family) ??
    mentioned?.pattern ??
    patterns.find(({ name }) => name === "landing" && /\b(web ?site|site|home ?page)\b/i.test(head));
  return pattern && { pattern, isNamed: false };
}

/** What a request calls its screen, such as "Seed swap board", or whom a site is for. */
export function subjectOf(request: string): string | undefined {
  const head = headOf(request.replace(ASKING, ""));
  const subject = (/(?:site|page) for (.+)/i.exec(head)?.[1] ?? head.split(CORE_END)[0] ?? "")
    .trim()
    .replace(LEAD_IN, "");
  return /^[\p{L}\p{N}' -]+$/u.test(subject) && words(subject).length <= 5
    ? subject.replace(/^./, (letter) => letter.toUpperCase())
    : undefined;
}
