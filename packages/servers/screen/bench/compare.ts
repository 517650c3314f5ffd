import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Fault } from "@core/page-check";
import type { Difference } from "@core/screen-live";
import { type Bench, succeeding } from "@core/tooling/bench";
import { tempDir } from "@core/tooling/testing";
import { type Comparer, type Outcome, seedChanges } from "./seeding/find-changes.ts";
import { realPages } from "./seeding/site.ts";

/** Seeds faults and harmless changes in real pages, and compares each with the capture of its page. */
export async function measureSeeds(bench: Bench): Promise<void> {
  const pages = realPages();
  if (pages.length === 0) return console.error("Skipped the seeded changes: ../shared is absent.");
  const mcp = await bench.start();
  const comparer: Comparer = {
    capture: async (url) => (await succeeding(mcp, "screen_capture", { url })).json.output,
    async compare(source, url, only) {
      const { json } = await succeeding(mcp, "screen_compare", { source, url, only, widths: [1280] });
      const [differences, faults]: [Difference[], Fault[]] = [json.differences, json.faults];
      return [
        ...differences.flatMap(({ kind, label, fix }) => (kind === "extra" ? [] : `${label}: ${fix}`)),
        ...faults.flatMap(({ severity, rule, text }) => (severity === "error" ? `${rule}: ${text}` : [])),
      ];
    },
  };
  const outcomes: Outcome[] = [];
  for (const [at, page] of pages.entries())
    for await (const each of seedChanges(page, at, comparer)) outcomes.push(each);
  const share = (sort: Outcome["sort"], isRight: boolean) => {
    const own = outcomes.filter((each) => each.sort === sort);
    return {
      value: (100 * own.filter((each) => each.isRight === isRight).length) / own.length,
      unit: `% of ${own.length}`,
    };
  };
  bench.report({ measure: "Seeded faults that a comparison names", ...share("fault", true), atLeast: 90 });
  bench.report({ measure: "Harmless changes reported", ...share("harmless", false), atMost: 2.5 });
  bench.report({ measure: "Pages that differ from their own capture", ...share("none", false), atMost: 0 });
}

/** Every line of the page differs from its design's. */
export async function measureScale(bench: Bench): Promise<void> {
  const cwd = tempDir();
  const mcp = await bench.start({ cwd });
  const comparing = (count: number) => {
    const words = Array.from({ length: count }, (_, at) =>
      String(at).replace(/\d/g, (digit) => "bcdfghjklm".charAt(Number(digit))),
    );
    const url = join(cwd, `${count}.html`);
    writeFileSync(url, words.map((word) => `<p>New ${word}</p>`).join(""));
    const source = `page { ${words.map((word) => `text "Old ${word}"`).join(" ")} }`;
    return () => succeeding(mcp, "screen_compare", { source, url, only: "junk-value" });
  };
  const value = await bench.ratio(comparing(5000), comparing(500), 3);
  bench.report({ measure: "Comparing 5,000 differing lines", value, unit: "x 500 lines", atMost: 10 });
}
