import { isUtf8 } from "node:buffer";
import { UserError } from "@core/diagnostics";
import type { Workspace } from "../project/workspace.ts";
import { notApplied } from "../registry/browse.ts";
import type { Item } from "../registry/registry.ts";
import { fetchEach, resolveItems } from "../registry/resolve.ts";
import { claim, packagesFor } from "./add.ts";
import { matches, sameText, savedLike } from "./content.ts";
import { changeProject, type Draft, installedKeys } from "./draft.ts";
import { type Conflict, MOST_LINES, mergeThreeWays } from "./merge.ts";
import { type Placed, placeFiles } from "./placement.ts";

export interface UpdateArgs {
  names?: string[];
  dryRun?: boolean;
  /** Where a file cannot be merged, keep it as it is and count it as up to date. */
  resolved?: boolean;
}
interface Outcome {
  action: "unchanged" | "updated" | "merged" | "added" | "deleted" | "kept" | "missing" | "conflict" | "no-base";
  reason?: string;
  conflicts?: Conflict[];
}
export type UpdatedFile = { item: string; target: string } & Outcome;

const HOW_TO_SETTLE =
  "Bring in the registry's changes by hand and update again with resolved, or add it with overwrite.";

async function updateFile(draft: Draft, item: string, { path, content }: Placed, resolved: boolean): Promise<Outcome> {
  const recorded = draft.config.installed.get(item)?.get(path);
  const bytes = await draft.read(path);
  const local = bytes?.toString();
  const settle = (action: Outcome["action"], text?: string): Outcome => {
    if (text !== undefined) draft.changes.set(path, savedLike(local, text));
    draft.record(item, path, content);
    return { action };
  };
  if (!bytes || local === undefined)
    return recorded
      ? { action: "missing", reason: "The file was deleted here. Add the item to get it back." }
      : settle("added", content);
  if (sameText(local, content) || matches(content, recorded)) return settle("unchanged");
  if (matches(local, recorded)) return settle("updated", content);

  const base = await draft.base(recorded);
  const merged = base !== undefined && isUtf8(bytes) ? mergeThreeWays(local, base, content) : undefined;
  if (merged && "text" in merged) {
    draft.backUp(path, bytes);
    return settle("merged", merged.text);
  }
  if (resolved) return settle("kept");
  if (base === undefined)
    return {
      action: "no-base",
      reason: `The version that this file started from is not in .eoria/base, so your edits cannot be told from the registry's. ${HOW_TO_SETTLE}`,
    };
  const why = merged
    ? "You and the registry changed the same lines"
    : isUtf8(bytes)
      ? `It has over ${MOST_LINES} lines`
      : "It is not UTF-8";
  return { action: "conflict", reason: `${why}, so the file is as you left it. ${HOW_TO_SETTLE}`, ...merged };
}

/** A file that the item no longer has. */
async function retireFile(draft: Draft, item: string, path: string, recorded: string): Promise<Outcome> {
  const local = (await draft.read(path))?.toString();
  draft.config.installed.get(item)?.delete(path);
  if (local !== undefined && (!matches(local, recorded) || draft.sharedWith(path, () => false))) {
    return { action: "kept", reason: "The item no longer has this file. It stays, as it is edited or shared." };
  }
  draft.changes.set(path, null);
  return { action: "deleted" };
}

export async function updateComponents(
  workspace: Workspace,
  { names, dryRun = false, resolved = false }: UpdateArgs = {},
) {
  if (resolved && !names?.length)
    throw new UserError("NAMES_NEEDED", "Name the items whose conflicts you have resolved.");
  const { registry } = workspace;
  const fetched = await fetchEach(registry, await installedKeys(workspace, names));
  const unavailable: { item: string; reason: string }[] = [];
  const keys: string[] = [];
  for (const [item, result] of fetched) {
    if (!(result instanceof UserError)) keys.push(result.key);
    // An item that has left the registry must not hold back the others.
    else if (result.code === "NOT_FOUND" && !names?.length) unavailable.push({ item, reason: result.message });
    else throw result;
  }
  const needed = await resolveItems(registry, keys);
  if (registry.downloads.staleNote)
    throw new UserError(
      "UNREACHABLE",
      `Nothing was updated, as a cached copy may be older than your files. ${registry.downloads.staleNote}`,
    );

  return changeProject(workspace, dryRun, async (draft) => {
    const { installed } = draft.config;
    const items: Item[] = needed.filter(({ key }) => keys.includes(key) === installed.has(key));
    const files: UpdatedFile[] = [];
    const claims = new Map<string, Placed>();
    const placed = new Map(
      await Promise.all(
        items.map(async (item) => [item.key, await placeFiles(workspace, draft.config, item)] as const),
      ),
    );
    for (const [item, all] of placed) {
      for (const file of all) {
        claim(claims, file);
        files.push({
          item,
          target: file.path,
          ...(await updateFile(draft, item, file, resolved && keys.includes(item))),
        });
      }
    }
    for (const [item, all] of placed) {
      for (const [target, hash] of [...(installed.get(item) ?? [])]) {
        if (!all.some(({ path }) => path === target))
          files.push({ item, target, ...(await retireFile(draft, item, target, hash)) });
      }
    }
    return {
      ok: files.every(({ action }) => action !== "conflict" && action !== "no-base"),
      ...(dryRun && { dryRun }),
      files,
      installCommand: (await packagesFor(workspace, items)).installCommand,
      ...(unavailable.length > 0 && { unavailable }),
      ...(!dryRun && draft.backups.length > 0 && { backups: draft.backups }),
      ...notApplied(items),
      ...workspace.provenance(),
    };
  });
}
