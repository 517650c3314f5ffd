import { RESULT_PICTURE_BYTES } from "@core/browser";
import { errorCode } from "@core/diagnostics";
import { type Mark, markedPicture, markOf } from "@core/page-check/driver";
import { keysAt } from "../page/read.ts";
import { spotOf } from "./items.ts";
import type { Pairing } from "./pairing/pairing.ts";
import type { Entry } from "./report.ts";
import type { Session, View } from "./steps/session.ts";

const MOST_PICTURES = 3;
/** The pictures may take this long beyond the budget. */
const PICTURES_MS = 8000;
const MOST_MARKS = 60;

async function marksOf(
  { tab }: Session,
  entries: [number, Entry][],
  { twinOf, designed, at }: Pairing,
): Promise<Mark[]> {
  const places = entries.map(([, { anchor }]) => {
    const isThere = (each: typeof anchor) => twinOf(each) && each.region === anchor.region;
    return isThere(anchor) ? anchor : designed.slice(0, Math.max(0, at(anchor))).findLast(isThere);
  });
  const keys = await keysAt(
    tab,
    places.map((item) => (item ? spotOf(twinOf(item) ?? item) : {})),
  );
  return entries.map(([number, { kind, label, anchor }], index) => ({
    key: keys[index],
    caption: `${number + 1}. ${kind}: ${label.slice(0, 40)}`,
    isGap: places[index] !== anchor,
  }));
}

/** The first pages that differ or have an error, with these numbered, the differences first. When none does, the first page. */
export async function picturesOf(session: Session, views: View[]): Promise<Uint8Array[]> {
  const { tab, check, report } = session;
  const differences = [...report.differences.slice(0, MOST_MARKS).entries()];
  const faults = [...check.findings.listed.entries()];
  const isFaulty = ({ page }: View) =>
    differences.some(([, each]) => each.page === page) ||
    faults.some(([, each]) => each.page === page.title && each.rule.severity === "error");
  const pictures: Uint8Array[] = [];
  const chosen = views.some(isFaulty) ? views.filter(isFaulty).slice(0, MOST_PICTURES) : views.slice(0, 1);
  tab.deadline = Date.now() + PICTURES_MS;
  try {
    for (const view of chosen) {
      const pairing = session.stillShown(view) ?? (await view.restore());
      if (!pairing) continue;
      const marks = [
        ...(await marksOf(
          session,
          differences.filter(([, { page }]) => page === view.page),
          pairing,
        )),
        ...faults.flatMap(([at, entry]) =>
          entry.page === view.page.title ? markOf(entry, differences.length + at + 1) : [],
        ),
      ];
      pictures.push(await markedPicture(tab, marks, RESULT_PICTURE_BYTES / chosen.length));
    }
  } catch (error) {
    if (!errorCode(error) || tab.options.signal?.aborted) throw error;
  }
  return pictures;
}
