import { type Applying, withoutMirrors } from "../policy/mirrors.ts";
import type { Rule } from "../policy/rule.ts";
import { isNarrow } from "../policy/scope.ts";
import { remembered } from "../remembered.ts";
import { shortPath } from "../repository/places.ts";
import { governedBy, sourceOf } from "../repository/sources.ts";
import { sizeOf, within } from "./room.ts";
import { excerptOf, headTermsOf, textOf, textSizeOf } from "./rule-text.ts";

const ROOM_FOR_NAMES = 400;
const MOST_NAMES = 100;
const MIRRORS_NAMED = 3;
/** An excerpt shorter than this says too little, so the rule is only named. */
const SHORTEST_EXCERPT = 450;

const standingOf = remembered(({ file, policy }: Rule) => {
  const source = policy.source ? sourceOf(file) : undefined;
  if (source && !source.reach) return 1000 * governedBy(file).split("/").length + (source.host === "agents" ? 500 : 0);
  return isNarrow(policy) ? 1.5 : 0;
});

function timesNamed({ policy }: Rule, terms: string[]): number {
  const head = headTermsOf(policy);
  return terms.reduce((count, term) => count + Number(head.has(term)), 0);
}

/** First the files that hosts read whole, nearest first; then narrow rules, and those that the task names. */
export function rankRules(applying: Applying[], terms: string[]): Applying[] {
  const scored = applying.map((each) => ({ each, score: timesNamed(each.rule, terms) + standingOf(each.rule) }));
  return withoutMirrors(scored.sort((a, b) => b.score - a.score).map(({ each }) => each));
}

/** The ids of the opt-in rules that the task names, the best first. */
export function offeredRules(rules: Rule[], terms: string[]): string[] {
  const offered = rules
    .filter(({ policy }) => policy.activation === "on_request")
    .map((rule) => ({ rule, covered: [], score: timesNamed(rule, terms) }))
    .filter(({ score }) => score > 0);
  return withoutMirrors(offered.sort((a, b) => b.score - a.score)).map(({ rule }) => rule.policy.id);
}

/** Short rules are given whole, and the long ones share what is left. */
export function fitRules(root: string, applying: Applying[], terms: string[], room: number) {
  const candidates: { rule: Rule; label: object; overhead: number; size: number; text?: string }[] = [];
  let least = 0;
  for (const { rule, mirrors, restIn } of applying) {
    const label = {
      file: shortPath(root, rule.file),
      ...(!rule.policy.source && { id: rule.policy.id }),
      also_in: mirrors?.slice(0, MIRRORS_NAMED),
      rest_in: restIn?.slice(0, MIRRORS_NAMED),
    };
    const overhead = sizeOf({ ...label, text: "", excerpt: true });
    const size = textSizeOf(rule.policy);
    least += overhead + Math.min(size, SHORTEST_EXCERPT);
    if (least > room - (rule === applying.at(-1)?.rule ? 0 : ROOM_FOR_NAMES)) break;
    candidates.push({ rule, label, overhead, size });
  }
  const names = within(
    applying.slice(candidates.length, candidates.length + MOST_NAMES).map(({ rule }) => rule.policy.id),
    ROOM_FOR_NAMES - 20,
  );
  const more = names.length > 0 ? { more_rules: names } : {};
  let left = room - sizeOf({ rules: [], ...more }) - candidates.reduce((sum, { overhead }) => sum + overhead, 0);
  for (const [index, candidate] of candidates.toSorted((a, b) => a.size - b.size).entries()) {
    const { policy } = candidate.rule;
    const share = Math.floor(left / (candidates.length - index));
    candidate.text = candidate.size <= share ? textOf(policy) : excerptOf(policy, terms, share);
    left -= sizeOf(candidate.text);
  }
  const rules = candidates.map(({ rule, label, text }) => ({
    ...label,
    text,
    ...(text !== textOf(rule.policy) && { excerpt: true }),
  }));
  return { rules, ...more };
}
