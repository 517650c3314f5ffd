import { mentionsIn, type Pattern, searchPatterns } from "@core/screen-patterns";

const HEAD_END =
  /\s(?:with|that|which|where|showing|displaying|featuring|including|containing|having|so)\s|[:;,(\n]|\.(?:\s|$)/i;
const CORE_END = /\s(?:for|like|of|in|on|to|about|using|similar|inspired|called|named)\s/i;
const ASKING = /^.{0,40}?\b(?:looking for|(?:want|need|like|you) to|help me)\s/i;

export interface Choice {
  pattern: Pattern;
  /** The request names it, where otherwise it is only the nearest. */
  isNamed: boolean;
}

/** The pattern for the kind of screen that a request names. */
export function choosePattern(request: string): Choice | undefined {
  const text = request.replace(ASKING, "");
  const head = text.split(HEAD_END)[0] ?? "";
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
    return { pattern: isCloser ? closer.item : named.pattern, isNamed: true };
  }
  const mentioned = mentionsIn(text.slice(0, 1500)).map(({ pattern }) => pattern);
  const hits = searchPatterns(text, 20);
  const [nearest] = searchPatterns(head, 1);
  const pattern =
    (nearest && nearest.coverage >= 0.5 ? nearest.item : undefined) ??
    hits.find(({ item }) => mentioned.includes(item))?.item ??
    mentioned[0];
  return pattern && { pattern, isNamed: false };
}
