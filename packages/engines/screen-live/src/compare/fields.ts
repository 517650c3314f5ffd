import { type Field, isField } from "@core/screen";
import type { Item } from "./items.ts";
import { plain, quoted } from "./words.ts";

/** Kinds that a person could not tell apart, or that a wireframe has one word for. */
const SAME_KINDS = [
  /^(text|search) field$/,
  /^(code|text) field$/,
  /^(code|number) field$/,
  /^(code|tel) field$/,
  /^(text|file) field$/,
  /^(text|color) field$/,
  /^date(time)? field$/,
];
const RULES = ["min", "max", "minLength", "maxLength", "pattern"] as const;
/** What a native slider has when it is given no range. */
const SLIDER = { min: 0, max: 100 };

export const optionsOf = ({ node }: Item) => ("options" in node ? node.options.map(({ label }) => String(label)) : []);
/** A custom select draws its options only when it is opened. */
export const hidesOptions = (shown: Item) => shown.noun === "select" && optionsOf(shown).length === 0;

function optionChanges(designed: Item, shown: Item): string[] {
  const prompts = [designed, shown].map(({ node }) => plain(String(Reflect.get(node, "placeholder") ?? "")));
  const listed = (item: Item, other: Item) => {
    const known = new Set(optionsOf(other).map(plain));
    // A first option such as "Choose…" is a prompt, and a prompt such as "All" is an option.
    const isPrompt = (label: string, at: number) =>
      prompts.includes(plain(label)) || (at === 0 && /^(select|choose|pick|please|$)/.test(plain(label)));
    return optionsOf(item).filter((label, at) => known.has(plain(label)) || !isPrompt(label, at));
  };
  const [wanted, found] = [listed(designed, shown), listed(shown, designed)];
  const lacking = (from: string[], among: string[]) => {
    const known = new Set(among.map(plain));
    return from.filter((each) => !known.has(plain(each)));
  };
  const names = (labels: string[]) => labels.slice(0, 8).map(quoted).join(", ") + (labels.length > 8 ? "…" : "");
  const [absent, surplus] = [lacking(wanted, found), lacking(found, wanted)];
  if (absent.length + surplus.length === 0)
    return wanted.map(plain).join() === found.map(plain).join() ? [] : [`order its options as ${names(wanted)}`];
  return [
    absent.length > 0 && `add the option ${names(absent)}`,
    surplus.length > 0 && `remove the option ${names(surplus)}`,
  ].filter((each) => each !== false);
}

/** Outside a form only a script can check a rule, and markup says nothing of that. */
export const hidesRules = (designed: Item, shown: Item) =>
  !shown.boxes.some(({ kind }) => kind === "form") &&
  RULES.some((rule) => rule !== "maxLength" && Reflect.get(designed.node, rule) !== undefined) &&
  designed.noun !== "slider" &&
  RULES.every((rule) => rule === "maxLength" || Reflect.get(shown.node, rule) === undefined);

function ruleChanges(designed: Field, shown: Field, areHidden: boolean): string[] {
  const changes = (areHidden ? [] : RULES).flatMap((rule) => {
    const [wanted, found = shown.kind === "slider" ? Reflect.get(SLIDER, rule) : undefined] = [designed, shown].map(
      (each) => Reflect.get(each, rule),
    );
    const isHeld = rule !== "pattern" || designed.kind === "input";
    const isRange = rule === "min" || rule === "max";
    if (isRange && designed.kind === "input" && designed.type !== "number") return [];
    return wanted === undefined || wanted === found || !isHeld ? [] : `set its ${rule} to ${wanted}`;
  });
  // A group of choices, a slider and a switch have no one place that says "required".
  if (/^(input|textarea|select|checkbox)$/.test(designed.kind) && !designed.required !== !shown.required)
    changes.push(designed.required ? "make it required" : "make it optional");
  return changes;
}

/** What to do to the page's field to make it the designed one. */
export function fieldChanges(designed: Item, shown: Item): string[] {
  if (!isField(designed.node) || !isField(shown.node)) return [];
  // A field with suggestions and a date picker both open a list.
  if (hidesOptions(shown) && /^(text|search|date|time|datetime) field$/.test(designed.noun)) return [];
  const showsFormat = /yy|dd|hh|\d[-/.:]\d\d/i.test(String(Reflect.get(shown.node, "placeholder")));
  const isDateAsText = showsFormat && shown.noun === "text field" && /^(date|time|datetime) field$/.test(designed.noun);
  if (
    designed.noun !== shown.noun &&
    !isDateAsText &&
    !SAME_KINDS.some((kinds) => kinds.test(designed.noun) && kinds.test(shown.noun))
  )
    return [`make it ${withArticle(designed.noun)}, not ${withArticle(shown.noun)}`];
  if (hidesOptions(shown)) return [];
  const options = designed.noun === "select" && !hidesOptions(designed) ? optionChanges(designed, shown) : [];
  return [...options, ...ruleChanges(designed.node, shown.node, hidesRules(designed, shown))];
}

export const withArticle = (noun: string) => `${/^[aeio]/.test(noun) ? "an" : "a"} ${noun}`;
