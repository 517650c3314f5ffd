import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import {
  describeBlocker,
  extendComponent,
  initProject,
  install,
  lineDiff,
  removeComponents,
  updateComponents,
  type Workspace,
} from "@core/eoria";
import { done, installPackages, printJson, printRemarks, say, step, warn, withoutUpgrades } from "./output.ts";

type Flags = Partial<Record<"overwrite" | "dryRun" | "diff" | "json" | "force" | "resolved" | "yes", boolean>> & {
  install: boolean;
};

export async function init(workspace: Workspace, options: Flags & { dir?: string; alias?: string }) {
  const { written, warnings, installCommand } = await initProject(workspace, options);
  for (const path of written) done(`Wrote ${path}`);
  for (const warning of warnings) warn(warning);
  await installPackages(installCommand, workspace.root, options.install, written);
  const advice = " For overlays and toasts, mount PortalHost and Toaster in your root layout.";
  if (written.length > 0)
    step(`Next: run \`eoria add button\`.${written.some((path) => path.endsWith("unistyles.ts")) ? advice : ""}`);
}

export async function add(workspace: Workspace, options: Flags, names: string[]) {
  const dryRun = options.dryRun || options.diff;
  const { plan, added, contents } = await install(workspace, { names, overwrite: options.overwrite, dryRun });
  if (options.diff) {
    for (const { path, content } of contents) {
      const local = await readFile(resolve(workspace.root, path), "utf8").catch(() => "");
      say(`${path}\n${lineDiff(local, content) || "no change"}`);
    }
  } else if (dryRun) {
    for (const { action, target, edited } of plan.files)
      step(`${action} ${target}${edited ? " (edited locally)" : ""}`);
  } else {
    for (const path of added.written) done(`Wrote ${path}`);
    const isNew = (path: string) => !added.adopted?.some(({ target }) => target === path);
    for (const { target, note } of added.adopted ?? [])
      note ? warn(`Adopted ${target}. ${note}`) : done(`Adopted ${target}`);
    for (const path of added.unchanged.filter(isNew)) done(`${path} is up to date`);
    for (const { target, edited } of added.skipped.filter((file) => isNew(file.target)))
      warn(
        `Skipped ${target}: ${edited ? "it has your edits" : "it differs from the registry"}. Run \`eoria update\` with its item's name, or add that with --overwrite.`,
      );
  }
  printRemarks(dryRun ? plan : added);
  await installPackages(withoutUpgrades(plan), workspace.root, options.install && !dryRun, added.written);
}

export async function update(workspace: Workspace, options: Flags, names: string[]) {
  const result = await updateComponents(workspace, { ...options, names });
  if (!result.ok) process.exitCode = 1;
  if (options.json) return printJson(result);
  if (result.files.length === 0)
    say("There is nothing to update. To adopt files that another tool copied, name their items.");
  for (const { action, target, reason, conflicts = [] } of result.files) {
    (reason ? warn : options.dryRun ? step : done)(`${action}: ${target}${reason ? `. ${reason}` : ""}`);
    for (const { line, yours, registry } of conflicts)
      say(`<<<<<<< yours, line ${line}\n${yours}\n=======\n${registry}\n>>>>>>> registry`);
  }
  for (const { reason } of result.unavailable ?? []) warn(reason);
  if (options.dryRun) step("This was a dry run: nothing was written.");
  printRemarks(result);
  await installPackages(withoutUpgrades(result), workspace.root, options.install && !options.dryRun, []);
}

export async function remove(workspace: Workspace, options: Flags, names: string[]) {
  const result = await removeComponents(workspace, { ...options, names });
  if (!result.ok) process.exitCode = 1;
  if (options.json) return printJson(result);
  for (const blocker of result.blockers ?? []) warn(describeBlocker(blocker));
  for (const path of result.deleted) options.dryRun ? step(`Would delete ${path}`) : done(`Deleted ${path}`);
  if (!options.dryRun) done(`Removed ${result.removed.join(", ")}`);
  printRemarks(result);
}

export async function extend(workspace: Workspace, { overwrite }: Flags, base: string, name: string) {
  const result = await extendComponent(workspace, { base, name, overwrite });
  done(`Wrote ${result.written}`);
  printRemarks(result);
}
