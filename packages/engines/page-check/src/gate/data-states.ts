import { isObject } from "@core/json";
import { WHO_AM_I } from "../rules/health/failed-request.ts";

export type DataState = "empty" | "failed" | "long" | "delayed";

const NO_DATA = /locale|i18n|translation|manifest|config|\/(_next|_nuxt|__\w+|@\w+|node_modules)\b/i;
const COUNT = /^(total|count)(_?(count|items|rows|pages|results))?$/i;
const WORDS = /name|title|label|description|subject|summary|text|message|note|customer|company|address|email/i;
const MORE =
  " with a much longer wording than anyone planned for, as real data has: Donaudampfschifffahrtsgesellschaft";

/** Whether a response is the page's data, and not its session, its texts or its settings. */
export const isData = (url: URL, status: number, type = "") =>
  status >= 200 && status < 300 && /json/.test(type) && !WHO_AM_I.test(url.pathname) && !NO_DATA.test(url.pathname);

/** The same answer with no items in its lists. */
export function emptied(value: unknown): unknown {
  if (Array.isArray(value)) return [];
  if (!isObject(value)) return value;
  const hasList = Object.values(value).some(Array.isArray);
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      hasList && COUNT.test(key) && typeof each === "number" ? 0 : emptied(each),
    ]),
  );
}

/** The same answer with longer words. Ids, addresses, dates and codes stay, as the page computes with them. */
export function lengthened(value: unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((each) => lengthened(each, key));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, lengthened(each, name)]));
  const isCode = /(id|url|type|kind|status|state|icon|colou?r|date|time|at)$|^_/i.test(key);
  const isWords =
    typeof value === "string" &&
    !isCode &&
    /^\p{L}[^/]*$/u.test(value) &&
    (WORDS.test(key) || /\p{L} \p{L}/u.test(value));
  return isWords ? value + MORE : value;
}
