/** What a form sends. */
export type Values = FormData;

/** A form's values with those that its button adds. */
export function withValues(values: Values | undefined, more: Record<string, unknown> = {}) {
  const all = new FormData();
  values?.forEach((value, name) => void (name in more || all.append(name, value)));
  for (const [name, given] of Object.entries(more))
    for (const value of [given ?? []].flat())
      all.append(name, typeof value === "object" ? JSON.stringify(value) : String(value));
  return all;
}
