import { isPath } from "./data.ts";
import { isDimension, numberOf } from "./values.ts";

/** What an attribute accepts. `text` is how the reference prints it, such as `sm|md|<number>`. */
export interface ValueRule {
  text: string;
  words: Set<string>;
  forms: Set<string>;
  range: [number, number] | undefined;
}

export function valueRule(text: string): ValueRule {
  const parts = text.split("|");
  const range = /<(\d+)\.\.(\d*)>/.exec(text);
  return {
    text,
    words: new Set(parts.filter((part) => !part.startsWith("<"))),
    forms: new Set(parts.filter((part) => part.startsWith("<")).map((part) => part.slice(1, -1))),
    range: range ? [Number(range[1]), range[2] ? Number(range[2]) : Number.POSITIVE_INFINITY] : undefined,
  };
}

export const VIEWPORT = /^(\d{1,6})(?:\s*[x×]\s*(\d{1,6}))?$/i;

/** Parts between slashes. One that starts with a colon is a parameter. */
const ROUTE = /^(?=\/)(\/(:[A-Za-z_]\w*|(?!\.)[\p{L}\p{N}_.~-]+))*\/?$/u;

export function accepts({ words, forms, range }: ValueRule, value: unknown): boolean {
  if (typeof value === "boolean") return forms.has("flag");
  if (typeof value === "string") {
    if (forms.has("path")) return isPath(value);
    if (forms.has("route")) return ROUTE.test(value);
    return words.has(value) || forms.has("text") || forms.has("icon") || (forms.has("WxH") && VIEWPORT.test(value));
  }
  if (typeof value === "number") {
    if (range) return Number.isInteger(value) && value >= range[0] && value <= range[1];
    return forms.has("number") || forms.has("text");
  }
  if (Array.isArray(value) && forms.has("numbers")) return value.flat().every((each) => numberOf(each) !== undefined);
  return Array.isArray(value) ? forms.has("array") : forms.has("dimension") && isDimension(value);
}
