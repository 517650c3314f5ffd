import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { isInside } from "@core/files";
import sirv, { type RequestHandler } from "sirv";

export interface Served {
  origin: string;
  close(): void;
}

/** What sirv may add to an address to find its file. */
const ENDINGS = ["", ".html", ".htm", "/index", "/index.html", "/index.htm"];

function serveFolder(folder: string, boundary: string | undefined): RequestHandler {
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

export async function onLoopback(server: Server): Promise<Served> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Serves each file from the first folder that has it. Dotfiles and what lies beyond `boundary` are never served.
 * `fallback` is the page for an address with no file, as an app that does its own routing needs.
 */
export function serveFolders(folders: string[], boundary?: string, fallback?: string): Promise<Served> {
  const handlers = folders.map((folder) => serveFolder(folder, boundary));
  return onLoopback(
    createServer((request, response) => {
      const path = request.url?.split("?")[0] ?? "";
      const missing = () => void response.writeHead(404).end();
      const serve = ([first, ...rest]: RequestHandler[], otherwise: () => void): void =>
        first ? first(request, response, () => serve(rest, otherwise)) : otherwise();
      if (/(\/|%2f|%5c)(\.|%2e)(?!pnpm\/)/i.test(path)) return missing();
      serve(handlers, () => {
        if (!fallback || /\.\w+$/.test(path) || request.headers["sec-fetch-dest"] !== "document") return missing();
        request.url = fallback;
        serve(handlers, missing);
      });
    }),
  );
}
