import type { Action, Node, NodeOf } from "@core/screen";
import type { Spot } from "../page/in-page/find.ts";
import type { Records } from "./records.ts";
import { short } from "./words.ts";

/** One thing that a person would point at, in a design or on a page. */
export interface Item {
  role: "field" | "action" | "text" | "column" | "picture";
  /** What to call it, such as "button". */
  noun: string;
  label: string;
  /** The label as it is compared. Empty for data, and for a control that shows no words. */
  key: string;
  /** What else names it: its name for screen readers, its placeholder, its icon. */
  aliases: string[];
  /** Of a field with no label, the words beside it. */
  captions?: string[];
  /** `words`: these very words. `something`: any stand-in. `nothing`: it may be absent. */
  needs: "words" | "something" | "nothing";
  node: Node;
  /** The boxes around it, outermost first. */
  boxes: Node[];
  region: string;
  place?: string;
  actions?: Action[];
  records?: Records;
  /** The number of its row in a table. */
  row?: number;
  /** The design has it in every row. */
  isRowAction?: boolean;
  /** Its words are a sample of bound data. */
  isData?: boolean;
  /** It shows only for some data. */
  isConditional?: boolean;
  /** The tab, fold or menu that it opens. */
  reveals?: NodeOf<"pane" | "menu">;
}

export function nameOf({ label, node, noun }: Item): string {
  const spoken = [Reflect.get(node, "placeholder"), node.aria, Reflect.get(node, "icon")].find(
    (each) => typeof each === "string" && each,
  );
  return short(label || spoken || noun);
}

export const described = (item: Item) =>
  nameOf(item) === item.noun ? `the ${item.noun}` : `the ${item.noun} "${nameOf(item)}"`;
export const isControl = ({ role }: Item) => role === "field" || role === "action";
export const tableOf = ({ boxes }: Item): Node | undefined => boxes.findLast((box) => box.kind === "table");

export const spotOf = ({ place, label, role }: Item): Spot => ({
  key: place,
  words: role === "field" || role === "picture" ? undefined : label,
});

/** The rows of words and bound text, such as a count and "new orders". A page may have each as one line. */
export const linesAmong = (items: Item[]): Item[][] =>
  [...groupBy(items, ({ node, boxes }) => (node.kind === "text" ? boxes.at(-1) : undefined))].flatMap(([box, parts]) =>
    box.kind === "row" && parts.some(({ isData }) => isData) && parts.some(({ key }) => key) ? [parts] : [],
  );

/** The members of a list, by what they have in common. */
export function groupBy<Each, Key>(list: Iterable<Each>, keyOf: (each: Each) => Key | undefined): Map<Key, Each[]> {
  const groups = new Map<Key, Each[]>();
  for (const each of list) {
    const key = keyOf(each);
    if (key !== undefined) groups.get(key)?.push(each) ?? groups.set(key, [each]);
  }
  return groups;
}
