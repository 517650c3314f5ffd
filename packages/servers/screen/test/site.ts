import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback server for one test. A page is HTML, or a function that answers. */
export async function site(pages, otherwise) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const page = pages[request.url.split("?")[0]] ?? otherwise;
    if (typeof page === "function") return page(response, request);
    response.writeHead(page === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  server.on("upgrade", (request, socket) => {
    requests.push(`UPGRADE ${request.url}`);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const host = `127.0.0.1:${server.address().port}`;
  return { url: `http://${host}`, host, requests, close };
}
