import { type RealPage, serveSeeded } from "./site.ts";

/** The faults of changes.js, which the design's own steps should find. */
// biome-ignore format: a word list
const DIFFERENCES = ["removed", "row-action-removed", "renamed", "required-dropped", "column-removed", "retyped", "reordered", "wrong-figure", "unlinked", "words-round-figure", "stacked"];
/** Some of faults.js, with the rule that should find each. */
const BREAKAGES = Object.entries({
  junk: "junk-value",
  "cut-below": "text-cut-off",
  exception: "uncaught-exception",
  covered: "control-covered",
  "press-throws": "press-breaks",
  "missing-image": "failed-request",
  "same-colour": "text-invisible",
});
const HARMLESS = ["other-data", "late-content", "restyled", "rewrapped", "retagged"];
/** The cheapest rule, so that little but the design's own steps runs. */
const FEWEST_RULES = "junk-value";
/** For each page. */
const SHARE = { differences: 4, harmless: 2 };

export interface Comparer {
  capture(url: string): Promise<string>;
  /** What fails the page, as texts that are the same at each run. */
  compare(source: string, url: string, only: string): Promise<string[]>;
}

export interface Outcome {
  page: string;
  /** `none` is the page as it is. */
  sort: "none" | "fault" | "harmless";
  change: string;
  labels: string[];
  reported: string[];
  isRight: boolean;
}

const squeezed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const inTurn = <Each>(list: Each[], from: number) => list.map((_, at) => list[(from + at) % list.length] as Each);

/** Captures a page, then seeds one change at a time and compares it with that capture. `at` picks the changes. */
export async function* seedChanges(
  page: RealPage,
  at: number,
  { capture, compare }: Comparer,
): AsyncGenerator<Outcome> {
  const [site, broken] = await Promise.all([serveSeeded(page, "changes.js"), serveSeeded(page, "faults.js")]);
  const outcome = (
    sort: Outcome["sort"],
    change: string,
    reported: string[],
    isRight: boolean,
    labels: string[] = [],
  ) => ({ page: page.path, sort, change, labels, reported, isRight });
  try {
    const source = await capture(site.url);
    // With no order, the script tells which faults the page has anything for. Figures are samples where nothing is bound.
    const possible = site.state.seeded?.labels.filter(
      (each) => each !== "wrong-figure" || / (bind|each)=/.test(source),
    );
    const usual = await compare(source, site.url, FEWEST_RULES);
    yield outcome("none", "none", usual, usual.length === 0);

    let planted = 0;
    for (const change of inTurn(DIFFERENCES, at * SHARE.differences)) {
      if (!possible?.includes(change)) continue;
      site.plant({ change, seed: at + 1 });
      const reported = (await compare(source, site.url, FEWEST_RULES)).filter((each) => !usual.includes(each));
      const labels = site.state.seeded?.labels;
      if (!labels) continue;
      const isNamed = labels.some((label) => squeezed(reported.join()).includes(squeezed(label).slice(0, 20)));
      yield outcome("fault", change, reported, isNamed, labels);
      if (++planted === SHARE.differences) break;
    }

    // A page with too little for its share of differences gets more of these.
    for (const [change, only] of inTurn(BREAKAGES, at)) {
      broken.plant({ change, seed: at + 1 });
      const found = await compare(source, broken.url, only);
      const labels = broken.state.seeded?.labels;
      if (!labels) continue;
      broken.plant({});
      const known = only === FEWEST_RULES || found.length === 0 ? usual : await compare(source, broken.url, only);
      const reported = found.filter((each) => !known.includes(each));
      yield outcome("fault", change, reported, reported.length > 0, labels);
      if (++planted > SHARE.differences) break;
    }

    for (const change of inTurn(HARMLESS, at * SHARE.harmless).slice(0, SHARE.harmless)) {
      site.plant({ change, seed: at + 1 });
      const reported = (await compare(source, site.url, FEWEST_RULES)).filter((each) => !usual.includes(each));
      yield outcome("harmless", change, reported, reported.length === 0);
    }
  } finally {
    site.close();
    broken.close();
  }
}
