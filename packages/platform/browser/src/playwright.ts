import type { Browser } from "playwright-core";
import { type LaunchOptions, launch, NO_NETWORK, START_MS } from "./launch.ts";

/**
 * A headless browser that can resolve no host, or only 127.0.0.1 with `loopback`. It fails with code NO_BROWSER.
 * Its `close` ends it even when it is frozen, and leaves no folder behind.
 */
export function launchBrowser({
  loopback = false,
  network = false,
  ...options
}: LaunchOptions & {
  loopback?: boolean;
  /** Resolve every host, for a page that the user names. */
  network?: boolean;
} = {}): Promise<Browser> {
  const flags = network ? [] : [loopback ? `${NO_NETWORK}, EXCLUDE 127.0.0.1` : NO_NETWORK];
  // Playwright takes about as long to load as the browser does to start, so the browser starts first.
  return launch(options, flags, async ({ transport, folder, end }) => {
    const { chromium } = await import("playwright-core");
    const link = { artifactsDir: folder, isLocal: true, noDefaults: true, timeout: START_MS };
    const browser = await chromium.connectOverCDP(transport, link);
    const disconnect = browser.close.bind(browser);
    browser.close = () => end().then(() => disconnect());
    return browser;
  });
}
