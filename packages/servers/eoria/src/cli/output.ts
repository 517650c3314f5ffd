import { spawn } from "node:child_process";
import { once } from "node:events";
import { UserError } from "@core/diagnostics";
import type { Applied, Findings } from "@core/eoria";

/** A registry's text must not be able to steer the terminal. */
export const say = (text: string) => console.log(text.replace(/[^\P{Cc}\n\t]/gu, ""));
export const done = (text: string) => say(`✓ ${text}`);
export const step = (text: string) => say(`› ${text}`);
export const warn = (text: string) => say(`! ${text}`);
export const printJson = (value: unknown) => console.log(JSON.stringify(value, null, 2));

interface Remarks extends Findings {
  project?: string;
  notes?: string[];
  applied?: Applied[];
  backups?: { target: string; backup: string }[];
  notApplied?: Record<string, string[]>;
}

export function printRemarks({
  project,
  notes = [],
  applied = [],
  backups = [],
  notApplied = {},
  ...findings
}: Remarks): void {
  if (project) step(`The project is ${project}`);
  for (const note of notes) warn(note);
  for (const { target, item, kept, ...changes } of applied) {
    for (const [action, keys] of Object.entries(changes))
      step(`In ${target}, for ${item}, ${action}: ${keys.join(", ")}`);
    if (kept) warn(`In ${target}, your own values stay for: ${kept.join(", ")}`);
  }
  for (const { target, backup } of backups) warn(`Your version of ${target} is kept in ${backup}`);
  for (const [item, fields] of Object.entries(notApplied)) warn(`Not applied for ${item}: ${fields.join(", ")}`);
  for (const { file, import: specifier } of findings.unresolvedImports ?? [])
    warn(`${file} imports ${specifier}, which does not resolve`);
  for (const file of findings.unparsed ?? []) warn(`${file} does not parse, so its imports were not checked`);
  for (const { name, files } of findings.undeclaredPackages ?? [])
    warn(`${files[0]} imports ${name}, which its item does not declare`);
  if (findings.undeclaredCommand) step(`Install those with: ${findings.undeclaredCommand.join(" ")}`);
  for (const { needs, has, command } of findings.versionConflicts ?? [])
    warn(`An item needs ${needs}, and the app has ${has}. To change it, run: ${command}`);
}

/** Runs the package manager. `output` is the descriptor that its stdout goes to. */
export async function runInstaller([program = "", ...args]: string[], cwd: string, output: 1 | 2): Promise<boolean> {
  // On Windows a package manager is a batch file, which needs a shell.
  const shell = process.platform === "win32";
  const child = spawn(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    stdio: ["ignore", output, 2],
  });
  const [code] = await once(child, "close").catch(() => [1]);
  return code === 0;
}

/** A change of version may break the app, so the CLI names it and installs only what is missing. */
export function withoutUpgrades({
  installCommand,
  versionConflicts = [],
}: Findings & { installCommand: string[] | null }) {
  const command = installCommand?.filter((word) => !versionConflicts.some(({ needs }) => needs === word)) ?? [];
  return command.length > (command[0] === "npx" ? 3 : 2) ? command : null;
}

export async function installPackages(
  command: string[] | null,
  root: string,
  wanted: boolean,
  written: string[],
): Promise<void> {
  if (!command) return;
  const line = command.join(" ");
  step(wanted ? line : `Install the packages with: ${line}`);
  if (wanted && !(await runInstaller(command, root, 1))) {
    throw new UserError(
      "INSTALL_FAILED",
      `The packages were not installed. Run \`${line}\` in ${root}.${written.length > 0 ? ` These files were written, and stay: ${written.join(", ")}.` : ""}`,
    );
  }
}
