import { dirname } from "node:path";
import { serveFolders } from "@core/browser/serve";
import { UserError } from "@core/diagnostics";
import { type Bounded, findUp, isFolder, listFiles, posixPath } from "../project.ts";
import { VENDOR } from "../scaffold/vendor.ts";

async function entryIn(folder: string): Promise<string> {
  const pages = (await listFiles(folder)).filter((file) => /(?<!\.contents)\.html?$/i.test(file));
  const indexes = pages.filter((file) => /[\\/]index\.html?$/i.test(file)).sort((a, b) => a.length - b.length);
  const entry = indexes[0] ?? (pages.length === 1 ? pages[0] : undefined);
  if (entry) return entry;
  const choice = pages.length
    ? `Give one of its pages, such as ${pages[0]}.`
    : "For an app that a server renders, start it and give its url.";
  throw new UserError("NO_ENTRY", `${folder} has no index.html. ${choice}`);
}

/** Serves a page, or an app's entry page, on loopback. The server's root is the app's, so that `../` links work. */
export async function servePath(path: string, bounds: Bounded): Promise<{ url: string; close(): void }> {
  const entry = (await isFolder(path)) ? await entryIn(path) : path;
  if (!/\.html?$/i.test(entry)) throw new UserError("UNSUPPORTED_FILE", `${path} is not an HTML page or a folder.`);
  const start = entry === path ? dirname(path) : path;
  const app =
    findUp(start, VENDOR, bounds) ?? (entry === path ? findUp(start, "package.json", bounds) : undefined) ?? start;
  // A link that starts with "/" may mean the folder given, as in a built site, or the app above it.
  const { origin, close } = await serveFolders([app, start], bounds.boundary);
  return { url: `${origin}/${posixPath(app, entry).split("/").map(encodeURIComponent).join("/")}`, close };
}
