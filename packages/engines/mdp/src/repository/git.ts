import { execFile } from "node:child_process";
import { promisify } from "node:util";

const RENAMES_READ = 2000;

/** What git prints, or `undefined` where there is no git, no repository or no answer. */
export async function git(folder: string, ...words: string[]): Promise<string | undefined> {
  const options = { cwd: folder, timeout: 20_000, maxBuffer: 64 * 1024 * 1024, windowsHide: true };
  try {
    return (await promisify(execFile)("git", words, options)).stdout.trim();
  } catch {
    return undefined;
  }
}

/** The new name of each file that git saw renamed, staged renames included. */
export async function renames(folder: string): Promise<Map<string, string>> {
  const options = ["-M", "--diff-filter=R", "--name-status", "--relative", "-z"];
  const lists = await Promise.all([
    git(folder, "log", "--format=", "--reverse", `-${RENAMES_READ}`, ...options),
    git(folder, "diff", "HEAD", ...options),
  ]);
  const found = [...lists.join("\0").matchAll(/R\d+\0([^\0]+)\0([^\0]+)/g)];
  return new Map(found.map(([, from = "", to = ""]) => [from, to]));
}
