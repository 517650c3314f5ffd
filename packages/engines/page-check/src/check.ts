import { RESULT_PICTURE_BYTES } from "@core/browser";
import { errorCode } from "@core/diagnostics";
import { markedPicture } from "./drive/pictures.ts";
import { visit } from "./drive/visit.ts";
import type { Mark } from "./in-page/marks.ts";
import type { Check, CheckOptions } from "./options.ts";
import { type Entry, Findings } from "./report/findings.ts";
import { reportPage } from "./report/html.ts";
import { Inspection } from "./stages/inspection.ts";
import { patternOf } from "./stages/links.ts";
import { checkOnePage } from "./stages/page.ts";
import { NARROWEST, WIDEST } from "./stages/sweep.ts";

/** The picture may take this long beyond the budget. */
const PICTURE_MS = 8000;

export const markOf = ({ rule, anchor, after }: Entry, number: number): Mark => ({
  selector: anchor,
  caption: `${number}. ${rule.name}${after?.startsWith("press") ? " after a press" : ""}`,
  isWarning: rule.severity === "warning",
});

/** The page of the first fault, at the width that shows the most errors. */
async function pictureOf(check: Inspection): Promise<Buffer[]> {
  const { tab, findings } = check;
  const { listed } = findings;
  const { url = check.url } = listed[0] ?? {};
  const ranges = listed.flatMap((each) =>
    each.url === url && each.rule.severity === "error" && each.widths ? [each.widths] : [],
  );
  const shownAt = (width: number) => ranges.filter(([from, to]) => width >= from && width <= to).length;
  const width = [check.width, 390, 768, ...ranges.map(([from]) => from)].reduce((best, each) =>
    shownAt(each) > shownAt(best) ? each : best,
  );
  tab.deadline = Date.now() + PICTURE_MS;
  try {
    if (check.url !== url) await Object.assign(check, { url }).reload(width);
    else await tab.resize(check.width).then(() => check.reloadIfChanged(width));
    const marks = listed.flatMap((entry, at) => (entry.url === url ? markOf(entry, at + 1) : []));
    return [await markedPicture(tab, marks, RESULT_PICTURE_BYTES)];
  } catch (error) {
    if (!errorCode(error) || tab.options.signal?.aborted) throw error;
    return [];
  }
}

/** Says what is broken in a running page. It needs only an address. */
export async function checkPage(options: CheckOptions): Promise<Check> {
  const { pages: mostPages = 1, widths } = options;
  // A wrong rule name is refused before a browser starts.
  new Findings(options);
  return visit(options, async (tab, auth) => {
    const check = new Inspection(tab, options);
    const { findings, counts } = check;
    const pages: string[] = [];
    const queue = new Map([[patternOf(tab.site.start), tab.site.start]]);
    await check.withinLimits(async () => {
      await auth.startSession();
      for (const [at, url] of enumerated(queue.values())) {
        if (at >= mostPages) break;
        const linked = await checkOnePage(check, auth, url).finally(() => pages.push(check.page));
        if (!linked) pages.pop();
        for (const each of linked ?? []) if (!queue.has(patternOf(each))) queue.set(patternOf(each), each);
      }
    });
    const isStuck = findings.shown.some(({ rule }) => rule.name === "page-hangs");
    const pictures = isStuck ? [] : await pictureOf(check);
    const { verdict, faults, hidden, notes } = findings.summary(mostPages > 1);
    const checked = {
      pages,
      widths: findings.wants("layout") && check.hasSwept ? widths?.join(", ") || `${NARROWEST}-${WIDEST}` : undefined,
      presses: counts.presses || undefined,
      links: counts.links || undefined,
      states: counts.states.size > 0 ? [...counts.states] : undefined,
      ...hidden,
    };
    const result: Check = {
      verdict,
      faults,
      checked: JSON.parse(JSON.stringify(checked)),
      notChecked: findings.notChecked,
      ...(notes.length > 0 && { notes }),
      pictures,
    };
    return options.report
      ? {
          ...result,
          report: reportPage(
            options.url,
            result,
            findings.listed.map(({ picture }) => picture),
          ),
        }
      : result;
  });
}

function* enumerated<Each>(items: Iterable<Each>): Generator<[number, Each]> {
  let at = 0;
  for (const item of items) yield [at++, item];
}
