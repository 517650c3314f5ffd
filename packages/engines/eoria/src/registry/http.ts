import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { getProxyForUrl } from "proxy-from-env";

export interface HttpReply {
  status: number;
  headers: IncomingMessage["headers"];
  body: Buffer;
}

export const LARGEST_REPLY = 32 << 20;
const MOST_REDIRECTS = 5;

/** An address as it may be shown: without a password, and without a query, which may hold a token. */
export const shown = (address: string) =>
  address.replace(/^(https?:\/\/)[^/]*@/i, "$1").replace(/^(https?:[^?]*)\?.*/i, "$1");

export function route(url: string): string {
  const proxy = getProxyForUrl(url);
  return proxy ? ` through the proxy ${shown(proxy)}` : "";
}

async function agentFor(url: URL) {
  const proxy = getProxyForUrl(url.href);
  if (!proxy) return undefined;
  return url.protocol === "https:"
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy);
}

/** One GET, by the proxy variables. It follows a redirect only within the same site. */
export async function httpGet(
  url: URL,
  headers: Record<string, string>,
  signal: AbortSignal,
  redirects = 0,
): Promise<HttpReply> {
  const send = url.protocol === "https:" ? (await import("node:https")).get : get;
  const request = send(url, { headers, signal, agent: await agentFor(url) });
  // An error after the reply has begun also ends the reply, and is reported from there.
  request.on("error", () => {});
  const [response] = (await once(request, "response", { signal })) as [IncomingMessage];
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > LARGEST_REPLY) return { status: 413, headers: {}, body: Buffer.alloc(0) };
    chunks.push(chunk);
  }
  const { statusCode: status = 0, headers: received } = response;
  const next = status >= 300 && status < 400 && received.location && new URL(received.location, url);
  const sameSite =
    next &&
    (next.origin === url.origin ||
      (next.protocol === "https:" &&
        !next.port &&
        next.hostname.replace(/^www\./, "") === url.hostname.replace(/^www\./, "")));
  return sameSite && redirects < MOST_REDIRECTS
    ? httpGet(next, headers, signal, redirects + 1)
    : { status, headers: received, body: Buffer.concat(chunks) };
}
