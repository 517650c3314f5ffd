import { isObject, type Json } from "./values.ts";

const keysOf = (path: string) =>
  path
    .split("/")
    .filter(Boolean)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
const child = (value: unknown, key: string) =>
  typeof value === "object" && value && Object.hasOwn(value, key) ? (value as Json)[key] : undefined;

export const pathTo = (key: string) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
export const lastKey = (path: string) => keysOf(path).at(-1) ?? "";
export const valueAt = (data: unknown, path: string): unknown => keysOf(path).reduce(child, data);

/** `scope` is the path of the current item of a repeat. */
export const absolute = (path: string, scope: string) => (path.startsWith("/") ? path : `${scope}/${path}`);

/** The data, changed in place, with `value` at `path`. No value removes the key. */
export function withValue(data: Json, path: string, value: unknown): Json {
  const keys = keysOf(path);
  const last = keys.pop();
  if (last === undefined) return isObject(value) ? value : {};
  // Defining, unlike assigning, treats "__proto__" as any other key.
  const put = (holder: Json, key: string, inner: unknown) => {
    const fits = !Array.isArray(holder) || (/^\d+$/.test(key) && Number(key) <= holder.length);
    if (fits)
      Object.defineProperty(holder, key, { value: inner, enumerable: true, writable: true, configurable: true });
  };
  let holder = data;
  for (const key of keys.slice(0, 50)) {
    const inner = child(holder, key);
    const next = (typeof inner === "object" && inner ? inner : {}) as Json;
    put(holder, key, next);
    holder = next;
  }
  if (value === undefined) Reflect.deleteProperty(holder, last);
  else put(holder, last, value);
  return data;
}
