import { FIELDS, isOneOf, type Kind } from "@core/screen/sketch";
import type { Place } from "@core/screen-text";
import type { Draft } from "../draft/index.ts";
import { findAll, findOne, Unapplied } from "./find.ts";
import { headingIn, parentOf, type Thing, thingsOf } from "./things.ts";
import { ancestorsOf, insert, tagAt, wrap } from "./tree.ts";

/** A place in a list of children. */
export interface Spot {
  parent: string;
  index: number;
}

const familyOf = (kind: Kind) => (isOneOf(FIELDS, kind) ? "field" : kind);
const hasList = (draft: Draft, id: string) => Array.isArray(draft.get(id).children);
const isLine = (draft: Draft, id: string | undefined) => /^(row-ui|grid-ui|footer|header)$/.test(tagAt(draft, id));

/** The list that holds the contents of a page, a card, a tab or a dialog. */
function bodyOf(draft: Draft, id: string): string {
  if (hasList(draft, `${id}_body`)) return `${id}_body`;
  const children = draft.childrenOf(id);
  const sections = children.filter((child) => tagAt(draft, child) === "section");
  const [only] = sections.length > 0 ? sections.slice(-1) : children.length === 1 ? children : [];
  if (only && /^(section|form|col-ui)$/.test(tagAt(draft, only))) return bodyOf(draft, only);
  if (
    hasList(draft, id) &&
    /^(col-ui|form|section|tab-ui|accordion-item-ui|modal-ui|row-ui|grid-ui)$/.test(tagAt(draft, id))
  )
    return id;
  if (draft.dialect === "adia" && children.length === 0 && /^(tab-ui|accordion-item-ui|col-ui)$/.test(tagAt(draft, id)))
    return id;
  return wrap(draft, only && tagAt(draft, id) === "card-ui" ? only : id).column;
}

function endOf(draft: Draft, container: string, kind: Kind): Spot {
  const parent = bodyOf(draft, container);
  const buttons = new Set(thingsOf(draft).flatMap((thing) => (thing.kind === "button" ? thing.id : [])));
  const isActions = (id: string): boolean =>
    buttons.has(id) || (isLine(draft, id) && draft.childrenOf(id).every(isActions));
  const children = draft.childrenOf(parent);
  return { parent, index: kind === "button" ? children.length : children.findLastIndex((id) => !isActions(id)) + 1 };
}

function startOf(draft: Draft, container: string): Spot {
  const parent = bodyOf(draft, container);
  const heading = draft.components.get(`${container}_description`) ?? headingIn(draft, container);
  return { parent, index: draft.childrenOf(parent).indexOf(heading?.id ?? "") + 1 };
}

/** A table goes after a row of stats, not into it, and a field goes above the footer of a button. */
function beside(draft: Draft, thing: Thing, kind: Kind, isAfter: boolean): Spot {
  let { id } = thing;
  for (const above of familyOf(kind) === familyOf(thing.kind) ? [] : ancestorsOf(draft, id)) {
    if (tagAt(draft, above) === "footer" || draft.get(above).slot === "footer")
      return endOf(draft, (parentOf(draft, above) ?? draft.root).replace(/_modal$/, ""), kind);
    if (!isLine(draft, above) || above === draft.root) break;
    id = above;
  }
  let parent = parentOf(draft, id);
  if (parent && /^(tabs-ui|accordion-ui)$/.test(tagAt(draft, parent)) && kind !== "section")
    return endOf(draft, id, kind);
  if (parent === undefined || !hasList(draft, parent)) ({ column: parent, inner: id } = wrap(draft, id));
  return { parent, index: draft.childrenOf(parent).indexOf(id) + Number(isAfter) };
}

/** With no place given, a thing goes after the last of its family that is in plain view. */
function inside(draft: Draft, container: string, kind: Kind): Spot {
  const visible = new Set(
    draft.subtree(container, ({ id }) => /^(modal-ui|tabs-ui|accordion-ui)$/.test(tagAt(draft, id))),
  );
  const things = thingsOf(draft).filter(({ id }) => visible.has(id) && id !== container);
  const last = (wanted: string) => things.findLast((thing) => familyOf(thing.kind) === wanted);
  const table = last("table");
  if (kind === "search" && table) return beside(draft, table, kind, false);
  const isToggle = (each: Kind) => each === "checkbox" || each === "switch";
  // A new text field goes with the others, above the checkboxes that end a form.
  const peer = things.findLast(
    (thing) => familyOf(thing.kind) === familyOf(kind) && (isToggle(kind) || !isToggle(thing.kind)),
  );
  if (peer && /^(field|button|stat|chart|badge|progress|link)$/.test(familyOf(kind))) {
    const row = parentOf(draft, peer.id);
    const isPaired = familyOf(kind) === "field" && row && row !== draft.root && isLine(draft, row) && !table;
    return beside(draft, isPaired ? { ...peer, id: row } : peer, kind, true);
  }
  return /^(alert|nav|breadcrumb|heading|stat)$/.test(kind) ? startOf(draft, container) : endOf(draft, container, kind);
}

export function spotFor(draft: Draft, kind: Kind, place?: Place): Spot {
  if (!place?.target) {
    if (place?.where === "start") return startOf(draft, draft.root);
    return place?.where === "end" && kind !== "button"
      ? endOf(draft, draft.root, kind)
      : inside(draft, draft.root, kind);
  }
  if (place.target.kind === "title") return startOf(draft, draft.root);
  const things = thingsOf(draft);
  if (place.where !== "in") {
    const found = findAll(things, place.target);
    return beside(draft, found.at(place.where === "after" ? -1 : 0) as Thing, kind, place.where === "after");
  }
  const container = findOne(things, place.target);
  if (/^(tabs|accordion)$/.test(container.kind))
    throw new Unapplied(`name one part of the ${container.kind} to put it in`);
  return /^(section|dialog|row|grid)$/.test(container.kind)
    ? inside(draft, container.id, kind)
    : beside(draft, container, kind, true);
}

export const isFramed = (draft: Draft, id: string) =>
  [id, ...ancestorsOf(draft, id)].some((each) => /^(card-ui|modal-ui)$/.test(tagAt(draft, each)));

/** Puts a component at the spot, laid out as its new neighbours are. */
export function settle(draft: Draft, id: string, { parent, index }: Spot): void {
  const [component, holder] = [draft.get(id), draft.get(parent)];
  const neighbour = draft.get(draft.childrenOf(parent)[0] ?? "");
  for (const key of ["slot", "weight"]) {
    if (isLine(draft, parent) && neighbour[key] !== undefined) component[key] = neighbour[key];
    else delete component[key];
  }
  insert(draft, parent, index, id);
  const count = draft.childrenOf(parent).length;
  if (count === 4 && holder.columns === "3" && id.startsWith("stat")) holder.columns = "4";
}
