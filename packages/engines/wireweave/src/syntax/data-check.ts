import { closest } from "@core/diagnostics";
import { filteredColumn, statesOf, within } from "../language/data.ts";
import type { Element, Node } from "../language/tree.ts";
import { entriesOf, listOf, numberOf, shorten, textOf } from "../language/values.ts";
import { type Faults, spanAt } from "./diagnostics.ts";

const MOST_DRAWN = 500_000;

interface Surroundings {
  /** The names of the page's fields, and the ids of its boxes that have `each`. */
  fields: string[];
  lists: string[];
}
type Finding = [code: string, message: string, fix: string];

function nameFix(name: string, known: string[], otherwise: string): string {
  const guess = closest(name, known.slice(0, 1000));
  return guess ? `Write "${shorten(guess)}".` : otherwise;
}

function* tableFindings(table: Node, { fields }: Surroundings): Generator<Finding> {
  const [keys, columns] = [listOf(table.keys), entriesOf(table.columns)];
  const filters = listOf(table.filter).map(textOf);
  if (keys.length > 0 && keys.length !== columns.length)
    yield [
      "BAD_KEYS",
      `The table has ${keys.length} keys for ${columns.length} columns`,
      "Give one key for each column.",
    ];
  for (const name of [...listOf(table.search).map(textOf), ...filters])
    if (!fields.includes(name))
      yield [
        "UNKNOWN_TARGET",
        `No field of this page has the name "${shorten(name)}"`,
        nameFix(name, fields, `Give a field name=${shorten(name)}.`),
      ];
  for (const name of filters)
    if (fields.includes(name) && filteredColumn(table, name) < 0)
      yield [
        "UNKNOWN_COLUMN",
        `No column has the key "${shorten(name)}", so that field filters nothing`,
        "Name the field after its column, or give the table keys=[…].",
      ];
}

function isPattern(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

function* findings(node: Node, around: Surroundings): Generator<Finding> {
  if (node.type === "Table") yield* tableFindings(node, around);
  const adds = textOf(node.adds);
  if (adds && !around.lists.includes(adds))
    yield [
      "UNKNOWN_TARGET",
      `No element with each= has the id "${shorten(adds)}"`,
      nameFix(adds, around.lists, `Write stack each=… id=${shorten(adds)} { … }.`),
    ];
  if ((node.is ?? node.isNot) !== undefined && node.when === undefined)
    yield ["MISSING_PATH", "is and isNot need a path to compare", 'Write it as in: when=order.status is="Paid"'];
  if (node.samples !== undefined && node.each === undefined)
    yield ["MISSING_PATH", "samples needs a list to be the items of", "Add each=path."];
  if (node.pattern !== undefined && !isPattern(textOf(node.pattern)))
    yield ["BAD_RULE", "The pattern is no regular expression", 'Write it as in: pattern="[A-Z]{3}-\\\\d+"'];
  for (const [low, high] of [
    ["min", "max"],
    ["minLength", "maxLength"],
  ] as const)
    if (node.type !== "Slider" && Number(numberOf(node[low])) > Number(numberOf(node[high])))
      yield ["BAD_RULE", `${low} is more than ${high}, so no value can pass`, "Swap them."];
}

/** How many elements are drawn for a node, as its children stand once for each sample or row. */
function drawnSize(node: Node): number {
  const times = node.type === "Table" ? listOf(node.rows).length : 1 + listOf(node.samples).length;
  const own = Object.values(node).reduce<number>(
    (sum, value) => sum + (typeof value === "string" ? value.length / 32 : 0),
    1,
  );
  const lists = [node.rows, node.items, node.options].flatMap(listOf).flat().length;
  return own + lists + times * (node.children ?? []).reduce((sum, child) => sum + drawnSize(child), 0);
}

/** Checks what the syntax for data points to, once layouts and components are written out. */
export function checkData(pages: Element[], faults: Faults): void {
  let size = 0;
  const reported = new Set<string>();
  const routes = new Map<string, Element>();
  const advise = ({ loc, type = "" }: Node, [code, message, fix]: Finding) => {
    // What a layout or a component holds is on many pages.
    const key = `${loc?.start.offset} ${message}`;
    if (loc && !reported.has(key)) faults.note("advice", code, spanAt(loc.start, type.length), () => [message, fix]);
    reported.add(key);
  };
  for (const page of pages) {
    size += drawnSize(page);
    if (size > MOST_DRAWN) {
      const message = `With the controls of each row and the children of each sample written out, the source has more than ${MOST_DRAWN} elements`;
      faults.syntax("TOO_LARGE", spanAt(page.loc.start, 4), message, "Use fewer rows or samples.");
      return;
    }
    const nodes = within(page);
    const around = {
      fields: nodes.flatMap(({ name, type }) => (type === "State" ? [] : textOf(name) || [])),
      lists: nodes.flatMap(({ each, id }) => (each === undefined ? [] : textOf(id))),
    };
    for (const node of nodes) for (const finding of findings(node, around)) advise(node, finding);

    const states = statesOf(page);
    const isBound = nodes.some(({ bind, each, when }) => (bind ?? each ?? when) !== undefined);
    for (const state of nodes.filter(({ type }) => type === "State"))
      if (!isBound)
        advise(state, ["NO_DATA", "This page binds no data, so it is never in this state", "Add bind= or each=."]);
      else if (!states.includes(state as Element) && page.uses === undefined)
        advise(state, ["DUPLICATE_NAME", `The page has another state ${state.name}, which replaces this`, "Keep one."]);

    const shape = textOf(page.route).replace(/:[^/]+/g, ":");
    const first = routes.get(shape);
    if (first)
      advise(page, [
        "DUPLICATE_NAME",
        `The page at line ${first.loc.start.line} has this route`,
        "Change one of them.",
      ]);
    else if (shape) routes.set(shape, page);
  }
}
