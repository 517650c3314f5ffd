import { isFields, textOf } from "../language/values.ts";

type Values = ReadonlyMap<string, unknown>;
const MENTION = /\$([A-Za-z_]\w*(?:-\w+)*)/g;

/** The longest parameter that a mention starts with, so that "$id-menu" can mean `id`. */
function named(mention: string, values: Values): string | undefined {
  if (values.has(mention)) return mention;
  const [first = ""] = mention.split("-", 1);
  return values.has(first) ? first : undefined;
}

export function mentionsParameter(value: unknown, values: Values): boolean {
  if (typeof value === "string") return [...value.matchAll(MENTION)].some(([, name = ""]) => named(name, values));
  return (
    (Array.isArray(value) || isFields(value)) && Object.values(value).some((each) => mentionsParameter(each, values))
  );
}

/** A copy with each `$name` filled in. A string that is only `$name` takes the value as it is, so it may be a number. */
export function fillIn(value: unknown, values: Values, spend: (size: number) => void): unknown {
  spend(typeof value === "string" ? value.length + 1 : 1);
  if (Array.isArray(value)) return value.map((each) => fillIn(each, values, spend));
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, fillIn(each, values, spend)]));
  if (typeof value !== "string" || values.size === 0) return value;
  if (value[0] === "$" && values.has(value.slice(1))) return fillIn(values.get(value.slice(1)), new Map(), spend);
  return value.replace(MENTION, (written, mention: string) => {
    const name = named(mention, values);
    if (!name) return written;
    const text = textOf(values.get(name));
    spend(text.length);
    return text + mention.slice(name.length);
  });
}
