import { existsSync } from "node:fs";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { startChromium } from "./chromium.ts";
import { DevTools } from "./devtools.ts";
import { findBrowsers } from "./find.js";
import { within } from "./within.ts";

export const NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND";
export const START_MS = 25_000;
const HOW_TO_INSTALL =
  "Install Chrome or Chromium (on Debian: apt install chromium; anywhere: npx playwright-core install chromium), " +
  "or set MCP_KIT_BROWSER to its path.";

export interface LaunchOptions {
  /** Default: the first one found that starts. */
  browserPath?: string;
  /** Runs pages without Chromium's sandbox. Root always does, as the sandbox does not start for it. */
  noSandbox?: boolean;
}

type Connect<Connection> = (chromium: ReturnType<typeof startChromium>) => Promise<Connection>;

/**
 * A headless browser that can resolve no host, without Playwright. It fails with code NO_BROWSER.
 * It draws only pages that we wrote, so it may do without the sandbox where that cannot start.
 */
export function launchDevTools(browserPath?: string): Promise<DevTools> {
  const start = (noSandbox: boolean) =>
    launch({ browserPath, noSandbox }, [NO_NETWORK], async ({ transport, end, lastWords }) => {
      const browser = new DevTools(transport, end);
      if (await within(START_MS, browser.ping())) return browser;
      throw new Error(browser.gone.aborted ? lastWords() || "it exited" : `no answer in ${START_MS / 1000} seconds`);
    });
  return start(false).catch((error) => (errorCode(error) === "NO_SANDBOX" ? start(true) : Promise.reject(error)));
}

/** Tries each browser in turn: the first may be only a stub, as Ubuntu's is without its snap. */
export async function launch<Connection>(
  { browserPath, noSandbox }: LaunchOptions,
  flags: string[],
  connect: Connect<Connection>,
): Promise<Connection> {
  if (browserPath && !existsSync(browserPath))
    throw new UserError("NO_BROWSER", `There is no browser at ${browserPath}. ${HOW_TO_INSTALL}`);
  const isSandboxed = !noSandbox && process.getuid?.() !== 0;
  const failures: string[] = [];
  let lacksSandbox: string | undefined;
  for (const path of browserPath ? [browserPath] : findBrowsers()) {
    const chromium = startChromium(path, isSandboxed ? flags : [...flags, "--no-sandbox"]);
    try {
      const connection = await Promise.race([connect(chromium), chromium.ended]);
      if (connection) return connection;
      throw new Error(chromium.lastWords() || "it exited");
    } catch (error) {
      await chromium.end();
      if (isSandboxed && chromium.blamesSandbox()) lacksSandbox ??= path;
      failures.push(`${path} did not start (${errorMessage(error).split("\n")[0]}).`);
    }
  }
  if (lacksSandbox)
    throw new UserError(
      "NO_SANDBOX",
      `${lacksSandbox} could not start its sandbox, which keeps a page's scripts away from this machine. ` +
        "Allow it user namespaces, or set MCP_KIT_NO_SANDBOX=1 to run pages that you trust without it.",
    );
  throw new UserError("NO_BROWSER", `${failures.join(" ") || "No browser was found."} ${HOW_TO_INSTALL}`);
}
