import type { Item } from "./items.ts";
import { plain, quoted } from "./words.ts";

export const optionsOf = ({ node }: Item) =>
  "options" in node ? node.options.flatMap(({ label }) => (typeof label === "string" ? label : [])) : [];

/** A custom select draws its options only when it is opened. */
export const hidesOptions = (shown: Item) =>
  shown.role !== "field" || (shown.noun === "select" && optionsOf(shown).length === 0);

/** What to do to the options that were found to make them the designed ones. */
export function optionChanges(designed: Item, shown: Item, labels = optionsOf(shown)): string[] {
  const prompts = [designed, shown].map(({ node }) => plain(String(Reflect.get(node, "placeholder") ?? "")));
  const listed = (own: string[], others: string[]) => {
    const known = new Set(others.map(plain));
    // A first option such as "Choose…" is a prompt, and a filter needs one such as "All".
    const isPrompt = (label: string, at: number) =>
      prompts.includes(plain(label)) ||
      (at === 0 && /^(select|choose|pick|please|$)/.test(plain(label))) ||
      (own === labels && /^(all|any|none)\b/.test(plain(label)));
    return own.filter((label, at) => known.has(plain(label)) || !isPrompt(label, at));
  };
  const [wanted, found] = [listed(optionsOf(designed), labels), listed(labels, optionsOf(designed))];
  const lacking = (from: string[], among: string[]) => {
    const known = new Set(among.map(plain));
    return from.filter((each) => !known.has(plain(each)));
  };
  const names = (some: string[]) => some.slice(0, 8).map(quoted).join(", ") + (some.length > 8 ? "…" : "");
  const [absent, surplus] = [lacking(wanted, found), lacking(found, wanted)];
  if (absent.length + surplus.length === 0)
    return wanted.map(plain).join() === found.map(plain).join() ? [] : [`order its options as ${names(wanted)}`];
  return [
    absent.length > 0 && `add the option ${names(absent)}`,
    surplus.length > 0 && `remove the option ${names(surplus)}`,
  ].filter((each) => each !== false);
}
