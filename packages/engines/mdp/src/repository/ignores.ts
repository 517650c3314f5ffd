import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { realPlace } from "./places.ts";

export type IgnoreFile = ".gitignore" | ".mlangignore";
type Layer = { from: string; patterns: Ignore };

/** Our own file speaks first, so it can hide what git tracks and show what git ignores. */
const IGNORE_FILES: IgnoreFile[] = [".mlangignore", ".gitignore"];

/** A project's ignore files, each read once. Paths start at the root, and a folder's ends in a slash. */
export class Ignores {
  private readonly known = new Map<string, Record<IgnoreFile, Layer[]>>();

  constructor(private readonly root: string) {}

  /** Which kind of file hides the path. `siblings` are the names in its folder, which saves looking. */
  hiddenBy(path: string, siblings?: string[]): IgnoreFile | undefined {
    const layers = this.layersOf(parentOf(path), siblings);
    for (const kind of IGNORE_FILES) {
      for (const { from, patterns } of layers[kind]) {
        const { ignored, unignored } = patterns.test(path.slice(from.length));
        if (ignored || unignored) return ignored ? kind : undefined;
      }
    }
    return undefined;
  }

  /** As `hiddenBy`, for a path that was not reached by a walk, so that a folder above it may be hidden. */
  hiddenOnTheWay(path: string): IgnoreFile | undefined {
    const verdicts: (IgnoreFile | undefined)[] = [];
    for (let each = path; each; each = parentOf(each)) verdicts.push(this.hiddenBy(each));
    return IGNORE_FILES.find((kind) => verdicts.includes(kind));
  }

  /** The nearest first. */
  private layersOf(folder: string, names?: string[]): Record<IgnoreFile, Layer[]> {
    let layers = this.known.get(folder);
    if (!layers) {
      const above = folder
        ? this.layersOf(parentOf(folder))
        : { ".mlangignore": [], ".gitignore": this.read("", ".git/info/exclude") };
      const withOwn = (kind: IgnoreFile) => [
        ...(names?.includes(kind) === false ? [] : this.read(folder, kind)),
        ...above[kind],
      ];
      layers = { ".mlangignore": withOwn(".mlangignore"), ".gitignore": withOwn(".gitignore") };
      this.known.set(folder, layers);
    }
    return layers;
  }

  private read(from: string, name: string): Layer[] {
    const path = join(this.root, from, name);
    if (!existsSync(path) || realPlace(this.root, from + name) === undefined) return [];
    try {
      const text = new TextDecoder().decode(readFileSync(path));
      return [{ from, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }];
    } catch {
      return [];
    }
  }
}

const parentOf = (path: string) => path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
