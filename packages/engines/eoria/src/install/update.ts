import { UserError } from "@core/diagnostics";
import { Additions } from "../additions/additions.ts";
import type { Item } from "../registry/registry.ts";
import { fetchEach, notApplied, resolveItems } from "../registry/resolve.ts";
import type { Workspace } from "../workspace.ts";
import { claim } from "./add.ts";
import { changeProject, installedKeys } from "./draft.ts";
import { needsOf } from "./needs.ts";
import { byOwner, type Placed, placeFiles } from "./placement.ts";
import { type Outcome, retireFile, updateFile } from "./update-file.ts";

export interface UpdateArgs {
  names?: string[];
  dryRun?: boolean;
  /** The clashes that were shown are settled, so the file's own lines stay there. */
  resolved?: boolean;
}
export type UpdatedFile = { item: string; target: string } & Outcome;

export async function updateComponents(
  workspace: Workspace,
  { names, dryRun = false, resolved = false }: UpdateArgs = {},
) {
  if (resolved && !names?.length)
    throw new UserError("NAMES_NEEDED", "Name the items whose conflicts you have resolved.");
  const { registry } = workspace;
  const fetched = await fetchEach(registry, await installedKeys(workspace, names, { orPresent: true }));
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
    const items: Item[] = needed.filter(({ key }) => keys.includes(key) || !installed.has(key));
    const files: UpdatedFile[] = [];
    const claims = new Map<string, Placed>();
    const placed = new Map(
      await Promise.all(
        items.map(async (item) => [item.key, byOwner(await placeFiles(workspace, draft.config, item, items))] as const),
      ),
    );
    const additions = await Additions.of(workspace, draft);
    for (const item of items) await additions.apply(item, placed.get(item.key)?.envFiles ?? [], "update");
    for (const [item, { owned }] of placed) {
      for (const file of owned) {
        claim(claims, file);
        files.push({
          item,
          target: file.path,
          ...(await updateFile(workspace, draft, item, file, resolved && keys.includes(item))),
        });
      }
    }
    for (const [item, { owned }] of placed) {
      for (const [target, hash] of [...(installed.get(item) ?? [])]) {
        if (!owned.some(({ path }) => path === target))
          files.push({ item, target, ...(await retireFile(draft, item, target, hash)) });
      }
    }
    const changed = files.filter(
      ({ target, action }) => draft.changes.get(target) || action === "adopted" || action === "kept",
    );
    const { installCommand, findings } = await needsOf(
      workspace,
      draft,
      items,
      changed.map(({ target }) => target),
    );
    const { applied } = additions.save();
    return {
      ok: files.every(({ action }) => action !== "conflict" && action !== "no-base"),
      ...(dryRun && { dryRun }),
      files,
      ...(applied && { applied }),
      installCommand,
      ...findings,
      ...(unavailable.length > 0 && { unavailable }),
      ...(!dryRun && draft.backups.length > 0 && { backups: draft.backups }),
      ...notApplied(items),
      ...workspace.provenance(),
    };
  });
}
