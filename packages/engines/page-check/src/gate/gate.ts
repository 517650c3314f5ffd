import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { errorCode } from "@core/diagnostics";
import type { Mock } from "../options.ts";
import { type DataState, emptied, isData, lengthened } from "./data-states.ts";
import { startProxy } from "./proxy.ts";
import { type Asked, isTelemetry, isWrite, SIGNS_OUT } from "./writes.ts";

/** A browser opens six connections to a host, and a held request keeps one. */
const MOST_HELD = 3;
const ASSET = /^(script|style|image|font|worker)$/;

const corsFor = ({
  origin,
  "access-control-request-headers": asked,
  "access-control-request-method": method,
}: IncomingHttpHeaders) => ({
  "access-control-allow-origin": origin ?? "*",
  "access-control-allow-credentials": "true",
  "access-control-allow-headers": asked ?? "",
  "access-control-allow-methods": method ?? "",
  "access-control-expose-headers": "x-screen-held",
  "content-type": "application/json",
  "x-content-type-options": "nosniff",
});

function isFor({ path, method = "GET" }: Mock, asked: Asked): boolean {
  const [wanted = "", query = ""] = path.replace(/^https?:\/\/[^/]+/, "").split("?");
  const pattern = wanted
    .replace(/[.+^${}()|[\]\\]/g, "\\$&")
    .replace(/(?<=\/):\w+/g, "[^/]+")
    .replace(/\*+/g, ".*");
  const hasQuery = [...new URLSearchParams(query)].every(([name, value]) => asked.url.searchParams.get(name) === value);
  return method.toUpperCase() === asked.method && hasQuery && new RegExp(`^${pattern}/?$`).test(asked.url.pathname);
}

/** Stands between a page and the network, and decides what becomes of each request. */
export class Gate {
  allows: (url: URL) => boolean = () => false;
  mocks: Mock[] = [];
  sendsWrites = false;
  /** The address that the caller gave is opened, whatever it says. */
  start = "";
  /** While a page loads, a held write gets a head and no body, to learn whether the page wants the answer. */
  isLoading = false;
  /** How the page's data is answered. */
  state: DataState | undefined;
  /** How many answers `state` has changed. */
  altered = 0;
  /** Why a server could not be reached, by address. */
  readonly causes = new Map<string, string>();
  private readonly held: ServerResponse[] = [];
  private proxy!: Awaited<ReturnType<typeof startProxy>>;

