import { posix } from "node:path";
import { describeFault, describeSkipped } from "../audit.ts";
import { titleOf } from "../capsule/facts.ts";
import { citedFiles } from "../capsule/note.ts";
import { rulesFor } from "../policy/applying.ts";
import { linkedFiles } from "../policy/links.ts";
import type { Rulebook } from "../policy/rulebook.ts";
import type { Target } from "../policy/scope.ts";
import { staleness } from "../repository/drift.ts";
import { goneAmong } from "../repository/gone.ts";
import { shortPath } from "../repository/places.ts";
import type { DecisionRecords } from "../repository/records.ts";
import type { Located } from "../repository/targets.ts";
import { bestPassage } from "../search/passage.ts";
import { tellingTerms } from "../search/query.ts";
import type { Watching } from "../store/backend.ts";
import type { Hit, Memory } from "../store/memory.ts";
import { describeRivalry } from "../store/rivals.ts";
import { sizeOf, within } from "./room.ts";
import { fitRules, offeredRules, rankRules } from "./rules.ts";

/** 6,000 characters, less the reply's envelope and the counts of what is left out. */
const ROOM = 5850;
const NOTES = 5;
/** So many of the best matches stand before the notes that only cite the task's paths. */
const LEADING_NOTES = 3;
const TITLES = 100;
const PASSAGE_LENGTH = 300;
/** The most that each part may take before the rules have had theirs. */
const SHARES = { warnings: 700, skipped: 500, notes: 2300, titles: 1300, names: 400 };

export interface BriefSources extends Located {
  memory: Memory;
  rulebook: Rulebook;
  records?: DecisionRecords;
}

type Overview = Awaited<ReturnType<Memory["overview"]>>;
type Chosen = Omit<Hit, "field" | "passage">;

/** A path is indexed whole, and so is its file's name. Its other parts, such as "src" and "ts", would match everything. */
function pathWords({ path }: Target): string[] {
  const joined = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return [joined(path), joined(posix.parse(path).name)].filter((word) => word.length > 2);
}

/** Beside a good match or a note on the task's paths, a weak match is worth only its title. */
function chooseNotes({ hits, onTargets }: Overview): Chosen[] {
  const strong = hits.filter(({ isWeak }) => !isWeak);
  const all = [
    ...strong.slice(0, LEADING_NOTES),
    ...onTargets.map((capsule) => ({ capsule })),
    ...strong.slice(LEADING_NOTES),
  ];
  const distinct = [...new Map(all.map((hit) => [hit.capsule.id, hit])).values()];
  return distinct.length > 0 ? distinct.slice(0, NOTES) : hits.slice(0, LEADING_NOTES);
}

/** As many lines as fit, and the count of the others. */
function someOf(lines: string[], room: number): string[] {
  const shown = within(lines, room);
  return shown.length < lines.length ? [...shown, `${lines.length - shown.length} more: run mlang check.`] : shown;
}

/** What an agent should know before a task: the rules for its paths, the best notes, and the titles of the others. */
export async function brief(
  { root, targets, warnings: aboutPaths, memory, rulebook, records }: BriefSources,
  { task, related = [] }: { task: string; related?: string[] },
  watching?: Watching,
) {
  const words = [...related, ...targets.flatMap(pathWords)];
  const found = await memory.overview(
    task,
    { related: words, records, targets },
    { notes: NOTES, titles: TITLES },
    watching,
  );
  const terms = tellingTerms([task, ...related].join(" "));
  const forTargets = rulesFor(root, rulebook, targets);
  const applying = rankRules(forTargets.applying, terms);
  const chosen = chooseNotes(found);
  const links = forTargets.applying.flatMap(({ rule }) =>
    rule.missingImports?.length || applying.slice(0, NOTES).some((each) => each.rule.file === rule.file)
      ? linkedFiles(root, rule).map((link) => ({ by: shortPath(root, rule.file), ...link }))
      : [],
  );
  const [gone, ...changes] = await Promise.all([
    goneAmong(root, [...chosen.flatMap(({ capsule }) => citedFiles(capsule)), ...links.map(({ file }) => file)]),
    ...chosen.map(({ capsule, supersededBy }) => (supersededBy ? undefined : staleness(root, capsule))),
  ]);

  const candidates = chosen.map(({ capsule, isWeak, supersededBy }, index) => {
    const missing = citedFiles(capsule).filter((file) => gone.has(file));
    const rivalry = found.rivalries.find(({ ids }) => ids.includes(capsule.id));
    return {
      id: capsule.id,
      title: titleOf(capsule),
      passage: bestPassage(capsule, found.match, { length: PASSAGE_LENGTH, besideTitle: true }).passage,
      status: capsule.metadata?.status,
      superseded_by: supersededBy,
      rivals: rivalry?.ids.filter((id) => id !== capsule.id).slice(0, 3),
      weak: isWeak || undefined,
      stale: changes[index],
      missing_files: missing.length > 0 ? missing.slice(0, 3) : undefined,
    };
  });
  const notes = within(candidates, SHARES.notes);
  const titles = [...found.titles].filter(([id]) => !notes.some((note) => note.id === id)).map(([, title]) => title);

  const warnings = someOf(
    [
      ...aboutPaths,
      ...found.rivalries.map(describeRivalry),
      ...[...found.faults, ...rulebook.faults].map((fault) => describeFault(root, fault)),
      ...links
        .filter(({ file }) => gone.has(file))
        .map(({ by, verb, file }) => `${by} ${verb} ${file}, which is gone.`),
    ],
    SHARES.warnings,
  );
  const skipped = someOf(
    forTargets.skipped.map((each) => describeSkipped(root, each)),
    SHARES.skipped,
  );
  const onRequest = within(offeredRules(rulebook.rules, terms).slice(0, NOTES), SHARES.names);
  const fixed = {
    notes,
    ...(onRequest.length > 0 && { rules_on_request: onRequest }),
    ...(skipped.length > 0 && { skipped }),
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
