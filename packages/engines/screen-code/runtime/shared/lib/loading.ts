import type { Params } from "./paths";

/** Why a page has no data. It is empty where a function gave `null`, as for a record that does not exist. */
export type Status = "loading" | "error" | "empty";

export type Loaders = Record<string, (params: never) => Promise<unknown>>;
export type Loaded<Given extends Loaders> = { [Name in keyof Given]: NonNullable<Awaited<ReturnType<Given[Name]>>> };

/** Calls all the functions at once. It gives nothing if one of them does. */
export async function loadAll<Given extends Loaders>(loaders: Given, params: Params) {
  const entries = await Promise.all(
    Object.entries(loaders).map(async ([name, load]) => [name, await load(params as never)] as const),
  );
  const isWhole = entries.every(([, value]) => value !== null && value !== undefined);
  return isWhole ? (Object.fromEntries(entries) as Loaded<Given>) : undefined;
}

/** The new value, with the old one's objects wherever they are equal, so that a field keeps what was typed in it. */
export function keepUnchanged<Value>(old: unknown, next: Value): Value {
  if (typeof old !== "object" || typeof next !== "object" || !old || !next) return next;
  if (JSON.stringify(old) === JSON.stringify(next)) return old as Value;
  if (Array.isArray(next)) return next.map((each, at) => keepUnchanged(Reflect.get(old, at), each)) as Value;
  if (Object.getPrototypeOf(next) !== Object.prototype) return next;
  const entries = Object.entries(next).map(([key, each]) => [key, keepUnchanged(Reflect.get(old, key), each)]);
  return Object.fromEntries(entries) as Value;
}
