import { OWN_REQUEST } from "../drive/log.ts";
import { isWrite, SIGNS_OUT } from "../gate/writes.ts";
import { uncaughtException } from "../rules/health/uncaught-exception.ts";
import type { Arrival } from "../rules/rule.ts";
import { withoutEffects } from "./health.ts";
import { type Inspection, judged, pathOf } from "./inspection.ts";

const [MOST_ASKED, MOST_DRAWN] = [150, 25];
const NO_ROUTE = /No routes matched location|No match found for location|notFoundError/;

interface Link {
  href: string;
  called: string;
  selector: string;
  isShown: boolean;
}
/** `print` is the same for two answers with the same text. */
type Answer = { status: number; isPage: boolean; print: string } | null;

/** Addresses that differ only in an id are one page. */
export const patternOf = (url: string) =>
  url
    .replace(/\/(index\.html?)?$/, "")
    .replace(/(?<=[/=])[\w-]*\d[\w-]*(?=[/&?]|$)/g, (part, at) => (at < 10 ? part : "0"));

const askServer = ({ tab }: Inspection, urls: string[]) =>
  tab.run<Answer[]>(
    `Promise.all(${JSON.stringify(urls)}.map(async (url) => {
      try {
        const answer = await fetch(url, { headers: { accept: "text/html", "${OWN_REQUEST}": "1" } });
        const isPage = /html/.test(answer.headers.get("content-type"));
        const text = isPage ? await answer.text() : (answer.body?.cancel(), "");
        return { status: answer.status, isPage, print: text.length + text.slice(-300) };
      } catch { return null }
    }))`,
    0,
  );

/** An app that does its own routing answers every address alike, so the link is followed to see what is drawn. */
async function draw(check: Inspection, link: Link, hasNoFile: boolean, home: string[]): Promise<Partial<Arrival>> {
  const { tab, findings } = check;
  const after = `press ${link.called}`;
  const since = tab.log.mark();
  check.begin(after);
  check.isUsed = true;
  const isClicked =
    link.isShown &&
    (await tab.ask("hrefAt", link.selector)) === link.href &&
    (await tab.click({ selector: link.selector }));
  if (!isClicked) await tab.open(link.href);
  const glance = await tab.until(
    () => tab.ask("glance"),
    ({ isBlank, isOnlyBusy }) => !isBlank && !isOnlyBusy,
  );
  const events = since();
  const thrown = withoutEffects(
    judged([uncaughtException], (rule) => rule.hear?.(events)),
    events,
  );
  const rule = findings.wants("press-breaks") ? "press-breaks" : "uncaught-exception";
  await check.tell(
    thrown.map((each) => ({ ...each, rule, selector: link.selector })),
    { after },
  );
  const isHomeAgain = hasNoFile && events.departures.length > 0 && glance.texts.join() === home.join();
  return {
    titles: glance.titles,
    isUnrouted:
      isHomeAgain || events.warnings.some((each) => NO_ROUTE.test(each)) || (glance.isBlank && thrown.length === 0),
  };
}

/** Checks where the page's own links lead, and gives those that lead to a page. */
export async function checkLinks(check: Inspection): Promise<string[]> {
  const { tab, findings, url } = check;
  const isWanted = findings.wants("broken-link");
  const all = (await tab.ask("links", check.scope)).filter(
    ({ href }) =>
      ![tab.url, url].includes(href) &&
      !check.tried.has(href) &&
      !(tab.site.isFile && href.endsWith("/") && url.startsWith(href)),
  );
  const safe = all.filter(
    ({ href, called }) => !SIGNS_OUT.test(called) && !isWrite({ method: "GET", url: new URL(href) }),
  );
  const byPattern = new Map<string, Link[]>();
  for (const link of safe.toSorted((a, b) => Number(b.isShown) - Number(a.isShown)))
    byPattern.get(patternOf(link.href))?.splice(1, 1, link) ?? byPattern.set(patternOf(link.href), [link]);
  const distinct = [...byPattern.values()].flat();
  if (!isWanted || distinct.length === 0) return distinct.map(({ href }) => href);
  check.begin("links");
  const links = distinct.slice(0, MOST_ASKED);
  const [own, ...answers] = await askServer(check, [url, ...links.map(({ href }) => href)]);
  const home = await tab.ask("glance");
  const start = await tab.run<number>("navigation.currentEntry?.index ?? 0");
  const goHome = async () => {
    const steps = (await tab.run<number>("navigation.currentEntry?.index ?? 0")) - start;
    if (steps > 0) await tab.back(steps);
  };
  const pages: string[] = [];
  const toDraw: [Link, boolean][] = [];
  const judge = async (link: Link, seen: Partial<Arrival>) => {
    const found = judged(findings.rules, (rule) => rule.afterLink?.({ ...link, path: pathOf(link.href), ...seen }));
    check.counts.links++;
    check.tried.add(link.href);
    if (found.length === 0) pages.push(link.href);
    return found;
  };
  for (const [at, link] of links.entries()) {
    const answer = answers[at];
    const hasNoFile = tab.site.hasFallback && answer?.status === 404 && !/\.\w+$/.test(new URL(link.href).pathname);
    if (hasNoFile || (answer?.isPage && answer.status === 200 && answer.print === own?.print))
      toDraw.push([link, hasNoFile]);
    else if (answer && (answer.isPage || answer.status >= 400))
      await check.tell(await judge(link, { status: answer.status }));
  }
  const drawn = check.lacks.scripts ? [] : toDraw.slice(0, MOST_DRAWN);
  const found = [];
  for (const [link, hasNoFile] of drawn) {
    // A page's own links are gone once another shows. Going back is quicker than a load.
    if (link.isShown && tab.url !== home.url && (await tab.ask("hrefAt", link.selector)) !== link.href) await goHome();
    found.push(...(await judge(link, await draw(check, link, hasNoFile, home.texts))));
  }
  if (drawn.length > 0) {
    await goHome();
    await check.reloadIfChanged();
    check.isUsed = false;
  }
  await check.tell(found);
  const left = distinct.length - links.length + toDraw.length - drawn.length;
  if (left > 0) findings.notes.add(`${left} more links were not followed. within reaches them.`);
  return pages;
}
