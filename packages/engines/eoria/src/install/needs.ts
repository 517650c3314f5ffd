import { checkImports } from "../project/imports.ts";
import { readPackages } from "../project/packages.ts";
import { versionConflicts } from "../project/versions.ts";
import type { Item } from "../registry/registry.ts";
import type { Workspace } from "../workspace.ts";
import type { Draft } from "./draft.ts";

/** What the project will lack once the draft is saved: packages, versions of them, and the imports of `paths`. */
export async function needsOf({ root }: Workspace, draft: Draft, items: Item[], paths: string[]) {
  const packages = await readPackages(root);
  const declared = items.flatMap(({ dependencies }) => dependencies);
  const missingPackages = packages.missing(declared);
  const conflicts = await versionConflicts(root, packages, declared);
  const upgrades = conflicts.filter(({ isNewer }) => !isNewer).map(({ needs }) => needs);
  const files = new Map<string, string>();
  for (const path of paths) {
    const text = draft.changes.has(path) ? draft.changes.get(path) : await draft.read(path);
    if (text) files.set(path, text.toString());
  }
  const faults = await checkImports(root, draft.config, { files, declared, planned: draft.changes });
  const undeclared = faults.undeclaredPackages?.map(({ name }) => name);
  return {
    missingPackages,
    installCommand: packages.installCommand([...missingPackages, ...upgrades]),
    findings: {
      ...(conflicts.length > 0 && { versionConflicts: conflicts }),
      ...faults,
      ...(undeclared && { undeclaredCommand: packages.installCommand(undeclared) }),
    },
  };
}

export type Findings = Awaited<ReturnType<typeof needsOf>>["findings"];
