import { spawn } from "node:child_process";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { ConnectOverCDPTransport } from "playwright-core";
import { scratchFolder } from "./scratch.ts";
import { within } from "./within.ts";

const FEATURES_OFF = [
  // Each window would start two renderers for an address bar that nobody sees.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,AimEnabled,LensOverlay",
  // A page that is blanked keeps its frame and its process.
  "RenderDocument,SpareRendererForSitePerProcess",
  // These reach for the network.
  "OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,PreconnectToSearch,Translate,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,msForceBrowserSignIn",
  // Playwright counts on these being off.
  "PaintHolding,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync,ThirdPartyStoragePartitioning",
];
const FLAGS = [
  "headless remote-debugging-pipe disable-gpu disable-dev-shm-usage mute-audio do-not-de-elevate",
  // The same pixels on every machine, and a mouse as on a desktop.
  "hide-scrollbars font-render-hinting=none force-color-profile=srgb enable-unsafe-swiftshader",
  "blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
  // Nothing is fetched, reported or asked of the user.
  "disable-background-networking disable-component-update disable-sync disable-quic disable-breakpad",
  "disable-field-trial-config metrics-recording-only disable-updater-scheduler disable-edgeupdater no-service-autorun",
  "no-first-run no-default-browser-check disable-search-engine-choice-screen disable-infobars disable-hang-monitor",
  "disable-extensions disable-default-apps disable-component-extensions-with-background-pages",
  "password-store=basic use-mock-keychain edge-skip-compat-layer-relaunch",
  // A page that nobody sees runs at full speed.
  "disable-background-timer-throttling disable-backgrounding-occluded-windows disable-renderer-backgrounding",
  "disable-ipc-flooding-protection disable-back-forward-cache allow-pre-commit-input",
  "enable-features=CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
  `disable-features=${FEATURES_OFF.join(",")}`,
].flatMap((line) => line.split(" ").map((flag) => `--${flag}`));
/** Chromium puts a socket in its temporary folder, and a socket's path has at most 104 characters. */
const LONGEST_TEMPORARY_PATH = 56;
const EXIT_MS = 1000;

/** Starts the browser's process, with the DevTools protocol on a pipe. The browser exits when that pipe closes. */
export function startChromium(path: string, flags: string[]) {
  const scratch = scratchFolder();
  const child = spawn(path, [...FLAGS, ...flags, `--user-data-dir=${join(scratch.path, "profile")}`, "about:blank"], {
    env: { ...process.env, ...(scratch.path.length <= LONGEST_TEMPORARY_PATH && { TMPDIR: scratch.path }) },
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    // In a group of its own, it can be ended with all its helpers, and Ctrl-C reaches only the server.
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  let lastWords = "";
  let blamesSandbox = false;
  child.stderr?.on("data", (chunk) => {
    blamesSandbox ||= /sandbox|namespace/i.test(String(chunk));
    lastWords = String(chunk).trim().split("\n").at(-1)?.slice(0, 200) ?? "";
  });
  child.on("error", (error) => {
    lastWords = error.message;
  });
  const ended = new Promise<void>((resolve) => child.once("close", () => resolve()));

  // Nothing in the profile is worth the time of an orderly exit, which a frozen browser would never make.
  const kill = () => {
    try {
      if (child.pid && process.platform !== "win32") process.kill(-child.pid, "SIGKILL");
      else child.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
  };
  const abandon = () => {
    kill();
    scratch.remove();
  };
  process.once("exit", abandon);
  let ending: Promise<void> | undefined;
  const end = () => {
    ending ??= (async () => {
      kill();
      await within(EXIT_MS, ended);
      scratch.remove();
      process.off("exit", abandon);
    })();
    return ending;
  };
  child.once("exit", end);
  const pipes = child.stdio.slice(3) as [Writable, Readable];
  return {
    transport: overPipes(...pipes, end),
    folder: scratch.path,
    end,
    ended,
    lastWords: () => lastWords,
    blamesSandbox: () => blamesSandbox,
  };
}

/** Each message is JSON, ended by a NUL. */
function overPipes(input: Writable, output: Readable, end: () => Promise<void>): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send: (message) => void input.write(`${JSON.stringify(message)}\0`),
    close: () => void end().then(() => output.destroy()),
  };
  let unfinished = "";
  output.setEncoding("utf8").on("data", (text: string) => {
    const [first = "", ...others] = text.split("\0");
    const messages = [unfinished + first, ...others];
    unfinished = messages.pop() ?? "";
    // Playwright counts on each message having a turn of the event loop to itself.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  output.once("close", () => setImmediate(() => transport.onclose?.()));
  for (const pipe of [input, output]) pipe.on("error", () => {});
  return transport;
}
