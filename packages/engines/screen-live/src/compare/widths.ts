import type { Tab } from "../page/tab.ts";
import type { DesignedPage } from "./design.ts";
import { shownItems } from "./items.ts";
import { described, type Finding, nameOf } from "./judge.ts";
import { Pairing } from "./pairing.ts";
import type { Report } from "./report.ts";

const DESKTOP = 1280;

async function pairingAt(tab: Tab, page: DesignedPage, width: number): Promise<Pairing> {
  await tab.resize(width);
  return new Pairing(page.items, shownItems((await tab.read()).children));
}

/** On a narrow screen a sidebar or a header's links may fold into a menu. They are there if a wide one shows them. */
export async function withoutFolded(tab: Tab, page: DesignedPage, findings: Finding[]): Promise<Finding[]> {
  const mayFold = ({ kind, item }: Finding) => kind !== "extra" && /^(header|sidebar)$/.test(item.region);
  if (page.width >= 1024 || !findings.some(mayFold)) return findings;
  const { pairs } = await pairingAt(tab, page, DESKTOP);
  await tab.resize(page.width);
  const isFolded = (finding: Finding) =>
    mayFold(finding) &&
    pairs.get(finding.item)?.how === "same" &&
    (finding.kind !== "changed" || finding.fix.startsWith("Change"));
  return findings.filter((finding) => !isFolded(finding));
}

/** Lists what is clipped at each width, and the content's fields and buttons that are gone at it. */
export async function checkWidths(tab: Tab, page: DesignedPage, own: Pairing, widths: number[], report: Report) {
  const controls = page.items.filter(
    (item) =>
      item.region === "main" &&
      item.needs === "words" &&
      !item.isInRow &&
      (item.role === "field" || item.noun === "button") &&
      own.pairs.get(item)?.how === "same",
  );
  const isOwn = widths.every((width) => width === page.width);
  for (const width of new Set(widths)) {
    const { pairs } = isOwn ? own : await pairingAt(tab, page, width);
    for (const item of controls.filter((each) => !pairs.has(each) && !report.has(each)))
      report.add(page, {
        kind: "missing",
        label: nameOf(item),
        item,
        place: item.place,
        fix: `Show ${described(item)} at a width of ${width} too.`,
      });
    // What scrolls in its own box can still be reached.
    for (const { kind, text, element, side, pixels } of await tab.problems())
      if (kind !== "scrolls")
        report.problems.push({ page: page.title, width, kind, text: text || `<${element}>`, side, pixels });
  }
  if (!isOwn) await tab.resize(page.width);
}
