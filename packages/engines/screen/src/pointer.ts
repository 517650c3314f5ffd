import { isObject, pointerKeys, pointerPart, valueAt } from "@core/json";
import type { Json } from "./values.ts";

export { valueAt };
export const pathTo = (key: string) => `/${pointerPart(key)}`;
export const lastKey = (path: string) => pointerKeys(path).at(-1) ?? "";

/** `scope` is the path of the current item of a repeat. */
export const absolute = (path: string, scope: string) => (path.startsWith("/") ? path : `${scope}/${path}`);

/** The data, changed in place, with `value` at `path`. No value removes the key. */
export function withValue(data: Json, path: string, value: unknown): Json {
  const keys = pointerKeys(path);
  const last = keys.pop();
  if (last === undefined) return isObject(value) ? value : {};
  const put = (holder: Json, key: string, inner: unknown) => {
    const fits = !Array.isArray(holder) || (/^\d+$/.test(key) && Number(key) <= holder.length);
    if (fits && key !== "__proto__") holder[key] = inner;
    // Defining is slower, but treats that key as any other.
    else if (fits)
      Object.defineProperty(holder, key, { value: inner, enumerable: true, writable: true, configurable: true });
  };
  let holder = data;
  for (const key of keys.slice(0, 50)) {
    const inner = valueAt(holder, pathTo(key));
    const next = (typeof inner === "object" && inner ? inner : {}) as Json;
    put(holder, key, next);
    holder = next;
  }
  if (value === undefined) Reflect.deleteProperty(holder, last);
  else put(holder, last, value);
  return data;
}
