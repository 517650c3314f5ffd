import { getProxyForUrl } from "proxy-from-env";
import type { Dispatcher } from "undici";

export interface HttpReply {
  status: number;
  headers: { location?: string; "content-type"?: string };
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

const bareHost = ({ hostname }: URL) => hostname.replace(/^www\./, "");
const isSameSite = (from: URL, to: URL) =>
  to.origin === from.origin || (to.protocol === "https:" && !to.port && bareHost(to) === bareHost(from));

/** By proxy, with "" for none. undici's own reader of the proxy variables prints a warning. */
const agents = new Map<string, Dispatcher>();

/** One GET, by the proxy variables. It follows a redirect only within the same site. */
export async function httpGet(url: URL, given: Record<string, string>, signal: AbortSignal): Promise<HttpReply> {
  const { Agent, ProxyAgent, interceptors } = await import("./undici.ts");
  const agentFor = (address: string) => {
    const uri = getProxyForUrl(address);
    const agent = agents.get(uri) ?? (uri ? new ProxyAgent({ uri, proxyTunnel: false }) : new Agent());
    agents.set(uri, agent);
    return agent;
  };
  const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  const hasOwnLogin = Object.keys(given).some((name) => /^authorization$/i.test(name));
  const headers = {
    ...((url.username || url.password) && !hasOwnLogin && { authorization: `Basic ${login}` }),
    ...given,
  };
  let refused: URL | undefined;
  const withinSite: Dispatcher["dispatch"] = (options, handler) => {
    const next = new URL(`${options.origin}${options.path}`);
    if (isSameSite(url, next)) return agentFor(next.href).dispatch({ ...options, headers: { ...headers } }, handler);
    refused = next;
    handler.onError?.(new Error("a redirect to another site"));
    return true;
  };
  const dispatcher = agentFor(url.href).compose(
    () => withinSite,
    interceptors.redirect({ maxRedirections: MOST_REDIRECTS }),
  );
  // undici heeds the signal only once it has a connection.
  const response = await new Promise<Dispatcher.ResponseData | undefined>((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    signal.addEventListener("abort", giveUp);
    dispatcher
      .request({ origin: url.origin, path: url.pathname + url.search, method: "GET", signal })
      .then(resolve, (error) => (refused ? resolve(undefined) : reject(error)))
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
  if (!response) return { status: 302, headers: { location: refused?.href }, body: Buffer.alloc(0) };
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > LARGEST_REPLY) return { status: 413, headers: {}, body: Buffer.alloc(0) };
    chunks.push(chunk);
  }
  return {
    status: response.statusCode,
    headers: response.headers as HttpReply["headers"],
    body: Buffer.concat(chunks),
  };
}
