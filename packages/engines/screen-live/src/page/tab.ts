import type { LayoutProblem } from "@core/browser";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { FIND_CLIPPED } from "@core/page-check/clipped";
import type { Page as ScreenPage } from "@core/screen";
import { Losses } from "@core/screen-formats";
import { readPage } from "@core/screen-formats/html";
import type { Page, Request } from "playwright-core";
import type { Fence } from "./fence.ts";
import { aim, changes, drawMarks, find, type Mark, quiet, type Spot, waitWhileBusy } from "./in-page/act.ts";
import { controlsOf } from "./in-page/controls.ts";
import { fillRequired, type Wanted } from "./in-page/fill.ts";
import { looksOf } from "./in-page/looks.ts";
import { serialise } from "./in-page/serialise.ts";
import type { VisitOptions } from "./options.ts";

const LIMITS = { elements: 30_000, characters: 12_000_000 };
/** A page that polls or animates never falls quiet, so the wait for that is short. */
const QUIET_MS = 2500;
const HEIGHT = 800;
const TALLEST_PICTURE = 2400;
const NAVIGATED = /context was destroyed|navigat/i;

/** A function's text. A bundler that keeps names wraps inner functions in `__name`. */
const script = (body: string) => `{ const __name = (each) => each; ${body} }`;
const call = (run: (...values: never[]) => unknown, ...values: unknown[]) =>
  script(`(${run})(${values.map((each) => (typeof each === "function" ? each : JSON.stringify(each))).join()})`);

/** One browser tab. Whatever the page does, each method ends within the time limit. */
export class Tab {
  private readonly loading = new Set<Request>();
  private readonly errors = new Set<string>();
  /** How many times the page has asked for another document or window. */
  departures = 0;
  private requests = 0;
  /** Of the last document. */
  private status = 0;

  constructor(
    private readonly page: Page,
    readonly start: string,
    readonly fence: Fence,
    private readonly options: VisitOptions,
  ) {
    page.setDefaultTimeout(0);
    page.on("request", (request) => {
      if (request.isNavigationRequest() && request.frame() === page.mainFrame()) this.departures++;
      if (!/^(document|stylesheet|script|fetch|xhr)$/.test(request.resourceType())) return;
      this.loading.add(request);
      this.requests++;
    });
    page.on("response", (response) => {
      if (response.request().isNavigationRequest() && response.frame() === page.mainFrame())
        this.status = response.status();
    });
    page.on("requestfinished", (request) => this.loading.delete(request));
    page.on("requestfailed", (request) => this.loading.delete(request));
    page.on("pageerror", ({ message }) => this.errors.size < 3 && this.errors.add(message.slice(0, 200)));
    page.on("popup", (popup) => {
      this.departures++;
      popup.close().catch(() => {});
    });
  }

  private get timeoutMs(): number {
    return this.options.timeoutMs ?? 20_000;
  }

  get url(): string {
    return this.page.url();
  }

  /** Why a page may show less than it should. */
  troubles = () => [...[...this.errors].map((message) => `A script threw: ${message}.`), ...this.fence.notes()];

  emptiness(): UserError {
    const advice = "If it has to be built or served, give the running app's address.";
    return new UserError("EMPTY_PAGE", [`${this.options.url} shows nothing.`, ...this.troubles(), advice].join(" "));
  }

