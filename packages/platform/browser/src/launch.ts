import { existsSync } from "node:fs";
import { errorMessage, UserError } from "@core/diagnostics";
import type { Browser } from "playwright-core";
import { startChromium } from "./chromium.ts";
import { findBrowser } from "./find.js";

const NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND";
const START_MS = 25_000;
const HOW_TO_INSTALL =
  "Install Chrome or Chromium (on Debian: apt install chromium; anywhere: npx playwright-core install chromium), " +
  "or set MCP_KIT_BROWSER to its path.";

/**
 * A headless browser that can resolve no host, or only 127.0.0.1 with `loopback`. It fails with code NO_BROWSER.
 * Its `close` ends it even when it is frozen, and leaves no folder behind.
 */
export async function launchBrowser({
  path = findBrowser(),
  loopback = false,
  network = false,
}: {
  path?: string;
  loopback?: boolean;
  /** Resolve every host, for a page that the user names. */
  network?: boolean;
} = {}): Promise<Browser> {
  if (!path || !existsSync(path)) {
    throw new UserError(
      "NO_BROWSER",
      `${path ? `There is no browser at ${path}.` : "No browser was found."} ${HOW_TO_INSTALL}`,
    );
  }
  const flags = network ? [] : [loopback ? `${NO_NETWORK}, EXCLUDE 127.0.0.1` : NO_NETWORK];
  // Playwright takes about as long to load as the browser does to start, so the browser starts first.
  const { transport, folder, end, ended, lastWords } = startChromium(path, flags);
  try {
    const { chromium } = await import("playwright-core");
    const options = { artifactsDir: folder, isLocal: true, noDefaults: true, timeout: START_MS };
    const browser = await Promise.race([chromium.connectOverCDP(transport, options), ended]);
    if (!browser) throw new Error(lastWords() || "it exited");
    const disconnect = browser.close.bind(browser);
    browser.close = () => end().then(() => disconnect());
    return browser;
  } catch (error) {
    await end();
    throw new UserError(
      "NO_BROWSER",
      `${path} did not start (${errorMessage(error).split("\n")[0]}). ${HOW_TO_INSTALL}`,
    );
  }
}
