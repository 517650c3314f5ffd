// What the design has, and the comparison could not get to see.
import { actionsIn, isOverlay, labelOf, type Node } from "@core/screen";
import { groupBy, nameOf, tableOf } from "../items.ts";
import type { Pairing } from "../pairing/pairing.ts";
import { hasRows } from "../pairing/stand-ins.ts";
import { quoted } from "../words.ts";
import type { Session, View } from "./session.ts";

export const NO_ROWS = "It has no row to look at. Give the app data, or mocks in screen.config.json.";

/** A list with no rows today was not compared. */
export function tellEmptyLists(session: Session, view: View, pairing: Pairing): void {
  const lists = groupBy(pairing.unseen, (item) => tableOf(item) ?? item.records);
  for (const { node, role } of view.items)
    if (
      role === "column" &&
      node.kind === "table" &&
      node.rows.length > 0 &&
      !lists.has(node) &&
      !hasRows(pairing, node)
    )
      lists.set(node, []);
  for (const [list, items] of lists) {
    const columns = view.items.filter(({ node }) => node === list);
    const named = columns[0] ?? items.find(({ label }) => label) ?? items[0];
    const isAddedTo =
      items.some(({ role }) => role === "field") &&
      view.items.some(({ actions }) => actions?.some((each) => each.do === "add"));
    if (named && !isAddedTo && !named.isConditional && (columns.length === 0 || columns.some(pairing.twinOf)))
      session.report.skip(view.page, `The list with ${quoted(nameOf(named))}`, named.place, NO_ROWS);
  }
}

export function tellUnopened({ report, check }: Session, view: View, opened: Set<Node>): void {
  const { page } = view;
  const targets = new Set(
    [...page.nodes.values()].flatMap(actionsIn).map((action) => "target" in action && action.target),
  );
  for (const node of page.nodes.values()) {
    if (!isOverlay(node) || node.open || opened.has(node) || view.items.some(({ reveals }) => reveals === node))
      continue;
    const name = String(typeof labelOf(node) === "string" ? labelOf(node) : node.id);
    if (targets.has(node.id)) report.skip(page, name, node.place, `No working control opens this ${node.kind}.`);
    else check.findings.notes.add(`Nothing in the design opens the ${node.kind} ${quoted(name)}.`);
  }
}
