import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findBrowser, launchBrowser } from "@core/browser";
import { type Bench, installed, median, succeeding, time } from "@core/tooling/bench";
import { encode } from "gpt-tokenizer";
import { seedFaults } from "./seeding/find-faults.ts";
import { realPages, serveSeeded } from "./seeding/site.ts";

/** Lighthouse's audits of access and good practice, at one width, in a warm browser that reaches only loopback. */
async function startLighthouse() {
  const { resolve } = createRequire(join(installed("lighthouse@12"), "package.json"));
  const load = (name: string) => import(pathToFileURL(resolve(name)).href);
  const [{ default: lighthouse, desktopConfig }, { launch }] = await Promise.all([
    load("lighthouse"),
    load("chrome-launcher"),
  ]);
  const chromeFlags = ["--headless", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  if (process.getuid?.() === 0) chromeFlags.push("--no-sandbox");
  const chrome = await launch({ chromePath: findBrowser(), chromeFlags });
  // With any throttling method but its default, Lighthouse waits ten seconds more for each page.
  const flags = { port: chrome.port, onlyCategories: ["accessibility", "best-practices", "seo"] };
  return { audit: (url: string) => lighthouse(url, flags, desktopConfig), close: () => chrome.kill() };
}

/** Times `screen_check` and `screen_capture` on real pages, beside Lighthouse and a bare load in Playwright. */
export async function measureCheckSpeed(bench: Bench): Promise<void> {
  const sites = await Promise.all(realPages().map((page) => serveSeeded(page, "faults.js")));
  if (sites.length === 0) return console.error("Skipped the speed of screen_check: ../shared is absent.");
  const [mcp, lighthouse, browser] = await Promise.all([
    bench.start(),
    startLighthouse(),
    launchBrowser({ loopback: true }),
  ]);
  const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const ratios: Record<string, number[]> = { quick: [], whole: [], capture: [] };
  const tokens: Record<string, number[]> = { pass: [], fail: [], incomplete: [] };
  try {
    for (const [at, { url }] of [...sites.slice(0, 1), ...sites].entries()) {
      const audit = await time(() => lighthouse.audit(url));
      const quick = await time(() => succeeding(mcp, "screen_check", { url, only: ["health", "layout", "access"] }));
      const whole = await time(async () => {
        const { json, text } = await succeeding(mcp, "screen_check", { url });
        if (at > 0) tokens[json.verdict]?.push(encode(text).length);
      });
      // The first turn only warms both up.
      if (at === 0) continue;
      ratios.quick?.push(quick / audit);
      ratios.whole?.push(whole / audit);
      ratios.capture?.push(
        await bench.ratio(
          () => succeeding(mcp, "screen_capture", { url }),
          () => tab.goto(url),
          3,
        ),
      );
    }
  } finally {
    await Promise.all([lighthouse.close(), browser.close(), ...sites.map((site) => site.close())]);
  }
  const report = (measure: string, values: number[] = [], unit: string, atMost: number) =>
    values.length > 0 && bench.report({ measure, value: median(values), unit, atMost });
  report("A warm check of health, layout and access", ratios.quick, "x Lighthouse at one width", 0.5);
  report("A warm check with every group", ratios.whole, "x Lighthouse at one width", 1.5);
  report("A warm capture", ratios.capture, "x a load in an open Playwright tab", 2);
  report("The reply for a faulty page", tokens.fail, "tokens", 500);
  report("The reply for a page that passes", tokens.pass, "tokens", 100);
}

export async function measureSeededFaults(bench: Bench): Promise<void> {
  const mcp = await bench.start();
  const find = async (url: string, group?: string) => {
    const { json } = await succeeding(mcp, "screen_check", {
      url,
      only: group ? [group] : ["health", "layout", "controls"],
    });
    const errors: { rule: string; severity: string; text: string }[] = json.faults;
    return errors.flatMap(({ rule, severity, text }) =>
      severity === "error" ? rule + text.replace(/\d+| \(\d+ more alike\)/g, "") : [],
    );
  };
  const outcomes = [];
  for await (const outcome of seedFaults(realPages(), find, Math.min(100, realPages().length * 9)))
    outcomes.push(outcome);
  if (outcomes.length === 0) return;
  const value = outcomes.filter(({ found }) => found.length > 0).length;
  bench.report({
    measure: "Seeded faults that screen_check finds",
    value,
    unit: `of ${outcomes.length}`,
    atLeast: outcomes.length * 0.9,
  });
}
