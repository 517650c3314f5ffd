import { rm } from "node:fs/promises";
import { join } from "node:path";
import { readText, writeAtomic } from "@core/files";
import type { Workspace } from "../workspace.ts";
import { hashOf } from "./content.ts";

export interface Shown {
  /** The registry's text that the user was asked to merge with. */
  registry: string;
  /** The base before the clean changes were brought in. */
  before?: string;
}

/**
 * What a user was shown, so that `resolved` settles those clashes and no later ones.
 * It is one person's work in progress, so it is kept in the cache and not in the project.
 */
export function shownConflict({ root, options }: Workspace, path: string, baseHash = "") {
  const file = options.cacheDir && join(options.cacheDir, "conflicts-1", hashOf(`${root}\0${path}\0${baseHash}`));
  // Without the note, `resolved` lists each clash that it settles.
  const attempt = <Result>(work: (file: string) => Promise<Result>) =>
    file ? work(file).catch(() => undefined) : undefined;
  return {
    read: () =>
      attempt(async (file) => (JSON.parse((await readText(file)) ?? "null") ?? undefined) as Shown | undefined),
    write: (shown: Shown) => attempt((file) => writeAtomic(file, JSON.stringify(shown), { mode: 0o600 })),
    clear: () => attempt((file) => rm(file, { force: true })),
  };
}
