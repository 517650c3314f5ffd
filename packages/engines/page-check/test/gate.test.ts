import { createHash } from "node:crypto";
import { createServer } from "node:https";
import { generate } from "selfsigned";
import { afterAll, expect, test } from "vitest";
import { WarmBrowser } from "../src/drive/warm-browser.ts";
import { isWrite } from "../src/gate/writes.ts";
import { checkPage } from "../src/index.ts";
import { page, site } from "./site.ts";

const browser = new WarmBrowser();
afterAll(() => browser.close());
const check = (url, more) => checkPage({ url, browser, only: ["health", "controls"], widths: [1280], ...more });

/** Greets each WebSocket, and keeps whatever it is then sent. */
function withSockets(server) {
  const received = [];
  server.on("upgrade", ({ headers }, socket) => {
    const key = createHash("sha1")
      .update(`${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
      .digest("base64");
    socket.write(
      `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${key}\r\n\r\n`,
    );
    socket.write(Buffer.from([0x81, 5, ...Buffer.from("Hello")]));
    socket.on("data", (frame) => frame[0] === 0x81 && received.push(frame)).on("error", () => {});
  });
  return received;
}

const WRITER = page(`<h1 id="greeting">undefined</h1><form method="post" action="/form"><button>Send</button></form>
  <button onclick="fetch('/item', { method: 'DELETE', keepalive: true })">Delete</button><a href="/items/5/delete">Remove</a>
  <a href="/leave">Sign out</a><iframe title="Frame" srcdoc="<script>fetch('/frame', { method: 'POST' })</script>"></iframe><script>
  const address = origin.replace("http", "ws");
  Object.assign(new WebSocket(address), { onmessage({ data, target }) { greeting.textContent = data; target.send("write") } });
  const code = \`fetch("\${origin}/worker", { method: "POST" }); new WebSocket("\${address}").onopen = ({ target }) => target.send("write")\`;
  for (const Kind of [Worker, SharedWorker]) new Kind(URL.createObjectURL(new Blob([code])));
  navigator.serviceWorker.register("/helper.js").catch(() => {});
  navigator.sendBeacon("/beacon");
  fetchLater("/later", { method: "POST", activateAfter: 0 });
  fetchLater("/last", { method: "POST" });
  addEventListener("pagehide", () => fetch("/bye", { method: "PUT", keepalive: true }));</script>`);
const helper = (response) =>
  response.writeHead(200, { "content-type": "text/javascript" }).end('fetch("/service", { method: "POST" })');

test.for(["http", "https"])("over %s, sockets receive and no write arrives, whatever makes it", async (scheme) => {
  const own = scheme === "https" && (await generate(undefined, { keyType: "ec", algorithm: "sha256" }));
  const app = await site(
    { "/": WRITER, "/helper.js": helper },
    own ? createServer({ key: own.private, cert: own.cert }) : undefined,
  );
  const received = withSockets(app.server);
  const { verdict, faults } = await check(app.url.replace("http", scheme));
  expect({ verdict, faults }).toEqual({ verdict: "pass", faults: [] });
  // The context closes after the answer, and the next call waits for that.
  await check((await site({ "/": page("<h1>Next</h1>") })).url);
  expect(app.requests.filter((each) => !/^GET \/(helper.js|favicon.ico)?$/.test(each))).toEqual([]);
  expect(received).toEqual([]);
});

test("where writes are sent they arrive, from sockets too, but nothing signs out", async () => {
  const app = await site({ "/": WRITER.replace("/leave", "/logout"), "/helper.js": helper });
  const received = withSockets(app.server);
  await check(app.url, { writes: "send" });
  expect(app.requests).toEqual(expect.arrayContaining(["POST /form", "DELETE /item", "POST /worker", "POST /later"]));
  expect([received.length > 0, app.requests.includes("GET /logout")]).toEqual([true, false]);
});

test("a page that needs a held answer is incomplete, and one that only reports a visit passes", async () => {
  const post = (then) => page(`<h1>Boats</h1><script>fetch("/search", { method: "POST" })${then}</script>`);
  const { url } = await site({ "/needs": post(".then((answer) => answer.json())"), "/tells": post("") });
  expect(await check(`${url}/needs`)).toMatchObject({
    verdict: "incomplete",
    faults: [],
    notChecked: [{ why: expect.stringContaining("POST /search") }],
  });
  expect((await check(`${url}/tells`)).verdict).toBe("pass");
  expect((await check(`${url}/needs`, { mocks: [{ method: "post", path: "/search", body: [] }] })).verdict).toBe(
    "pass",
  );
});

test("an API on another loopback port is read, GraphQL queries too, and other hosts are refused", async () => {
  const cors = {
    "access-control-allow-origin": "*",
    "access-control-allow-headers": "*",
    "content-type": "application/json",
  };
  const api = await site({ "/graphql": (response) => response.writeHead(200, cors).end('{"name":"Heron"}') });
  const { url } = await site({
    "/": page(`<h1 id="boat">undefined</h1><script>
      fetch("${api.url}/graphql", { method: "POST", headers: { "content-type": "application/json" }, body: '{"query":"query { boat }"}' })
        .then((answer) => answer.json()).then(({ name }) => (boat.textContent = name))</script>`),
    "/cdn": page(
      '<script src="http://cdn.invalid/chart.js"></script><h1>Chart</h1><script>new Chart()</script><button onclick="new Chart()">Draw</button>',
    ),
  });
  expect(await check(url)).toMatchObject({ verdict: "pass", faults: [] });
  expect(await check(`${url}/cdn`)).toMatchObject({
    verdict: "incomplete",
    faults: [],
    notChecked: [{ why: expect.stringContaining("cdn.invalid") }],
  });
  api.close();
  expect((await check(url)).faults[0]).toMatchObject({
    text: expect.stringContaining("ECONNREFUSED"),
    fix: expect.stringContaining("Start the server"),
  });
});

test.for([
  ["POST", "/", { query: "{ boats { name } }" }, false],
  ["POST", "/", [{ query: "# mutation\nquery A { a }" }, { query: "fragment F on B { b } query { ...F }" }], false],
  ["POST", "/", { query: "query A { a } mutation B { b }", operationName: "A" }, false],
  ["POST", "/", { query: "query A { a } mutation B { b }", operationName: "B" }, true],
  ["POST", "/", { query: "query A { a } mutation B { b }" }, true],
  ["POST", "/", [{ query: "{ a }" }, { query: "mutation { b }" }], true],
  ["POST", "/", { query: "red shoes" }, true],
  ["POST", "/", { query: "{ a }", save: true }, true],
  ["POST", "/", { extensions: { persistedQuery: {} } }, true],
  ["PUT", "/", { query: "{ a }" }, true],
  ["GET", "/graphql?query=mutation{b}", undefined, true],
  ["GET", "/users/sign_out", undefined, true],
  ["GET", "/items?action=delete&id=4", undefined, true],
  ["GET", "/src/sign-out-dialog.tsx", undefined, false],
  ["GET", "/deleted-items", undefined, false],
])("%s %s %j is a write: %s", ([method, path, body, wanted]) => {
  expect(isWrite({ method, url: new URL(path, "http://app.test"), body: JSON.stringify(body) })).toBe(wanted);
});
