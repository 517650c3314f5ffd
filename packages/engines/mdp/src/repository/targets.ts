import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { followLinks } from "@core/files";
import { type Target, targetOf } from "../policy/scope.ts";
import { git } from "./git.ts";
import { isFolder, stepsTo, wayDown } from "./places.ts";
import { walk } from "./walk.ts";

/** A folder is judged by this many of its files, the nearest first. */
const SAMPLED_FILES = 2000;

export interface Located {
  /** The project, or its folder in the other worktree that holds every path. */
  root: string;
  targets: Target[];
  warnings: string[];
}

/** The project's folder in each worktree of its repository. A nested one comes before the one around it. */
async function worktreesOf(root: string): Promise<string[]> {
  const [list = "", prefix = ""] = await Promise.all([
    git(root, "worktree", "list", "--porcelain"),
    git(root, "rev-parse", "--show-prefix"),
  ]);
  const tops = list.split("\n").flatMap((line) => /^worktree (.+)/.exec(line)?.slice(1) ?? []);
  return tops.map((top) => resolve(top, prefix)).sort((a, b) => b.length - a.length);
}

function realOrAsGiven(path: string): string {
  try {
    return followLinks(path);
  } catch {
    // It goes round in a circle, or is closed to this user.
    return path;
  }
}

/** The paths that a caller gave, from the project's root, with the files of each folder among them. */
export async function locateTargets(project: string, paths: string[], { mayLeave = true } = {}): Promise<Located> {
  const checkouts = new Map<string, boolean>();
  const isCheckout = (folder: string) => {
    if (!checkouts.has(folder)) checkouts.set(folder, existsSync(join(project, folder, ".git")));
    return checkouts.get(folder);
  };
  let worktrees: string[] | undefined;
  const places: { given: string; home?: string; path: string }[] = [];
  for (const given of paths) {
    const absolute = resolve(project, given.replaceAll("\\", "/"));
    const path = wayDown(project, absolute);
    if (path === "" || (path !== undefined && !stepsTo(path).some(isCheckout))) {
      places.push({ given, home: project, path });
      continue;
    }
    const own = realpathSync(project);
    worktrees ??= [...(await worktreesOf(project)), own];
    const real = realOrAsGiven(absolute);
    const home = worktrees.find((each) => wayDown(each, real) !== undefined);
    places.push({ given, home: home === own ? project : home, path: (home && wayDown(home, real)) ?? "" });
  }
  const homes = new Set(places.flatMap(({ home }) => home ?? []));
  const root = mayLeave && homes.size === 1 ? ([...homes][0] ?? project) : project;
  const first = (isMeant: (home?: string) => unknown) => places.find(({ home }) => isMeant(home))?.given;
  const [outside, elsewhere] = [first((home) => !home), first((home) => home && home !== root)];
  return {
    root,
    targets: places.map(({ given, home, path }) => {
      // A name that no pattern of a folder matches, so that only the rules for every file apply.
      if (!home) return { given, path: `../${targetOf(given).path.split("/").pop()}` };
      const target = { ...targetOf(given), path };
      if (!isFolder(join(root, path))) return target;
      return { ...target, files: walk(root, { under: path && `${path}/` }).files.slice(0, SAMPLED_FILES) };
    }),
    warnings: [
      ...(outside ? [`${outside} is outside the project, so the rules of its own folders are not known.`] : []),
      ...(elsewhere ? [`${elsewhere} is in another worktree, and was given this one's rules for the same path.`] : []),
    ],
  };
}
