import { tellingTerms } from "./query.ts";
import type { Entry, Ranking } from "./rank.ts";

/** A match is weak when it holds under half of the query, rare words counting most, and under two related terms. */
export function weaknessTest(ranking: Ranking, query: string, related: string[]): (entry: Entry) => boolean {
  const asked = tellingTerms(query).map((term) => ({ term, weight: ranking.rarity(term) }));
  const whole = asked.reduce((sum, { weight }) => sum + weight, 0);
  const phrases = related.map(tellingTerms).filter((terms) => terms.length > 0);
  return (entry) => {
    const held = asked.reduce((sum, { term, weight }) => sum + (ranking.holds(entry, term) ? weight : 0), 0);
    const heldPhrases = phrases.filter((terms) => terms.every((term) => ranking.holds(entry, term)));
    return !(held > 0 && held >= whole / 2) && heldPhrases.length < 2;
  };
}
