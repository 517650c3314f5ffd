import { UserError } from "@core/diagnostics";
import { distance, savedLike } from "@core/merge";
import { Additions } from "../additions/additions.ts";
import type { Item } from "../registry/registry.ts";
import { notApplied, resolveItems } from "../registry/resolve.ts";
import { requireConfig, type Workspace } from "../workspace.ts";
import { matches } from "./content.ts";
import { changeProject, type Draft } from "./draft.ts";
import { needsOf } from "./needs.ts";
import { byOwner, type Placed, placeFiles } from "./placement.ts";

export interface PlannedFile {
  item: string;
  target: string;
  action: "write" | "overwrite" | "skip" | "same";
  edited: boolean;
  /** It was there already, and is now recorded as this item's. */
  adopted?: true;
}

/** A file that shares fewer lines than this with the registry's is taken for the user's own namesake. */
const LEAST_SHARED = 0.4;

const ADOPTED_AS_EDITED =
  "It differs from the registry, and that now counts as your edit. If it is only an older copy, see the diff and add it with overwrite.";

/** Refuses two different files for one place, in any letter case, as some disks do not tell those apart. */
export function claim(claims: Map<string, Placed>, file: Placed): void {
  const other = claims.get(file.path.toLowerCase());
  if (other && (other.content !== file.content || other.path !== file.path))
    throw new UserError("COLLISION", `Two different files would be written to ${file.path}. Nothing was written.`);
  claims.set(file.path.toLowerCase(), file);
}

/** `overwrite` may be "unedited", which replaces only what can be fetched again. */
async function planFile(
  draft: Draft,
  item: Item,
  { path, content }: Placed,
  overwrite: boolean | "unedited",
): Promise<PlannedFile> {
  const bytes = await draft.read(path);
  const local = bytes?.toString();
  const recorded = draft.config.installed.get(item.key)?.get(path);
  const same = local !== undefined && (await draft.formats.isSame(path, local, content));
  const edited =
    local !== undefined && recorded !== undefined && (await draft.isEdited(path, local, recorded, content));
  const holdsWork = local !== undefined && !same && (edited || recorded === undefined);
  const replaces = overwrite === true || (overwrite === "unedited" && !holdsWork);
  const action = local === undefined ? "write" : replaces ? "overwrite" : same ? "same" : "skip";
  if (action === "write" || action === "overwrite") draft.changes.set(path, savedLike(local, content));
  if (action === "overwrite" && holdsWork && bytes) draft.backUp(path, bytes);
  const isCopy = async (text: string) => {
    const [restyle] = await draft.formats.stylesOf(path, text, content);
    return !draft.sharedWith(path, () => false) && distance(text, await restyle(content)) <= 1 - LEAST_SHARED;
  };
  const adopted =
    local !== undefined &&
    !recorded &&
    !replaces &&
    (same ? !draft.sharedWith(path, () => false) : await isCopy(local));
  // An edited file of the same version is a chance to keep the base that another tool did not.
  if (action !== "skip" || adopted || matches(content, recorded)) draft.record(item.key, path, content);
  return { item: item.key, target: path, action, edited: edited || (adopted && !same), ...(adopted && { adopted }) };
}

export interface AddArgs {
  names: string[];
  overwrite?: boolean;
  dryRun?: boolean;
}

/** The plan, what came of it, and each file's registry text. */
export async function install(workspace: Workspace, { names, overwrite = false, dryRun = false }: AddArgs) {
  requireConfig(workspace);
  const keys = await Promise.all(names.map((name) => workspace.registry.keyOf(name)));
  const items = await resolveItems(workspace.registry, keys);
  return changeProject(workspace, dryRun, async (draft) => {
    const files: PlannedFile[] = [];
    const claims = new Map<string, Placed>();
    const additions = await Additions.of(workspace, draft);
    for (const item of items) {
      const { owned, envFiles } = byOwner(await placeFiles(workspace, draft.config, item, items));
      await additions.apply(item, envFiles, overwrite && keys.includes(item.key) ? "overwrite" : "add");
      for (const file of owned) {
        claim(claims, file);
        files.push(await planFile(draft, item, file, overwrite && (keys.includes(item.key) || "unedited")));
      }
    }
    const targets = (...actions: string[]) => [
      ...new Set(files.filter(({ action }) => actions.includes(action)).map(({ target }) => target)),
    ];
    const { findings, ...packages } = await needsOf(workspace, draft, items, targets("write", "overwrite", "same"));
    const { written, ...applied } = additions.save();
    const extras = { ...applied, ...findings, ...notApplied(items), ...workspace.provenance() };
    const adopted = files
      .filter((file) => file.adopted)
      .map(({ target, edited }) => ({ target, ...(edited && { note: ADOPTED_AS_EDITED }) }));
    const all = items.map(({ key }) => key);
    return {
      plan: { items: all, pulled: all.filter((key) => !keys.includes(key)), files, ...packages, ...extras },
      added: {
        written: [...targets("write", "overwrite"), ...written],
        skipped: files.filter(({ action }) => action === "skip").map(({ target, edited }) => ({ target, edited })),
        unchanged: targets("same"),
        ...(adopted.length > 0 && { adopted }),
        installCommand: packages.installCommand,
        ...(draft.backups.length > 0 && { backups: draft.backups }),
        ...extras,
      },
      contents: [...claims.values()],
    };
  });
}

export async function addComponents(workspace: Workspace, args: AddArgs) {
  const { plan, added } = await install(workspace, args);
  return args.dryRun ? plan : added;
}
