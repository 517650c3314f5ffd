import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server for one test. A page is HTML, JSON data, or a function that answers. */
export async function site(pages, server = createServer()) {
  const requests = [];
  server.on("request", (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const page = pages[request.url.split("?")[0]];
    const status = Number(/^\/status\/(\d+)/.exec(request.url)?.[1] ?? (page === undefined ? 404 : 200));
    if (typeof page === "function") return page(response, request);
    const isData = typeof page === "object";
    response.writeHead(status, { "content-type": isData ? "application/json" : "text/html; charset=utf-8" });
    response.end(isData ? JSON.stringify(page) : page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const host = `127.0.0.1:${server.address().port}`;
  return { url: `http://${host}`, host, requests, server, close };
}

export const page = (body) => `<!doctype html><html lang="en"><title>Example</title>${body}`;
