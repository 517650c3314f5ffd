import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";

export const MOST_FOLDERS = 20_000;
const NEVER_READ = /(^|\/)(\.git|node_modules|\.mlang\/state)$/;
/** Teams share these by linking them. Elsewhere a link to a folder would only repeat it. */
const MAY_BE_LINKED = /(^|\/)\.(claude|cursor|github)(\/[^/]+){0,2}$/;

type Rules = { from: string; ignored: Ignore }[];

export interface Walk {
  files: string[];
  /** Files and folders that an ignore file hides. */
  hidden: string[];
  isWhole: boolean;
}

/** Lists a project as git sees it, nearest first. `onFolder` is called before a folder is read. */
export function walk(root: string, { under = "", onFolder = (_folder: string) => {} } = {}): Walk {
  const found: Walk = { files: [], hidden: [], isWhole: true };
  const queue = [{ folder: "", inherited: rulesIn(root, "", [".git/info/exclude"]) }];
  for (const [index, { folder, inherited }] of queue.entries()) {
    if (index === MOST_FOLDERS) return { ...found, isWhole: false };
    onFolder(folder);
    const entries = entriesIn(join(root, folder));
    const ignoreFiles = entries.map(({ name }) => name).filter((name) => /^\.(git|mlang)ignore$/.test(name));
    const rules = [...inherited, ...rulesIn(root, folder, ignoreFiles.sort())];
    for (const entry of entries) {
      const path = folder + entry.name;
      const isLinked = entry.isSymbolicLink() && MAY_BE_LINKED.test(path) && isFolder(join(root, path));
      const isInner = entry.isDirectory() || (isLinked && isInside(root, path));
      const isWanted = path.startsWith(under) || under.startsWith(`${path}/`);
      if (!isWanted || NEVER_READ.test(path)) continue;
      if (isIgnored(rules, isInner ? `${path}/` : path)) found.hidden.push(path);
      else if (isInner) queue.push({ folder: `${path}/`, inherited: rules });
      else found.files.push(path);
    }
  }
  return found;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}

/** Where a path leads once links are followed, from the root; `undefined` if that is outside the project or nowhere. */
export function realPlace(root: string, path: string): string | undefined {
  try {
    const place = relative(realpathSync.native(root), realpathSync.native(join(root, path)));
    return place.split(sep)[0] === ".." || isAbsolute(place) ? undefined : place.replaceAll(sep, "/");
  } catch {
    return undefined;
  }
}

const isInside = (root: string, path: string) => realPlace(root, path) !== undefined;

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Gone, or closed to this user, as a database's data folder often is.
    return [];
  }
}

function rulesIn(root: string, from: string, names: string[]): Rules {
  return names.flatMap((name) => {
    if (!isInside(root, join(from, name))) return [];
    try {
      const text = new TextDecoder().decode(readFileSync(join(root, from, name)));
      return { from, ignored: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) };
    } catch {
      return [];
    }
  });
}

/** The nearest file that speaks of a path decides. */
function isIgnored(rules: Rules, path: string): boolean {
  for (const { from, ignored } of rules.toReversed()) {
    const verdict = ignored.test(path.slice(from.length));
    if (verdict.ignored || verdict.unignored) return verdict.ignored;
  }
  return false;
}
