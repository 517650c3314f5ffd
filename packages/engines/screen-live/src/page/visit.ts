import { launchBrowser } from "@core/browser";
import { openSite } from "@core/page-check/surface";
import { Fence } from "./fence.ts";
import type { VisitOptions } from "./options.ts";
import { Tab } from "./tab.ts";

const AT_ONCE = 2;
const lanes: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());

/** Lends a tab in a browser of its own: the one for previews can reach no address, and must stay so. */
export function visit<Result>(options: VisitOptions, work: (tab: Tab) => Promise<Result>): Promise<Result> {
  const result = (lanes.shift() ?? Promise.resolve()).then(() => inBrowser(options, work));
  lanes.push(result.catch(() => {}));
  return result;
}

async function inBrowser<Result>(options: VisitOptions, work: (tab: Tab) => Promise<Result>): Promise<Result> {
  options.signal?.throwIfAborted();
  const site = await openSite(options);
  const fence = new Fence(new URL(site.start), options.hosts ?? []);
  try {
    const browser = await launchBrowser({
      browserPath: options.browserPath,
      noSandbox: options.noSandbox,
      network: true,
    });
    try {
      const page = await (await fence.contextIn(browser)).newPage();
      return await work(new Tab(page, site.start, fence, options));
    } finally {
      // This also stops a script that never ends.
      await browser.close().catch(() => {});
    }
  } finally {
    fence.close();
    site.close();
  }
}
