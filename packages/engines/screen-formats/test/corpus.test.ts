import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sharedPath } from "@core/tooling/testing";
import { describe, expect, test } from "vitest";
import { convert, DOCUMENT_FORMATS } from "../src/index.ts";
import { essentials, faultsOf, lostWords } from "./judges.ts";

const filesIn = (root, wanted) =>
  root
    ? readdirSync(root, { recursive: true })
        .filter((name) => wanted.test(name.replaceAll("\\", "/")))
        .map((name) => [name, readFileSync(join(root, name), "utf8")])
    : [];
const cases = sharedPath("wireweave/cases.json");
const CORPORA = {
  wireweave: cases
    ? JSON.parse(readFileSync(cases, "utf8")).flatMap(({ id, ok, source }) => (ok ? [[id, source]] : []))
    : [],
  a2ui: filesIn(sharedPath("adia/fixtures"), /^v0_\d+\/.*examples\/.*\.json$/),
  fuaran: filesIn(sharedPath("fuaran/fixtures/nodes"), /\.json$/),
};

describe.each(Object.entries(CORPORA))("the public %s documents", (from, sources) => {
  const run = test.skipIf(sources.length === 0);

  run.each(DOCUMENT_FORMATS)("are valid as %s, and keep their words or name the loss", async (to) => {
    const [faults, unnamed] = [[], []];
    let [words, lost] = [0, 0];
    for (const [name, source] of sources) {
      const result = await convert(source, { to });
      // A few examples fail the published schemas themselves.
      if (!result.valid && (await faultsOf(from, source)).length > 0) continue;
      expect([name, result.from]).toEqual([name, from]);
      const found = await faultsOf(to, result.output);
      if (found.length > 0) faults.push([name, found[0]]);
      const { all, missing } = await lostWords(from, source, to, result.output);
      [words, lost] = [words + all, lost + missing.length];
      if (missing.length > 0 && result.losses.length === 0) unnamed.push([name, missing]);
    }
    expect([faults.slice(0, 5), unnamed.slice(0, 5)]).toEqual([[], []]);
    expect(lost / words).toBeLessThan(0.02);
  });

  run("come back from screen with the same ids, events, paths and functions", async () => {
    const changed = [];
    for (const [name, source] of sources.filter(([name]) => !/^v0_(8|10)/.test(name))) {
      const model = await convert(source, { to: "screen" });
      const { output } = await convert(model.output, { to: from });
      const [before, after] = [essentials(from, source), essentials(from, output)];
      // A component that a later message replaced is no part of the screen.
      if (String(before) !== String(after) && !model.losses.some(({ code }) => code === "unused"))
        changed.push([
          name,
          before.filter((each) => !after.includes(each)),
          after.filter((each) => !before.includes(each)),
        ]);
    }
    expect(changed.slice(0, 8)).toEqual([]);
  });
});
