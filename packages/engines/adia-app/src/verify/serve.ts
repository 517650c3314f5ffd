import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside } from "@core/files";
import sirv, { type RequestHandler } from "sirv";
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

/** What sirv may add to an address to find its file. */
const ENDINGS = ["", ".html", ".htm", "/index", "/index.html", "/index.htm"];

function serveFolder(folder: string, { boundary }: Bounded): RequestHandler {
  const serve = sirv(folder, { dev: true });
  const isAllowed = (address: string) => {
    try {
      const name = decodeURI(address).replace(/\/$/, "");
      return ENDINGS.every((ending) => isInside(join(folder, name + ending), boundary));
    } catch {
      return false;
    }
  };
  return (request, response, next) => {
    request.url = request.url?.split(/[?#]/)[0];
    return !boundary || isAllowed(request.url ?? "") ? serve(request, response, next) : void next?.();
  };
}

/** Serves a page, or an app's entry page, on loopback. The server's root is the app's, so that `../` links work. */
export async function servePath(path: string, bounds: Bounded): Promise<{ url: string; close(): void }> {
  const entry = (await isFolder(path)) ? await entryIn(path) : path;
  if (!/\.html?$/i.test(entry)) throw new UserError("UNSUPPORTED_FILE", `${path} is not an HTML page or a folder.`);
  const start = entry === path ? dirname(path) : path;
  const app =
    findUp(start, VENDOR, bounds) ?? (entry === path ? findUp(start, "package.json", bounds) : undefined) ?? start;
  // A link that starts with "/" may mean the folder given, as in a built site, or the app above it.
  const [inApp, inStart] = [app, start].map((folder) => serveFolder(folder, bounds));
  const server = createServer((request, response) => {
    const missing = () => void response.writeHead(404).end();
    if (/(\/|%2f|%5c)(\.|%2e)(?!pnpm\/)/i.test(request.url?.split("?")[0] ?? "")) missing();
    else inApp?.(request, response, () => inStart?.(request, response, missing));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = posixPath(app, entry).split("/").map(encodeURIComponent).join("/");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${page}`,
    close: () => server.close().closeAllConnections(),
  };
}
