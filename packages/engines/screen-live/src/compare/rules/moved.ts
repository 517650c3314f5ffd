import type { Item } from "../items.ts";
import { owed, type Rule } from "./rule.ts";
import { asWholes } from "./whole.ts";

const isLabelled = ({ noun }: Item) => /(field|area|select|switch)$/.test(noun);
const isNote = ({ noun }: Item) => noun === "text" || noun === "hint" || noun === "link";

/** It is in another order, or in another region. */
export const moved: Rule = ({ pairing }) => {
  const { designed, shown: all, pairs, at, twinOf } = pairing;
  const kept = new Set(designed.flatMap((each) => (twinOf(each)?.region === each.region ? each.region : [])));
  const headerOf = ({ boxes }: Item) => boxes.find(({ kind }) => kind === "header");
  const firstHeader = all.map(headerOf).find(Boolean);
  // A page may put what stands under its header in a second one.
  const isInOtherRegion = (item: Item, shown: Item) =>
    shown.region !== item.region &&
    shown.region !== "main" &&
    kept.has(shown.region) &&
    (shown.region !== "header" || headerOf(shown) === firstHeader);
  // A hint or a link may stand between a field's label and its box, and a badge on either side of its words.
  const tradesPlaces = (item: Item, shown: Item) =>
    [-1, 1].some((step) => {
      const neighbour = designed[at(item) + step];
      const twin = neighbour && twinOf(neighbour);
      if (!twin || at(twin) !== at(shown) - step) return false;
      return (
        [item, neighbour].some(({ noun }) => noun === "badge") ||
        (isLabelled(item) && isNote(neighbour)) ||
        (isLabelled(neighbour) && isNote(item))
      );
    });
  const items = owed(pairing).filter((item) => {
    const pair = pairs.get(item);
    if (!pair || item.needs !== "words" || item.records?.areSurelyData) return false;
    return pair.how === "moved"
      ? !tradesPlaces(item, pair.shown)
      : pair.how === "same" && isInOtherRegion(item, pair.shown);
  });
  return asWholes(pairing, "moved", items, (item, previous) => {
    const distance = at(twinOf(item) ?? item) - at(twinOf(previous) ?? previous);
    return distance > 0 && distance <= at(item) - at(previous) + 1;
  });
};
