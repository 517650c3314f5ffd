// A box that is missing or moved as a whole is one difference, and so are neighbours that went together.
import { labelOf, type Node } from "@core/screen";
import { described, type Item, nameOf } from "../items.ts";
import { quoted, short } from "../words.ts";
import { type Facts, type Finding, finding, owed } from "./rule.ts";

const PLAIN_BOXES = new Set<string>(["stack", "row", "grid"]);
const MOST_NAMED = 12;

/** For each thing of the design, the words that say where it belongs. */
function placesIn({ designed, pairs, at }: Facts["pairing"]): (item: Item) => string {
  const nearest = (items: Item[]) => {
    const last = new Map<string, Item>();
    return items.map((item) => {
      const before = last.get(item.region);
      if (item.key && item.needs === "words" && !item.isRowAction && pairs.get(item)?.how === "same")
        last.set(item.region, item);
      return before;
    });
  };
  const [befores, afters] = [nearest(designed), nearest(designed.toReversed()).reverse()];
  return (item) => {
    if (item.isRowAction) return " in each row";
    const [before, after] = [befores[at(item)], afters[at(item)]];
    const beside = before ? ` after ${quoted(before.label)}` : after ? ` before ${quoted(after.label)}` : "";
    return `${beside}${item.region === "main" ? "" : ` in the ${item.region}`}`;
  };
}

/** `isPartOf` says that a thing is told with the one before it. */
export function asWholes(
  pairing: Facts["pairing"],
  kind: "missing" | "moved",
  items: Item[],
  isPartOf: (item: Item, previous: Item) => boolean,
): Finding[] {
  if (items.length === 0) return [];
  const [struck, told, contents] = [new Set(items), new Set<Item>(), new Map<Node, Item[]>()];
  for (const item of owed(pairing))
    for (const box of item.boxes) contents.get(box)?.push(item) ?? contents.set(box, [item]);
  const isStruck = (each: Item) => struck.has(each) || (each.needs === "something" && kind === "moved");
  const wholes = new Set(
    [...contents].flatMap(([box, parts]) => (parts.length > 1 && parts.every(isStruck) ? box : [])),
  );
  const where = placesIn(pairing);
  const fixOf = (what: string, item: Item) =>
    kind === "missing" ? `add ${what}${where(item)}` : `move ${what} back${where(item) || " into the main content"}`;
  const findings: Finding[] = [];
  let last: Item | undefined;
  for (const item of items) {
    if (told.has(item)) continue;
    const box = item.boxes.find((each) => wholes.has(each));
    const [parts, previous] = [(box && contents.get(box)) ?? [item], last];
    for (const part of parts) told.add(part);
    last = parts.at(-1);
    const between = previous && pairing.designed.slice(pairing.at(previous) + 1, pairing.at(item));
    if (previous && between?.every(({ needs }) => needs !== "words") && isPartOf(item, previous)) continue;
    if (!box) {
      findings.push(finding(item, kind, fixOf(described(item), item)));
      continue;
    }
    const names = parts.slice(0, MOST_NAMED).map((each) => quoted(nameOf(each)));
    const what = `the ${PLAIN_BOXES.has(box.kind) ? "group" : box.kind} with ${names.join(", ")}${parts.length > names.length ? ` and ${parts.length - names.length} more` : ""}`;
    const own = labelOf(box);
    const label =
      typeof own === "string" ? short(own) : nameOf(parts.find(({ role, key }) => role !== "picture" && key) ?? item);
    findings.push({ ...finding(item, kind, fixOf(what, item)), label, place: box.place ?? item.place });
  }
  return findings;
}
