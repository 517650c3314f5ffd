/**
 * A form's values as JSON. A name such as "lines.0.price" is a place in a list, and a name that comes twice gives a list.
 * Pass a FormData, or `Object.entries` of the values.
 */
export function nested(entries: Iterable<[string, unknown]>): Record<string, unknown> {
  const result: Record<string, unknown> = {};
  for (const [name, value] of entries) {
    const keys = name.split(".").filter((key) => !(key in Object.prototype));
    const last = keys.pop() ?? name;
    let holder = result;
    keys.forEach((key, at) => {
      holder[key] ??= /^\d+$/.test(keys[at + 1] ?? last) ? [] : {};
      holder = holder[key] as typeof result;
    });
    holder[last] = holder[last] === undefined ? value : [holder[last], value].flat();
  }
  return result;
}
