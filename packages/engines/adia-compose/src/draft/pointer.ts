import { isObject, type Json } from "@core/a2ui/dialects";

const keysOf = (path: string) =>
  path
    .split("/")
    .filter(Boolean)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
const child = (value: unknown, key: string) =>
  typeof value === "object" && value && Object.hasOwn(value, key) ? (value as Json)[key] : undefined;

export const valueAt = (model: unknown, path: string): unknown => keysOf(path).reduce(child, model);

/** The model with `value` at `path`. No value removes the key. */
export function withValue(model: Json, path: string, value: unknown): Json {
  const keys = keysOf(path);
  const last = keys.pop();
  if (last === undefined) return isObject(value) ? value : {};
  // Defining, unlike assigning, treats "__proto__" as any other key.
  const put = (holder: Json, key: string, inner: unknown) => {
    const fits = !Array.isArray(holder) || (/^\d+$/.test(key) && Number(key) <= holder.length);
    if (fits)
      Object.defineProperty(holder, key, { value: inner, enumerable: true, writable: true, configurable: true });
  };
  let holder = model;
  for (const key of keys.slice(0, 50)) {
    const inner = child(holder, key);
    const next = (typeof inner === "object" && inner ? inner : {}) as Json;
    put(holder, key, next);
    holder = next;
  }
  if (value === undefined) Reflect.deleteProperty(holder, last);
  else put(holder, last, value);
  return model;
}

/** The path that a property is bound to, if it is. */
export const boundPath = (value: unknown) =>
  isObject(value) && typeof value.path === "string" ? value.path : undefined;
