import { existsSync } from "node:fs";
import { join } from "node:path";
import { citedFiles } from "../capsule/note.ts";
import { textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import { git } from "./git.ts";

/** A path has changed much once this share of its lines is different. */
const MUCH = 0.5;
const MOST_PATHS = 20;

const literally = (root: string, ...words: string[]) => git(root, "--literal-pathspecs", ...words);

/** Who saves a note and on what state of its files. `uncommitted` are those that the commit does not yet hold as they are. */
export async function provenance(root: string, paths: string[] = []) {
  const differs = async (path: string) =>
    (await literally(root, "--no-optional-locks", "status", "--porcelain", "--", path)) ? [path] : [];
  const [identity, commit, ...dirty] = await Promise.all([
    git(root, "var", "GIT_AUTHOR_IDENT"),
    git(root, "rev-parse", "--short=12", "HEAD"),
    ...paths.slice(0, MOST_PATHS).map(differs),
  ]);
  const uncommitted = dirty.flat();
  return { author: identity?.split(" <")[0], commit, uncommitted: uncommitted.length > 0 ? uncommitted : undefined };
}

/** The share of a file's or folder's lines that differ from a commit's, spacing apart. `undefined` where git lacks the commit. */
async function shareChanged(root: string, commit: string, path: string): Promise<number | undefined> {
  const counts = await literally(root, "diff", "--numstat", "--no-renames", "--no-textconv", "-w", commit, "--", path);
  if (!counts) return counts === undefined ? undefined : 0;
  const sum = (lines: string, pick: (line: string) => unknown) =>
    lines.split("\n").reduce((total, line) => total + (Number(pick(line)) || 0), 0);
  const [added = 0, removed = 0] = [0, 1].map((column) => sum(counts, (line) => line.split("\t")[column]));
  const sizes = (await literally(root, "grep", "-c", "-I", "-h", "", commit, "--", path)) ?? "";
  const before = sum(sizes, (line) => line);
  return Math.max(added, removed) / Math.max(1, before, before + added - removed);
}

/** A sentence on the files that have changed much since the note was saved, if any have. */
export async function staleness(root: string, capsule: StateCapsule): Promise<string | undefined> {
  const [commit = ""] = textsOf(capsule.metadata?.commit);
  const uncommitted = textsOf(capsule.metadata?.uncommitted);
  // A repository has no commit before its first.
  if (commit ? !/^[\da-f]{7,64}$/.test(commit) : uncommitted.length === 0) return undefined;
  const savedAt = capsule.updated_at ?? capsule.created_at;
  const changeOf = async (path: string) => {
    const direct = !commit || uncommitted.includes(path) ? undefined : await shareChanged(root, commit, path);
    if (direct !== undefined) return direct;
    // The work that the note describes landed later, or its commit was squashed: the path's next commit stands in.
    const next = (range: string[]) => literally(root, "rev-list", "--reverse", ...range, "--", path);
    const [landed] = (
      (commit ? await next([`${commit}..HEAD`]) : undefined) ??
      (await next([`--since=${savedAt}`, "HEAD"])) ??
      ""
    ).split("\n");
    return (landed && (await shareChanged(root, landed, path))) || 0;
  };
  const paths = citedFiles(capsule)
    .filter((path) => existsSync(join(root, path)))
    .slice(0, MOST_PATHS);
  const shares = await Promise.all(paths.map(changeOf));
  const changed = paths.flatMap((path, index) => {
    const share = shares[index] ?? 0;
    return share >= MUCH ? `${path} (${Math.round(share * 100)}% of its lines)` : [];
  });
  return changed.length > 0 ? `Changed since this was saved: ${changed.slice(0, 3).join(", ")}.` : undefined;
}
