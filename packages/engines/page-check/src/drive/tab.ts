import { unlessAborted } from "@core/browser";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { Page } from "playwright-core";
import type { Gate } from "../gate/gate.ts";
import type { Api } from "../in-page/api.ts";
import type { Target } from "../in-page/controls.ts";
import type { VisitOptions } from "../options.ts";
import { Log } from "./log.ts";
import type { Site } from "./site.ts";
import type { IsolatedPage } from "./warm-browser.ts";

export const MOST_ELEMENTS = 30_000;
/** A phone's window is lower too, which is what makes a dialog too tall. */
export const WIDEST_PHONE = 480;
/** A page that polls or animates never falls quiet, so these waits are short. */
const [CALM_MS, DATA_MS, IMAGE_MS] = [600, 4000, 2000];
/** The longest timer that is waited for, where something is still missing. */
const PATIENCE_MS = 3000;
const NAVIGATED =
  /context was destroyed|Cannot find context|navigated or closed|Promise was collected|screenProbe is not defined/i;

class ScriptError extends Error {}

type Asked = {
  [Name in keyof Api]: Api[Name] extends (...values: infer Values) => infer Result ? [Values, Awaited<Result>] : never;
};

/** One browser tab. Whatever the page does, each method ends within the time limit. */
export class Tab {
  readonly page: Page;
  readonly gate: Gate | undefined;
  readonly log: Log;
  readonly timeoutMs: number;
  width = 0;
  height = 0;
  pixelRatio = 1;
  private isDraft = false;
  /** When every method begins to fail with code OUT_OF_TIME. */
  deadline = Number.POSITIVE_INFINITY;
  /** Paths whose requests never end, as those of long polling. */
  private readonly endless = new Set<string>();
  private readonly crashed: Promise<never>;

  constructor(
    readonly isolated: IsolatedPage,
    readonly site: Site,
    readonly options: VisitOptions,
  ) {
    this.page = isolated.page;
    this.gate = isolated.gate;
    this.log = new Log(isolated);
    this.timeoutMs = options.timeoutMs ?? 20_000;
    this.crashed = new Promise((_, reject) =>
      this.page.once("crash", () =>
        reject(new UserError("PAGE_CRASHED", `${options.url} crashed the browser. It may need too much memory.`)),
      ),
    );
    this.crashed.catch(() => {});
  }

  get url(): string {
    return this.page.url();
  }

  /** With a limit of 0, only the deadline and a cancellation end it. */
  timed<Result>(work: Promise<Result>, limitMs = this.timeoutMs): Promise<Result> {
    const { signal, url } = this.options;
    let timer: NodeJS.Timeout | undefined;
    const timedOut = new Promise<never>((_, reject) => {
      const left = this.deadline - Date.now();
      const isLimited = limitMs > 0 && limitMs < left;
      const advice = "Look for a request or a script that never ends, or raise SCREEN_TIMEOUT_MS.";
      const late = () =>
        reject(
          isLimited
            ? new UserError("TIMEOUT", `${url} did not answer within ${limitMs} ms. ${advice}`)
            : new UserError("OUT_OF_TIME", "The time is up."),
        );
      timer = setTimeout(late, Math.min(isLimited ? limitMs : left, 2 ** 31 - 1));
      if (left <= 0) late();
    });
    const first = Promise.race([timedOut, this.crashed, work]);
    return (signal ? unlessAborted(signal, first) : first).finally(() => clearTimeout(timer));
  }

