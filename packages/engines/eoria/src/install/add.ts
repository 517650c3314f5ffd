import { UserError } from "@core/diagnostics";
import { readPackages } from "../project/packages.ts";
import { requireConfig, type Workspace } from "../project/workspace.ts";
import { notApplied } from "../registry/browse.ts";
import type { Item } from "../registry/registry.ts";
import { resolveItems } from "../registry/resolve.ts";
import { matches, sameText, savedLike } from "./content.ts";
import { changeProject, type Draft } from "./draft.ts";
import { type Placed, placeFiles } from "./placement.ts";

export interface PlannedFile {
  item: string;
  target: string;
  action: "write" | "overwrite" | "skip" | "same";
  edited: boolean;
}

/** Refuses two different files for one place, in any letter case, as some disks do not tell those apart. */
export function claim(claims: Map<string, Placed>, file: Placed): void {
  const other = claims.get(file.path.toLowerCase());
  if (other && (other.content !== file.content || other.path !== file.path))
    throw new UserError("COLLISION", `Two different files would be written to ${file.path}. Nothing was written.`);
  claims.set(file.path.toLowerCase(), file);
}

/** `overwrite` may be "unedited", which replaces only what can be fetched again. */
export async function planFile(
  draft: Draft,
  item: Item,
  { path, content }: Placed,
  overwrite: boolean | "unedited",
): Promise<PlannedFile> {
  const bytes = await draft.read(path);
  const local = bytes?.toString();
  const recorded = draft.config.installed.get(item.key)?.get(path);
  const same = local !== undefined && sameText(local, content);
  const holdsWork = local !== undefined && !same && !matches(local, recorded);
  const replaces = overwrite === true || (overwrite === "unedited" && !holdsWork);
  const action = local === undefined ? "write" : replaces ? "overwrite" : same ? "same" : "skip";
  if (action === "write" || action === "overwrite") draft.changes.set(path, savedLike(local, content));
  if (action === "overwrite" && holdsWork && bytes) draft.backUp(path, bytes);
  // An edited file of the same version is a chance to keep the base that another tool did not.
  if (action !== "skip" || matches(content, recorded)) draft.record(item.key, path, content);
  return {
    item: item.key,
    target: path,
    action,
    edited: local !== undefined && recorded !== undefined && !matches(local, recorded),
  };
}

export async function packagesFor(workspace: Workspace, items: Item[]) {
  const packages = await readPackages(workspace.root);
  const missingPackages = packages.missing(items.flatMap(({ dependencies }) => dependencies));
  return { missingPackages, installCommand: packages.installCommand(missingPackages) };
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
    for (const item of items) {
      for (const file of await placeFiles(workspace, draft.config, item)) {
        claim(claims, file);
        files.push(await planFile(draft, item, file, overwrite && (keys.includes(item.key) || "unedited")));
      }
    }
    const packages = await packagesFor(workspace, items);
    const extras = { ...notApplied(items), ...workspace.provenance() };
    const targets = (...actions: string[]) => [
      ...new Set(files.filter(({ action }) => actions.includes(action)).map(({ target }) => target)),
    ];
    const all = items.map(({ key }) => key);
    return {
      plan: { items: all, pulled: all.filter((key) => !keys.includes(key)), files, ...packages, ...extras },
      added: {
        written: targets("write", "overwrite"),
        skipped: files.filter(({ action }) => action === "skip").map(({ target, edited }) => ({ target, edited })),
        unchanged: targets("same"),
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
