import {
  createServer,
  Agent as HttpAgent,
  request as http,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import { Agent as HttpsAgent, request as https } from "node:https";
import type { Duplex } from "node:stream";
import { createSecureContext, type SecureContext, TLSSocket } from "node:tls";
import { onLoopback } from "@core/browser/serve";
import { isLoopback, portOf } from "./reach.ts";

export interface Handlers {
  allows(url: URL): boolean;
  request(url: URL, request: IncomingMessage, response: ServerResponse): void;
  /** Whether what the page sends on a WebSocket reaches the server now. */
  passesMessages(): boolean;
}

const TLS_HANDSHAKE = 0x16;
let certificate: Promise<SecureContext> | undefined;

/** The browser is told to accept any certificate from this proxy, which checks the real one itself. */
async function ownCertificate(): Promise<SecureContext> {
  const made = await (await import("selfsigned")).generate(undefined, { keyType: "ec", algorithm: "sha256" });
  return createSecureContext({ key: made.private, cert: made.cert });
}

/** A whole, masked close, ping or pong frame (RFC 6455, 5.5). It carries no message, and keeps the socket alive. */
const isControlFrame = (chunk: Buffer) =>
  (chunk[0] ?? 0) >> 3 === 0b10001 && chunk.length === 6 + ((chunk[1] ?? 0) & 127);

/**
 * A proxy on loopback that sees every request of a browser context in the clear: those of workers, of a page that is
 * closing, of a redirect, and inside https and WebSocket tunnels.
 */
export async function startProxy(handlers: Handlers) {
  const tunnels = new WeakMap<object, string>();
  const sockets = new Set<Duplex>();
  const agents = { "http:": new HttpAgent({ keepAlive: true }), "https:": new HttpsAgent({ keepAlive: true }) };
  const own = (socket: Duplex) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).once("close", () => sockets.delete(socket));
  };
  const addressOf = ({ url = "", socket }: IncomingMessage) => {
    const address = (tunnels.get(socket) ?? "") + url;
    return URL.canParse(address) && handlers.allows(new URL(address)) ? new URL(address) : undefined;
  };

  function send(url: URL, { method, headers }: Pick<IncomingMessage, "method" | "headers">) {
    const { "proxy-connection": _, ...kept } = headers;
    const isSecure = url.protocol === "https:";
    return (isSecure ? https : http)({
      host: url.hostname.replace(/^.+\.localhost$/, "localhost").replace(/^\[|\]$/g, ""),
      port: portOf(url),
      path: url.pathname + url.search,
      method,
      headers: kept,
      agent: agents[isSecure ? "https:" : "http:"],
      rejectUnauthorized: !isLoopback(url),
    });
  }

  const server = createServer(
    { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 262_144 },
    (request, response) => {
      const url = addressOf(request);
      if (url) handlers.request(url, request, response);
      else request.socket.destroy();
    },
  );
  server.on("connect", ({ url: host = "" }: IncomingMessage, socket: Duplex) => {
    own(socket);
    if (!URL.canParse(`http://${host}`) || !handlers.allows(new URL(`http://${host}`)))
      return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.once("readable", async () => {
      const first: Buffer | null = socket.read();
      if (!first) return socket.destroy();
      socket.unshift(first);
      const isSecure = first[0] === TLS_HANDSHAKE;
      if (isSecure) certificate ??= ownCertificate();
      const secureContext = isSecure ? await certificate : undefined;
      const inner = isSecure ? new TLSSocket(socket as never, { isServer: true, secureContext }) : socket;
      own(inner);
      tunnels.set(inner, `${isSecure ? "https" : "http"}://${host}`);
      server.emit("connection", inner);
    });
  });
  server.on("upgrade", (request: IncomingMessage, page: Duplex) => {
    const url = addressOf(request);
    if (!url) return page.destroy();
    const end = () => page.destroy();
    send(url, request)
      .on("error", end)
      .on("response", end)
      .on("upgrade", ({ rawHeaders }, app, head) => {
        own(app);
        const lines = rawHeaders.map((each, at) => (at % 2 ? `${each}\r\n` : `${each}: `));
        page.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
        page.write(head);
        app.once("close", end).pipe(page);
        page.once("close", () => app.destroy());
        page.on("data", (chunk: Buffer) => (handlers.passesMessages() || isControlFrame(chunk)) && app.write(chunk));
      })
      .end();
  });
  const { origin, close } = await onLoopback(server);
  server.unref();
  return {
    origin,
    send,
    close() {
      close();
      for (const each of [...sockets, ...Object.values(agents)]) each.destroy();
    },
  };
}
