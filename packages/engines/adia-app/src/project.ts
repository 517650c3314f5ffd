import { type Dirent, readdir } from "node:fs";
import { stat } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import { glob } from "tinyglobby";

const SKIPPED = ["**/{node_modules,vendor,dist}/**", "**/.*/*", "**/.*/*/**"];
const MAX_ENTRIES = 50_000;

export interface Bounded {
  /** Nothing outside this folder is read, through a link or by looking upwards. */
  boundary?: string;
}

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

/** The project's own files, sorted. A link counts as a file, so one to a folder is not followed. */
export async function listFiles(
  root: string,
  onUnreadable?: (folder: string, error: unknown) => void,
): Promise<string[]> {
  let seen = 0;
  // The library passes over links and unreadable folders in silence, and has no limit.
  const watched = (folder: string, _: unknown, done: (error: null, entries: Dirent[]) => void) =>
    readdir(folder, { withFileTypes: true }, (error, entries = []) => {
      if (error) onUnreadable?.(resolve(folder), error);
      seen += entries.length;
      for (const entry of entries) if (entry.isSymbolicLink()) entry.isFile = () => true;
      done(null, seen > MAX_ENTRIES ? [] : entries);
    });
  const fs = { readdir: watched as unknown as typeof readdir };
  const files = await glob("**", { cwd: root, dot: true, ignore: SKIPPED, followSymbolicLinks: false, fs });
  if (seen > MAX_ENTRIES)
    throw new UserError("TOO_LARGE", `${root} holds more than ${MAX_ENTRIES} files. Give the folder of one app.`);
  return files.map((file) => join(root, file)).sort();
}

const READS_AT_ONCE = 16;

/** Gives each path with what `read` makes of it, in order. Several reads wait for the disk together. */
export async function* readEach<Value>(paths: string[], read: (path: string) => Promise<Value>) {
  for (let at = 0; at < paths.length; at += READS_AT_ONCE)
    yield* await Promise.all(
      paths.slice(at, at + READS_AT_ONCE).map(async (path) => [path, await read(path)] as const),
    );
}

/** A file beyond the boundary counts as absent. */
export const readWithin = async (path: string, { boundary }: Bounded) =>
  isInside(path, boundary) ? readText(path) : undefined;

/** Every dependency in a folder's package.json, or `undefined` when it has none. */
export async function dependenciesOf(folder: string, bounds: Bounded): Promise<Record<string, string> | undefined> {
  const path = join(folder, "package.json");
  const text = await readWithin(path, bounds);
  if (text === undefined) return undefined;
  try {
    const { dependencies, devDependencies, peerDependencies } = JSON.parse(text);
    return { ...peerDependencies, ...devDependencies, ...dependencies };
  } catch (error) {
    throw new UserError("INVALID_PACKAGE_JSON", `${path} is not valid JSON: ${errorMessage(error)}.`);
  }
}
