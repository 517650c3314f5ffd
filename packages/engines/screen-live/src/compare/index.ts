import { RESULT_PICTURE_BYTES } from "@core/browser";
import { detect, pageNamed, read } from "@core/screen-formats";
import type { Mark } from "../page/in-page/act.ts";
import type { Tab } from "../page/tab.ts";
import { visit } from "../page/visit.ts";
import { Design, type DesignedPage } from "./design.ts";
import type { Pairing } from "./pairing.ts";
import { type Entry, Report } from "./report.ts";
import type { CompareOptions, Comparison } from "./result.ts";
import { spotOf, type View, Walk } from "./walk.ts";

const MOST_PICTURES = 3;

function markOf({ anchor, kind, label }: Entry, number: number, { pairs, designed, at }: Pairing): Mark {
  const isThere = (each: typeof anchor) => pairs.has(each) && each.region === anchor.region;
  const beside = isThere(anchor) ? anchor : designed.slice(0, at(anchor)).findLast(isThere);
  const shown = beside && pairs.get(beside)?.shown;
  return {
    ...(shown && spotOf(shown)),
    caption: `${number}. ${kind}: ${label.slice(0, 40)}`,
    isGap: beside !== anchor,
  };
}

/** The first pages that differ, with their differences numbered. When none does, the first page. */
async function picturesOf(tab: Tab, views: View[], faults: Entry[]): Promise<Uint8Array[]> {
  const faulty = views.filter((view) => faults.some(({ page }) => page === view.page));
  const pictures: Uint8Array[] = [];
  let room = RESULT_PICTURE_BYTES;
  for (const view of faulty.length > 0 ? faulty.slice(0, MOST_PICTURES) : views.slice(0, 1)) {
    const pairing = await view.restore();
    if (!pairing) continue;
    const marks = faults.flatMap((fault, at) => (fault.page === view.page ? markOf(fault, at + 1, pairing) : []));
    const picture = await tab.picture(marks, room);
    if (!picture) break;
    room -= picture.length;
    pictures.push(picture);
  }
  return pictures;
}

/** Says what a running page lacks or has changed against its design, clicking the designed flows. */
export async function compareScreen(source: string, options: CompareOptions): Promise<Comparison> {
  const reading = await read(options.from ?? detect(source), source);
  if (!reading.valid) return { valid: false, matches: false, diagnostics: reading.diagnostics, pictures: [] };
  const { screen } = reading;
  const isOnePage = options.page !== undefined;
  const design = await Design.of(screen);
  const first = design.pages[
    isOnePage ? screen.pages.indexOf(pageNamed(screen, options.page ?? "")) : 0
  ] as DesignedPage;
  return visit(options, async (tab) => {
    const report = new Report();
    const walk = new Walk(tab, design, report, {
      widths: options.widths?.length ? options.widths : undefined,
      onClick: options.onClick,
      isOnePage,
    });
    await walk.from(first);
    return {
      valid: true,
      ...report.summary(tab.troubles()),
      pictures: await picturesOf(tab, walk.views, report.faults),
    };
  });
}
