import { type RealPage, serveSeeded } from "./site.ts";

/** Each kind of fault in faults.js, and the group of rules that should find it. */
const KINDS = Object.entries({
  health: ["exception", "missing-script", "missing-image", "failed-data", "junk", "dead-link"],
  layout: ["too-wide", "wide-in-a-range", "cut-below", "cut-beside", "same-colour", "overlap", "covered", "sheet"],
  controls: ["press-throws", "press-blanks", "trap", "unenforced"],
}).flatMap(([group, changes]) => changes.map((change) => ({ group, change })));

/** What a tool reports of a page, as texts that are the same at each run. */
export type Finder = (url: string, group?: string) => Promise<string[]>;

/** Seeds one fault at a time. It is found when the tool reports something that it does not report of the whole page. */
export async function* seedFaults(pages: RealPage[], find: Finder, count = 100) {
  for (const [at, page] of pages.entries()) {
    const site = await serveSeeded(page, "faults.js");
    const share = Math.ceil(count / pages.length);
    try {
      const usual = new Set(await find(site.url));
      for (let [turn, planted] = [0, 0]; planted < share && turn < share + KINDS.length; turn++) {
        const { group, change } = KINDS[((at * share + turn) * 7) % KINDS.length] as (typeof KINDS)[number];
        site.plant({ change, seed: at * 100 + turn + 1 });
        const found = (await find(site.url, group)).filter((each) => !usual.has(each));
        // A page may have nothing for this kind of fault.
        if (!site.state.seeded) continue;
        planted++;
        yield { page: page.path, group, change, ...site.state.seeded, found };
      }
    } finally {
      site.close();
    }
  }
}
