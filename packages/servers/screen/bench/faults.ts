import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Difference } from "@core/screen-live";

export interface RealPage {
  root: string;
  path: string;
}

export interface Checker {
  capture(url: string): Promise<string>;
  compare(source: string, url: string): Promise<Difference[]>;
}

const FAULTS = ["removed", "renamed", "retyped", "reordered", "unlinked"];
const HARMLESS = ["restyled", "capitals", "wrapped", "figures", "retagged"];
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const squeezed = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}]/gu, "")
    .slice(0, 30);

/** Serves a page with seed.js in it, and hears what that changed. */
async function serve({ root, path }: RealPage) {
  const seed = `<script>${await readFile(new URL("seed.js", import.meta.url), "utf8")}</script>`;
  const site = { labels: [] as string[], url: "", close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    if (pathname === "/seeded") site.labels = JSON.parse(searchParams.get("labels") ?? "[]");
    const file = await readFile(join(root, pathname)).catch(() => undefined);
    response.writeHead(file || pathname === "/seeded" ? 200 : 404, {
      "content-type": TYPES[extname(pathname)] ?? "application/octet-stream",
    });
    response.end(pathname === `/${path}` ? file + seed : file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`;
  return site;
}

/** Captures each page, then seeds one change at a time and compares it with that capture. */
export async function seedChanges(
  pages: RealPage[],
  checker: Checker,
  { faults = 100, harmless = 20, firstSeed = 1 } = {},
) {
  const sites = await Promise.all(pages.map(serve));
  const designs: string[] = [];
  const outcomes: {
    page: string;
    change: string;
    seed: number;
    labels: string[];
    differences: Difference[];
    isRight: boolean;
  }[] = [];
  async function attempt(turn: number, changes: string[]) {
    const at = turn % sites.length;
    const [site, seed] = [sites[at] as (typeof sites)[number], firstSeed + turn];
    const change = changes[(Math.floor(turn / sites.length) + at) % changes.length] as string;
    designs[at] ??= await checker.capture(site.url);
    site.labels = [];
    const differences = await checker.compare(designs[at], `${site.url}?change=${change}&seed=${seed}`);
    const { labels } = site;
    const names = ({ label, fix }: Difference) =>
      labels.some((each) => squeezed(label).includes(squeezed(each)) || fix.includes(each));
    const failing = differences.filter(({ kind }) => kind !== "extra");
    const isRight = changes === FAULTS ? differences.length === 1 && failing.some(names) : differences.length === 0;
    // A page may have nothing for this kind of fault.
    if (changes === HARMLESS || labels.length > 0)
      outcomes.push({ page: pages[at]?.path ?? "", change, seed, labels, differences, isRight });
  }
  try {
    for (let turn = 0; outcomes.length < faults && turn < faults * 3; turn++) await attempt(turn, FAULTS);
    const seeded = outcomes.length;
    for (let turn = 0; turn < harmless; turn++) await attempt(turn, HARMLESS);
    return { faults: outcomes.slice(0, seeded), harmless: outcomes.slice(seeded) };
  } finally {
    for (const site of sites) site.close();
  }
}
