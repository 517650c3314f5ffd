import type { Request, Response } from "playwright-core";
import { isData } from "../gate/data-states.ts";
import { isTelemetry, isWrite } from "../gate/writes.ts";
import type { Events } from "../rules/rule.ts";
import type { IsolatedPage } from "./warm-browser.ts";

/** Our own requests carry this header, and are not the page's. */
export const OWN_REQUEST = "x-screen-probe";
const MOST_KEPT = 2000;
const AWAITED = /^(document|stylesheet|script|font|fetch|xhr|image)$/;
const BOUNDARY =
  /The above error occurred in|React will try to recreate|^ERROR \w*Error|\b(renderWithHooks|callWithErrorHandling)\b/;
const DEV_SOCKET = /^\/(_next\/|_nuxt\/|ws$|sockjs-node|ng-cli-ws|browser-sync|livereload)|^\/\?token=/;

interface Frame {
  url: string;
  lineNumber: number;
  columnNumber: number;
}
const stackOf = (frames: Frame[] = []) =>
  frames.map(({ url, lineNumber, columnNumber }) => `at ${url}:${lineNumber + 1}:${columnNumber + 1}`).join("\n");
const firstLine = (text: string) => (text.trim().split("\n")[0] ?? "").slice(0, 240);

export interface Happenings extends Events {
  /** The writes that did not reach the app, and which of them a script asked for with XMLHttpRequest. */
  held: { name: string; url: string; isXhr: boolean }[];
  /** Requests to hosts that are not allowed. */
  refused: { url: URL; type: string }[];
  /** Requests for the page's data. */
  data: string[];
  /** Other requests that a person would wait for, alerts, downloads and new windows. */
  signs: string[];
  /** Each time that the page asked for another document or window. */
  departures: string[];
  warnings: string[];
}

/** Everything that the browser reports of a page, in order. */
export class Log {
  /** Requests on their way, with the time at which each began. */
  readonly pending = new Map<Request, number>();
  /** Of the last document. */
  status = 0;
  /** How many requests have begun. */
  requests = 0;
  private readonly all: Happenings = {
    exceptions: [],
    consoleErrors: [],
    failures: [],
    writes: [],
    held: [],
    refused: [],
    data: [],
    signs: [],
    departures: [],
    warnings: [],
  };
  private readonly excused = new WeakSet<Request>();
  private readonly waiters = new Set<() => void>();
  private marked = this.lengths();

  constructor(private readonly isolated: IsolatedPage) {
    const { context, page, session } = isolated;
    context.on("request", (request) => this.onRequest(request));
    context.on("response", (response) => this.onResponse(response));
    context.on("requestfinished", (request) => this.end(request));
    context.on("requestfailed", (request) => this.onFailure(request));
    context.on("page", (popup) => {
      this.add("departures", "a new window");
      popup.close().catch(() => {});
    });
    page.on("download", () => this.add("signs", "download"));
    page.on("filechooser", () => this.add("signs", "file chooser"));
    page.on("dialog", (dialog) => {
      this.add("signs", `${dialog.type()}: ${dialog.message()}`);
      (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => {});
    });
    page.on("websocket", (socket) => {
      const { pathname, search } = new URL(socket.url());
      if (DEV_SOCKET.test(pathname + search)) return;
      socket.on(
        "framesent",
        ({ payload }) =>
          /ping|pong|heartbeat|^\d$/i.test(String(payload).slice(0, 40)) || this.add("writes", "a WebSocket message"),
      );
    });
    session.on(
      "Runtime.exceptionThrown",
      ({ exceptionDetails: { exception, text, stackTrace, url = "", ...place } }) => {
        const whole = String(exception?.description ?? exception?.value ?? text);
        this.add("exceptions", {
          message: firstLine(whole),
          stack: `${whole}\n${stackOf([...(stackTrace?.callFrames ?? []), { url, ...place }])}`,
        });
      },
    );
    session.on("Runtime.consoleAPICalled", ({ type, args, stackTrace }) => {
      if (type !== "error" && type !== "warning") return;
      const [format = "", ...values] = args.map(({ value, description }) => String(value ?? description));
      const whole = [
        format.replace(/%[sodifOc]/g, (sign) => (sign === "%c" ? values.shift() && "" : values.shift()) ?? ""),
        ...values,
      ].join(" ");
      if (type === "warning") return this.add("warnings", firstLine(whole));
      const error = args.find(({ subtype }) => subtype === "error")?.description;
      const isThrown = !!error && BOUNDARY.test(whole);
      this.add("consoleErrors", {
        text: firstLine(isThrown ? error : whole),
        isThrown,
        stack: `${error ?? ""}\n${stackOf(stackTrace?.callFrames)}`,
      });
    });
  }

