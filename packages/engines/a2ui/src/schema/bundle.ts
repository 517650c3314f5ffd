import { isObject, valueAt } from "@core/json";
import { asList, type Json } from "../dialects.ts";

/** A dialect's schemas and one catalog as a single document, so that every `$ref` is local. */
export interface Bundle extends Json {
  /** By message key. */
  messages: Record<string, Json>;
  envelope: Json;
  common: Json;
  catalog: Json & { components: Record<string, Json> };
}

export interface Sources {
  envelope: Json;
  common: Json;
}

export type CatalogName = "basic" | "minimal" | "open";

/** What ajv compiles. Its own types are left out, so that they do not reach the published declarations. */
export type Validator = ((data: unknown) => boolean) & { errors?: unknown[] | null };

export const resolve = (bundle: Json, ref: string) => valueAt(bundle, decodeURIComponent(ref.replace(/^[^/]*/, "")));

const NAME_MAPS = new Set([
  "properties",
  "patternProperties",
  "$defs",
  "definitions",
  "components",
  "functions",
  "messages",
]);
const LITERALS = new Set(["const", "enum", "default", "examples"]);

/** Copies a schema, changing each subschema from the inside out. */
export function mapSchemas(node: unknown, change: (schema: Json) => Json): unknown {
  if (Array.isArray(node)) return node.map((each) => mapSchemas(each, change));
  if (!isObject(node)) return node;
  const entries = Object.entries(node).map(([key, value]) => {
    if (LITERALS.has(key)) return [key, value];
    if (!NAME_MAPS.has(key) || !isObject(value)) return [key, mapSchemas(value, change)];
    return [key, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, mapSchemas(each, change)]))];
  });
  return change(Object.fromEntries(entries));
}

/** The schema, and all that apply to the same value through `$ref` and the given keywords. */
export function parts(bundle: Json, schema: unknown, through = ["allOf"], found = new Set<Json>()): Json[] {
  if (isObject(schema) && !found.has(schema)) {
    found.add(schema);
    const inner = through.flatMap((keyword) => schema[keyword] ?? []);
    if (typeof schema.$ref === "string") inner.push(resolve(bundle, schema.$ref) ?? {});
    for (const each of inner) parts(bundle, each, through, found);
  }
  return [...found];
}

export const EVERY_BRANCH = ["allOf", "oneOf", "anyOf", "if", "then", "else"];

export const propertiesOf = (schemas: Json[]) => schemas.flatMap(({ properties }) => Object.entries(properties ?? {}));

function localise(document: Json, own: string, common: Json): Json {
  return mapSchemas(document, ({ $id, $schema, description, discriminator, ...schema }) => {
    if (typeof schema.$ref !== "string") return schema;
    const [file = "", pointer = ""] = schema.$ref.split("#");
    // The components of a message are checked one by one, each against the schema that it names.
    if (own === "envelope" && /\/(anyComponent|Component)$/.test(pointer)) return { type: "object" };
    const isCommon =
      file.endsWith("common_types.json") || (!file && !resolve(document, pointer) && resolve(common, pointer));
    const home = isCommon ? "common" : !file ? own : /catalog[^/]*\.json$/.test(file) ? "catalog" : undefined;
    return home ? { ...schema, $ref: `#/${home}${pointer}` } : schema;
  }) as Json;
}

export function makeBundle({ envelope, common }: Sources, catalog: Json): Bundle {
  const functions = isObject(catalog.functions) ? Object.keys(catalog.functions) : [];
  const anyFunction = functions.length
    ? { oneOf: functions.map((name) => ({ $ref: `#/functions/${name}` })) }
    : { type: "object", additionalProperties: true };
  const $defs = { theme: { type: "object" }, CatalogComponentCommon: {}, anyFunction, ...(catalog.$defs as Json) };
  const local = {
    envelope: localise(envelope, "envelope", common),
    common: localise(common, "common", common),
    catalog: localise({ ...catalog, $defs }, "catalog", common) as Bundle["catalog"],
  };
  // From v1.0 on, the envelope adds the common properties to a component and refuses all others.
  if (resolve(envelope, "#/$defs/Component")) {
    for (const [name, schema] of Object.entries(local.catalog.components)) {
      const allOf = [{ $ref: "#/common/$defs/ComponentCommon" }, schema];
      local.catalog.components[name] = { type: "object", allOf, unevaluatedProperties: false };
    }
  }
  const messages = asList(local.envelope.oneOf).map((branch) => {
    const schema = resolve(local, String((branch as Json).$ref)) as Json;
    const properties = schema.properties as Json;
    const key =
      (properties.type as Json | undefined)?.const ?? asList(schema.required).find((name) => name !== "version");
    // The version has been read by the time a schema is chosen, and v1.0 is spelt in two ways.
    return [
      key,
      "version" in properties ? { ...schema, properties: { ...properties, version: { type: "string" } } } : schema,
    ];
  });
  return { ...local, messages: Object.fromEntries(messages) };
}
