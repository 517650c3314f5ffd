import { type LaunchOptions, launchBrowser, within } from "@core/browser";
import { UserError } from "@core/diagnostics";
import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import probe from "../../generated/probe.js";
import { Gate } from "../gate/gate.ts";

const IDLE_MS = 5 * 60 * 1000;
/** A browser that is silent for this long is frozen. It answers even while a page's script never ends. */
const SILENCE_MS = 6000;
const AT_ONCE = 2;

/** A blank page in a context of its own, with no cookies. With no gate, it reaches the network directly. */
export interface Berth {
  context: BrowserContext;
  page: Page;
  session: CDPSession;
  gate?: Gate;
}

async function newBerth(browser: Browser, isGated: boolean): Promise<Berth> {
  const gate = isGated ? await Gate.open() : undefined;
  try {
    const context = await browser.newContext({
      ...(gate && { proxy: { server: gate.origin, bypass: "<-loopback>" }, ignoreHTTPSErrors: true }),
      viewport: null,
      acceptDownloads: false,
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.once("close", () => gate?.close());
    await context.addInitScript(probe);
    const page = await context.newPage();
    page.setDefaultTimeout(0);
    const session = await context.newCDPSession(page);
    await session.send("Runtime.enable");
    return { context, page, session, gate };
  } catch (error) {
    gate?.close();
    throw error;
  }
}

interface Running {
  browser: Browser;
  answers(): Promise<boolean>;
  /** Opened ahead of the next call, as that takes as long as loading a page. */
  spare?: { isGated: boolean; berth: Promise<Berth> };
}

/**
 * One browser for users' pages, started by the first call, replaced when it freezes and closed when idle. The one for
 * previews can reach no address, and must stay so.
 */
export class WarmBrowser {
  /** By app and sign-in, the storage state that the sign-in left. */
  readonly sessions = new Map<string, Awaited<ReturnType<BrowserContext["storageState"]>>>();
  private running: Promise<Running> | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly lanes: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());

  constructor(private readonly isKept = true) {}

  async close(): Promise<void> {
    const { running } = this;
    clearTimeout(this.idle);
    this.running = undefined;
    await running?.then(({ browser }) => browser.close()).catch(() => {});
  }

  /** `work` is done once more, in a new browser, if this one stops under it and `mayRepeat` allows. */
  lend<Result>(
    options: LaunchOptions & { isGated: boolean; mayRepeat: boolean },
    work: (berth: Berth) => Promise<Result>,
  ) {
    const attempt = () => this.attempt(options, work);
    const result = (this.lanes.shift() ?? Promise.resolve()).then(() =>
      attempt().catch((error) =>
        error?.code === "BROWSER_STOPPED" && options.mayRepeat ? attempt() : Promise.reject(error),
      ),
    );
    this.lanes.push(result.catch(() => {}));
    return result;
  }

  private start(options: LaunchOptions): Promise<Running> {
    const starting = launchBrowser({ ...options, network: true }).then((browser) => {
      browser.once("disconnected", forget);
      const session = browser.newBrowserCDPSession();
      session.catch(() => {});
      return {
        browser,
        answers: () =>
          within(
            SILENCE_MS,
            session.then((each) => each.send("Browser.getVersion")),
          ),
      };
    });
    const forget = () => {
      if (this.running === starting) this.running = undefined;
    };
    starting.catch(forget);
    return starting;
  }

  private async attempt<Result>(
    { isGated, ...options }: LaunchOptions & { isGated: boolean },
    work: (berth: Berth) => Promise<Result>,
  ) {
    clearTimeout(this.idle);
    this.running ??= this.start(options);
    const running = await this.running;
    const { browser, spare } = running;
    const stopped = new UserError(
      "BROWSER_STOPPED",
      "The browser stopped while it had the page. Call again to start a new one.",
    );
    let pulse: NodeJS.Timeout | undefined;
    const frozen = new Promise<never>((_, reject) => {
      pulse = setInterval(
        async () => (await running.answers()) || browser.close().finally(() => reject(stopped)),
        1000,
      );
    });
    if (spare?.isGated === isGated) running.spare = undefined;
    const opening = spare?.isGated === isGated ? spare.berth : newBerth(browser, isGated);
    try {
      return await Promise.race([opening.then(work), frozen]);
    } catch (error) {
      throw browser.isConnected() ? error : stopped;
    } finally {
      clearInterval(pulse);
      if (this.isKept) this.tidy(running, opening, isGated);
      else opening.then(({ gate }) => gate?.close()).catch(() => {});
    }
  }

  /** This goes on while the caller reads the result. Closing a context also stops a script that never ends. */
  private tidy(running: Running, used: Promise<Berth>, isGated: boolean): void {
    const closing = used.then(({ context, gate }) => {
      // A page may send its last request as it closes.
      if (gate) gate.allows = () => false;
      return context.close();
    });
    closing.catch(() => {});
    running.spare ??= { isGated, berth: newBerth(running.browser, isGated) };
    running.spare.berth.catch(() => {});
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
  }
}
