export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A key as a part of a JSON Pointer (RFC 6901). */
export const pointerPart = (key: string | number) => String(key).replaceAll("~", "~0").replaceAll("/", "~1");

/** The keys of a pointer. Empty ones are dropped, as A2UI takes "/" for the root. */
export const pointerKeys = (pointer: string) =>
  pointer
    .split("/")
    .filter(Boolean)
    .map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));

/** What a pointer names, among own properties only. */
export const valueAt = (data: unknown, pointer: string): unknown =>
  pointerKeys(pointer).reduce(
    (value, key) =>
      typeof value === "object" && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    data,
  );

type Json = Record<string, unknown>;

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
    const inner = valueAt(holder, pointerPart(key));
    const next = (typeof inner === "object" && inner ? inner : {}) as Json;
    put(holder, key, next);
    holder = next;
  }
  if (value === undefined) Reflect.deleteProperty(holder, last);
  else put(holder, last, value);
  return data;
}
