import { shortened } from "../../in-page/names.ts";
import { closest } from "../../in-page/tree.ts";
import type { Rule } from "../rule.ts";

const JUNK = /\[object \w+\]|Invalid Date|(?<![\p{L}_])(undefined|NaN)(?![\p{Ll}_]{3})/gu;
const CODE = "code, pre, kbd, samp, var, tt, [class*=highlight], [class*=code], [class*=editor], [contenteditable]";
/** In a sentence, the word is being spoken of. */
const SPOKEN_OF = /\b(is|are|be|was|returns?|as|or|and|an?|the|not|to|null)\s+$|["'`“‘]$/i;

/** The junk in a text, unless it reads as prose about that word. */
export function junkIn(text: string): string[] {
  const isLong = text.trim().split(/\s+/).length > 12;
  return [...text.matchAll(JUNK)].flatMap(({ 0: junk, index }) => {
    const isProse = SPOKEN_OF.test(text.slice(Math.max(0, index - 12), index)) && (isLong || text.length > 30);
    const isAdjective =
      junk === "undefined" && /^ (behaviou?r|variable|value|error|reference|term)/.test(text.slice(index + 9));
    return isProse || isAdjective ? [] : junk;
  });
}

export const junkValue: Rule = {
  name: "junk-value",
  group: "health",
  severity: "error",
  about:
    "`undefined`, `NaN`, `[object Object]` or `Invalid Date` is shown as a value, in text or in a field. Code samples, and sentences about these words, pass.",
  fix: "Read the property that the data really has, and format it or give a fallback.",
  look: ({ runs, controls }) =>
    [
      ...runs.map(({ node, box }) => ({ element: box.element, words: node.data })),
      ...controls.flatMap(({ element }) => {
        const chosen = (element as HTMLSelectElement).selectedOptions?.[0]?.label;
        const words =
          chosen ??
          (element.matches("input:not([type=checkbox], [type=radio])") && (element as HTMLInputElement).value);
        return words ? { element, words } : [];
      }),
    ].flatMap(({ element, words }) => {
      const [junk] = /undefined|NaN|\[object |Invalid Date/.test(words) ? junkIn(words) : [];
      if (
        !junk ||
        closest(element, CODE) ||
        (/mono/i.test(getComputedStyle(element).fontFamily.split(",")[0] ?? "") && words.length > 30)
      )
        return [];
      return {
        element,
        text: `The page shows "${shortened(words)}".`,
        cause: `${junk} ${element.localName} ${element.className}`,
      };
    }),
};
