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