  static async open(): Promise<Gate> {
    const gate = new Gate();
    gate.proxy = await startProxy({
      allows: (url) =>
        gate.allows(url) ||
        gate.mocks.some(({ path }) => path.replace(/^https?:\/\//, "").startsWith(`${url.hostname}/`)),
      request: (url, request, response) => void gate.answer(url, request, response).catch(() => response.destroy()),
      passesMessages: () => gate.sendsWrites,
    });
    return gate;
  }

  get origin(): string {
    return this.proxy.origin;
  }

  close = () => this.proxy.close();
  mockFor = (asked: Asked) => this.mocks.find((mock) => isFor(mock, asked));

  /** Signing out would end the session of whoever else uses it, so that is held even where writes are sent. */
  holds = (asked: Asked) =>
    asked.url.href !== this.start &&
    !this.mockFor(asked) &&
    isWrite(asked) &&
    (!this.sendsWrites || SIGNS_OUT.test(asked.url.pathname));

  private async answer(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", headers } = request;
    const body = /^(GET|HEAD)$/.test(method) ? undefined : await buffer(request);
    const asked = { method, url, body: body?.toString() };
    const mock = this.mockFor({ ...asked, method: headers["access-control-request-method"] ?? method });
    const isRead = !isWrite(asked);
    if (mock && method === "OPTIONS") return void response.writeHead(204, corsFor(headers)).end();
    if (mock) {
      const { status = 200, body: content = "" } = mock;
      const [type, words] =
        typeof content === "string"
          ? ["text/plain; charset=utf-8", content]
          : ["application/json", JSON.stringify(content)];
      response.writeHead(this.statusFor(isRead && isData(url, status, type), status), {
        ...corsFor(headers),
        "content-type": type,
      });
      return isRead && isData(url, status, type) ? this.sendData(response, words) : void response.end(words);
    }
    if (!this.allows(url)) return void response.destroy();
    // The address that the caller gave may be read, but a form on it may not post to it.
    if (this.holds(asked) || (!isRead && !this.sendsWrites && method !== "GET"))
      return this.hold(url, headers, response);
    this.pass(url, request, response, body, isRead);
  }

  /** The page is given no error, which it would blame on the app, and no success, which would be a lie. */
  private hold(url: URL, headers: IncomingHttpHeaders, response: ServerResponse): void {
    // After "no content" a browser stays on the page.
    const isAwaited =
      !/^(navigate|no-cors)$/.test(headers["sec-fetch-mode"] ?? "") && !headers["upgrade-insecure-requests"];
    if (!isAwaited || isTelemetry(url)) return void response.writeHead(204, corsFor(headers)).end();
    if (this.isLoading) response.writeHead(200, { ...corsFor(headers), "x-screen-held": "1" }).flushHeaders();
    this.held.push(response);
    response.once("close", () => this.held.includes(response) && this.held.splice(this.held.indexOf(response), 1));
    if (this.held.length > MOST_HELD) this.held.shift()?.destroy();
  }

  private pass(
    url: URL,
    request: IncomingMessage,
    response: ServerResponse,
    body: Buffer | undefined,
    isRead: boolean,
  ): void {
    const isAsset = ASSET.test(String(request.headers["sec-fetch-dest"]));
    const { "if-none-match": _tag, "if-modified-since": _date, ...headers } = request.headers;
    if (this.state && !isAsset) headers["accept-encoding"] = "identity";
    const upstream = this.proxy.send(url, { method: request.method, headers });
    response.once("close", () => response.writableFinished || upstream.destroy());
    upstream.on("error", (error) => {
      // A server may close an idle connection just as it is used again.
      if (upstream.reusedSocket && isRead && !response.headersSent && !response.destroyed)
        return this.pass(url, request, response, body, isRead);
      this.causes.set(url.href, errorCode(error) ?? error.message);
      response.destroy();
    });
    upstream.on("response", (answer) => {
      const { statusCode: status = 502 } = answer;
      const { connection: _kept, "keep-alive": _alive, ...head } = answer.headers;
      const holdsData = isRead && !isAsset && isData(url, status, head["content-type"]);
      // A check loads a page many times, in a context that lasts for that check alone.
      if (isAsset && status === 200) head["cache-control"] = "max-age=3600";
      if (holdsData) head["cache-control"] = "no-store";
      answer.on("error", () => response.destroy());
      if (!holdsData || !this.state) {
        response.writeHead(status, head);
        if (/event-stream/.test(head["content-type"] ?? "")) response.flushHeaders();
        return void answer.pipe(response);
      }
      delete head["content-length"];
      response.writeHead(this.statusFor(true, status), head);
      text(answer)
        .then((json) => this.sendData(response, json))
        .catch(() => response.destroy());
    });
    upstream.end(body);
  }

  private statusFor = (holdsData: boolean, status: number) => (holdsData && this.state === "failed" ? 500 : status);

  private sendData(response: ServerResponse, json: string): void {
    const { state } = this;
    if (!state) return void response.end(json);
    if (state === "delayed") return void this.altered++;
    const data: unknown = JSON.parse(json);
    const changed = JSON.stringify(
      state === "failed" ? { error: "Internal Server Error" } : state === "empty" ? emptied(data) : lengthened(data),
    );
    if (changed !== JSON.stringify(data)) this.altered++;
    response.end(changed);
  }
}
