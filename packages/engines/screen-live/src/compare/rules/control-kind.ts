import { type Item, nameOf } from "../items.ts";
import { hidesOptions } from "../options.ts";
import { quoted, withArticle } from "../words.ts";
import { onPairs } from "./rule.ts";

/** Kinds that a person could not tell apart, or that a wireframe has one word for. */
const SAME_KINDS = [
  /^(text|search|code|file|color) field$/,
  /^(code|number) field$/,
  /^(code|tel) field$/,
  /^date(time)? field$/,
];
const DATE = /^(date|time|datetime) field$/;

export function isSameKind(item: Item, shown: Item): boolean {
  // A field with suggestions and a date picker both open a list.
  if (
    shown.noun === "select" &&
    hidesOptions(shown) &&
    (DATE.test(item.noun) || /^(text|search) field$/.test(item.noun))
  )
    return true;
  const showsFormat = /yy|dd|hh|\d[-/.:]\d\d/i.test(String(Reflect.get(shown.node, "placeholder")));
  if (showsFormat && shown.noun === "text field" && DATE.test(item.noun)) return true;
  return item.noun === shown.noun || SAME_KINDS.some((kinds) => kinds.test(item.noun) && kinds.test(shown.noun));
}

/** It is another kind of field, or plain words in place of a control. */
export const controlKind = onPairs((item, shown, how) => {
  const make = (found: string) => `make ${quoted(nameOf(item))} ${withArticle(item.noun)}, not ${found}`;
  if (item.role === "field") return how !== "joined" && !isSameKind(item, shown) && make(withArticle(shown.noun));
  // Whether plain words act is found by clicking them, where the design says what they do.
  const isClicked = item.reveals || item.actions?.some((action) => action.do !== "link" && action.do !== "foreign");
  return (
    ["button", "link", "tab"].includes(item.noun) &&
    shown.role === "text" &&
    !shown.actions &&
    !isClicked &&
    make("plain text")
  );
});
