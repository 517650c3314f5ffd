import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";

const SKIPPED = /^(node_modules|vendor|dist|\..*)$/;
const MAX_ENTRIES = 50_000;

export const posixPath = (from: string, to: string) => relative(from, to).split(sep).join("/");

export async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
    throw new UserError(
      "NOT_FOUND",
      `There is nothing at ${path}. Give the path of the app's folder or of a file in it.`,
    );
  }
}

/** The project's own files, sorted. Links to folders are not followed. */
export async function listFiles(
  root: string,
  onUnreadable?: (folder: string, error: unknown) => void,
): Promise<string[]> {
  const folders = [root];
  const files: string[] = [];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(
      (error) => onUnreadable?.(folder, error) ?? [],
    );
    for (const entry of entries) {
      if (entry.isFile() || entry.isSymbolicLink()) files.push(join(folder, entry.name));
      else if (entry.isDirectory() && !SKIPPED.test(entry.name)) folders.push(join(folder, entry.name));
    }
    if (files.length + folders.length > MAX_ENTRIES) {
      throw new UserError("TOO_LARGE", `${root} holds more than ${MAX_ENTRIES} files. Give the folder of one app.`);
    }
  }
  return files.sort();
}

/** The nearest folder, from `start` upwards, that holds `marker`. */
export function findUp(start: string, marker: string): string | undefined {
  if (existsSync(join(start, marker))) return start;
  return dirname(start) === start ? undefined : findUp(dirname(start), marker);
}

/** Every dependency in a folder's package.json, or `undefined` when it has none. */
export async function dependenciesOf(folder: string): Promise<Record<string, string> | undefined> {
  const path = join(folder, "package.json");
  const text = await readText(path);
  if (text === undefined) return undefined;
  try {
    const { dependencies, devDependencies, peerDependencies } = JSON.parse(text);
    return { ...peerDependencies, ...devDependencies, ...dependencies };
  } catch (error) {
    throw new UserError("INVALID_PACKAGE_JSON", `${path} is not valid JSON: ${errorMessage(error)}.`);
  }
}
