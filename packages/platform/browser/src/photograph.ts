import type { Shot } from "./shot.ts";
import { captureWithin } from "./shrink.ts";
import type { Tab } from "./tab.ts";

/** Model providers refuse a picture with a side over 8,000 pixels. */
export const LONGEST_SIDE = 7800;
/** For a shorter picture, stretching the window costs as much as it saves. */
const STRETCHED_FROM = 2000;
/** What a page full of text takes in the quick encoding. Where that would not fit, the quick capture is not tried. */
const QUICK_BYTES_A_PIXEL = 0.17;

type Size = Shot["viewport"];
type Area = Size & { x: number; y: number };

/** The part of a page that is to be pictured. */
export interface Subject {
  area: Area;
  fitsViewport: boolean;
}

const fit = (pixels: number) => Math.max(1, Math.min(Math.ceil(pixels), LONGEST_SIDE));

const spansWindow = (area: Area, viewport: Size) => !area.x && !area.y && fit(area.width) === fit(viewport.width);

/** Such a picture is taken with no change to the window. */
export const isWholeWindow = ({ area, fitsViewport }: Subject, viewport: Size) =>
  fitsViewport && spansWindow(area, viewport) && fit(area.height) === fit(viewport.height);

export async function resize({ session }: Tab, { width, height }: Size): Promise<void> {
  const size = { width: fit(width), height: fit(height) };
  await session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: false });
}

/** Changes when any element moves on the page, or changes its size. */
const LAYOUT_HASH = `(() => {
  let hash = 0;
  for (const element of document.querySelectorAll("*")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const length of [x, y, width, height]) hash = (Math.imul(hash, 16777619) + length * 64) | 0;
  }
  return hash;
})()`;

/**
 * Makes the window as tall as the picture, if that moves nothing on the page, and says whether it did.
 * That is quicker than a capture beyond the window, for which the browser paints the whole document.
 */
async function stretch(tab: Tab, viewport: Size, area: Area): Promise<boolean> {
  const before = await tab.evaluate(LAYOUT_HASH);
  await resize(tab, area);
  if ((await tab.evaluate(LAYOUT_HASH)) === before) return true;
  await resize(tab, viewport);
  return false;
}

/** A PNG of the subject, at a smaller scale where that is needed to fit `maxBytes`. */
export async function photograph(tab: Tab, subject: Subject, { viewport, maxBytes = Number.POSITIVE_INFINITY }: Shot) {
  const { area, fitsViewport } = subject;
  const clip = { ...area, width: fit(area.width), height: fit(area.height) };
  const isTall = !fitsViewport && spansWindow(area, viewport) && clip.height >= STRETCHED_FROM;
  const isWindow = isWholeWindow(subject, viewport) || (isTall && (await stretch(tab, viewport, area)));
  const capture = async (scale: number, optimizeForSpeed: boolean) => {
    const options = {
      // For a clip, the browser resizes the page and then puts it back.
      ...((!isWindow || scale < 1) && { clip: { ...clip, scale } }),
      optimizeForSpeed,
      captureBeyondViewport: !isWindow && !fitsViewport,
    };
    return Buffer.from((await tab.session.send("Page.captureScreenshot", options)).data, "base64");
  };
  const quick = clip.width * clip.height * QUICK_BYTES_A_PIXEL <= maxBytes ? await capture(1, true) : undefined;
  if (quick && quick.length <= maxBytes) return { png: quick, scale: 1 };
  return captureWithin(maxBytes, (scale) => capture(scale, false));
}
