import { existsSync } from "node:fs";
import { errorMessage, UserError } from "@core/diagnostics";
import type { Browser } from "playwright-core";
import { findBrowser } from "./find.js";

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
  "--font-render-hinting=none",
];
const NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND";
const HOW_TO_INSTALL =
  "Install Chrome or Chromium (on Debian: apt install chromium; anywhere: npx playwright-core install chromium), " +
  "or set MCP_KIT_BROWSER to its path.";

/** A headless browser that can resolve no host, or only 127.0.0.1 with `loopback`. It fails with code NO_BROWSER. */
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
  const { chromium } = await import("playwright-core");
  try {
    return await chromium.launch({
      executablePath: path,
      args: network ? FLAGS : [...FLAGS, loopback ? `${NO_NETWORK}, EXCLUDE 127.0.0.1` : NO_NETWORK],
      timeout: 25_000,
      // The server finishes its writes on a signal, and then closes the browser itself.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw new UserError(
      "NO_BROWSER",
      `${path} did not start (${errorMessage(error).split("\n")[0]}). ${HOW_TO_INSTALL}`,
    );
  }
}
