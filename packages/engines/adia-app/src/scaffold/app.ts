import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { UserError } from "@core/diagnostics";
import { findUp } from "@core/files";
import { type Bounded, posixPath, readWithin } from "../project.ts";
import { VENDOR } from "./vendor.ts";

export const address = (from: string, to: string) =>
  encodeURI(posixPath(from, to))
    .replaceAll("'", "%27")
    .replace(/^(?!\.\.?\/)/, "./");

export type App = NonNullable<Awaited<ReturnType<typeof appIn>>>;

/** The static app that was scaffolded in `root`, if there is one. */
async function appIn(root: string, bounds: Bounded) {
  const kit = join(root, VENDOR);
  for (const tag of existsSync(kit) ? await readdir(join(root, "app")).catch(() => []) : []) {
    const src = join(root, "app", tag, "src");
    const folder = join(src, "components", tag);
    const script = join(folder, `${tag}.js`);
    const source = await readWithin(script, bounds);
    if (source !== undefined)
      return { root, kit, tag, src, folder, script, source, followsNav: source.includes('"nav-select"') };
  }
  return undefined;
}

/** The app that `folder` is a part of. */
export async function appAround(folder: string, bounds: Bounded): Promise<App | undefined> {
  const root = findUp(folder, `${VENDOR}/kit.js`, bounds);
  return root ? appIn(root, bounds) : undefined;
}

/** The app that `scaffold_app` made when it was given this same folder. */
export async function appBelow(folder: string, bounds: Bounded): Promise<App | undefined> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const inner = entries.filter((entry) => entry.isDirectory()).map(({ name }) => appIn(join(folder, name), bounds));
  const apps = (await Promise.all(inner)).filter((app) => app !== undefined);
  if (apps.length > 1)
    throw new UserError(
      "SEVERAL_APPS",
      `Nothing was written: ${folder} holds several apps (${apps.map(({ root }) => basename(root)).join(", ")}). Give one of them as outDir, or another folder for a page that stands alone.`,
    );
  return apps[0];
}
