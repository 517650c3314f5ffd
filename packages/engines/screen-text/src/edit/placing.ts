import { allNodes, childrenOf, isBox, kindHas, type Node, type PageEditor, refusal, type Spot } from "@core/screen";
import { EDGES, FIELDS, isOneOf, type Kind } from "@core/screen/sketch";
import type { Place } from "../read/edits.ts";
import { findAll, findOne } from "./find.ts";
import { type Thing, thingsOf } from "./things.ts";

const familyOf = (kind: Kind) => (isOneOf(FIELDS, kind) ? "field" : kind);
export const isLine = (node?: Node) =>
  kindHas(node?.kind ?? "", "across") && !childrenOf(node as Node).some(({ kind }) => kind === "sidebar");
const isActions = (node: Node): boolean =>
  node.kind === "button" || node.kind === "dialog" || (isLine(node) && childrenOf(node).every(isActions));

/** The node whose children are the contents of a page, a card, a tab or a dialog. Undefined is the page itself. */
export function bodyOf(editor: PageEditor, id?: string): string | undefined {
  const children = editor.listAt(id);
  const main = id === undefined && allNodes(children).find(({ kind }) => kind === "main");
  if (main) return bodyOf(editor, main.id);
  const content = children.filter((node) => !isActions(node) && !isOneOf(EDGES, node.kind));
  const [only] = content;
  const isShell = only?.kind === "row" && !isLine(only);
  const isWrapper =
    only &&
    content.length === 1 &&
    (isOneOf(["stack", "form"], only.kind) || isShell || (only.kind === "card" && id === undefined));
  if (isWrapper && isBox(only) && !only.repeat) return bodyOf(editor, only.id);
  // A document whose root is no box keeps that root inside a new one.
  return id;
}

function endOf(editor: PageEditor, container: string | undefined, kind: Kind): Spot {
  const parent = bodyOf(editor, container);
  const children = editor.listAt(parent);
  return {
    parent,
    index:
      kind === "button"
        ? children.length
        : children.findLastIndex((node) => !isActions(node) && node.kind !== "footer") + 1,
  };
}

function startOf(editor: PageEditor, container: string | undefined): Spot {
  const parent = bodyOf(editor, container);
  const [first, second] = editor.listAt(parent);
  const isTitled = first?.kind === "heading" || first?.kind === "header";
  return { parent, index: isTitled ? 1 + Number(second?.kind === "text" && !!second.muted) : 0 };
}

/** A table goes after a row of stats, not into it, and a field goes above a row of buttons. */
function beside(editor: PageEditor, thing: Pick<Thing, "node" | "kind">, kind: Kind, isAfter: boolean): Spot {
  let { node } = thing;
  for (const above of familyOf(kind) === familyOf(thing.kind) ? [] : editor.above(node.id)) {
    if (!isLine(above)) break;
    node = above;
  }
  if (node.kind === "pane" && kind !== "section") return endOf(editor, node.id, kind);
  const { parent, index } = editor.spotOf(node.id);
  return { parent, index: index + Number(isAfter) };
}

/** With no place given, a thing goes after the last of its family that is in plain view. */
function inside(editor: PageEditor, container: string | undefined, kind: Kind): Spot {
  const things = thingsOf(editor.page).filter(({ node }) => {
    const above = editor.above(node.id);
    const within = container === undefined ? above.length : above.findIndex(({ id }) => id === container);
    return within >= 0 && !above.slice(0, within).some((each) => isOneOf([...EDGES, "dialog", "pane"], each.kind));
  });
  const table = things.findLast((thing) => thing.kind === "table");
  if (kind === "search" && table) return beside(editor, table, kind, false);
  const isToggle = (each: Kind) => each === "checkbox" || each === "switch";
  // A new text field goes with the others, above the checkboxes that end a form.
  const peer = things.findLast(
    (thing) => familyOf(thing.kind) === familyOf(kind) && (isToggle(kind) || !isToggle(thing.kind)),
  );
  if (peer && isOneOf([...FIELDS, "button", "stat", "chart", "badge", "progress", "link"], kind)) {
    const [row] = editor.above(peer.node.id);
    const isPaired = familyOf(kind) === "field" && row && isLine(row) && !table;
    return beside(editor, isPaired ? { ...peer, node: row } : peer, kind, true);
  }
  return isOneOf(["alert", "nav", "breadcrumb", "heading", "stat"], kind)
    ? startOf(editor, container)
    : endOf(editor, container, kind);
}

export function spotFor(editor: PageEditor, kind: Kind, place?: Place): Spot {
  if (!place?.target) {
    if (place?.where === "start") return startOf(editor, undefined);
    return place?.where === "end" && kind !== "button"
      ? endOf(editor, undefined, kind)
      : inside(editor, undefined, kind);
  }
  if (place.target.kind === "title") return startOf(editor, undefined);
  const things = thingsOf(editor.page);
  if (place.where !== "in") {
    const found = findAll(things, place.target);
    return beside(editor, found.at(place.where === "after" ? -1 : 0) as Thing, kind, place.where === "after");
  }
  const container = findOne(things, place.target);
  if (kindHas(container.kind, "panes")) throw refusal(`name one part of the ${container.kind} to put it in`);
  return isOneOf(["section", "dialog", "row", "grid"], container.kind)
    ? inside(editor, container.node.id, kind)
    : beside(editor, container, kind, true);
}

/** Whether a spot is in a card or a dialog, so that what goes there needs no card of its own. */
export const isFramed = (editor: PageEditor, { parent }: Spot) =>
  parent !== undefined &&
  [editor.get(parent), ...editor.above(parent)].some(({ kind }) => kind === "card" || kind === "dialog");
