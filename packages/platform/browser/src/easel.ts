import { FIND_MISSING_GLYPHS, lendingFont } from "./fonts.ts";
import type { LayoutProblem, Picture, Shot } from "./shot.ts";
import { captureWithin } from "./shrink.ts";
import type { Tab } from "./tab.ts";

/** Model providers refuse a picture with a side over 8,000 pixels. */
const LONGEST_SIDE = 7800;

type Area = { x: number; y: number; width: number; height: number };

const fit = (pixels: number) => Math.max(1, Math.min(Math.ceil(pixels), LONGEST_SIDE));

/** Errs on the side of yes. */
const MAY_RUN_CODE = /<(script|i?frame|object|embed)|[\s"'/]on\w+\s*=|http-equiv\s*=(?!"Content-Security-Policy")/i;
/** Each use adds its policy to the page once more. */
const MOST_USES = 200;

/**
 * What a page still holds once this shot is taken off it, so that another of the same kind can follow without a
 * navigation: its stage, or the policy of a document that has no code. Any other document could leave anything.
 */
export function residueOf({ staged, html }: Shot): string | undefined {
  if (staged) return staged.stage;
  return MAY_RUN_CODE.test(html) ? undefined : (html.match(/http-equiv=[^>]*/gi)?.join() ?? "");
}

/** One page that draws document after document. `wipe` goes between them. */
export class Easel {
  /** `undefined` on a blank page. */
  residue: string | undefined;
  private uses = 0;
  private readonly fonts = new Set<string>();

  constructor(readonly tab: Tab) {}

  /** It is also the proof that the page still answers. */
  async setUp(shot: Shot): Promise<void> {
    const { viewport, colorScheme = "light" } = shot;
    if (this.residue !== undefined && this.residue !== residueOf(shot)) await this.blank();
    const size = { width: fit(viewport.width), height: fit(viewport.height) };
    const features = [
      { name: "prefers-color-scheme", value: colorScheme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ];
    await Promise.all([
      this.tab.session.send("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: false }),
      this.tab.session.send("Emulation.setEmulatedMedia", { features }),
      // The name is the one thing that outlasts a navigation.
      this.tab.evaluate('window.name = ""'),
    ]);
  }

  async draw(shot: Shot): Promise<Picture> {
    const { staged, viewport } = shot;
    this.tab.errors.clear();
    const lending = await lendingFont(staged ? JSON.stringify(staged.drawing) : shot.html, this.fonts);
    if (lending) await this.tab.evaluate(lending);
    if (!staged || this.residue === undefined) await this.load(staged?.stage ?? shot.html);
    this.residue = residueOf(shot);
    const { area, problems, missingGlyphs, report, fitsViewport } = await this.tab.evaluate<{
      area: Area;
      problems: LayoutProblem[];
      missingGlyphs: string;
      report: unknown;
      fitsViewport: boolean;
    }>(measuring(shot));
    const clip = { x: area.x, y: area.y, width: fit(area.width), height: fit(area.height) };
    const capture = async (scale: number, optimizeForSpeed: boolean) => {
      // For a clip, the browser resizes the page and then puts it back.
      const isViewport =
        fitsViewport &&
        scale === 1 &&
        clip.width === fit(viewport.width) &&
        clip.height === fit(viewport.height) &&
        !clip.x &&
        !clip.y;
      const options = {
        ...(!isViewport && { clip: { ...clip, scale } }),
        optimizeForSpeed,
        captureBeyondViewport: !fitsViewport,
      };
      return Buffer.from((await this.tab.session.send("Page.captureScreenshot", options)).data, "base64");
    };
    const { maxBytes = Number.POSITIVE_INFINITY } = shot;
    const quick = await capture(1, true);
    const { png, scale } =
      quick.length > maxBytes
        ? await captureWithin(maxBytes, (each) => capture(each, false))
        : { png: quick, scale: 1 };
    const isCropped = Math.max(area.width, area.height) > LONGEST_SIDE;
    return {
      png,
      width: png.readUInt32BE(16),
      height: png.readUInt32BE(20),
      ...(isCropped && { croppedFrom: { width: Math.ceil(area.width), height: Math.ceil(area.height) } }),
      ...(scale < 1 && { scale }),
      problems,
      missingGlyphs,
      errors: [...this.tab.errors],
      report,
    };
  }

  /** Leaves nothing of the last document, or throws. */
  async wipe(): Promise<void> {
    const mayStay = this.residue !== undefined && ++this.uses < MOST_USES;
    const clear =
      "window.stage?.clear instanceof Function ? stage.clear() : (document.open(), document.close(), scrollTo(0, 0), true)";
    if (!mayStay || (await this.tab.evaluate(clear)) !== true) await this.blank();
    if (await this.tab.hasOpenedWindow()) throw new Error("The document opened a window.");
  }

  discard(): void {
    this.tab.close().catch(() => {});
  }

  private async blank(): Promise<void> {
    this.residue = undefined;
    this.uses = 0;
    this.fonts.clear();
    await this.tab.blank();
  }

  private async load(html: string): Promise<void> {
    await this.tab.evaluate(`new Promise((loaded) => {
      document.open();
      addEventListener("load", () => loaded());
      document.write(${JSON.stringify(html)});
      document.close();
    })`);
  }
}

/** Waits for the page, stills it and measures it, in one trip. */
function measuring({ staged, ready, report, findProblems = "[]", selector = "" }: Shot): string {
  return `(async () => {
    ${staged ? `await stage.draw(JSON.parse(${JSON.stringify(JSON.stringify(staged.drawing))}));` : ""}
    ${ready ? `await new Promise(function poll(done) { (${ready}) ? done() : setTimeout(poll, 10, done); });` : ""}
    document.documentElement.getBoundingClientRect();
    await document.fonts.ready;
    document.activeElement?.matches(":read-write") && (document.activeElement.style.caretColor = "transparent");
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate) animation.finish();
      else animation.cancel();
    }
    const selector = ${JSON.stringify(selector)};
    const box = selector && document.querySelector(selector)?.getBoundingClientRect();
    const { scrollWidth: width, scrollHeight: height } = document.documentElement;
    const area = box ? { x: box.x + scrollX, y: box.y + scrollY, width: box.width, height: box.height } : { x: 0, y: 0, width, height };
    const fitsViewport = !scrollX && !scrollY && area.x + area.width <= innerWidth && area.y + area.height <= innerHeight;
    return { area, fitsViewport, problems: await ${findProblems}, missingGlyphs: ${FIND_MISSING_GLYPHS}, report: await (${report ?? "undefined"}) };
  })()`;
}
