import { isObject } from "@core/json";
import { canonicalJson, listOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";

const UNPATCHED = ["id", "version", "timestamps"];

/** The next version of a capsule. Lists grow, `artifacts` merges by name, and any other key is replaced whole. */
export function mergeCapsule(capsule: StateCapsule, patch: Partial<StateCapsule>): StateCapsule {
  const merged = new Map(Object.entries(capsule));
  for (const [key, value] of Object.entries(patch)) {
    if (value !== undefined && !UNPATCHED.includes(key)) merged.set(key, mergeField(key, merged.get(key), value));
  }
  merged.set("version", versionOf(capsule) + 1).set("updated_at", new Date().toISOString());
  return Object.fromEntries(merged) as StateCapsule;
}

/** A file edited by hand may have no usable version. */
export function versionOf({ version }: StateCapsule): number {
  return Number.isInteger(Number(version)) ? Math.max(1, Number(version)) : 1;
}

function mergeField(key: string, old: unknown, value: unknown): unknown {
  if (key === "decisions" || key === "policy_ids" || key === "supersedes") return append(old, value, canonicalJson);
  if (key === "evidence")
    return append(old, value, (item) => canonicalJson(isObject(item) ? (item.ref ?? item) : item));
  return key === "artifacts" && isObject(old) && isObject(value) ? { ...old, ...value } : value;
}

/** A new item takes the place of the old one with its identity, unless it is a bare reference that says less. */
function append(old: unknown, added: unknown, identity: (item: unknown) => string): unknown[] {
  const items = [...listOf(old)];
  const places = new Map(items.map((item, index) => [identity(item), index]));
  for (const item of listOf(added)) {
    const place = places.get(identity(item)) ?? items.length;
    places.set(identity(item), place);
    if (place === items.length || isObject(item)) items[place] = item;
  }
  return items;
}

/** JSON Merge Patch (RFC 7396): objects merge key by key, and null removes a key. */
export function mergeByKey(old: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return patch;
  const merged = new Map(Object.entries(isObject(old) ? old : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, mergeByKey(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}
