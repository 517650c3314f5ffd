import { type LayoutProblem, RESULT_PICTURE_BYTES } from "@core/browser";
import { errorCode, UserError } from "@core/diagnostics";
import {
  checkSteps,
  lookOnce,
  photograph,
  type Step,
  type Tab,
  takeSteps,
  type VisitOptions,
  visit,
} from "@core/page-check/surface";
import { VENDOR } from "../scaffold/vendor.ts";
import { type Probe, probeScript } from "./probe.ts";

export interface VerifyOptions
  extends Pick<VisitOptions, "boundary" | "browserPath" | "noSandbox" | "hosts" | "isExposed" | "browser" | "signal"> {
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
}

const MAX_LISTED = 30;
/** A text of this length is often cut short on purpose. */
const LONG_TEXT = 25;

const isFault = ({ kind, side, text }: LayoutProblem) =>
  kind !== "scrolls" && !(kind === "clipped" && (side === "right" || side === "bottom") && text.length >= LONG_TEXT);
const listed = (texts: string[]) => [...new Set(texts)].slice(0, MAX_LISTED);

async function inspect(tab: Tab, options: VerifyOptions) {
  const { selectors = ["body"], steps = [], viewport = { width: 1280, height: 800 } } = options;
  const since = tab.log.mark();
  tab.pixelRatio = 2;
  await tab.open(tab.site.start, viewport.width, viewport.height);
  await tab.whileBusy();
  const failedStep = await takeSteps(tab, steps);
  const { boxes, undefinedElements } = await tab.run<Probe>(probeScript(selectors));
  const [{ png }, { problems, faults, a11y }] = await Promise.all([
    photograph(tab, Number.POSITIVE_INFINITY),
    lookOnce(tab),
  ]);
  const { consoleErrors, exceptions, failures } = since();
  const lists = {
    consoleErrors: listed(consoleErrors.map(({ text }) => text)),
    pageErrors: listed(
      exceptions.map(({ message, stack }) =>
        [message.replace(/^\w*Error: /, ""), /\bhttp\S+:\d+/.exec(stack)?.[0]].filter(Boolean).join(" at "),
      ),
    ),
    failedRequests: listed(
      failures.flatMap(({ url, why, status }) =>
        /\/favicon\.\w+$/.test(url) ? [] : `${url} (${status && status >= 400 ? status : why})`,
      ),
    ),
    undefinedElements,
  };
  const ok =
    !failedStep &&
    !problems.some(isFault) &&
    [faults, ...Object.values(lists)].every((list) => list.length === 0) &&
    boxes.every(({ width, height }) => width * height > 0);
  const clipped = problems.toSorted((a, b) => Number(isFault(b)) - Number(isFault(a))).slice(0, MAX_LISTED);
  const visible = faults.every(({ rule }) => rule !== "blank-page");
  const found = {
    ok,
    url: tab.site.start,
    ...lists,
    failedStep,
    faults: faults.slice(0, MAX_LISTED),
    clipped,
    boxes,
    visible,
    a11y,
    png,
  };
  if (!options.fitResult || png.length <= RESULT_PICTURE_BYTES) return { ...found, smaller: undefined };
  const smaller = (await photograph(tab, RESULT_PICTURE_BYTES)).png;
  // `scale` is its pixels for each of the page.
  return {
    ...found,
    smaller: { png: smaller, scale: Math.round((smaller.readUInt32BE(16) / viewport.width) * 100) / 100 },
  };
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
  const { timeoutMs = 30_000 } = options;
  const url = options.path ?? webAddress(options.url);
  // Its steps are the caller's own, so what they send is sent.
  return visit({ ...options, url, timeoutMs, anyHost: true, writes: "send", rootSigns: [VENDOR] }, (tab) => {
    tab.deadline = Date.now() + timeoutMs;
    return inspect(tab, options).catch((error) => {
      if (!/^(TIMEOUT|OUT_OF_TIME)$/.test(errorCode(error) ?? "")) throw error;
      throw new UserError(
        "TIMEOUT",
        `${tab.site.start} was not ready within ${timeoutMs} ms. Look for a script that never ends, or raise timeoutMs.`,
      );
    });
  });
}
