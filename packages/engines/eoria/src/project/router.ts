import { join, posix } from "node:path";
import { has, isFolder } from "./locate.ts";
import { readPackages } from "./packages.ts";

/** Registries write a page's target for Next's App Router. */
const PAGE_TARGET = /^(?:src\/)?app\/((?:.+\/)?)page(\.[jt]sx?)$/;

export interface Router {
  /** Where the page belongs, from the project's folder. `undefined` where its target serves as it is. */
  pathOf(target: string): string | undefined;
  /** The router finds a page by its file alone. */
  isByFile: boolean;
}

/** A router that has one file for a route, in `folder`. */
const flat = (folder: string, isByFile: boolean, { keepsGroups = false } = {}): Router => ({
  isByFile,
  pathOf(target) {
    const [, route, ending] = PAGE_TARGET.exec(target) ?? [];
    const steps = route?.split("/").filter((step) => step && (keepsGroups || !/^\(.*\)$/.test(step)));
    if (!steps) return undefined;
    if (steps.length === 0 || steps.at(-1)?.startsWith("(")) steps.push("index");
    return posix.join(folder, ...steps) + ending;
  },
});

export async function routerOf(root: string, source: string): Promise<Router> {
  const { knows } = await readPackages(root);
  const existing = (name: string) => [name, `src/${name}`].find((folder) => isFolder(join(root, folder)));
  const app = existing("app") ?? (source === "src" ? "src/app" : "app");
  if (knows("next")) {
    const pages = existing("pages");
    if (pages && !existing("app")) return flat(pages, true);
    return {
      isByFile: true,
      pathOf: (target) => (PAGE_TARGET.test(target) ? target.replace(/^(src\/)?app/, app) : undefined),
    };
  }
  if (knows("expo-router")) return flat(app, true, { keepsGroups: true });
  if (knows("@react-router/dev") || knows("@remix-run/dev")) return flat(`${app}/routes`, false);
  if (has(root, "artisan", "composer.json")) return flat("resources/js/pages", false);
  return { isByFile: false, pathOf: () => undefined };
}
