import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { getProxyForUrl } from "proxy-from-env";

export interface HttpReply {
  status: number;
  headers: { location?: string; "content-type"?: string };
  body: Buffer;
}

export const LARGEST_REPLY = 32 << 20;
const MOST_REDIRECTS = 5;
const REDIRECTS = [300, 301, 302, 303, 307, 308];

/** An address as it may be shown: without a password, and without a query, which may hold a token. */
export const shown = (address: string) =>
  address.replace(/^(https?:\/\/)[^/]*@/i, "$1").replace(/^(https?:[^?]*)\?.*/i, "$1");

export function route(url: string): string {
  const proxy = getProxyForUrl(url);
  return proxy ? ` through the proxy ${shown(proxy)}` : "";
}

const bareHost = ({ hostname }: URL) => hostname.replace(/^www\./, "");
const isSameSite = (from: URL, to: URL) =>
  to.origin === from.origin || (to.protocol === "https:" && !to.port && bareHost(to) === bareHost(from));

type OpenReply = Omit<HttpReply, "body"> & { stream: Readable };

async function open(url: URL, headers: Record<string, string>, signal: AbortSignal): Promise<OpenReply> {
  const proxy = getProxyForUrl(url.href);
  if (proxy) return (await import("./proxy.ts")).openThrough(proxy, url, headers, signal);
  const { get } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  const stream = await new Promise<IncomingMessage>((resolve, reject) => {
    get(url.origin + url.pathname + url.search, { headers, signal }, resolve).on("error", reject);
  });
  return { status: stream.statusCode ?? 0, headers: stream.headers, stream };
}

async function read({ status, headers, stream }: OpenReply): Promise<HttpReply> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LARGEST_REPLY) return { status: 413, headers: {}, body: Buffer.alloc(0) };
    chunks.push(chunk);
  }
  return { status, headers, body: Buffer.concat(chunks) };
}

/** One GET, by the proxy variables. It follows a redirect only within the same site. */
export async function httpGet(url: URL, given: Record<string, string>, signal: AbortSignal): Promise<HttpReply> {
  const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  const hasOwnLogin = Object.keys(given).some((name) => /^authorization$/i.test(name));
  const headers = {
    ...((url.username || url.password) && !hasOwnLogin && { authorization: `Basic ${login}` }),
    ...given,
  };
  for (let at = url, redirects = 0; ; redirects++) {
    const reply = await read(await open(at, headers, signal));
    const { location } = reply.headers;
    if (!location || !REDIRECTS.includes(reply.status) || redirects === MOST_REDIRECTS) return reply;
    at = new URL(location, at);
    if (!isSameSite(url, at)) return { status: 302, headers: { location: at.href }, body: Buffer.alloc(0) };
  }
}
