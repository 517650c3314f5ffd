import { createHash } from "node:crypto";
import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const UI_FILE =
  /\.(html?|css|s[ac]ss|less|[cm]?[jt]sx?|vue|svelte|astro|mdx|erb|hbs|ejs|njk|twig|jinja2?|liquid|php|cshtml|razor|heex)$/i;
const TEST_FILE = /\.(test|spec)\.\w+$/i;
const NOT_SOURCE = /^(\..*|node_modules|venv|__pycache__)$/;
/** These are a build's output only at the top of a package. Deeper down, one may be a route. */
const OUTPUT = /^(dist|build|out|coverage|target|vendor|playwright-report|test-results)$/;

function filesIn(folder: string, isTop: boolean): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // Such as a database's folder that belongs to a container.
    return [];
  }
  const isPackage = isTop || entries.some(({ name }) => name === "package.json");
  return entries.flatMap((entry) => {
    const { name } = entry;
    if (!entry.isDirectory()) return UI_FILE.test(name) && !TEST_FILE.test(name) ? join(folder, name) : [];
    return NOT_SOURCE.test(name) || (isPackage && OUTPUT.test(name)) ? [] : filesIn(join(folder, name), false);
  });
}

/** A fingerprint that changes when a UI file is added, edited or removed, and the time of the latest edit. */
export function surveyUiFiles(folder: string): { fingerprint: string; editedAt: number } {
  const hash = createHash("sha256");
  let editedAt = 0;
  for (const path of filesIn(folder, true).sort()) {
    const { size = 0, mtimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
    hash.update(`${path} ${size} ${mtimeMs}\n`);
    editedAt = Math.max(editedAt, mtimeMs);
  }
  return { fingerprint: hash.digest("hex"), editedAt };
}
