import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { git, renames } from "./git.ts";
import { isFolder, stepsTo } from "./places.ts";
import { walk } from "./walk.ts";

const PATHS_AT_ONCE = 200;
const SUBMODULE_MODE = "160000";

/** The files that no longer exist. One outside a sparse checkout, or in a submodule that is not checked out, still does. */
export async function goneAmong(root: string, files: string[]): Promise<Set<string>> {
  const absent = [...new Set(files)].filter((file) => !existsSync(join(root, file)));
  const isHollow = (path: string) => !existsSync(path) || (isFolder(path) && readdirSync(path).length === 0);
  const gaps = [...new Set(absent.flatMap((file) => stepsTo(file).find((step) => isHollow(join(root, step))) ?? []))];
  const tracked = new Set<string>();
  const submodules = new Set<string>();
  for (let start = 0; start < gaps.length; start += PATHS_AT_ONCE) {
    const batch = gaps.slice(start, start + PATHS_AT_ONCE);
    const listed = await git(root, "--literal-pathspecs", "ls-files", "-t", "--stage", "-z", "--", ...batch);
    for (const entry of listed?.split("\0") ?? []) {
      const [tag, mode] = entry.split(" ");
      const path = entry.slice(entry.indexOf("\t") + 1);
      if (mode === SUBMODULE_MODE) submodules.add(path);
      if (tag === "S") for (const step of stepsTo(path)) tracked.add(step);
    }
  }
  const isElsewhere = (file: string) =>
    tracked.has(file.replace(/\/$/, "")) || stepsTo(file).some((step) => submodules.has(step));
  return new Set(absent.filter((file) => !isElsewhere(file)));
}

/** Gives a way to say what became of a file that is gone. */
export async function fates(root: string): Promise<(file: string) => string> {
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
