import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { findBrowser } from "@core/browser/find";
import { type Bench, median, succeeding, time } from "@core/tooling/bench";
import { type Session, tempDir } from "@core/tooling/testing";

const COLD_RUNS = 9;
const source = readFileSync(new URL("../../../../examples/dashboard.wf", import.meta.url), "utf8");

async function picture(mcp: Session, name: string, args: Record<string, unknown>): Promise<void> {
  const { pictures, text } = await succeeding(mcp, name, args);
  if (pictures.length !== 1) throw new Error(`${name} gave no picture: ${text}`);
}

/** The same browser as ours, at the page's size, and like ours unable to resolve a host. */
function peerArguments(): string[] {
  const launchOptions = {
    executablePath: process.env.MCP_KIT_BROWSER || findBrowser(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  };
  const config = join(tempDir(), "config.json");
  writeFileSync(config, JSON.stringify({ browser: { browserName: "chromium", launchOptions } }));
  return ["--config", config, "--headless", "--isolated", "--no-sandbox", "--viewport-size", "1280x800"];
}

/** We draw a wireframe from its source, and the peer is served its finished HTML on loopback. */
export async function measurePictures(bench: Bench): Promise<void> {
  const rendered = await succeeding(await bench.start(), "wireweave_render_html_code", { source, fullDocument: true });
  const { html } = rendered.json;
  const site = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise<void>((resolve) => site.listen(0, "127.0.0.1", resolve).unref());
  const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
  const args = peerArguments();
  const ours = {
    start: () => bench.start(),
    draw: (mcp: Session) => picture(mcp, "wireweave_preview", { source }),
    firsts: [] as number[],
  };
  const theirs: typeof ours = {
    start: () => bench.startPeer("@playwright/mcp", { args }),
    async draw(mcp) {
      await succeeding(mcp, "browser_navigate", { url });
      await picture(mcp, "browser_take_screenshot", {});
    },
    firsts: [],
  };

  const [own, peer] = [await ours.start(), await theirs.start()];
  const warm = await bench.ratio(
    () => ours.draw(own),
    () => theirs.draw(peer),
    21,
  );
  await Promise.all([own.close(), peer.close()]);
  bench.report({ measure: "A warm picture, over @playwright/mcp's", value: warm, unit: "x", atMost: 0.25 });

  for (let run = 0; run < COLD_RUNS; run++) {
    for (const { start, draw, firsts } of [ours, theirs]) {
      const mcp = await start();
      await mcp.client.listTools();
      firsts.push(await time(() => draw(mcp)));
      await mcp.close();
    }
  }
  site.close();
  const first = median(ours.firsts) / median(theirs.firsts);
  bench.report({ measure: "The first picture, over @playwright/mcp's", value: first, unit: "x", atMost: 1 });
}
