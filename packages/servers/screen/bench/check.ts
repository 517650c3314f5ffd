import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "@core/browser";
import { type defineBench, succeeding } from "@core/tooling/bench";
import { sharedPath } from "@core/tooling/testing";

type Bench = Parameters<Parameters<typeof defineBench>[0]>[0];

/** On the public pages of ../shared. Without them there is nothing to measure. */
export async function measureChecks(bench: Bench): Promise<void> {
  const root = sharedPath("screen/pages");
  if (!root) return console.error("Skipped screen_capture: ../shared is absent.");
  const paths = readdirSync(root).filter((name) => name.endsWith(".html"));
  const mcp = await bench.start();
  const capture = async (url: string): Promise<string> =>
    (await succeeding(mcp, "screen_capture", { url })).json.output;

  const sizes = { html: 0, capture: 0, aria: 0 };
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    for (const path of paths) {
      await page.setContent(readFileSync(join(root, path), "utf8"));
      sizes.html += (await page.innerHTML("body")).length;
      sizes.aria += (await page.locator("body").ariaSnapshot()).length;
      sizes.capture += (await capture(join(root, path))).length;
    }
  } finally {
    await browser.close();
  }
  const unit = "x the body's HTML";
  bench.report({ measure: "Text of a capture", value: sizes.capture / sizes.html, unit });
  bench.report({ measure: "Text of Playwright's aria snapshot", value: sizes.aria / sizes.html, unit });
}
