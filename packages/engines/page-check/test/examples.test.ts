import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { WarmBrowser } from "../src/drive/warm-browser.ts";
import { checkPage } from "../src/index.ts";
import { RULES } from "../src/rules/index.ts";
import { page, site } from "./site.ts";

const browser = new WarmBrowser();
afterAll(() => browser.close());

const BOATS = [
  { name: "Heron", metres: 8 },
  { name: "Tern", metres: 6 },
];

describe.each(RULES)("$name", ({ name, group, severity }) => {
  const file = readFileSync(new URL(`../src/rules/${group}/${name}.html`, import.meta.url), "utf8");
  const examples = [...file.matchAll(/<!-- (fails|passes): (.*?)(?: \| (.*?))? -->\n(.*?)(?=<!-- |$)/gs)];

  test("has an example that fails and one that passes", () => {
    expect(new Set(examples.map(([, outcome]) => outcome)).size).toBe(2);
  });

  test.for(examples.map((each) => each.slice(1)))("%s: %s", async ([outcome, , words = "", body]) => {
    const { url } = await site({ "/": page(body), "/boats": BOATS });
    const only = words.includes("press") ? [group, "controls"] : [group];
    const timeoutMs = name === "page-hangs" && outcome === "fails" ? 1500 : undefined;
    const { faults, verdict } = await checkPage({ url, browser, only, timeoutMs });
    const own = faults.filter(({ rule }) => rule === name);
    if (outcome === "passes") return expect({ own, verdict, faults }).toMatchObject({ own: [], verdict: "pass" });
    expect(own.map((each) => `${each.text} ${JSON.stringify(each)}`).join(), JSON.stringify(faults)).toContain(
      words || name,
    );
    // One cause is one fault.
    if (severity === "error") expect(faults.filter((each) => each.severity === "error")).toHaveLength(1);
  });
});
