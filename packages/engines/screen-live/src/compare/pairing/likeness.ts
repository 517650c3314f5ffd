// How well one thing of a page could be one thing of a design.
import { groupBy, type Item, isControl } from "../items.ts";
import { plain, similarity } from "../words.ts";

export function haveSameWords(a: Item, b: Item): boolean {
  if (a.key && b.key) return a.key === b.key;
  if (!isControl(a) || !isControl(b)) return false;
  const names = ({ key, aliases }: Item) => (key ? [key, ...aliases] : aliases);
  const share = (first: string[] = [], second: string[] = []) => first.some((each) => second.includes(each));
  if (share(names(a), names(b))) return true;
  if (a.key || b.key) return share([a.key], b.captions) || share([b.key], a.captions);
  return (a.aliases.length === 0 || b.aliases.length === 0) && share(a.captions?.slice(-1), b.captions?.slice(-1));
}

/** Whether `shown` could be `designed`, whatever their words. */
export function mayStandFor(designed: Item, shown: Item): boolean {
  if (designed.role === "field" || shown.role === "field") return designed.role === shown.role;
  // What a row of data says proves nothing about the page around it.
  if (
    shown.row !== undefined &&
    designed.row === undefined &&
    !designed.records &&
    designed.needs === "words" &&
    shown.records
  )
    return designed.role === shown.role && designed.role === "action";
  return shown.role !== "picture" || designed.role === "picture" || !designed.label;
}

/** A control in a row is often named for its row, as in "Delete INV-1". */
export const isRowTwin = (designed: Item, shown: Item) =>
  haveSameWords(designed, shown) ||
  [designed.key, ...designed.aliases].some(
    (name) => name && [plain(shown.label), ...shown.aliases].some((each) => `${each} `.startsWith(`${name} `)),
  );

/**
 * How well a thing with other words could be the designed one. Words that are unlike count only where as many are gone
 * as have come, or a removed card would be "changed" to whatever follows it.
 */
export function likenessAmong(lost: Item[], free: Item[]) {
  const [gone, come] = [lost, free].map((items) =>
    groupBy(items, ({ role, key, needs }) => (key && needs === "words" ? role : undefined)),
  );
  const count = (groups: typeof gone, role: Item["role"]) => groups?.get(role)?.length ?? 0;
  const isEven = (role: Item["role"]) =>
    count(come, role) === 0 ||
    ((role === "field" || count(come, role) >= count(gone, role)) && count(come, role) <= count(gone, role) + 2);
  return (a: Item, b: Item): number => {
    const isAlike = a.role === b.role;
    if (a.role === "picture")
      return b.role === "field" && a.noun !== "rating"
        ? 0
        : 0.1 + Number(isAlike) * (a.noun !== b.noun ? 0.5 : a.aliases[0] === b.aliases[0] ? 1.2 : 1);
    if (!mayStandFor(a, b) || (a.role === "column" && b.row !== undefined && similarity(a, b) < 0.5)) return 0;
    if (a.needs !== "words" || (a.records && !a.records.areSurelyData))
      return (
        (a.needs === "nothing" ? 0.3 : 1) *
        (1 + Number(isAlike) + Number(a.noun === b.noun) + Number(!a.key === !b.key))
      );
    if (!a.key && a.role === "action")
      return isAlike ? (b.key ? 1 : 3) : b.role === "picture" ? 0.7 : b.actions ? 0.8 : 0;
    const likeness = similarity(a, b);
    const isKin =
      isAlike ||
      (b.role === "text" && !a.records && (a.role === "column" || !!b.actions || a.noun.endsWith("item"))) ||
      (a.role === "text" && likeness > 0.5);
    const isFigure = ({ key }: Item) => !/\p{L}{2}/u.test(key);
    const isStranger = !isEven(a.role) || (a.role !== "field" && isFigure(a) !== isFigure(b));
    if (!isKin || (!b.key && a.role !== "field") || (isStranger && likeness < 0.4)) return 0;
    return 4 + likeness * 4 + Number(a.noun === b.noun);
  };
}
