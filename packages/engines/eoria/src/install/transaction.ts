import { existsSync } from "node:fs";
import { readdir, rm, rmdir } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { errorMessage, UserError } from "@core/diagnostics";
import { writeAtomic } from "@core/files";
import type { Config } from "../project/config.ts";
import { readJsonc } from "../project/jsonc.ts";
import { hashOf, readBytes } from "./content.ts";
import { confined, type Place } from "./paths.ts";

export const JOURNAL = ".eoria-journal.json";

/** What `writeAtomic` leaves when it is killed. */
const UNFINISHED_WRITE = /^\.[\da-f]{12}\.tmp$/;

/** New contents by project-relative path. Null deletes. */
export type Changes = Map<string, string | Buffer | null>;

interface Journal {
  version: number;
  /** `before` is base64 and `after` a hash; each is absent where there is no file. */
  files: { path: string; before?: string; after?: string }[];
  newFolders: string[];
}

/** Puts back each file that still holds what the interrupted change wrote. */
async function undo(place: Place, config: Config | undefined, { files, newFolders }: Journal): Promise<void> {
  for (const { path, before, after } of files) {
    const target = confined(place, config, path);
    const now = await readBytes(target);
    if ((now && hashOf(now)) !== after) continue;
    await (before === undefined ? rm(target, { force: true }) : writeAtomic(target, Buffer.from(before, "base64")));
  }
  for (const folder of new Set(files.map(({ path }) => dirname(confined(place, config, path))))) {
    for (const name of await readdir(folder).catch(() => []))
      if (UNFINISHED_WRITE.test(name)) await rm(join(folder, name), { force: true });
  }
  for (const folder of newFolders.sort().reverse()) await rmdir(confined(place, config, folder)).catch(() => {});
  await rm(join(place.root, JOURNAL));
}

/** Undoes a change that a killed process left half made. Call it under the lock. */
export async function recover(place: Place, config: Config | undefined): Promise<void> {
  const journal = (await readJsonc(join(place.root, JOURNAL)))?.value as Journal | undefined;
  if (!journal) return;
  if (journal.version !== 1)
    throw new UserError("NEWER_FORMAT", `${JOURNAL} was left by a newer eoria. Run that version once more.`);
  await undo(place, config, journal);
}

/** Makes every change or none, even across a crash. Call it under the lock. */
export async function commit(place: Place, config: Config | undefined, changes: Changes): Promise<void> {
  const all = await Promise.all(
    [...changes].map(async ([path, content]) => {
      const target = confined(place, config, path);
      return { path, target, content, before: await readBytes(target) };
    }),
  );
  const steps = all.filter(({ content, before }) =>
    content === null ? before : !before?.equals(Buffer.from(content)),
  );
  if (steps.length === 0) return;
  const newFolders = new Set<string>();
  for (const { path, target } of steps) {
    for (
      let [folder, real] = [posix.dirname(path), dirname(target)];
      !existsSync(real);
      [folder, real] = [posix.dirname(folder), dirname(real)]
    )
      newFolders.add(folder);
  }
  const files = steps.map(({ path, content, before }) => ({
    path,
    before: before?.toString("base64"),
    after: content === null ? undefined : hashOf(content),
  }));
  const journal: Journal = { version: 1, files, newFolders: [...newFolders] };
  await writeAtomic(confined(place, config, JOURNAL), JSON.stringify(journal));
  for (let start = 0; start < steps.length; start += 64) {
    const results = await Promise.allSettled(
      steps
        .slice(start, start + 64)
        .map(({ target, content }) => (content === null ? rm(target) : writeAtomic(target, content))),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (!failure) continue;
    await undo(place, config, journal);
    throw new UserError(
      "WRITE_FAILED",
      `Nothing was changed, because a file could not be written: ${errorMessage(failure.reason)}`,
    );
  }
  await rm(join(place.root, JOURNAL));
}
