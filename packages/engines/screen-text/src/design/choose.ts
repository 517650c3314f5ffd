import { mentionsIn, type Pattern, patterns, searchPatterns } from "@core/screen-patterns";

const HEAD_END =
  /\s(?:with|that|which|where|showing|displaying|featuring|including|containing|having|so)\s|[:;(\n]|\.(?:\s|$)/i;
const CORE_END = /\s(?:for|like|of|in|on|to|about|using|similar|inspired|called|named)\s/i;
const ASKING = /^.{0,40}?\b(?:looking for|(?:want|need|like|you) to|help me)\s/i;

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
  const mentioned = mentionsIn(text.slice(0, 400)).find(({ words }) => words.length > 1);
  const pattern = nearest && nearest.coverage > 0.5 ? nearest.item : mentioned?.pattern;
  const site = /\b(web ?site|site|home ?page)\b/i.test(head)
    ? patterns.find(({ name }) => name === "landing")
    : undefined;
  const best = pattern ?? site;
  return best && { pattern: best, isNamed: false };
}
