import { UserError } from "@core/diagnostics";
import { Additions } from "../additions/additions.ts";
import { findImporters } from "../project/sources.ts";
import { fetchEach } from "../registry/resolve.ts";
import { requireConfig, type Workspace } from "../workspace.ts";
import { changeProject, installedKeys } from "./draft.ts";

export interface RemoveArgs {
  names: string[];
  dryRun?: boolean;
  force?: boolean;
}
export interface Blocker {
  item: string;
  neededBy: string[];
  importedBy: string[];
  edited: string[];
}

export function describeBlocker({ item, neededBy, importedBy, edited }: Blocker): string {
  const reasons = Object.entries({ "is needed by": neededBy, "is imported by": importedBy, "has edits in": edited });
  return `"${item}" ${reasons
    .filter(([, list]) => list.length > 0)
    .map(([words, list]) => `${words} ${list.join(", ")}`)
    .join("; it ")}.`;
}

export async function removeComponents(workspace: Workspace, { names, dryRun = false, force = false }: RemoveArgs) {
  if (names.length === 0) throw new UserError("NAMES_NEEDED", "Name the items to remove.");
  const keys = await installedKeys(workspace, names);
  const staying = (installed: Map<string, unknown>) => [...installed.keys()].filter((key) => !keys.includes(key));
  // Where the registry cannot say what an item needs, the imports on disk still do.
  const others = await fetchEach(workspace.registry, staying(requireConfig(workspace).installed));

  return changeProject(workspace, dryRun, async (draft) => {
    const { installed } = draft.config;
    const filesOf = (item: string) =>
      [...(installed.get(item) ?? [])].filter(([path]) => !draft.sharedWith(path, (other) => keys.includes(other)));
    const leaving = new Set(keys.flatMap((item) => filesOf(item).map(([path]) => path)));
    const importersOf = await findImporters(workspace.root, draft.config, [...leaving]);
    const blockers: Blocker[] = [];
    const deleted = new Set<string>();
    for (const item of keys) {
      const edited: string[] = [];
      for (const [path, hash] of filesOf(item)) {
        const bytes = await draft.read(path);
        draft.changes.set(path, null);
        if (bytes) deleted.add(path);
        if (!bytes || !(await draft.isEdited(path, bytes.toString(), hash))) continue;
        edited.push(path);
        draft.backUp(path, bytes);
      }
      const neededBy = staying(installed).filter((key) => {
        const other = others.get(key);
        return other && "needs" in other && other.needs.includes(item);
      });
      const importedBy = importersOf(filesOf(item).map(([path]) => path)).filter(
        (path) => !leaving.has(path) && !neededBy.some((key) => installed.get(key)?.has(path)),
      );
      if (neededBy.length + importedBy.length + edited.length > 0)
        blockers.push({ item, neededBy, importedBy, edited });
    }
    const ok = force || blockers.length === 0;
    if (!ok && !dryRun)
      throw new UserError(
        "IN_USE",
        [
          "Nothing was removed.",
          ...blockers.map(describeBlocker),
          "Deal with those first, or use force: edited files are then backed up.",
        ].join("\n"),
        { blockers },
      );
    const additions = await Additions.of(workspace, draft);
    for (const item of ok ? keys : []) await additions.remove(item);
    for (const item of keys) installed.delete(item);
    const { applied } = additions.save();
    return {
      ok,
      ...(dryRun && { dryRun }),
      removed: ok ? keys : [],
      deleted: ok ? [...deleted] : [],
      ...(applied && { applied }),
      ...(blockers.length > 0 && { blockers }),
      ...(!dryRun && draft.backups.length > 0 && { backups: draft.backups }),
      ...workspace.provenance(),
    };
  });
}