  private timed<Result>(work: Promise<Result>): Promise<Result> {
    const { timeoutMs } = this;
    const { signal, url } = this.options;
    let stop = () => {};
    return new Promise<Result>((resolve, reject) => {
      const advice = "Look for a request or a script that never ends, or raise SCREEN_TIMEOUT_MS.";
      const late = () => reject(new UserError("TIMEOUT", `${url} did not answer within ${timeoutMs} ms. ${advice}`));
      const timer = setTimeout(late, timeoutMs);
      const cancel = () => reject(signal?.reason);
      signal?.addEventListener("abort", cancel);
      if (signal?.aborted) cancel();
      stop = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
      };
      work.then(resolve, (error) =>
        reject(
          /crashed/.test(errorMessage(error))
            ? new UserError("TOO_LARGE", `${url} crashed the browser. It may need too much memory.`)
            : error,
        ),
      );
    }).finally(() => stop());
  }

  private async run<Result>(text: string, tries = 4): Promise<Result> {
    try {
      return await this.timed(this.page.evaluate<Result>(text));
    } catch (error) {
      if (errorCode(error) || !NAVIGATED.test(errorMessage(error))) throw error;
      if (tries === 0) throw new UserError("PAGE_UNREACHABLE", `${this.options.url} keeps loading other pages.`);
      await this.timed(this.page.waitForLoadState("domcontentloaded"));
      return this.run(text, tries - 1);
    }
  }

  /** Loads an address afresh. */
  async open(url: string, width: number): Promise<void> {
    const unreachable = (cause: string) =>
      new UserError("PAGE_UNREACHABLE", `${url === this.start ? this.options.url : url} did not load (${cause}).`);
    await this.timed(this.page.setViewportSize({ width, height: HEIGHT }));
    // Going to another hash would keep the page's state.
    if (url.includes("#")) await this.timed(this.page.goto("about:blank"));
    this.loading.clear();
    const stopped = this.fence.stopped.length;
    this.status = 0;
    await this.timed(this.page.goto(url, { waitUntil: "domcontentloaded" })).catch((error) => {
      if (errorCode(error) || this.options.signal?.aborted) throw error;
      if (this.status >= 400) throw unreachable(`HTTP ${this.status}`);
      const [redirect] = this.fence.stopped.slice(stopped);
      const cause = /net::\w+/.exec(errorMessage(error))?.[0] ?? errorMessage(error).split("\n")[0];
      throw unreachable(
        redirect
          ? `it leads to ${redirect}, which SCREEN_PAGE_HOSTS does not allow`
          : `${cause}; is its server running?`,
      );
    });
    if (this.status >= 400) throw unreachable(`HTTP ${this.status}`);
    await this.settle();
    if (await this.run<boolean>(call(waitWhileBusy, QUIET_MS))) await this.settle();
  }

  /** Waits for requests, changes and transitions to end. */
  async settle(): Promise<void> {
    const started = Date.now();
    for (let seen = -1; seen !== this.requests || this.loading.size > 0; ) {
      // Without its code a page is not itself yet, while a request for data may never end.
      const isStarting = [...this.loading].some((request) => !/^(fetch|xhr)$/.test(request.resourceType()));
      const left = started + (isStarting ? this.timeoutMs / 2 : QUIET_MS) - Date.now();
      if (left <= 0 && seen >= 0) return;
      seen = this.loading.size > 0 ? this.requests - 1 : this.requests;
      await this.run(call(quiet, Math.min(left, QUIET_MS)));
    }
  }

  /** Reads the page until it is as hoped, or has stopped changing. A timer may stand between a click and its effect. */
  async readUntil(isAsHoped: (page: ScreenPage) => boolean, patienceMs: number): Promise<ScreenPage> {
    const deadline = Date.now() + patienceMs;
    // The page may change just after it was read, so the last look comes after the wait.
    for (let isLast = patienceMs === 0; ; isLast = Date.now() >= deadline) {
      const page = await this.read();
      if (isAsHoped(page) || isLast) return page;
      if ((await this.run<boolean>(call(changes, deadline - Date.now()))) || this.loading.size > 0) await this.settle();
    }
  }

  /** Goes back, as the browser's button does. */
  async back(): Promise<void> {
    await this.run("history.back()");
    await this.settle();
  }

  async resize(width: number, height = HEIGHT): Promise<void> {
    await this.timed(this.page.setViewportSize({ width, height }));
    await this.settle();
  }

  /** What shows now. Each node's `place` is its element's key. */
  async read(losses = new Losses()): Promise<ScreenPage> {
    const html = await this.run<string | null>(call(serialise, looksOf, controlsOf, LIMITS));
    if (html === null)
      throw new UserError(
        "TOO_LARGE",
        `${this.options.url} shows more than ${LIMITS.elements} elements or ${LIMITS.characters} characters. Give a page with less data.`,
      );
    try {
      return readPage(html, losses, Number.POSITIVE_INFINITY);
    } catch (error) {
      if (errorCode(error) === "EMPTY_HTML") return { id: "default", children: [] };
      throw error;
    }
  }

  /** Gives required fields sample values. False if one takes none. */
  async fill(wanted: Wanted[]): Promise<boolean> {
    let isFilled = true;
    // A custom select or date picker is filled as a person does it.
    for (const { key, type, option = type === "date" ? "15" : "" } of await this.run<Wanted[]>(
      call(fillRequired, find, wanted),
    ))
      if (!(option && (await this.click({ key })) && (await this.click({ words: option })))) isFilled = false;
    return isFilled;
  }

  /** Clicks as a person does. False when the control is gone or under something else. */
  async click(spot: Spot): Promise<boolean> {
    let point = await this.run<[number, number] | null>(call(aim, find, spot));
    if (!point) {
      // A dialog may be open at the start.
      await this.timed(this.page.keyboard.press("Escape"));
      await this.settle();
      point = await this.run(call(aim, find, spot));
    }
    if (!point) return false;
    await this.timed(this.page.mouse.click(...point));
    await this.settle();
    return true;
  }

  /** An app may scroll in a box of its own, and not in the window. */
  contentHeight = () =>
    this.run<number>(
      "[...document.querySelectorAll('html, body *')].reduce((most, each) => each.clientHeight > 400 ? Math.max(most, each.scrollHeight) : most, 0)",
    );

  problems = () => this.run<LayoutProblem[]>(FIND_CLIPPED);

  /** A PNG of at most `bytes`, drawn smaller if need be. */
  async picture(marks: Mark[], bytes: number): Promise<Buffer | undefined> {
    const { width = 1280 } = this.page.viewportSize() ?? {};
    const lowest = await this.run<number>(call(drawMarks, find, marks));
    if (lowest > HEIGHT) {
      await this.resize(width, Math.min(TALLEST_PICTURE, Math.ceil(lowest) + 120));
      await this.run(call(drawMarks, find, marks));
    }
    const session = await this.timed(this.page.context().newCDPSession(this.page));
    const clip = { x: 0, y: await this.run<number>("scrollY"), width, height: HEIGHT, ...this.page.viewportSize() };
    for (const scale of [1, 0.6, 0.35]) {
      const { data } = await this.timed(session.send("Page.captureScreenshot", { clip: { ...clip, scale } }));
      if (data.length * 0.75 <= bytes) return Buffer.from(data, "base64");
    }
    return undefined;
  }
}
