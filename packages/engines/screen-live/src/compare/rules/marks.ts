import type { Item } from "../items.ts";
import { quoted } from "../words.ts";
import { finding, type Rule } from "./rule.ts";

const markOf = ({ noun, aliases: [icon = ""] }: Item) =>
  noun === "icon" &&
  (/^(circle )?check( circle)?$/.test(icon) ? "tick" : /^(circle )?x( circle)?$/.test(icon) && "cross");

/** Icons are free, but a tick for a cross says the opposite. In records it is data. */
export const marks: Rule = ({ pairing: { pairs, designed, at, excused } }) =>
  [...pairs].flatMap(([item, { shown }]) => {
    const [wanted, found] = [markOf(item), markOf(shown)];
    if (!wanted || !found || wanted === found || item.records?.areSurelyData || excused.has(item)) return [];
    const around = designed.slice(Math.max(0, at(item) - 12), at(item) + 2);
    const { label = wanted } = around.findLast((each) => each.key && each.row === item.row) ?? {};
    return { ...finding(item, "changed", `show a ${wanted} for ${quoted(label)}, not a ${found}`), label };
  });
