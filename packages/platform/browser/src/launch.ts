import { existsSync } from "node:fs";
import { errorMessage, UserError } from "@core/diagnostics";
import { startChromium } from "./chromium.ts";
import { DevTools } from "./devtools.ts";
import { findBrowser } from "./find.js";
import { within } from "./within.ts";

export const NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND";
export const START_MS = 25_000;
const HOW_TO_INSTALL =
  "Install Chrome or Chromium (on Debian: apt install chromium; anywhere: npx playwright-core install chromium), " +
  "or set MCP_KIT_BROWSER to its path.";

/** A headless browser that can resolve no host, without Playwright. It fails with code NO_BROWSER. */
export function launchDevTools(path?: string): Promise<DevTools> {
  return launch(path, [NO_NETWORK], async ({ transport, end, lastWords }) => {
    const browser = new DevTools(transport, end);
    if (await within(START_MS, browser.root.send("Browser.getVersion"))) return browser;
    throw new Error(browser.gone.aborted ? lastWords() || "it exited" : `no answer in ${START_MS / 1000} seconds`);
  });
}

export async function launch<Connection>(
  given: string | undefined,
  flags: string[],
  connect: (chromium: ReturnType<typeof startChromium>) => Promise<Connection>,
): Promise<Connection> {
  const path = given ?? findBrowser();
  if (!path || !existsSync(path)) {
    throw new UserError(
      "NO_BROWSER",
      `${path ? `There is no browser at ${path}.` : "No browser was found."} ${HOW_TO_INSTALL}`,
    );
  }
  const chromium = startChromium(path, flags);
  const { end, ended, lastWords } = chromium;
  try {
    const connection = await Promise.race([connect(chromium), ended]);
    if (!connection) throw new Error(lastWords() || "it exited");
    return connection;
  } catch (error) {
    await end();
    throw new UserError(
      "NO_BROWSER",
      `${path} did not start (${errorMessage(error).split("\n")[0]}). ${HOW_TO_INSTALL}`,
    );
  }
}
