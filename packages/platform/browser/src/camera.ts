import { errorMessage, UserError } from "@core/diagnostics";
import type { DevTools } from "./devtools.ts";
import { browserStopped, Keeper } from "./keeper.ts";
import { launchDevTools } from "./launch.ts";
import { PreviewPage, residueOf } from "./preview-page.ts";
import type { Picture, Shot } from "./shot.ts";
import { Tab } from "./tab.ts";
import { unlessAborted, within } from "./within.ts";

const TIME_LIMIT_MS = 25_000;
/** A browser, or an empty page, that is silent for this long is frozen. */
const SILENCE_MS = 4000;

/** Takes pictures in one warm browser, on pages that it uses again. */
export class Camera {
  private readonly keeper = new Keeper<DevTools>(SILENCE_MS);
  private spares: { page: PreviewPage; wiped: Promise<void> }[] = [];

  constructor(private readonly path?: string) {}

  take(shot: Shot, signal?: AbortSignal): Promise<Picture> {
    // The time spent waiting for a lane does not count, and a second attempt gets no more time.
    let deadline = Number.POSITIVE_INFINITY;
    const loan = { start: () => launchDevTools(this.path), mayRepeat: () => Date.now() < deadline - SILENCE_MS };
    return this.keeper.lend(loan, async (browser) => {
      signal?.throwIfAborted();
      deadline = Math.min(deadline, Date.now() + TIME_LIMIT_MS);
      const page = await watched(this.pageFor(browser, shot), deadline, signal);
      try {
        const picture = await watched(page.draw(shot), deadline, signal);
        // It is wiped while the caller reads this picture.
        const wiped = page.wipe();
        wiped.catch(() => {});
        this.spares.push({ page, wiped });
        return picture;
      } catch (error) {
        page.discard();
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.keeper.close();
  }

  private async pageFor(browser: DevTools, shot: Shot): Promise<PreviewPage> {
    this.spares = this.spares.filter(({ page }) => page.tab.browser === browser);
    const residue = residueOf(shot);
    const suited = this.spares.findLastIndex(({ page }) => page.residue === residue);
    const [spare] = this.spares.splice(suited, 1);
    if (spare) {
      const ready = spare.wiped.then(() => spare.page.setUp(shot));
      if (await within(SILENCE_MS, ready)) return spare.page;
      spare.page.discard();
    }
    const page = new PreviewPage(await Tab.open(browser));
    await page.setUp(shot);
    return page;
  }
}

const late = () =>
  new UserError(
    "PREVIEW_TIMEOUT",
    `The page was not drawn within ${TIME_LIMIT_MS / 1000} seconds. Preview a smaller part.`,
  );

/** Fails when time runs out or the call is cancelled. A page that crashes counts as a browser that stopped. */
function watched<Result>(step: Promise<Result>, deadline: number, signal?: AbortSignal): Promise<Result> {
  const timed = new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), deadline - Date.now()).unref();
    step
      .then(resolve, (error) => reject(/crashed|has been closed/.test(errorMessage(error)) ? browserStopped() : error))
      .finally(() => clearTimeout(timer));
  });
  return signal ? unlessAborted(signal, timed) : timed;
}
