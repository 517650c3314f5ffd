import { has, type Node } from "@core/screen";
import { keysAt } from "../../page/read.ts";
import { described, groupBy, type Item, nameOf, spotOf } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { type Finding, finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";
import type { Session, View } from "./session.ts";

const [TABLET, DESKTOP] = [768, 1280];
const SLACK = 4;
/** Of the things in each part of a row, these many say where it is. */
const MOST_MEASURED = 6;

type Edges = { left: number; right: number; top: number; bottom: number };

/** The children of a row or a grid that the design surely has on its first line. */
function firstLineOf(box: Node, width: number): Node[] {
  if ((box.kind !== "row" && box.kind !== "grid") || box.repeat) return [];
  const children = box.children.filter((child) => !has(child, "overlay"));
  if (width < TABLET) return children.every((child) => has(child, "compact")) ? children.slice(0, 2) : [];
  if (box.kind === "grid") return children.slice(0, Math.min(box.columns ?? 2, 4));
  let used = 0;
  const line = children.filter(({ span }) => {
    used += span?.xl ?? span?.lg ?? span?.md ?? span?.sm ?? span?.base ?? 0;
    return used <= 12;
  });
  // A row that wraps breaks where its content makes it.
  return box.wrap && !line.every(({ span }) => span) ? [] : line;
}

const areStacked = (a: Edges, b: Edges) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) <= SLACK;

/** What the design puts side by side is side by side at its width. */
export async function sideBySide({ tab }: Session, { page, items }: View, pairing: Pairing): Promise<Finding[]> {
  const parts = new Map<Node, Item[]>();
  for (const item of items.filter((each) => pairing.pairs.get(each)?.how === "same" && each.row === undefined))
    for (const node of new Set([...item.boxes, item.node]))
      if ((parts.get(node) ?? parts.set(node, []).get(node) ?? []).length < MOST_MEASURED) parts.get(node)?.push(item);
  const lines = [...parts.keys()]
    .map((box) => ({
      box,
      line: firstLineOf(box, page.width).flatMap((child) => (parts.has(child) ? [parts.get(child) ?? []] : [])),
    }))
    .filter(({ line }) => line.length > 1);
  const measured = [...new Set(lines.flatMap(({ line }) => line.flat()))];
  const keys = await keysAt(
    tab,
    measured.map((item) => spotOf(pairing.twinOf(item) ?? item)),
  );
  const places = await tab.ask(
    "placesOf",
    keys.map((key) => key ?? -1),
  );
  const byItem = groupBy(measured.keys(), (at) => measured[at]);
  const edgesOf = (part: Item[]): Edges => {
    const own = part.flatMap((item) => places[byItem.get(item)?.[0] ?? -1] ?? []);
    return {
      left: Math.min(...own.map(({ x }) => x)),
      right: Math.max(...own.map(({ x, width }) => x + width)),
      top: Math.min(...own.map(({ y }) => y)),
      bottom: Math.max(...own.map(({ y, height }) => y + height)),
    };
  };
  return lines.flatMap(({ box, line }) => {
    const at = line.findIndex((part, place) => place > 0 && areStacked(edgesOf(line[place - 1] ?? []), edgesOf(part)));
    const [before, item] = [line[at - 1]?.[0], line[at]?.[0]];
    if (!before || !item) return [];
    const other = nameOf(before) === nameOf(item) ? "the one before it" : quoted(nameOf(before));
    const fix = `put ${quoted(nameOf(item))} beside ${other} at a width of ${page.width}. One stands above the other`;
    return { ...finding(item, "moved", fix), place: box.place ?? item.place };
  });
}

async function pairingAt(session: Session, { items }: View, width: number): Promise<Pairing> {
  await session.tab.resize(width);
  return new Pairing(items, await session.look());
}

/** On a narrow screen a sidebar or a header's links may fold into a menu. They are there if a wide one shows them. */
export async function withoutFolded(session: Session, view: View, findings: Finding[]): Promise<Finding[]> {
  const mayFold = ({ kind, item }: Finding) =>
    kind !== "extra" && (item.region === "header" || item.region === "sidebar");
  if (view.page.width >= 1024 || !findings.some(mayFold)) return findings;
  const { pairs } = await pairingAt(session, view, DESKTOP);
  await session.tab.resize(view.page.width);
  return findings.filter(
    (each) =>
      !(
        mayFold(each) &&
        pairs.get(each.item)?.how === "same" &&
        (each.kind !== "changed" || each.fix.startsWith("Change"))
      ),
  );
}

/** Lists what does not fit at each width that was asked for, and the content's fields and buttons that are gone at it. */
export async function checkWidths(session: Session, view: View, own: Pairing): Promise<void> {
  const { tab, report, options } = session;
  const { page, items } = view;
  const isControl = (item: Item) =>
    item.region === "main" &&
    item.needs === "words" &&
    item.row === undefined &&
    (item.role === "field" || item.noun === "button");
  const controls = items.filter((item) => isControl(item) && own.pairs.get(item)?.how === "same");
  for (const width of new Set(options.widths?.length ? options.widths : [page.width])) {
    const { pairs } = width === tab.width && width === page.width ? own : await pairingAt(session, view, width);
    for (const item of controls.filter((each) => !pairs.has(each) && !report.has(each)))
      session.tell(view, finding(item, "missing", `show ${described(item)} at a width of ${width} too`));
    // What scrolls in its own box can still be reached.
    for (const { kind, text, element, side, pixels } of await tab.ask("clipped"))
      if (kind !== "scrolls")
        report.problems.push({ page: page.title, width, kind, text: text || `<${element}>`, side, pixels });
  }
  if (tab.width !== page.width) await tab.resize(page.width);
}
