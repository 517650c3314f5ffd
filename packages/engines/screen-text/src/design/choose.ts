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

/** The pattern for the kind of screen that a request names. */
export function choosePattern(request: string): Choice | undefined {
  const text = request.replace(ASKING, "");
  // A name may run past the head: "a search bar with autocomplete".
  const [first] = mentionsIn(text.slice(0, 200));
  if (first?.words.includes("with")) return { pattern: first.pattern, isNamed: true, as: first.words.join(" ") };
  const opening = text.split(HEAD_END)[0] ?? "";
  // A comma may part adjectives, so it ends the head only after the thing is named.
  const head = opening.split(",").reduce((sofar, next) => (mentionsIn(sofar).length > 0 ? sofar : `${sofar},${next}`));
  const inHead = mentionsIn(head);
  const coreLength = mentionsIn(head.split(CORE_END)[0] ?? "").length;
  // In English the last noun is the thing: "a chat settings page" is settings. What follows "for" only qualifies it.
  const named = inHead[Math.max(0, coreLength - 1)];
  if (named) {
    // "a dashboard for crypto" is better served by the crypto dashboard.
    const closer = searchPatterns(head, 3).find(
      ({ item }) => item !== named.pattern && item.name.includes(named.pattern.name),
    );
    const isCloser =
      closer && closer.coverage > (searchPatterns(head, 20).find(({ item }) => item === named.pattern)?.coverage ?? 0);
    return { pattern: isCloser ? closer.item : named.pattern, isNamed: true, as: named.words.join(" ") };
  }
  const [nearest] = searchPatterns(head, 1);
  const mentioned = mentionsIn(text.slice(0, 400)).find(({ words }) => words.length > 1);
  const pattern = nearest && nearest.coverage > 0.5 ? nearest.item : mentioned?.pattern;
  const site = /\b(web ?site|site|home ?page)\b/i.test(head)
    ? patterns.find(({ name }) => name === "landing")
    : undefined;
  const best = pattern ?? site;
  return best && { pattern: best, isNamed: false };
}
