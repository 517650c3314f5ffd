// Neither dialect has conditions, so each gets a key of its own in the data, which the agent keeps in step.
import { type Condition, isObject, type Json, lastKey, pathTo, valueAt } from "@core/screen";

/** `invoice/overdue`, `status=Draft` or `status!=Paid|Sent`. */
const keyOf = ({ path, is, not }: Condition) =>
  path.slice(1) + (is !== undefined ? `=${is}` : not ? `!=${not.join("|")}` : "");

function conditionIn(key: string): Condition {
  const [, path = "", sign, value = ""] = /^([^!=]*)(!?=)?(.*)$/s.exec(key) ?? [];
  return { path: `/${path}`, ...(sign === "=" ? { is: value } : sign && { not: value.split("|") }) };
}

/** Whether a condition comes back from its key as it was. */
export const fitsKey = ({ path, not }: Condition) => !/[!=]/.test(path) && !not?.some((each) => each.includes("|"));

/** `holder` is where the data keeps such keys. */
export const flagPath = (holder: "shown" | "hidden", condition: Condition) => `/${holder}${pathTo(keyOf(condition))}`;

/** The condition that a path stands for, if it is one of these keys. */
export function conditionAt(holder: "shown" | "hidden", path: string, data: Json): Condition | undefined {
  if (!new RegExp(`^/${holder}/[^/]+$`).test(path)) return undefined;
  const condition = conditionIn(lastKey(path));
  return valueAt(data, condition.path) === undefined ? undefined : condition;
}

/** Takes the keys of the conditions that were read out of the data. */
export function dropFlags(holder: "shown" | "hidden", paths: string[], data: Json): void {
  const flags = data[holder];
  if (paths.length === 0 || !isObject(flags)) return;
  for (const path of paths) Reflect.deleteProperty(flags, lastKey(path));
  if (Object.keys(flags).length === 0) Reflect.deleteProperty(data, holder);
}
