import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { serveFolders } from "@core/browser/serve";
import { UserError } from "@core/diagnostics";
import { isInside } from "@core/files";
import { glob } from "tinyglobby";
import { isListed } from "./fence.ts";
import type { VisitOptions } from "./options.ts";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

function checked(address: string, hosts: string[]): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError("INVALID_ARGUMENTS", `${address} is not an http or https address, an HTML file or a folder.`);
  if (LOOPBACK.test(url.hostname) || isListed(url, hosts)) return url.href;
  throw new UserError(
    "HOST_NOT_ALLOWED",
    `${url.host} is not on this machine. To allow it, start the server with SCREEN_PAGE_HOSTS=${url.host}.`,
  );
}

function packageAround(folder: string, boundary?: string): string | undefined {
  if (!isInside(folder, boundary)) return undefined;
  if (existsSync(join(folder, "package.json"))) return folder;
  return dirname(folder) === folder ? undefined : packageAround(dirname(folder), boundary);
}

/** The nearest index.html, as a path from the folder. */
async function entryIn(folder: string): Promise<string> {
  for (const above of ["", "*/", "*/*/", "*/*/*/"]) {
    const found = await glob(`${above}index.html`, {
      cwd: folder,
      ignore: "**/node_modules/**",
      followSymbolicLinks: false,
    });
    if (found[0] && found.length === 1) return found[0];
    if (found.length > 1)
      throw new UserError(
        "NO_ENTRY",
        `${folder} has several pages. Give one, such as ${found.sort().slice(0, 3).join(" or ")}.`,
      );
  }
  throw new UserError("NO_ENTRY", `${folder} has no index.html. Give one of its pages, or the running app's address.`);
}

/** The address of the page. A file or a folder is served on loopback until `close`. */
export async function openSite({ url, hosts = [], boundary }: VisitOptions): Promise<{ start: string; close(): void }> {
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(url)) return { start: checked(url, hosts), close() {} };
  const path = resolve(url);
  const found = await stat(path).catch(() => undefined);
  if (!found)
    throw new UserError(
      "NOT_FOUND",
      `There is nothing at ${path}. Give an HTML file, a folder, or an http:// address.`,
    );
  if (found.isDirectory()) {
    const entry = await entryIn(path);
    const { origin, close } = await serveFolders([path, join(path, dirname(entry))], boundary, `/${encodeURI(entry)}`);
    return { start: `${origin}/${entry === "index.html" ? "" : encodeURI(entry)}`, close };
  }
  if (!/\.html?$/i.test(path)) throw new UserError("UNSUPPORTED_FILE", `${path} is not an HTML page or a folder.`);
  // From its package's folder, a page's `../` links work.
  const root = packageAround(dirname(path), boundary) ?? dirname(path);
  // A link that starts with "/" may mean any folder on the way down to the page.
  const steps = relative(root, dirname(path)).split(sep);
  const below = steps.map((_, at) => join(root, ...steps.slice(0, at + 1)));
  const { origin, close } = await serveFolders([root, ...below], boundary);
  return { start: `${origin}/${relative(root, path).split(sep).map(encodeURIComponent).join("/")}`, close };
}
