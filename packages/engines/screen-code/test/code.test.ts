import { readFileSync } from "node:fs";
import { detect, read } from "@core/screen-formats";
import { sharedPath } from "@core/tooling/testing";
import { describe, expect, test } from "vitest";
import { CODE_FORMATS } from "../src/names.ts";
import { formatted, printCode } from "../src/write.ts";
import { invoices } from "./project.ts";

/** The design's own files. The helpers are in runtime/, and an Adia app's scaffold has its own tests. */
async function codeOf(to, source) {
  const { files, losses } = await printCode(to, (await read(detect(source), source)).screen);
  const own = files.filter(
    ({ path, role }) => !role && !path.includes("lib/") && (to !== "adia-app" || /src\/(pages|\w+\.js)/.test(path)),
  );
  const texts = await Promise.all(own.map(async (file) => `==> ${file.path}\n${await formatted(file)}`));
  return { code: texts.join("\n"), losses };
}

describe.each(CODE_FORMATS)("%s", (to) => {
  test("invoices.wf gives this code", async () => {
    const { code, losses } = await codeOf(to, invoices);
    expect(losses.map(({ code }) => code)).toEqual(to === "react-native" ? ["icon", "stand-in"] : []);
    await expect(code).toMatchFileSnapshot(`snapshots/invoices.${to}.txt`);
  });

  test.skipIf(!sharedPath("cases")).each([
    ["convert-button-check-dropped.json", /ensure\(|checks/],
    ["convert-slider-fraction.json", /step.{1,2}0\.0?\d/],
    [
      "convert-submit-payload-lost.json",
      /verdict: "approve", id: data\?\.id[\s\S]*verdict: "reject"|verdict: "reject"[\s\S]*verdict: "approve"/,
    ],
    ["export-columns-merged.wf", /amount/],
    ["export-money-input.wf", /step.{1,2}0\.01/],
    ["export-prop-names.wf", /lineAdd/i],
  ])("%s", async (name, wanted) => {
    const { code } = await codeOf(to, readFileSync(sharedPath(`cases/${name}`), "utf8"));
    expect(code).toMatch(wanted);
  });

  test("a progress bar keeps its figure, and an action named like a prop of ours gets another name", async () => {
    const { code } = await codeOf(
      to,
      'page "A" { progress value=72 label="Disk" text "x" bind=a button "Again" action="reload" }',
    );
    expect(code).toMatch(/72/);
    expect(code).not.toMatch(/actions\.reload\b/);
  });
});

test("a link to a page that the design lacks is named", async () => {
  const source = 'page "A" { link "Go" navigate="Nowhere" }';
  const losses = [...(await read("wireweave", source)).losses, ...(await codeOf("react", source)).losses];
  expect(JSON.stringify(losses)).toContain("Nowhere");
});
