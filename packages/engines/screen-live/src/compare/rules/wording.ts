import { described, type Item, linesAmong, nameOf } from "../items.ts";
import { quoted } from "../words.ts";
import { onPairs } from "./rule.ts";

const isNamedByPrompt = (each: Item) => !each.label && !!Reflect.get(each.node, "placeholder");

/** Other words stand in its place. Where a placeholder is a field's only name, it counts as its label. */
export const wording = onPairs((item, shown, how, { pairing }) => {
  if (how !== "other") return undefined;
  const { designed, at } = pairing;
  const line = linesAmong(designed.slice(Math.max(0, at(item) - 2), at(item) + 8)).find((parts) =>
    parts.includes(item),
  );
  if (line && item.key && !line.some((each) => each !== item && !pairing.excused.has(each)))
    return `change ${quoted(shown.label)} to ${quoted(line.map(({ label }) => label).join(" "))}`;
  if (item.needs === "words" && item.label && item.key !== shown.key && (item.key || item.role !== "action"))
    return shown.label
      ? `change ${quoted(shown.label)} to ${quoted(item.label)}`
      : `give ${described(shown)} the label ${quoted(item.label)}`;
  const isSearch = item.noun === "search field" && shown.aliases.some((each) => each.includes("search"));
  const isCaptioned = designed[at(item) - 1]?.noun === "text";
  return (
    isNamedByPrompt(item) &&
    isNamedByPrompt(shown) &&
    !isSearch &&
    !isCaptioned &&
    `change ${quoted(nameOf(shown))} to ${quoted(nameOf(item))}`
  );
});
