import { join } from "node:path";
import gtr from "semver/ranges/gtr.js";
import intersects from "semver/ranges/intersects.js";
import minVersion from "semver/ranges/min-version.js";
import validRange from "semver/ranges/valid.js";
import { readJsonc, textOr } from "./jsonc.ts";
import { has, upwards } from "./locate.ts";
import { type Packages, packageName } from "./packages.ts";

export interface VersionConflict {
  /** As the item names it, such as lib@^2. */
  needs: string;
  has: string;
  /** The app's is the newer one, so the command would take it back. */
  isNewer?: true;
  command: string;
}

/** The packages that the app has, in a version that an item cannot use. */
export async function versionConflicts(root: string, packages: Packages, wanted: string[]): Promise<VersionConflict[]> {
  const conflicts: VersionConflict[] = [];
  for (const needs of new Set(wanted)) {
    const name = packageName(needs);
    const [range, listed] = [needs.slice(name.length + 1), packages.range(name)];
    if (!range || !validRange(range) || listed === null) continue;
    const manifest = `node_modules/${name}/package.json`;
    const home = upwards(root).find((folder) => has(folder, manifest));
    const installed = home && textOr((await readJsonc(join(home, manifest)).catch(() => undefined))?.value.version);
    // An exact version is what the item was built with, not the only one that works.
    const usable = /^\d+\.\d+\.\d+$/.test(range) ? `^${range}` : range;
    const misfit = [listed, installed].find(
      (each) => each && validRange(each) && !intersects(each, usable, { includePrerelease: true }),
    );
    if (!misfit) continue;
    const isNewer = gtr(minVersion(misfit) ?? "0.0.0", usable);
    conflicts.push({
      needs,
      has: misfit,
      ...(isNewer && { isNewer }),
      command: packages.installCommand([needs])?.join(" ") ?? "",
    });
  }
  return conflicts;
}
