import { spawn } from "node:child_process";
import { once } from "node:events";
import { UserError } from "@core/diagnostics";

/** A registry's text must not be able to steer the terminal. */
export const say = (text: string) => console.log(text.replace(/[^\P{Cc}\n\t]/gu, ""));
export const done = (text: string) => say(`✓ ${text}`);
export const step = (text: string) => say(`› ${text}`);
export const warn = (text: string) => say(`! ${text}`);
export const printJson = (value: unknown) => console.log(JSON.stringify(value, null, 2));

interface Remarks {
  project?: string;
  notes?: string[];
  backups?: { target: string; backup: string }[];
  notApplied?: Record<string, string[]>;
}

export function printRemarks({ project, notes = [], backups = [], notApplied = {} }: Remarks): void {
  if (project) step(`The project is ${project}`);
  for (const note of notes) warn(note);
  for (const { target, backup } of backups) warn(`Your version of ${target} is kept in ${backup}`);
  for (const [item, fields] of Object.entries(notApplied)) warn(`Not applied for ${item}: ${fields.join(", ")}`);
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
