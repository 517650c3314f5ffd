import { isObject } from "@core/json";
import type { JsonObject } from "../json.ts";
import { kind } from "../vocabulary/kinds.ts";
import type { RecordShape } from "../vocabulary/spec.ts";
import type { Reader } from "./reader.ts";

// Authors often put a key on the wrong side of "kind". "Remove it" or "add it" would then throw their content away.

const NODE_KEYS = new Set(["id", "state", "style", "accessibility"]);
const isKind = (shape: RecordShape) => shape.name.startsWith("NodeKind.");

/** The kind that a node means, wherever it names it. */
function tagOf(node: JsonObject): string | undefined {
  const tag = isObject(node.kind) ? node.kind.$type : (node.kind ?? node.$type ?? node.type);
  return typeof tag === "string" && kind.cases.has(tag) ? tag : undefined;
}

/** The fix for a required field that is absent only because it stands one level out. */
export function missingFix(
  shape: RecordShape,
  record: JsonObject,
  name: string,
  { owner }: Reader,
): string | undefined {
  if (isKind(shape) && owner?.kind === (record as unknown) && !NODE_KEYS.has(name) && name !== "kind")
    return Object.hasOwn(owner as object, name) ? `Move "${name}" into "kind".` : undefined;
  const tag = shape.name === "Node" && name === "kind" && tagOf(record);
  return tag ? `Write "kind": {"$type":"${tag}", …}, with the fields of the ${tag} inside it.` : undefined;
}

/** The fixes for unknown keys that are right one level in or out. */
export function strayFixes(shape: RecordShape, record: JsonObject, keys: Set<string>): Map<string, string> {
  const fixes = new Map<string, string>();
  const tag = shape.name === "Node" ? tagOf(record) : undefined;
  const fields = kind.cases.get(tag ?? "")?.fields;
  const inner = isObject(record.kind) ? record.kind : {};
  for (const key of keys) {
    if (isKind(shape) && NODE_KEYS.has(key)) fixes.set(key, 'Move it out of "kind", to stand beside it.');
    else if (fields?.has(key) && !Object.hasOwn(inner, key)) fixes.set(key, 'Move it into "kind".');
    else if (tag && record.kind === undefined && record[key] === tag)
      fixes.set(key, 'Move it into "kind", as "$type".');
  }
  return fixes;
}
