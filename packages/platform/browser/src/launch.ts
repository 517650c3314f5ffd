import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { errorMessage, UserError } from "@core/diagnostics";
import type { Browser } from "playwright-core";
import { findBrowser } from "./find.js";
import { scratchFolder } from "./scratch.ts";
import { within } from "./within.ts";

/** This replaces Playwright's list, so it repeats what matters of that. */
const FEATURES_OFF = [
  // Each window would start two renderers for an address bar that nobody sees.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,AimEnabled,LensOverlay",
  // A page that is blanked keeps its frame and its process.
  "RenderDocument,SpareRendererForSitePerProcess",
  // These reach for the network.
  "OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,PreconnectToSearch,Translate,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,msForceBrowserSignIn",
  "PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,ThirdPartyStoragePartitioning",
];
const FLAGS = [
  `--disable-features=${FEATURES_OFF.join(",")}`,
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
  "--font-render-hinting=none",
];
const NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND";
/** Chromium puts a socket in its temporary folder, and a socket's path has at most 104 characters. */
const LONGEST_TEMPORARY_PATH = 56;
const CLOSE_MS = 1000;
/** The camera sets size and media in its own session, as a screenshot there would undo those of another. */
export const BARE_CONTEXT = {
  viewport: null,
  colorScheme: null,
  reducedMotion: null,
  forcedColors: null,
  contrast: null,
  offline: true,
  acceptDownloads: false,
};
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
  const { chromium } = await import("playwright-core");
  const scratch = scratchFolder();
  try {
    const profile = await chromium.launchPersistentContext(join(scratch.path, "profile"), {
      artifactsDir: scratch.path,
      env: { ...process.env, ...(scratch.path.length <= LONGEST_TEMPORARY_PATH && { TMPDIR: scratch.path }) },
      ...BARE_CONTEXT,
      executablePath: path,
      args: network ? FLAGS : [...FLAGS, loopback ? `${NO_NETWORK}, EXCLUDE 127.0.0.1` : NO_NETWORK],
      timeout: 25_000,
      // The server finishes its writes on a signal, and then closes the browser itself.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    return await closable(profile.browser() as Browser, scratch);
  } catch (error) {
    scratch.remove();
    throw new UserError(
      "NO_BROWSER",
      `${path} did not start (${errorMessage(error).split("\n")[0]}). ${HOW_TO_INSTALL}`,
    );
  }
}

async function closable(
  browser: Browser,
  { path: folder, remove: removeFolder }: ReturnType<typeof scratchFolder>,
): Promise<Browser> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  // In a sandbox such as Flatpak's, the browser's id for itself would name another process here.
  const pid = processInfo.find(({ type, id }) => type === "browser" && isOurs(id, folder))?.id;
  const close = browser.close.bind(browser);
  process.once("exit", removeFolder);
  let closing: Promise<void> | undefined;
  browser.close = () => {
    closing ??= (async () => {
      // Nothing in the profile is worth the time of an orderly exit.
      if (pid && browser.isConnected()) kill(pid);
      await within(CLOSE_MS, close());
      removeFolder();
      process.off("exit", removeFolder);
    })();
    return closing;
  };
  return browser.on("disconnected", () => browser.close());
}

function kill(pid: number): void {
  // The browser leads a process group, except on Windows or behind a wrapper script.
  for (const target of [-pid, pid]) {
    try {
      process.kill(target, "SIGKILL");
      return;
    } catch {}
  }
}

function isOurs(pid: number, folder: string): boolean {
  if (process.platform !== "linux") return true;
  const file = `/proc/${pid}/cmdline`;
  return existsSync(file) && readFileSync(file, "utf8").includes(folder);
}
