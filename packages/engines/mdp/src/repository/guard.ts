import { join } from "node:path";
import { git } from "./git.ts";
import { Ignores } from "./ignores.ts";
import { isFolder, realPlace } from "./places.ts";

const IN_GIT = /(^|\/)\.git(\/|$)/i;
const ENV_FILE = /(^|\/)\.env(?!.*\.(example|sample|template)$)(rc|\.[^/]*)?$/i;

/** Judges a link or an import by its target, so that a repository cannot have a user's private files served. */
export class Guard {
  constructor(
    private readonly root: string,
    readonly ignores = new Ignores(root),
    /** Files that are served anyway, though git may ignore them. */
    private readonly served = new Set<string>(),
  ) {}

  /** Why the target of this path may not be served, as words that follow "leads to". */
  async refusal(path: string): Promise<string | undefined> {
    const place = realPlace(this.root, path);
    if (place === undefined) return "no file in the project";
    if (place === "" || this.served.has(place)) return undefined;
    if (IN_GIT.test(place)) return "git's own files";
    if (ENV_FILE.test(place)) return "an environment file";
    const hiddenBy = this.ignores.hiddenOnTheWay(isFolder(join(this.root, place)) ? `${place}/` : place);
    if (hiddenBy === ".mlangignore") return "a file that .mlangignore hides";
    // Only git knows the user's global ignore file, and those above the project.
    return hiddenBy || (await git(this.root, "check-ignore", "--", place)) ? "a file that git ignores" : undefined;
  }
}
