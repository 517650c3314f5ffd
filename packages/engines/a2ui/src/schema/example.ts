import { isObject } from "@core/json";
import { asList, type Json } from "../dialects.ts";
import { parts, propertiesOf } from "./bundle.ts";

const MAX_LEVELS = 4;
const SCALARS: Record<string, unknown> = { string: "…", number: 0, integer: 0, boolean: true };

/** The smallest value in the shape of a schema, for a hint. Of a union, it shows the first branch. */
export function exampleOf(bundle: Json, schema: unknown, level = 0): unknown {
  if (level > MAX_LEVELS) return "…";
  const all = parts(bundle, schema);
  const keyword = (name: string) => all.find((part) => name in part)?.[name];
  const fixed = keyword("const") ?? asList(keyword("enum"))[0];
  if (fixed !== undefined) return fixed;
  const [type] = [keyword("type")].flat();
  if (type === "array") return [exampleOf(bundle, keyword("items"), level + 1)];
  const required = all.flatMap((part) => asList(part.required).map(String));
  if (required.length > 0) {
    const properties = new Map(propertiesOf(all));
    return Object.fromEntries(required.map((key) => [key, exampleOf(bundle, properties.get(key), level + 1)]));
  }
  const branch = asList(keyword("oneOf") ?? keyword("anyOf"))[0] ?? keyword("then");
  if (isObject(branch) && !(String(type) in SCALARS)) return exampleOf(bundle, branch, level + 1);
  return type === "object" ? {} : (SCALARS[String(type)] ?? "…");
}
