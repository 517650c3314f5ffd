import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { DevTools } from "./devtools.ts";
import { Easel, residueOf } from "./easel.ts";
import { launchDevTools } from "./launch.ts";
import type { Picture, Shot } from "./shot.ts";
import { Tab } from "./tab.ts";
import { within } from "./within.ts";

const TIME_LIMIT_MS = 25_000;
/** A browser, or an empty page, that is silent for this long is frozen. */
const SILENCE_MS = 4000;
const IDLE_MS = 5 * 60 * 1000;
const PAGES_AT_ONCE = 2;

/** One warm browser, started by the first picture, replaced when it freezes and closed when idle. */
export class Camera {
  private browser: Promise<DevTools> | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly lanes: Promise<unknown>[] = Array.from({ length: PAGES_AT_ONCE }, () => Promise.resolve());
  private spares: { easel: Easel; wiped: Promise<void> }[] = [];
  private closed = false;

  constructor(private readonly path?: string) {}

  take(shot: Shot, signal?: AbortSignal): Promise<Picture> {
    return this.inLane(signal, async (browser, watch) => {
      const easel = await watch(this.easelFor(browser, shot));
      try {
        const picture = await watch(easel.draw(shot));
        // It is wiped while the caller reads this picture.
        const wiped = easel.wipe();
        wiped.catch(() => {});
        this.spares.push({ easel, wiped });
        return picture;
      } catch (error) {
        easel.discard();
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.rest();
  }

  private async rest(): Promise<void> {
    const { browser } = this;
    clearTimeout(this.idle);
    this.browser = undefined;
    this.spares = [];
    await browser?.then((open) => open.close()).catch(() => {});
  }

  private warm(): Promise<DevTools> {
    if (this.closed) throw new UserError("CANCELLED", "The browser has been closed.");
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.rest(), IDLE_MS).unref();
    if (this.browser) return this.browser;
    const launching = launchDevTools(this.path);
    const forget = () => {
      if (this.browser === launching) this.browser = undefined;
    };
    launching.then((browser) => browser.gone.addEventListener("abort", forget), forget);
    this.browser = launching;
    return launching;
  }

  private async easelFor(browser: DevTools, shot: Shot): Promise<Easel> {
    this.spares = this.spares.filter(({ easel }) => easel.tab.browser === browser);
    const residue = residueOf(shot);
    const suited = this.spares.findLastIndex(({ easel }) => easel.residue === residue);
    const [spare] = this.spares.splice(suited, 1);
    if (spare) {
      const ready = spare.wiped.then(() => spare.easel.setUp(shot));
      if (await within(SILENCE_MS, ready)) return spare.easel;
      spare.easel.discard();
    }
    const easel = new Easel(await Tab.open(browser));
    await easel.setUp(shot);
    return easel;
  }

  private inLane<Result>(signal: AbortSignal | undefined, work: (browser: DevTools, watch: Watch) => Promise<Result>) {
    const result = (this.lanes.shift() ?? Promise.resolve()).then(async () => {
      const deadline = Date.now() + TIME_LIMIT_MS;
      const attempt = async () => {
        signal?.throwIfAborted();
        const browser = await this.warm();
        return work(browser, (step) => watched(step, browser, deadline, signal));
      };
      return attempt().catch((error) => {
        if (errorCode(error) !== "BROWSER_STOPPED" || Date.now() > deadline - SILENCE_MS) throw error;
        return attempt();
      });
    });
    this.lanes.push(result.catch(() => {}));
    return result;
  }
}

type Watch = <Result>(step: Promise<Result>) => Promise<Result>;

/** Fails when the browser dies or freezes under the work, time runs out, or the call is cancelled. */
function watched<Result>(work: Promise<Result>, browser: DevTools, deadline: number, signal?: AbortSignal) {
  let stopWatching = () => {};
  return new Promise<Result>((resolve, reject) => {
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
    // The browser itself answers even while a page's script never ends.
    const pulse = setInterval(async () => {
      const asked = browser.root.send("Browser.getVersion");
      if (!(await within(SILENCE_MS, asked))) await browser.close();
    }, 1000).unref();
    browser.gone.addEventListener("abort", stopped);
    signal?.addEventListener("abort", cancelled);
    if (signal?.aborted) cancelled();
    stopWatching = () => {
      clearTimeout(timer);
      clearInterval(pulse);
      browser.gone.removeEventListener("abort", stopped);
      signal?.removeEventListener("abort", cancelled);
    };
    work.then(resolve, (error) => (/crashed|has been closed/.test(errorMessage(error)) ? stopped() : reject(error)));
  }).finally(() => stopWatching());
}
