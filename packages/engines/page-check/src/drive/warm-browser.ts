import { Keeper, type KeptBrowser, type LaunchOptions, launchBrowser } from "@core/browser";
import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import probe from "../../generated/probe.js";
import { Gate } from "../gate/gate.ts";

/** A browser that is silent for this long is frozen. */
const SILENCE_MS = 6000;

/** A blank page in a context of its own, with no cookies. With no gate, it reaches the network directly. */
export interface IsolatedPage {
  context: BrowserContext;
  page: Page;
  session: CDPSession;
  gate?: Gate;
}

async function newIsolatedPage(browser: Browser, isGated: boolean): Promise<IsolatedPage> {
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

interface Running extends KeptBrowser {
  browser: Browser;
  /** Opened ahead of the next call, as that takes as long as loading a page. */
  spare?: { isGated: boolean; isolated: Promise<IsolatedPage> };
}

async function start(options: LaunchOptions): Promise<Running> {
  const browser = await launchBrowser({ ...options, network: true });
  const going = new AbortController();
  browser.once("disconnected", () => going.abort());
  const session = browser.newBrowserCDPSession();
  session.catch(() => {});
  return {
    browser,
    gone: going.signal,
    ping: async () => (await session).send("Browser.getVersion"),
    close: () => browser.close(),
  };
}

/** One warm browser for users' pages. The one for previews can reach no address, and must stay so. */
export class WarmBrowser {
  /** By app and sign-in, the storage state that the sign-in left. */
  readonly sessions = new Map<string, Awaited<ReturnType<BrowserContext["storageState"]>>>();
  private readonly keeper = new Keeper<Running>(SILENCE_MS);

  constructor(private readonly isKept = true) {}

  close(): Promise<void> {
    return this.keeper.close();
  }

  /** `work` is done once more, in a new browser, if this one stops under it and `mayRepeat` allows. */
  lend<Result>(
    { isGated, mayRepeat, ...options }: LaunchOptions & { isGated: boolean; mayRepeat: boolean },
    work: (isolated: IsolatedPage) => Promise<Result>,
  ) {
    return this.keeper.lend({ start: () => start(options), mayRepeat: () => mayRepeat }, async (running) => {
      const { browser, spare } = running;
      if (spare?.isGated === isGated) running.spare = undefined;
      const opening = spare?.isGated === isGated ? spare.isolated : newIsolatedPage(browser, isGated);
      try {
        return await work(await opening);
      } finally {
        if (this.isKept) tidy(running, opening, isGated);
        else opening.then(({ gate }) => gate?.close()).catch(() => {});
      }
    });
  }
}

/** This goes on while the caller reads the result. Closing a context also stops a script that never ends. */
function tidy(running: Running, used: Promise<IsolatedPage>, isGated: boolean): void {
  const closing = used.then(({ context, gate }) => {
    // A page may send its last request as it closes.
    if (gate) gate.allows = () => false;
    return context.close();
  });
  closing.catch(() => {});
  running.spare ??= { isGated, isolated: newIsolatedPage(running.browser, isGated) };
  running.spare.isolated.catch(() => {});
}
