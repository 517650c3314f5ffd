import { existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "@core/diagnostics";
import type { Site } from "@core/files";
import type { Config } from "../project/config.ts";
import { has, isInside, upwards } from "../project/locate.ts";
import type { Workspace } from "../workspace.ts";

/** Where a registry's file could run code unasked, or falsify our records. */
const RESERVED = /(^|\/)(\.git|node_modules|\.eoria[^/]*|eoria\.json)[. ]*(\/|$)/i;

/** Where a write would land. A link that points at nothing gives undefined. */
function realDestination(path: string): string | undefined {
  if (existsSync(path)) return realpathSync(path);
  if (existsSync(dirname(path)) && lstatSync(dirname(path)).isDirectory() && lstatSync(path, { throwIfNoEntry: false }))
    return undefined;
  const parent = realDestination(dirname(path));
  return parent && join(parent, basename(path));
}

export type Place = Pick<Workspace, "root" | "options">;

/** The absolute path, if it really lies in the project or in a folder or package that eoria.json spells out. */
export function confined({ root, options }: Place, config: Config | undefined, path: string): string {
  const top = realpathSync(root);
  const real = realDestination(resolve(root, path));
  const allowed = [".", config?.components, config?.blocks].map((folder) => resolve(top, folder ?? "."));
  // Components in a workspace package bring their hooks and helpers along.
  const sharedPackage = () =>
    upwards(resolve(top, config?.components ?? ".")).find(
      (folder) => has(folder, "package.json") && !isInside(folder, top),
    ) ?? top;
  if (!real || !(allowed.some((folder) => isInside(folder, real)) || isInside(sharedPackage(), real))) {
    throw new UserError(
      "UNSAFE_PATH",
      `${path} leads outside the project ${root}, by its name or through a link. Nothing was written.`,
    );
  }
  options.guard?.(real);
  return real;
}

/** As `confined`, for a path that a registry chose. */
export function componentPath(place: Place, config: Config, path: string): string {
  const real = confined(place, config, path);
  if (!RESERVED.test(path) && !RESERVED.test(relative(realpathSync(place.root), real).replaceAll(sep, "/")))
    return real;
  throw new UserError("UNSAFE_PATH", `${path} is not a place for a component. Nothing was written.`);
}

export const siteOf = (place: Place, config: Config | undefined): Site => ({
  journal: ".eoria-journal.json",
  locate: (path) => confined(place, config, path),
});
