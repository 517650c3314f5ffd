import { allItems, type Item, isField, isOneOf, type Kind, type Sketch } from "@core/screen/sketch";
import { LATER } from "./later.ts";
import { TUNING } from "./tuning.ts";

/** One widget that an intent asks for, with its label and the options, columns or values that it must hold. */
export interface Expected {
  kind: Kind;
  label: string;
  details: string[];
}

export interface EvalCase {
  id: string;
  domain: string;
  set: "tuning" | "later";
  intent: string;
  expected: Expected[];
}

/** A line is `domain # intent # kind:Label=detail,detail; kind:Label`. */
function read(lines: string, set: EvalCase["set"]): EvalCase[] {
  return lines
    .trim()
    .split("\n")
    .map((line, index) => {
      const [domain = "", intent = "", labels = ""] = line.split(" # ");
      const expected = labels.split("; ").map((each) => {
        const [, kind, label = "", details] = /^(\w+):([^=]*)(?:=(.*))?$/.exec(each) ?? [];
        return { kind: kind as Kind, label, details: details?.split(/(?<!\d),|,(?!\d{3}\b)/) ?? [] };
      });
      return {
        id: `${set}-${index + 1}`,
        domain,
        set,
        intent: intent.replaceAll("\\n", "\n"),
        expected,
      };
    });
}

export const evalCases = [...read(TUNING, "tuning"), ...read(LATER, "later")];

/**
 * The expected widgets that a screen lacks, and the fields and figures that it has beyond them.
 * A label may carry one more word, as "Return by date" does for "Return by".
 */
export function judge(screen: Sketch, expected: Expected[]): { missing: Expected[]; stray: Item[] } {
  const items = allItems(screen.items);
  const fits = (item: Item, { kind, label, details }: Expected) => {
    const labels = [item.label, item.trigger].map((each) => each?.toLowerCase() ?? "");
    const wanted = label.toLowerCase();
    const isLabelled = !label || labels.some((each) => each === wanted || each.replace(/ \S+$/, "") === wanted);
    // A pattern's card is known by its heading.
    const isKind = item.kind === kind || (kind === "section" && item.kind === "heading");
    return isKind && isLabelled && details.every((detail) => JSON.stringify(item).includes(detail));
  };
  const isAsked = ({ label = "", kind }: Item) =>
    expected.some((each) =>
      each.label ? label.toLowerCase().startsWith(each.label.toLowerCase()) : each.kind === kind,
    );
  return {
    missing: expected.filter((each) => !items.some((item) => fits(item, each))),
    stray: items.filter((item) => (isField(item) || isOneOf(["stat", "table", "chart"], item.kind)) && !isAsked(item)),
  };
}
