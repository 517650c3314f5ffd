/** Any value as the text to show. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
}

/** Any value as a list of texts. */
export const textsOf = (value: unknown) => (Array.isArray(value) ? value : value ? [value] : []).map(textOf);

/** What lies under these keys, or nothing where one is missing. */
export const valueAt = (holder: unknown, keys: readonly string[]) =>
  keys.reduce((value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined), holder);
