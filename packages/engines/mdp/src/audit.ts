import { existsSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import { citedFiles } from "./capsule/note.ts";
import { withoutCode } from "./policy/markdown.ts";
import type { Rule, Rulebook } from "./policy/rulebook.ts";
import { renames } from "./repository/git.ts";
import type { Holdings } from "./repository/repository.ts";
import { walk } from "./repository/walk.ts";
import type { Memory } from "./store/memory.ts";

export const shortPath = (root: string, file: string) =>
  relative(root, resolve(root, file)).replaceAll("\\", "/") || ".";

/** Everything that has gone stale or is not served. `notices` are as their authors meant, and fail nothing. */
export async function audit(root: string, memory: Memory, rulebook: Rulebook, holdings: Holdings) {
  const { hits, faults } = await memory.search("");
  const cited = [
    ...hits
      .filter(({ supersededBy }) => !supersededBy)
      .map(({ capsule }) => ({ by: capsule.id, files: citedFiles(capsule) })),
    ...rulebook.rules.map((rule) => ({ by: shortPath(root, rule.file), files: linkedFiles(root, rule) })),
  ];
  const missing = cited.flatMap(({ by, files }) => missingOf(root, files).map((file) => ({ by, file })));
  const fateOf = missing.length > 0 ? await fates(root) : () => "";
  return {
    problems: [
      ...[...faults, ...rulebook.faults].map(({ file, message }) =>
        message.includes(file) ? message : `${shortPath(root, file)}: ${message}`,
      ),
      ...missing.map(({ by, file }) => `${by}: It cites ${file}, which ${fateOf(file)}.`),
    ],
    notices: [
      ...rulebook.deprecated.map(({ file }) => `${shortPath(root, file)}: Not served: it is deprecated.`),
      ...holdings.hidden.map((path) => `${path}: Not served: an ignore file hides it.`),
      ...rulebook.rules
        .filter(({ policy }) => policy.activation === "on_request")
        .map(({ file }) => `${file}: Served only on request: it names no files.`),
    ],
  };
}

export const missingOf = (root: string, files: string[]) => files.filter((file) => !existsSync(join(root, file)));

/** The relative links of a rule. They are written from the file's folder or from the root, so either will do. */
export function linkedFiles(root: string, { policy, file }: Rule): string[] {
  const prose = withoutCode(String(policy._sourceMarkdown ?? "")).replace(/`[^`\n]*`/g, "");
  const folder = posix.dirname(shortPath(root, file));
  return [...prose.matchAll(/\]\((?:mdc:)?([\w.][\w./-]*\.\w+)(?:#[^)\s]*)?\)/g)]
    .map(([, link = ""]) => [posix.join(folder, link), posix.normalize(link)])
    .map((places) => places.find((place) => existsSync(join(root, place))) ?? places[0] ?? "")
    .filter((place) => !place.startsWith("../"));
}

async function fates(root: string): Promise<(file: string) => string> {
  const renamed = await renames(root);
  const byName = new Map<string, string[]>();
  for (const file of walk(root).files) {
    const name = posix.basename(file);
    if (!byName.get(name)?.push(file)) byName.set(name, [file]);
  }
  return (file) => {
    // A Set visits what is added to it on the way, and ends a cycle of renames.
    const names = new Set([file]);
    for (const name of names) {
      if (existsSync(join(root, name))) return `moved to ${name}`;
      names.add(renamed.get(name) ?? name);
    }
    const namesakes = byName.get(posix.basename(file)) ?? [];
    return namesakes.length === 1 ? `is gone (perhaps to ${namesakes[0]})` : "is gone";
  };
}
