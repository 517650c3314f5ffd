import { citedFiles } from "./capsule/note.ts";
import type { FileFault } from "./model.ts";
import { linkedFiles } from "./policy/links.ts";
import type { Skipped } from "./policy/rule.ts";
import type { Rulebook } from "./policy/rulebook.ts";
import { staleness } from "./repository/drift.ts";
import { git } from "./repository/git.ts";
import { fates, goneAmong } from "./repository/gone.ts";
import { shortPath } from "./repository/places.ts";
import type { Memory } from "./store/memory.ts";
import { describeRivalry } from "./store/rivals.ts";

export const describeFault = (root: string, { file, message }: FileFault) =>
  message.includes(file) ? message : `${shortPath(root, file)}: ${message}`;

export const describeSkipped = (root: string, { file, reason, imported }: Skipped) =>
  `${shortPath(root, file)}: ${imported ? `Its import of ${imported} is not` : "Not"} served: ${reason}.`;

/** Everything that has gone stale or is not served. `notices` may be as their authors meant, and fail nothing. */
export async function audit(root: string, memory: Memory, rulebook: Rulebook) {
  const { hits, faults } = await memory.search("");
  const current = hits.filter(({ supersededBy }) => !supersededBy).map(({ capsule }) => capsule);
  const cited = [
    ...current.flatMap((capsule) => citedFiles(capsule).map((file) => ({ by: capsule.id, verb: "cites", file }))),
    ...rulebook.rules.flatMap((rule) =>
      linkedFiles(root, rule).map((link) => ({ by: shortPath(root, rule.file), ...link })),
    ),
  ];
  const gone = await goneAmong(
    root,
    cited.map(({ file }) => file),
  );
  const fateOf = gone.size > 0 ? await fates(root) : () => "";
  const stale: string[] = [];
  for (const capsule of current) {
    const change = await staleness(root, capsule);
    if (change) stale.push(`${capsule.id}: It may be stale. ${change} Save it again to confirm it, or supersede it.`);
  }
  if (
    current.some(({ metadata }) => metadata?.commit) &&
    (await git(root, "rev-parse", "--is-shallow-repository")) === "true"
  )
    stale.push("This clone is shallow, so older notes were not checked for changes to their files.");
  const deprecated = rulebook.deprecated.map(({ file }) => ({ file, reason: "it is deprecated" }));
  return {
    problems: [
      ...[...faults, ...rulebook.faults].map((fault) => describeFault(root, fault)),
      ...cited
        .filter(({ file }) => gone.has(file))
        .map(({ by, verb, file }) => `${by}: It ${verb} ${file}, which ${fateOf(file)}.`),
      ...(await memory.rivalries()).map(describeRivalry),
    ],
    notices: [
      ...stale,
      ...[...deprecated, ...rulebook.skipped].map((skipped) => describeSkipped(root, skipped)),
      ...rulebook.rules.flatMap(({ file, remark }) => (remark ? `${file}: ${remark}` : [])),
    ],
  };
}
