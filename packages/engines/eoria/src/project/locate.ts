import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, posix, relative, sep } from "node:path";
import { UserError } from "@core/diagnostics";
import { CONFIG_FILE } from "./config.ts";

export const SHADCN_FILE = "components.json";

export const has = (folder: string, ...names: string[]) => names.some((name) => existsSync(join(folder, name)));
export const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

export const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The folder and those above it, as far as the top of its repository. */
export function upwards(folder: string): string[] {
  return has(folder, ".git") || dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder))];
}

export function nearestPackage(start: string): string {
  if (!isFolder(start)) throw new UserError("NO_SUCH_FOLDER", `${start} is not a folder. Name the folder of your app.`);
  return upwards(start).find((folder) => has(folder, CONFIG_FILE, SHADCN_FILE, "package.json")) ?? start;
}

/** The project that a folder belongs to. At the top of a monorepo, `workspaces` lists the configured apps below. */
export async function locate(start: string): Promise<{ root: string; workspaces: string[] }> {
  const nearest = nearestPackage(start);
  const configured = upwards(start).find((folder) => has(folder, CONFIG_FILE));
  // A home folder may hold a package.json, and the projects under it are not its workspaces.
  if (configured || nearest === homedir() || !has(nearest, "package.json", "pnpm-workspace.yaml", ".git"))
    return { root: configured ?? nearest, workspaces: [] };
  const { glob } = await import("tinyglobby");
  const found = await glob(`{*,*/*,*/*/*}/{${CONFIG_FILE},${SHADCN_FILE}}`, {
    cwd: nearest,
    ignore: ["**/{node_modules,fixtures,__fixtures__,Pods}/**"],
    followSymbolicLinks: false,
  });
  const holding = (name: string) =>
    found.filter((file) => file.endsWith(`/${name}`)).map((file) => posix.dirname(file));
  const [ours, shadcn] = [
    holding(CONFIG_FILE).sort(),
    holding(SHADCN_FILE).filter((folder) => has(join(nearest, folder), "package.json")),
  ];
  const workspaces = ours.length === 0 && shadcn.length === 1 && !has(nearest, SHADCN_FILE) ? shadcn : ours;
  return { root: workspaces.length === 1 ? join(nearest, ...workspaces) : nearest, workspaces };
}
