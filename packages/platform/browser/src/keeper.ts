import { errorCode, UserError } from "@core/diagnostics";
import { unlessAborted, within } from "./within.ts";

const IDLE_MS = 5 * 60 * 1000;
const PULSE_MS = 1000;
const AT_ONCE = 2;

export interface KeptBrowser {
  /** Aborts when the browser has exited. */
  gone: AbortSignal;
  /** Asks the browser itself, which answers even while a page's script never ends. */
  ping(): Promise<unknown>;
  /** Ends it, even when it is frozen. */
  close(): Promise<void>;
}

interface Loan<Browser> {
  /** Called when no browser is running. */
  start(): Promise<Browser>;
  /** Whether the work may be done once more, in a new browser, when this one has stopped under it. */
  mayRepeat(): boolean;
}

interface Kept<Browser> {
  browser: Promise<Browser>;
  lost: AbortController;
}

export const browserStopped = () =>
  new UserError("BROWSER_STOPPED", "The browser stopped while it had the page. Call again to start a new one.");

/** Keeps one browser warm. The first call starts it, it is replaced when it dies or freezes, and closed when idle. */
export class Keeper<Browser extends KeptBrowser> {
  private kept: Kept<Browser> | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly lanes: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());
  private loans = 0;
  private isClosed = false;

  /** A browser that is silent for `silenceMs` counts as frozen. */
  constructor(private readonly silenceMs: number) {}

  /** Runs `work` once a lane is free. It fails with code BROWSER_STOPPED if the browser stops under it for good. */
  lend<Result>({ start, mayRepeat }: Loan<Browser>, work: (browser: Browser) => Promise<Result>): Promise<Result> {
    clearTimeout(this.idle);
    this.loans++;
    const attempt = () => this.attempt(start, work);
    const result = (this.lanes.shift() ?? Promise.resolve())
      .then(attempt)
      .catch((error) => (errorCode(error) === "BROWSER_STOPPED" && mayRepeat() ? attempt() : Promise.reject(error)))
      .finally(() => {
        if (--this.loans === 0) this.idle = setTimeout(() => this.dismiss(this.kept), IDLE_MS).unref();
      });
    this.lanes.push(result.catch(() => {}));
    return result;
  }

  /** Nothing starts another browser after this, not even work that was waiting. */
  close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idle);
    return this.dismiss(this.kept);
  }

  /** It is forgotten before it is told to close, so that a retry cannot be given a browser that is still closing. */
  private async dismiss(kept: Kept<Browser> | undefined): Promise<void> {
    if (!kept || kept.lost.signal.aborted) return;
    this.kept = undefined;
    kept.lost.abort(browserStopped());
    await kept.browser.then((browser) => browser.close()).catch(() => {});
  }

  private warm(start: () => Promise<Browser>): Kept<Browser> {
    if (this.isClosed) throw new UserError("CANCELLED", "The browser has been closed.");
    if (this.kept) return this.kept;
    const kept = { browser: start(), lost: new AbortController() };
    const dismiss = () => this.dismiss(kept);
    kept.browser.then(({ gone }) => gone.addEventListener("abort", dismiss), dismiss);
    this.kept = kept;
    return kept;
  }

  private async attempt<Result>(start: () => Promise<Browser>, work: (browser: Browser) => Promise<Result>) {
    const kept = this.warm(start);
    const browser = await kept.browser;
    const pulse = setInterval(async () => {
      if (!(await within(this.silenceMs, browser.ping()))) await this.dismiss(kept);
    }, PULSE_MS).unref();
    try {
      return await unlessAborted(kept.lost.signal, work(browser));
    } finally {
      clearInterval(pulse);
    }
  }
}
