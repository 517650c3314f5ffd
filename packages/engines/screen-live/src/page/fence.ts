import { createServer } from "node:http";
import { onLoopback } from "@core/browser/serve";
import type { Browser, BrowserContext } from "playwright-core";

const hostAndPort = (url: URL) => `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
const plain = (host: string) => host.toLowerCase().replace(/^https?:\/\/|\/.*$/g, "");
export const isListed = (url: URL, hosts: string[]) =>
  hosts.map(plain).some((host) => host === url.hostname || host === hostAndPort(url));

const some = (names: Set<string>) => [...names].slice(0, 5).join(", ") + (names.size > 5 ? " and more" : "");

/** Lets a page GET from its own address and from the listed hosts, and nothing else. */
export class Fence {
  /** Each request that was stopped, in order. */
  readonly stopped: string[] = [];
  private readonly otherHosts = new Set<string>();
  private readonly writes = new Set<string>();
  private readonly failed = new Set<string>();
  close = () => {};

  constructor(
    private readonly start: URL,
    private readonly hosts: string[],
  ) {}

  allows = (url: URL) => hostAndPort(url) === hostAndPort(this.start) || isListed(url, this.hosts);

  async contextIn(browser: Browser): Promise<BrowserContext> {
    // Routes never see where a redirect leads, so all other traffic goes to a proxy that hangs up.
    const deadEnd = await onLoopback(createServer().on("connection", (socket) => socket.destroy()));
    this.close = deadEnd.close;
    const direct = [hostAndPort(this.start), ...this.hosts.map(plain).filter((host) => /^[\w.:[\]-]+$/.test(host))];
    const context = await browser.newContext({
      proxy: { server: deadEnd.origin, bypass: ["<-loopback>", ...direct].join(",") },
      serviceWorkers: "block",
      acceptDownloads: false,
      reducedMotion: "reduce",
    });
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (!/^https?:$/.test(url.protocol) || this.allows(url)) return;
      this.otherHosts.add(url.host);
      if (/^(document|fetch|xhr)$/.test(request.resourceType())) this.stopped.push(`a request to ${url.host}`);
    });
    context.on("response", (response) => {
      if (response.status() >= 400 && /^(stylesheet|script|fetch|xhr)$/.test(response.request().resourceType()))
        this.failed.add(new URL(response.url()).pathname.slice(0, 100));
    });
    await context.route("**", (route) => {
      const request = route.request();
      const url = new URL(request.url());
      if (request.method() === "GET") return (this.allows(url) ? route.continue() : route.abort()).catch(() => {});
      const name = `${request.method()} ${url.pathname.slice(0, 100)}`;
      this.writes.add(name);
      this.stopped.push(name);
      // After "no content" a browser stays on the page.
      return (request.isNavigationRequest() ? route.fulfill({ status: 204 }) : route.abort()).catch(() => {});
    });
    // A socket opens and stays silent, so that a development server's client does not reload the page.
    await context.routeWebSocket(/./, (socket) =>
      socket.onMessage((message) => /ping/.test(String(message)) || this.stopped.push("a WebSocket message")),
    );
    await context.addInitScript(
      "for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection', 'WebTransport', 'SharedWorker']) delete globalThis[name]",
    );
    return context;
  }

  /** What the page asked for and did not get. */
  notes(): string[] {
    return [
      this.otherHosts.size > 0 && `Nothing was loaded from ${some(this.otherHosts)}. SCREEN_PAGE_HOSTS allows a host.`,
      this.writes.size > 0 && `Only GET is sent, so these were blocked: ${some(this.writes)}.`,
      this.failed.size > 0 && `These did not load: ${some(this.failed)}.`,
    ].filter((note) => note !== false);
  }
}
