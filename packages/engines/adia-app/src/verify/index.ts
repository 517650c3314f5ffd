import {
  captureWithin,
  FIND_LAYOUT_PROBLEMS,
  type LayoutProblem,
  launchBrowser,
  RESULT_PICTURE_BYTES,
} from "@core/browser";
import { errorMessage, UserError } from "@core/diagnostics";
import type { Page } from "playwright-core";
import axe from "../../generated/axe.js";
import type { Bounded } from "../project.ts";
import { ADVICE_SCRIPT, type Advice, type Probe, probeScript } from "./probe.ts";
import { servePath } from "./serve.ts";
import { checkSteps, type Step, takeSteps } from "./steps.ts";

export interface VerifyOptions extends Bounded {
  /** Give one of these two. A path is served on loopback. */
  url?: string;
  path?: string;
  selectors?: string[];
  /** What to do before looking. */
  steps?: Step[];
  viewport?: { width: number; height: number };
  timeoutMs?: number;
  /** Adds `smaller`, a second picture, when `png` is too large for a tool's result. */
  fitResult?: boolean;
  browserPath?: string;
  signal?: AbortSignal;
}

const MAX_LISTED = 30;
/** A page that polls never falls quiet, so the wait for that is short. */
const QUIET_WAIT_MS = 3000;
/** A text of this length is often cut short on purpose. */
const LONG_TEXT = 25;

const isFault = ({ kind, side, text }: LayoutProblem) =>
  kind !== "scrolls" && !(kind === "clipped" && (side === "right" || side === "bottom") && text.length >= LONG_TEXT);

function watch(page: Page) {
  const seen = { consoleErrors: new Set<string>(), pageErrors: new Set<string>(), failedRequests: new Set<string>() };
  const note = (list: Set<string>, text: string) => list.size < MAX_LISTED && list.add(text.slice(0, 500));
  const failed = (url: string, cause: unknown) =>
    /\/favicon\.\w+$/.test(url) || note(seen.failedRequests, `${url} (${cause})`);
  page.on("console", (message) => {
    // The browser logs each failed request too, and those have their own list.
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      note(seen.consoleErrors, message.text());
  });
  page.on("pageerror", (error) =>
    note(seen.pageErrors, [error.message, /\bhttp\S+:\d+/.exec(error.stack ?? "")?.[0]].filter(Boolean).join(" at ")),
  );
  page.on("response", (response) => response.status() >= 400 && failed(response.url(), response.status()));
  page.on("requestfailed", (request) => {
    const cause = request.failure()?.errorText;
    if (cause !== "net::ERR_ABORTED") failed(request.url(), cause);
  });
  return seen;
}

async function inspect(page: Page, url: string, selectors: string[], steps: Step[]) {
  const seen = watch(page);
  await page.goto(url).catch((error) => {
    const cause = /net::\w+/.exec(errorMessage(error))?.[0] ?? errorMessage(error).split("\n")[0];
    throw new UserError(
      "PAGE_UNREACHABLE",
      `${url} did not load (${cause}). Start the app's server, or give a path instead.`,
    );
  });
  await page.waitForLoadState("networkidle", { timeout: QUIET_WAIT_MS }).catch(() => {});
  const failedStep = await takeSteps(page, steps);
  const problems = await page.evaluate<LayoutProblem[]>(`document.fonts.ready.then(() => ${FIND_LAYOUT_PROBLEMS})`);
  const { boxes, undefinedElements, visible } = await page.evaluate<Probe>(probeScript(selectors));
  const png = await page.screenshot({ animations: "disabled" });
  const lists = {
    consoleErrors: [...seen.consoleErrors],
    pageErrors: [...seen.pageErrors],
    failedRequests: [...seen.failedRequests],
    undefinedElements,
  };
  const ok =
    visible &&
    !failedStep &&
    !problems.some(isFault) &&
    Object.values(lists).every((list) => list.length === 0) &&
    boxes.every(({ width, height }) => width * height > 0);
  const a11y = await page.evaluate<Advice[]>(`${axe};\n${ADVICE_SCRIPT}`);
  const clipped = problems.toSorted((a, b) => Number(isFault(b)) - Number(isFault(a))).slice(0, MAX_LISTED);
  return { ok, url, ...lists, failedStep, clipped, boxes, visible, a11y, png };
}

/** `scale` is its pixels for each of the page. */
async function smallerPicture(page: Page) {
  const session = await page.context().newCDPSession(page);
  const view = await page.evaluate<{ x: number; y: number; width: number; height: number }>(
    "({ x: scrollX, y: scrollY, width: innerWidth, height: innerHeight })",
  );
  const { png } = await captureWithin(RESULT_PICTURE_BYTES, async (scale) => {
    const { data } = await session.send("Page.captureScreenshot", { clip: { ...view, scale } });
    return Buffer.from(data, "base64");
  });
  return { png, scale: Math.round((png.readUInt32BE(16) / view.width) * 100) / 100 };
}

function webAddress(url: string | undefined): string {
  const address = /^[\w.-]+:\d+(\/|$)/.test(url ?? "") ? `http://${url}` : (url ?? "");
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return address;
  throw new UserError(
    "INVALID_ARGUMENTS",
    "Give url, starting with http:// or https://, or path: an HTML file or an app's folder.",
  );
}

/** Loads a page in a real browser and says whether it works. Accessibility findings are advice and do not fail it. */
export async function verifySurface(options: VerifyOptions) {
  checkSteps(options.steps ?? []);
  const { selectors = ["body"], viewport = { width: 1280, height: 800 }, timeoutMs = 30_000, signal } = options;
  const served = options.path === undefined ? undefined : await servePath(options.path, options);
  try {
    const url = served?.url ?? webAddress(options.url);
    const browser = await launchBrowser({ path: options.browserPath, network: true });
    // Closing the browser is the one thing that also stops a script that never ends.
    const close = () => browser.close().catch(() => {});
    const late = AbortSignal.timeout(timeoutMs);
    for (const each of [late, signal]) each?.addEventListener("abort", close);
    try {
      signal?.throwIfAborted();
      const page = await browser.newPage({ viewport, deviceScaleFactor: 2, reducedMotion: "reduce" });
      page.setDefaultTimeout(0);
      const found = await inspect(page, url, selectors, options.steps ?? []);
      const isTooLarge = options.fitResult && found.png.length > RESULT_PICTURE_BYTES;
      return { ...found, ...(isTooLarge && { smaller: await smallerPicture(page) }) };
    } catch (error) {
      signal?.throwIfAborted();
      throw late.aborted
        ? new UserError(
            "TIMEOUT",
            `${url} was not ready within ${timeoutMs} ms. Look for a script that never ends, or raise timeoutMs.`,
          )
        : error;
    } finally {
      for (const each of [late, signal]) each?.removeEventListener("abort", close);
      await close();
    }
  } finally {
    served?.close();
  }
}
