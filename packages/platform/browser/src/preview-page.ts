import { FIND_MISSING_GLYPHS, lendingFont } from "./fonts.ts";
import { isWholeWindow, LONGEST_SIDE, photograph, resize, type Subject } from "./photograph.ts";
import type { Picture, Shot } from "./shot.ts";
import type { Tab } from "./tab.ts";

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
export class PreviewPage {
  /** `undefined` on a blank page. */
  residue: string | undefined;
  private uses = 0;
  private readonly fonts = new Set<string>();

  constructor(readonly tab: Tab) {}

  /** It is also the proof that the page still answers. */
  async setUp(shot: Shot): Promise<void> {
    const { viewport, colorScheme = "light" } = shot;
    if (this.residue !== undefined && this.residue !== residueOf(shot)) await this.blank();
    const features = [
      { name: "prefers-color-scheme", value: colorScheme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ];
    await Promise.all([
      resize(this.tab, viewport),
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
    const subject = await this.tab.evaluate<Subject>(settling(shot));
    const inspection = this.tab.evaluate<Pick<Picture, "problems" | "missingGlyphs" | "report">>(inspecting(shot));
    // The page is inspected while the browser draws it, unless the picture needs a change to its window.
    if (!isWholeWindow(subject, viewport)) await inspection;
    const [findings, { png, scale }] = await Promise.all([inspection, photograph(this.tab, subject, shot)]);
    const { area } = subject;
    const isCropped = Math.max(area.width, area.height) > LONGEST_SIDE;
    return {
      png,
      width: png.readUInt32BE(16),
      height: png.readUInt32BE(20),
      ...(isCropped && { croppedFrom: { width: Math.ceil(area.width), height: Math.ceil(area.height) } }),
      ...(scale < 1 && { scale }),
      ...findings,
      errors: [...this.tab.errors],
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
function settling({ staged, ready, prepare = "", selector = "" }: Shot): string {
  return `(async () => {
    ${staged ? `await stage.draw(JSON.parse(${JSON.stringify(JSON.stringify(staged.drawing))}));` : ""}
    ${ready ? `await new Promise(function poll(done) { (${ready}) ? done() : setTimeout(poll, 10, done); });` : ""}
    document.documentElement.getBoundingClientRect();
    await document.fonts.ready;
    { ${prepare} }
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
    return { area, fitsViewport };
  })()`;
}

const inspecting = ({ report = "undefined", findProblems = "[]" }: Shot) =>
  `(async () => ({ problems: await ${findProblems}, missingGlyphs: ${FIND_MISSING_GLYPHS}, report: await (${report}) }))()`;
