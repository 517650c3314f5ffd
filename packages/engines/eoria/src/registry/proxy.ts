// In a file of its own, as undici is slow to load and only a proxy needs it.
import { type Dispatcher, ProxyAgent } from "undici";

/** By proxy. undici's own reader of the proxy variables prints a warning. */
const agents = new Map<string, ProxyAgent>();

export async function openThrough(uri: string, url: URL, headers: Record<string, string>, signal: AbortSignal) {
  const agent = agents.get(uri) ?? new ProxyAgent({ uri, proxyTunnel: false });
  agents.set(uri, agent);
  // undici heeds the signal only once it has a connection.
  const response = await new Promise<Dispatcher.ResponseData>((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    signal.addEventListener("abort", giveUp);
    agent
      .request({ origin: url.origin, path: url.pathname + url.search, method: "GET", headers: { ...headers }, signal })
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
  return { status: response.statusCode, headers: response.headers as Record<string, string>, stream: response.body };
}
