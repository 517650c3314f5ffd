import type { Item } from "../items.ts";
import { plain } from "../words.ts";
import { owed, type Rule } from "./rule.ts";
import { asWholes } from "./whole.ts";

/** A paragraph's link, a field's hint, the choices under a label and the cells of a row go with what they belong to. */
const isPartOf = (item: Item, previous: Item) =>
  previous.node === item.node
    ? item.node.kind === "text" ||
      item.noun === "hint" ||
      previous.noun === "label" ||
      (item.noun === "cell" && item.row === previous.row)
    : item.role === "field" && !!item.captions?.includes(plain(previous.label));

/** The design has it, and the page does not show it. */
export const missing: Rule = ({ pairing }) =>
  asWholes(
    pairing,
    "missing",
    owed(pairing).filter((item) => !pairing.pairs.has(item)),
    isPartOf,
  );
