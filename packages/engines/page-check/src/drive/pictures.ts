import { captureWithin } from "@core/browser";
import type { Target } from "../in-page/controls.ts";
import type { Mark } from "../in-page/marks.ts";
import type { Tab } from "./tab.ts";

const TALLEST = 2400;
const [MARGIN, LEAST_WIDTH, LEAST_HEIGHT] = [40, 480, 220];

/** A PNG of a part of the window, or all of it, drawn smaller if it would pass `bytes`. */
export async function photograph(
  tab: Tab,
  bytes: number,
  part?: { x: number; y: number; width: number; height: number },
) {
  const [left, top] = await tab.run<[number, number]>("[scrollX, scrollY]");
  const { x, y, width, height } = part ?? { x: 0, y: 0, width: tab.width, height: tab.height };
  return captureWithin(bytes, async (scale) => {
    const options = { clip: { x: x + left, y: y + top, width, height, scale }, optimizeForSpeed: scale === 1 };
    return Buffer.from((await tab.timed(tab.isolated.session.send("Page.captureScreenshot", options))).data, "base64");
  });
}

/** The page with its marks, in a window that is made tall enough for them. */
export async function markedPicture(tab: Tab, marks: Mark[], bytes: number): Promise<Buffer> {
  const lowest = await tab.ask("drawMarks", marks);
  if (lowest > tab.height) {
    await tab.resize(tab.width, Math.min(TALLEST, Math.ceil(lowest) + 120));
    if (lowest > TALLEST && marks[0]) await tab.ask("reveal", marks[0]);
    await tab.ask("drawMarks", marks);
  }
  const { png } = await photograph(tab, bytes);
  await tab.ask("drawMarks", []);
  return png;
}

/** The surroundings of one element, with a frame around it. With no element, the window. */
export async function croppedPicture(tab: Tab, target: Target): Promise<Buffer> {
  await tab.setSize(tab.width, tab.height);
  await tab.ask("reveal", target);
  const place = await tab.ask("placeOf", target);
  await tab.ask("drawMarks", place ? [{ ...target, caption: "" }] : []);
  const span = (start: number, size: number, least: number, most: number) => {
    const length = Math.min(most, Math.max(least, size + MARGIN * 2));
    return [Math.max(0, Math.min(start + size / 2 - length / 2, most - length)), length] as const;
  };
  const [[x, width], [y, height]] = place
    ? [span(place.x, place.width, LEAST_WIDTH, tab.width), span(place.y, place.height, LEAST_HEIGHT, tab.height)]
    : [
        [0, tab.width],
        [0, tab.height],
      ];
  const { png } = await photograph(tab, 300_000, { x, y, width, height });
  await tab.ask("drawMarks", []);
  await tab.ask("reveal");
  return png;
}