  /** Gives a function that says what has happened since now. */
  mark(): () => Happenings {
    const from = this.lengths();
    this.marked = from;
    return () =>
      Object.fromEntries(
        Object.entries(this.all).map(([name, list]) => [name, list.slice(from[name])]),
      ) as unknown as Happenings;
  }

  /** Resolves when a request ends, or after this time. */
  nextEnd(mostMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.waiters.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, mostMs);
      this.waiters.add(wake);
    });
  }

  private lengths(): Record<string, number> {
    return Object.fromEntries(Object.entries(this.all).map(([name, list]) => [name, list.length]));
  }

  private add<Name extends keyof Happenings>(name: Name, entry: Happenings[Name][number]): void {
    const list: unknown[] = this.all[name];
    // A page that throws in every frame would fill the memory.
    if (list.length - (this.marked[name] ?? 0) < MOST_KEPT) list.push(entry);
  }

  private end(request: Request): void {
    this.pending.delete(request);
    for (const wake of this.waiters) wake();
  }

  private isMain = (request: Request) => {
    try {
      return request.isNavigationRequest() && request.frame() === this.isolated.page.mainFrame();
    } catch {
      // A new window's first request has no frame yet.
      return false;
    }
  };

  private onRequest(request: Request): void {
    const { gate } = this.isolated;
    const [url, type, method] = [new URL(request.url()), request.resourceType(), request.method()];
    const asked = { url, method, body: request.postData() ?? undefined };
    if (!/^https?:$/.test(url.protocol) || type === "ping" || isTelemetry(url) || request.headers()[OWN_REQUEST])
      return void this.excused.add(request);
    const name = `${method} ${url.pathname.slice(0, 100)}`;
    const isRefused = gate && !gate.allows(url) && !gate.mockFor(asked);
    const isWriting = isWrite(asked) && (method !== "GET" || url.href !== gate?.start);
    const isHeld = gate && isWriting && (gate.holds(asked) || (!gate.sendsWrites && !gate.mockFor(asked)));
    if (isWriting) this.add("writes", name);
    if (this.isMain(request)) this.add("departures", url.href);
    if (isRefused) this.add("refused", { url, type: type === "document" && !this.isMain(request) ? "frame" : type });
    else if (isHeld) this.add("held", { name, url: url.href, isXhr: type === "xhr" });
    if (isRefused || isHeld) return void this.excused.add(request);
    if (/^(fetch|xhr|document)$/.test(type)) this.add("signs", name);
    if (!AWAITED.test(type)) return;
    this.pending.set(request, Date.now());
    this.requests++;
  }

  private onResponse(response: Response): void {
    const request = response.request();
    if (this.excused.has(request)) return;
    const [url, type, status] = [new URL(request.url()), request.resourceType(), response.status()];
    const content = response.headers()["content-type"] ?? "";
    const isFetch = type === "fetch" || type === "xhr";
    if (this.isMain(request)) this.status = status;
    // A body that the page never reads, or a stream, never ends.
    if (isFetch && (status >= 400 || /event-stream/.test(content))) this.end(request);
    if (
      isFetch &&
      isData(url, status, content) &&
      !isWrite({ url, method: request.method(), body: request.postData() ?? "" })
    )
      this.add("data", url.pathname);
    // A server for an app that does its own routing answers any address with its page.
    const wantsNoPage = type === "script" || type === "stylesheet" || (isFetch && /\/api\/|\.json$/.test(url.pathname));
    const why =
      status >= 400
        ? `HTTP ${status}`
        : status === 200 && wantsNoPage && /text\/html/.test(content) && "the answer is an HTML page";
    // A router fetches ahead the pages that links lead to, which is the rule on links' matter.
    if (!why || url.searchParams.has("_rsc")) return;
    this.excused.add(request);
    this.add("failures", { url: url.href, type, why, status });
  }

  private onFailure(request: Request): void {
    const [url, cause = "net::ERR_FAILED"] = [request.url(), request.failure()?.errorText];
    this.end(request);
    if (this.excused.has(request) || cause === "net::ERR_ABORTED") return;
    const why =
      this.isolated.gate?.causes.get(url) ??
      (cause === "net::ERR_FAILED" ? "the browser blocked it, as it does without CORS headers" : cause);
    this.add("failures", { url, type: request.resourceType(), why });
  }
}