  /** The value of a script expression. If the page leaves meanwhile, the next one is asked. */
  async run<Result>(expression: string, limitMs = this.timeoutMs, tries = 8): Promise<Result> {
    try {
      const asked = this.isolated.session.send("Runtime.evaluate", {
        expression,
        awaitPromise: true,
        returnByValue: true,
      });
      const { result, exceptionDetails } = await this.timed(asked, limitMs);
      if (exceptionDetails) throw new ScriptError(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value;
    } catch (error) {
      if (errorCode(error)) throw error;
      // A page may replace what the probe is built on, such as a method of arrays.
      if (error instanceof ScriptError && !NAVIGATED.test(error.message))
        throw new UserError("NOT_READABLE", `The page could not be read (${error.message.split("\n")[0]}).`);
      if (!NAVIGATED.test(errorMessage(error))) throw error;
      if (tries === 0) throw new UserError("KEEPS_LEAVING", `${this.options.url} keeps loading other pages.`);
      await this.timed(this.page.waitForLoadState("domcontentloaded"));
      return this.run(expression, limitMs, tries - 1);
    }
  }

  /** Calls a function of the probe that every page has. */
  ask<Name extends keyof Api>(name: Name, ...values: Asked[Name][0]): Promise<Asked[Name][1]> {
    return this.run(`screenProbe.${name}(${values.map((value) => JSON.stringify(value) ?? "undefined")})`);
  }

  /** A draft is laid out in full and painted tiny, as painting is most of what a resize costs. It takes no clicks. */
  async setSize(width: number, height = width <= WIDEST_PHONE ? 667 : 800, isDraft = false): Promise<void> {
    if (width === this.width && height === this.height && isDraft === this.isDraft) return;
    Object.assign(this, { width, height, isDraft });
    const size = {
      width,
      height,
      deviceScaleFactor: this.pixelRatio,
      mobile: false,
      ...(isDraft && { scale: 0.05, dontSetVisibleSize: true }),
    };
    await this.timed(this.isolated.session.send("Emulation.setDeviceMetricsOverride", size));
  }

  async resize(width: number, height?: number): Promise<void> {
    await this.setSize(width, height);
    await this.settle();
  }

  /** Loads an address afresh, and waits for the page. It fails with code PAGE_UNREACHABLE if no page comes. */
  async open(url: string, width = this.width, height?: number): Promise<void> {
    const { gate, log, page } = this;
    await this.setSize(width, height);
    // Going to another hash would keep the page's state.
    if (url.includes("#")) await this.timed(page.goto("about:blank"));
    const since = log.mark();
    log.pending.clear();
    log.status = 0;
    if (gate) gate.isLoading = true;
    try {
      await this.timed(page.goto(url, { waitUntil: "commit" })).catch((error) => {
        if (errorCode(error) || this.options.signal?.aborted) throw error;
        if (/interrupted by another navigation/.test(errorMessage(error))) return;
        const [redirect] = since().refused;
        const cause =
          gate?.causes.get(url) ?? /net::\w+/.exec(errorMessage(error))?.[0] ?? errorMessage(error).split("\n")[0];
        const why =
          log.status >= 400
            ? `HTTP ${log.status}`
            : redirect
              ? `it leads to ${redirect.url.host}, which SCREEN_PAGE_HOSTS does not allow`
              : `${cause}; is its server running?`;
        const message = `${url === this.site.start ? this.options.url : url} did not load (${why}).`;
        throw new UserError("PAGE_UNREACHABLE", message, redirect && { redirectsTo: redirect.url.host });
      });
      for (const request of log.pending.keys()) if (!request.isNavigationRequest()) log.pending.delete(request);
      await this.timed(page.waitForLoadState("domcontentloaded"));
      await this.settle();
    } finally {
      if (gate) gate.isLoading = false;
    }
  }

  /** How much longer the requests on their way deserve. Without its code a page is not itself yet. */
  private waitLeft(): number {
    let left = 0;
    for (const [request, began] of this.log.pending) {
      const type = request.resourceType();
      const isData = type === "fetch" || type === "xhr";
      const path = request.url().split("?")[0] ?? "";
      const most = isData
        ? this.gate?.state === "delayed" || this.endless.has(path)
          ? 0
          : DATA_MS
        : /image|font/.test(type)
          ? IMAGE_MS
          : this.timeoutMs / 2;
      if (isData && Date.now() - began >= DATA_MS && !this.gate?.state) this.endless.add(path);
      left = Math.max(left, began + most - Date.now());
    }
    return left;
  }

  /** Waits for requests, changes, transitions and timers of up to `timersMs` to end. */
  async settle(timersMs = 50): Promise<void> {
    const { log } = this;
    const end = Date.now() + this.timeoutMs / 2;
    for (
      let round = 0, seen = -1;
      round < 8 && Date.now() < end && (seen !== log.requests || this.waitLeft() > 0);
      round++
    ) {
      while (this.waitLeft() > 0 && Date.now() < end) await this.timed(log.nextEnd(Math.min(this.waitLeft(), 500)));
      seen = log.requests;
      await this.ask("calm", CALM_MS + timersMs, timersMs);
    }
  }

  /** Looks again each time that the page stirs, until it is as hoped or has nothing more on its way. */
  async until<Seen>(
    look: () => Promise<Seen>,
    isAsHoped: (seen: Seen) => unknown,
    mostMs = PATIENCE_MS,
  ): Promise<Seen> {
    for (const end = Date.now() + mostMs; ; ) {
      const changes = await this.ask("changeCount");
      const seen = await look();
      const left = end - Date.now();
      if (isAsHoped(seen) || left <= 0) return seen;
      if (changes === (await this.ask("changeCount"))) {
        const isAwaiting = [...this.log.pending.keys()].some((request) => request.resourceType() !== "image");
        if (!(isAwaiting && this.gate?.state !== "delayed") && !(await this.ask("timersDue", left, 0))) return seen;
        await this.ask("stirs", Math.min(left, 500));
      }
      await this.settle();
    }
  }

  /** Waits while the page is blank or says that it is loading, as long as something may still change that. */
  whileBusy() {
    return this.until(
      () => this.ask("glance"),
      ({ isBlank, isBusy }) => !isBlank && !isBusy,
      Math.min(this.timeoutMs / 2, 8000),
    );
  }

  /** Clicks as a person does. False when the control is gone, disabled or under something else. */
  async click(target: Target): Promise<boolean> {
    const point = await this.ask("aim", target);
    if (!point) return false;
    await this.timed(this.page.mouse.move(...point));
    // What a hover changes is no effect of the press.
    await this.ask("beforePress", target);
    await this.clickAt(...point);
    return true;
  }

  async clickAt(x: number, y: number): Promise<void> {
    await this.timed(this.page.mouse.click(x, y));
    await this.settle();
  }

  async pressKey(key: string): Promise<void> {
    await this.timed(this.page.keyboard.press(key));
    await this.settle();
  }

  /** Goes back, as the browser's button does. */
  async back(steps = 1): Promise<void> {
    const { url } = this;
    await this.run(`history.go(${-steps})`);
    await this.timed(
      this.page.waitForURL((now) => now.href !== url, { waitUntil: "domcontentloaded", timeout: 1500 }),
    ).catch((error) => errorCode(error) && Promise.reject(error));
    await this.settle();
  }
}
