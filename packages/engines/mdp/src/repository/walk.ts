import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { type IgnoreFile, Ignores } from "./ignores.ts";
import { isFolder, realPlace } from "./places.ts";
import { leadsToRules, sourceOf } from "./sources.ts";

export const MOST_FOLDERS = 20_000;
const NEVER_READ = /(^|\/)(\.git|node_modules|\.mlang\/state)$/;
/** A link to a folder above it would repeat for ever. */
const MOST_LINKS_ON_A_PATH = 3;

export interface Walk {
  files: string[];
  /** Files and folders that an ignore file hides. */
  hidden: { path: string; by: IgnoreFile }[];
  isWhole: boolean;
}

/**
 * Lists a project as git sees it, nearest first, with the rule files that git ignores: generators ignore their output,
 * and hosts read it all the same. `onFolder` is called before a folder is read.
 */
export function walk(
  root: string,
  { under = "", ignores = new Ignores(root), onFolder = (_folder: string) => {} } = {},
): Walk {
  const found: Walk = { files: [], hidden: [], isWhole: true };
  const queue = [{ folder: "", links: 0 }];
  for (const [index, { folder, links }] of queue.entries()) {
    if (index === MOST_FOLDERS) return { ...found, isWhole: false };
    onFolder(folder);
    const entries = entriesIn(join(root, folder));
    const names = entries.map(({ name }) => name);
    for (const entry of entries) {
      const path = folder + entry.name;
      if (!(path.startsWith(under) || under.startsWith(`${path}/`)) || NEVER_READ.test(path)) continue;
      // Teams share rules by linking their folders. Elsewhere a link to a folder would only repeat it.
      const isLinked = entry.isSymbolicLink() && leadsToRules(path) && isFolder(join(root, path));
      const isInner =
        entry.isDirectory() || (isLinked && links < MOST_LINKS_ON_A_PATH && realPlace(root, path) !== undefined);
      const by = ignores.hiddenBy(isInner ? `${path}/` : path, names);
      const isReadAnyway = by === ".gitignore" && (isInner ? leadsToRules(path) : sourceOf(path) !== undefined);
      if (by && !isReadAnyway) found.hidden.push({ path, by });
      else if (isInner) queue.push({ folder: `${path}/`, links: links + Number(isLinked) });
      else found.files.push(path);
    }
  }
  return found;
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Gone, or closed to this user, as a database's data folder often is.
    return [];
  }
}
