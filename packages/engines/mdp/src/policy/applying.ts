import { existsSync } from "node:fs";
import { join } from "node:path";
import { textsOf } from "../json.ts";
import { stepsTo } from "../repository/places.ts";
import { governedBy } from "../repository/sources.ts";
import type { Applying } from "./mirrors.ts";
import type { Rule, Skipped } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import { coveredPaths, isNarrow, type Target } from "./scope.ts";

const REVIEWER = /^(pr|(code[-_]?)?review(er)?)$/i;
const FOLDER_RULES = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];

/** Copilot's files may be kept from its reviewer or from its coding agent. A caller with no role is the latter. */
function excludes({ policy }: Rule, role = ""): boolean {
  if (!policy.excludeAgent) return false;
  return textsOf(policy.excludeAgent).some((agent) =>
    (REVIEWER.test(role) ? /review/i : /(coding|cloud)-agent/i).test(agent),
  );
}

/** The rules for some paths, or with none those for every file; and the files there that are not served, with the reason. */
export function rulesFor(root: string, rulebook: Rulebook, targets: Target[], role?: string) {
  const applying: Applying[] = [];
  const isConcerned = ({ file }: Skipped) => {
    const folder = governedBy(file);
    return (
      !folder ||
      targets.some(
        ({ path, files }) => `${path}/`.startsWith(folder) || (files && folder.startsWith(path && `${path}/`)),
      )
    );
  };
  const skipped = rulebook.skipped.filter(isConcerned);
  const isDeprecated = new Set(rulebook.deprecated);
  for (const rule of rulebook.rules.concat(rulebook.deprecated)) {
    const { policy, roles, file } = rule;
    if (policy.activation === "on_request" || (role && roles && !roles.includes(role.toLowerCase()))) continue;
    const covered = coveredPaths(policy, targets);
    if (targets.length > 0 ? covered.length === 0 : isNarrow(policy)) continue;
    if (isDeprecated.has(rule)) skipped.push({ file, reason: "it is deprecated" });
    else if (excludes(rule, role)) skipped.push({ file, reason: "its excludeAgent keeps it from this role" });
    else applying.push({ rule, covered });
  }
  // The search for rules does not enter an ignored folder, so only a path in one shows what it holds.
  const unsearched = targets.flatMap(({ path }) => {
    const steps = stepsTo(path);
    const first = steps.findIndex((step) => rulebook.hiddenPaths.has(step));
    return first === -1 ? [] : steps.slice(first);
  });
  for (const folder of new Set(unsearched))
    for (const file of FOLDER_RULES.map((name) => `${folder}/${name}`))
      if (existsSync(join(root, file))) skipped.push({ file, reason: "an ignore file hides its folder" });
  return { applying, skipped };
}
