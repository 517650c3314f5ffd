import { execSync } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "./testing/folders.ts";

/** Runs a command line through the shell, which on Windows is the only way to start npm. */
export function shell(command: string, cwd: string, env: NodeJS.ProcessEnv = {}): string {
  // What pnpm sets for its scripts would point npm back at the workspace.
  const own = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|execpath)|npm_config_(user_agent|local_prefix|verify|recursive|_jsr)|NODE_PATH|INIT_CWD)/i.test(
        name,
      ),
  );
  try {
    return execSync(command, {
      cwd,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1e8,
      env: { ...Object.fromEntries(own), ...env },
    });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`${command} failed:\n${stdout}${stderr}`);
  }
}

/** The tarball that a release would publish. */
export function pack(folder: string): string {
  const destination = tempDir();
  shell(`pnpm pack --pack-destination "${destination}"`, folder);
  return join(destination, readdirSync(destination)[0] ?? "");
}

/** A new project outside the checkout, with these packages installed. */
export function installOutside(...specifiers: string[]): string {
  const project = tempDir();
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  shell(
    `npm install --no-audit --no-fund --prefer-offline ${specifiers.map((each) => `"${each}"`).join(" ")}`,
    project,
  );
  return project;
}

export function bytesIn(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}
