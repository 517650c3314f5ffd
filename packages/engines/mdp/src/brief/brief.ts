import { posix } from "node:path";
import { linkedFiles, missingOf, shortPath } from "../audit.ts";
import { titleOf } from "../capsule/facts.ts";
import { citedFiles } from "../capsule/note.ts";
import type { Rule, Rulebook } from "../policy/rulebook.ts";
import { coveredPaths, isNarrow, type Target } from "../policy/scope.ts";
import { remembered } from "../remembered.ts";
import type { DecisionRecords } from "../repository/records.ts";
import { targetsIn } from "../repository/repository.ts";
import { bestPassage } from "../search/passage.ts";
import { tellingTerms } from "../search/query.ts";
import type { Watching } from "../store/backend.ts";
import type { Memory } from "../store/memory.ts";
import { excerptOf, headTermsOf, sizeOf, textOf, textSizeOf } from "./rule-text.ts";

/** 6,000 characters, less the reply's envelope and the counts of what is left out. */
const ROOM = 5850;
const NOTES = 5;
const TITLES = 100;
const PASSAGE_LENGTH = 300;
/** The most that each part may take before the rules have had theirs. */
const SHARES = { warnings: 700, notes: 2300, titles: 1300, names: 400 };
/** An excerpt shorter than this says too little, so the rule is only named. */
const SHORTEST_EXCERPT = 450;

export interface BriefSources {
  root: string;
  memory: Memory;
  rulebook: Rulebook;
  records?: DecisionRecords;
}

/** The leading items that fit. */
function within<Item>(items: Item[], room: number): Item[] {
  let left = room;
  const misfit = items.findIndex((item) => {
    left -= sizeOf(item) + 1;
    return left < 0;
  });
  return misfit === -1 ? items : items.slice(0, misfit);
}

/** A path is indexed whole, and so is its file's name. Its other parts, such as "src" and "ts", would match everything. */
function pathWords({ path }: Target): string[] {
  const joined = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return [joined(path), joined(posix.parse(path).name)].filter((word) => word.length > 2);
}

/** What an agent should know before a task: the rules for its paths, the best notes, and the titles of the others. */
export async function brief(
  { root, memory, rulebook, records }: BriefSources,
  { task, paths = [], related = [] }: { task: string; paths?: string[]; related?: string[] },
  watching?: Watching,
) {
  const targets = targetsIn(root, paths);
  const words = [...related, ...targets.flatMap(pathWords)];
  const found = await memory.overview(task, { related: words, records }, { notes: NOTES, titles: TITLES }, watching);
  const candidates = found.hits.map(({ capsule, isWeak, supersededBy }) => {
    const missing = missingOf(root, citedFiles(capsule));
    return {
      id: capsule.id,
      title: titleOf(capsule),
      passage: bestPassage(capsule, found.match, { length: PASSAGE_LENGTH, besideTitle: true }).passage,
      status: capsule.metadata?.status,
      superseded_by: supersededBy,
      weak: isWeak || undefined,
      missing_files: missing.length > 0 ? missing.slice(0, 3) : undefined,
    };
  });
  // Beside a good match, a weak one is worth only its title.
  const notes = within(
    candidates.some(({ weak }) => !weak) ? candidates.filter(({ weak }) => !weak) : candidates.slice(0, 3),
    SHARES.notes,
  );
  const titles = [...found.titles].filter(([id]) => !notes.some((note) => note.id === id)).map(([, title]) => title);

  const terms = tellingTerms([task, ...related].join(" "));
  const { applying, offered } = chooseRules(rulebook.rules, targets, terms);
  const problems = [
    ...[...found.faults, ...rulebook.faults].map(({ file, message }) =>
      message.includes(file) ? message : `${shortPath(root, file)}: ${message}`,
    ),
    ...applying
      .slice(0, NOTES)
      .flatMap((rule) =>
        missingLinks(root, rule).map((file) => `${shortPath(root, rule.file)} cites ${file}, which is gone.`),
      ),
  ];
  const warnings = within(problems, SHARES.warnings);
  if (warnings.length < problems.length) warnings.push(`${problems.length - warnings.length} more: run mlang check.`);
  const onRequest = within(
    offered.slice(0, NOTES).map(({ policy }) => policy.id),
    SHARES.names,
  );

  const fixed = {
    notes,
    ...(onRequest.length > 0 && { rules_on_request: onRequest }),
    ...(warnings.length > 0 && { warnings }),
  };
  const ruleRoom = ROOM - sizeOf(fixed) - sizeOf(within(titles, SHARES.titles));
  const shown = { ...fitRules(root, applying, terms, ruleRoom), ...fixed };
  const otherTitles = within(titles, ROOM - sizeOf(shown));
  const unlisted = found.total - notes.length - otherTitles.length;
  const unnamed = applying.length - shown.rules.length - (shown.more_rules?.length ?? 0);
  return {
    ...shown,
    other_titles: otherTitles,
    ...((unlisted > 0 || unnamed > 0) && { left_out: { rules: unnamed, titles: unlisted } }),
  };
}

const links = new WeakMap<object, string[]>();

function missingLinks(root: string, rule: Rule): string[] {
  const files = links.get(rule.policy) ?? linkedFiles(root, rule);
  links.set(rule.policy, files);
  return missingOf(root, files);
}

const standingOf = remembered(({ file, policy }: Rule) => {
  if (/(^|\/)(agents|claude|copilot-instructions)\.md$/i.test(file)) return 1000 * file.split("/").length;
  return isNarrow(policy) ? 1.5 : 0;
});

/** First the files that every host reads whole, nearest first; then narrow rules, and those that the task names. */
function chooseRules(rules: Rule[], targets: Target[], terms: string[]) {
  const applying: { rule: Rule; score: number }[] = [];
  const offered: typeof applying = [];
  for (const rule of rules) {
    const { policy } = rule;
    const isOptional = policy.activation === "on_request";
    if (!isOptional && (targets.length > 0 ? coveredPaths(policy, targets).length === 0 : isNarrow(policy))) continue;
    const head = headTermsOf(policy);
    let score = 0;
    for (const term of terms) if (head.has(term)) score++;
    if (isOptional && score > 0) offered.push({ rule, score });
    if (isOptional) continue;
    applying.push({ rule, score: score + standingOf(rule) });
  }
  const sorted = (all: typeof applying) => all.sort((a, b) => b.score - a.score).map(({ rule }) => rule);
  return { applying: sorted(applying), offered: sorted(offered) };
}

/** Short rules are given whole, and the long ones share what is left. */
function fitRules(root: string, applying: Rule[], terms: string[], room: number) {
  const candidates: { rule: Rule; label: object; overhead: number; size: number; text?: string }[] = [];
  let least = 0;
  for (const rule of applying) {
    const label = { file: shortPath(root, rule.file), ...(!rule.policy.source && { id: rule.policy.id }) };
    const overhead = sizeOf({ ...label, text: "", excerpt: true });
    const size = textSizeOf(rule.policy);
    least += overhead + Math.min(size, SHORTEST_EXCERPT);
    if (least > room - (rule === applying.at(-1) ? 0 : SHARES.names)) break;
    candidates.push({ rule, label, overhead, size });
  }
  const names = within(
    applying.slice(candidates.length, candidates.length + TITLES).map(({ policy }) => policy.id),
    SHARES.names - 20,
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
