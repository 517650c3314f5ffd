import { stat } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { serveFolders } from "@core/browser/serve";
import { UserError } from "@core/diagnostics";
import { findUp } from "@core/files";
import { glob } from "tinyglobby";
import { isListed, isLoopback } from "../gate/reach.ts";
import type { VisitOptions } from "../options.ts";

export interface Site {
  start: string;
  /** It is a folder that we serve, and an address with no file gets its entry page. */
  hasFallback: boolean;
  /** It is a file that we serve, which stands for its folder. */
  isFile: boolean;
  close(): void;
}

export interface SiteOptions extends VisitOptions {
  /** Any host may be opened, unless the server is exposed. */
  anyHost?: boolean;
  /** Files that mark an app's root folder, from which a page's `../` links work. `package.json` is the last resort. */
  rootSigns?: string[];
}

function checked({ url: address, hosts = [], isExposed, anyHost }: SiteOptions): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError("INVALID_ARGUMENTS", `${address} is not an http or https address, an HTML file or a folder.`);
  if (isListed(url, hosts) || (!isExposed && (anyHost || isLoopback(url)))) return url.href;
  const why = isExposed ? "is not listed, and this server takes calls from other machines" : "is not on this machine";
  throw new UserError(
    "HOST_NOT_ALLOWED",
    `${url.host} ${why}. To allow it, start the server with SCREEN_PAGE_HOSTS=${url.host}.`,
  );
}

/** The nearest index.html, or else the only page. */
async function entryIn(folder: string): Promise<string> {
  const patterns = ["", "*/", "*/*/", "*/*/*/", "*/*/*/*/"].map((above) => `${above}index.htm?(l)`);
  for (const pattern of [...patterns, "**/*.htm?(l)"]) {
    const ignore = ["**/node_modules/**", "**/*.contents.html"];
    const [first, ...others] = (
      await glob(pattern, { cwd: folder, ignore, followSymbolicLinks: false, deep: 6 })
    ).sort();
    if (first && others.length === 0) return join(folder, first);
    if (first)
      throw new UserError("NO_ENTRY", `${folder} has several pages. Give one, such as ${first} or ${others[0]}.`);
  }
  throw new UserError("NO_ENTRY", `${folder} has no index.html. Give one of its pages, or the running app's address.`);
}

/** The address of the page. A file or a folder is served on loopback until `close`. */
export async function openSite(options: SiteOptions): Promise<Site> {
  const { url, boundary, rootSigns = [] } = options;
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(url))
    return { start: checked(options), hasFallback: false, isFile: false, close() {} };
  const path = resolve(url);
  const found = await stat(path).catch(() => undefined);
  if (!found)
    throw new UserError(
      "NOT_FOUND",
      `There is nothing at ${path}. Give an HTML file, a folder, or an http:// address.`,
    );
  const isFolder = found.isDirectory();
  const entry = isFolder ? await entryIn(path) : path;
  if (!/\.html?$/i.test(entry)) throw new UserError("UNSUPPORTED_FILE", `${path} is not an HTML page or a folder.`);
  const given = isFolder ? path : dirname(path);
  const signs = isFolder ? rootSigns : [...rootSigns, "package.json"];
  const root = signs.map((sign) => findUp(given, sign, { boundary })).find(Boolean) ?? given;
  // A link that starts with "/" may mean any folder on the way down to the page.
  const steps = relative(root, dirname(entry)).split(sep);
  const below = steps.map((_, at) => join(root, ...steps.slice(0, at + 1)));
  const address = `/${relative(root, entry).split(sep).map(encodeURIComponent).join("/")}`;
  const { origin, close } = await serveFolders([root, ...below], boundary, isFolder ? address : undefined);
  return {
    start: origin + (isFolder && address === "/index.html" ? "/" : address),
    hasFallback: isFolder,
    isFile: !isFolder,
    close,
  };
}
