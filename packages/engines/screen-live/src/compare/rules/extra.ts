import { described, type Item, nameOf, tableOf } from "../items.ts";
import { plain } from "../words.ts";
import type { Rule } from "./rule.ts";

const SKETCHES = ["chart", "placeholder", "pagination", "rating", "avatar"];

/** Only the page has it. This alone does not fail the match. */
export const extra: Rule = ({ pairing: { designed, shown, taken, pairs, excused } }) => {
  const twinsOf = (test: (item: Item) => unknown) =>
    [...pairs].flatMap(([item, pair]) => (test(item) ? pair.shown : []));
  const dataLists = new Set(
    twinsOf((item) => item.records?.areSurelyData || excused.has(item)).flatMap(({ records }) => records ?? []),
  );
  const dataTables = new Set(twinsOf(({ role, node }) => role === "column" && Reflect.get(node, "path")).map(tableOf));
  const captions = new Set(
    designed.flatMap((item) => (item.role === "field" || item.role === "picture" ? plain(item.label) : [])),
  );
  // What a design only sketches, or has once for a whole list, a page fills with words and controls.
  const sketched = new Set(twinsOf(({ role, noun }) => role === "picture" && SKETCHES.includes(noun)));
  const continued = new Set(
    twinsOf(({ records, role, node }) => records?.isTemplate || (role === "column" && Reflect.get(node, "pageSize"))),
  );
  // A table's actions have no column in a design.
  const actedOn = new Set(twinsOf(({ isRowAction }) => isRowAction).map(tableOf));
  const isOverActions = ({ role, node, label }: Item) =>
    role === "column" && node.kind === "table" && actedOn.has(node) && node.columns.at(-1)?.label === label;
  const isExtra = (item: Item) =>
    !excused.has(item) &&
    !isOverActions(item) &&
    item.needs === "words" &&
    !!(item.key || item.role === "field") &&
    !(item.records && dataLists.has(item.records)) &&
    !(item.row !== undefined && dataTables.has(tableOf(item))) &&
    !(item.role === "text" && captions.has(plain(item.label)));
  const runs: Item[][] = [[]];
  let isInSketch = false;
  for (const item of shown)
    if (taken.has(item)) {
      isInSketch = sketched.has(item) || continued.has(item) || (isInSketch && item.row !== undefined);
      if (sketched.has(item)) runs.pop();
      runs.push([]);
    } else if (isExtra(item) && !isInSketch) runs.at(-1)?.push(item);
  return runs.flatMap(([item, ...more]) => {
    if (!item) return [];
    const what = `${described(item)}${more.length > 0 ? ` and the ${more.length} after it` : ""}`;
    return {
      kind: "extra" as const,
      label: nameOf(item),
      item,
      fix: `Only the page has ${what}. Add that to the design, or remove it.`,
    };
  });
};
