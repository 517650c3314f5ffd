import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { Browser, BrowserContext } from "playwright-core";
import { launchBrowser } from "./launch.ts";
import { FIND_LAYOUT_PROBLEMS, type LayoutProblem } from "./layout-problems.ts";

/** Model providers refuse a picture with a side over 8,000 pixels. */
const LONGEST_SIDE = 7800;
const TIME_LIMIT_MS = 25_000;
const IDLE_MS = 5 * 60 * 1000;
const PAGES_AT_ONCE = 2;

export interface Shot {
  /** A whole document that needs no network. */
  html: string;
  viewport: { width: number; height: number };
  /** Picture only the first element that matches. Default: the whole page. */
  selector?: string;
  colorScheme?: "light" | "dark";
  /** A script expression that turns truthy once the page has drawn itself. */
  ready?: string;
  /** A script expression whose value comes back as `report`. */
  report?: string;
}

export interface Picture {
  png: Buffer;
  width: number;
  height: number;
  /** The full size, when it was too large for one picture. */
  croppedFrom?: { width: number; height: number };
  problems: LayoutProblem[];
  /** What the page's scripts threw. */
  errors: string[];
  report?: unknown;
}

/** One warm browser, started by the first picture and closed when idle. */
export class Camera {
  private browser: Promise<Browser> | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly lanes: Promise<unknown>[] = Array.from({ length: PAGES_AT_ONCE }, () => Promise.resolve());
  private closed = false;

  constructor(private readonly path?: string) {}

  take(shot: Shot, signal?: AbortSignal): Promise<Picture> {
    const picture = (this.lanes.shift() ?? Promise.resolve()).then(() => this.takeNow(shot, signal));
    this.lanes.push(picture.catch(() => {}));
    return picture;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.rest();
  }

  private async rest(): Promise<void> {
    const { browser } = this;
    clearTimeout(this.idle);
    this.browser = undefined;
    await browser?.then((open) => open.close()).catch(() => {});
  }

  private warm(): Promise<Browser> {
    if (this.closed) throw new UserError("CANCELLED", "The browser has been closed.");
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.rest(), IDLE_MS).unref();
    if (this.browser) return this.browser;
    const launching = launchBrowser({ path: this.path });
    const forget = () => {
      if (this.browser === launching) this.browser = undefined;
    };
    launching.then((browser) => browser.on("disconnected", forget), forget);
    this.browser = launching;
    return launching;
  }

  private async takeNow(shot: Shot, signal?: AbortSignal): Promise<Picture> {
    signal?.throwIfAborted();
    const viewport = { width: fit(shot.viewport.width), height: fit(shot.viewport.height) };
    const deadline = Date.now() + TIME_LIMIT_MS;
    const open = async () => {
      const browser = await this.warm();
      const options = { viewport, colorScheme: shot.colorScheme, offline: true, reducedMotion: "reduce" } as const;
      return { browser, context: await watched(browser.newContext(options), browser, deadline, signal) };
    };
    // The warm browser may have died a moment ago, before word of it has come.
    const { browser, context } = await open().catch((error) => {
      if (errorCode(error) !== "BROWSER_STOPPED") throw error;
      this.rest();
      return open();
    });
    try {
      return await watched(expose(context, shot), browser, deadline, signal);
    } finally {
      // Closing the context is the one thing that also stops a script that never ends.
      context.close().catch(() => {});
    }
  }
}

/** Playwright leaves some calls pending for ever when the browser dies under them. */
function watched<Result>(
  work: Promise<Result>,
  browser: Browser,
  deadline: number,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stopped = () =>
      reject(
        new UserError("BROWSER_STOPPED", "The browser stopped while it drew the page. Call again to start a new one."),
      );
    const late = () =>
      reject(
        new UserError(
          "PREVIEW_TIMEOUT",
          `The page was not drawn within ${TIME_LIMIT_MS / 1000} seconds. Preview a smaller part.`,
        ),
      );
    const cancelled = () => reject(signal?.reason);
    const timer = setTimeout(late, deadline - Date.now()).unref();
    browser.on("disconnected", stopped);
    signal?.addEventListener("abort", cancelled);
    work
      .then(resolve, (error) => (/crashed|has been closed/.test(errorMessage(error)) ? stopped() : reject(error)))
      .finally(() => {
        clearTimeout(timer);
        browser.off("disconnected", stopped);
        signal?.removeEventListener("abort", cancelled);
      });
  });
}

const fit = (pixels: number) => Math.max(1, Math.min(Math.ceil(pixels), LONGEST_SIDE));

async function expose(context: BrowserContext, shot: Shot): Promise<Picture> {
  const page = await context.newPage();
  const errors = new Set<string>();
  page.on("pageerror", (error) => errors.add(error.message));
  await page.setContent(shot.html);
  // `waitForFunction` polls with eval, which a page's content security policy may forbid.
  if (shot.ready)
    await page.evaluate(`new Promise(function poll(done) { (${shot.ready}) ? done() : setTimeout(poll, 10, done); })`);
  const area = await page.evaluate<{
    x: number;
    y: number;
    width: number;
    height: number;
  }>(`document.fonts.ready.then(() => {
    const selector = ${JSON.stringify(shot.selector ?? "")};
    const box = selector && document.querySelector(selector)?.getBoundingClientRect();
    const { scrollWidth: width, scrollHeight: height } = document.documentElement;
    return box ? { x: box.x + scrollX, y: box.y + scrollY, width: box.width, height: box.height } : { x: 0, y: 0, width, height };
  })`);
  const problems = await page.evaluate<LayoutProblem[]>(FIND_LAYOUT_PROBLEMS);
  const report = shot.report ? await page.evaluate(shot.report) : undefined;
  const clip = { x: area.x, y: area.y, width: fit(area.width), height: fit(area.height) };
  const png = await page.screenshot({ clip, fullPage: true, animations: "disabled" });
  const isCropped = Math.max(area.width, area.height) > LONGEST_SIDE;
  return {
    png,
    width: png.readUInt32BE(16),
    height: png.readUInt32BE(20),
    ...(isCropped && { croppedFrom: { width: Math.ceil(area.width), height: Math.ceil(area.height) } }),
    problems,
    errors: [...errors],
    report,
  };
}
