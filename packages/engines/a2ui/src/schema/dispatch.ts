import { isObject } from "@core/json";
import { asList, type Json } from "../dialects.ts";
import { type Bundle, mapSchemas, parts, propertiesOf } from "./bundle.ts";
import { exampleOf } from "./example.ts";

/*
 * A failed `oneOf` reports every fault of every branch. Here each union becomes a chain of `if`s that picks the one
 * branch the author meant, by type, by a constant or by a key. Only that branch is checked, so only its faults show.
 */

/** Marks the end of a chain that no branch took. */
export interface Unmatched {
  expected: string[];
  /** A value in the shape of the first branch. */
  sample: unknown;
  /** Where a constant tells the branches apart: its key and the values it may take. */
  key?: string;
  values?: unknown[];
}

interface Branch {
  schema: unknown;
  type?: string;
  required: string[];
  declared: string[];
  constants: Map<string, unknown>;
  closed: boolean;
}

function describe(bundle: Bundle, schema: unknown): Branch {
  const all = parts(bundle, schema);
  const properties = propertiesOf(all);
  const required = all.flatMap((part) => asList(part.required) as string[]);
  const fixed = properties.filter(([key, value]) => required.includes(key) && isObject(value) && "const" in value);
  return {
    schema,
    type: all.map(({ type }) => type).find((type) => typeof type === "string"),
    required,
    declared: properties.map(([key]) => key),
    constants: new Map(fixed.map(([key, value]) => [key, value.const])),
    closed: all.some(
      (part) => !part.patternProperties && (part.additionalProperties ?? part.unevaluatedProperties) === false,
    ),
  };
}

function flatten(bundle: Bundle, branches: unknown[]): unknown[] {
  return branches.flatMap((branch) => {
    const all = parts(bundle, branch);
    const isBareUnion = all.every((part) => Object.keys(part).every((key) => key === "$ref" || key === "oneOf"));
    const inner = isBareUnion && all.find((part) => part.oneOf)?.oneOf;
    return inner ? asList(inner) : [branch];
  });
}

/** A test that only values meant for this branch pass, if there is one. */
function guard(branch: Branch, all: Branch[]): Json | undefined {
  const family = (type?: string) => (type === "integer" ? "number" : type);
  const { type } = branch;
  const rivals = all.filter((other) => other !== branch && family(other.type) === family(type));
  if (!type) return undefined;
  if (rivals.length === 0) return { type };
  for (const [key, value] of branch.constants) {
    if (rivals.every((other) => other.constants.has(key) && other.constants.get(key) !== value)) {
      return { type, required: [key], properties: { [key]: { const: value } } };
    }
  }
  const key = branch.required.find((name) =>
    rivals.every((other) => !other.declared.includes(name) && (other.closed || branch.closed)),
  );
  return key ? { type, required: [key] } : undefined;
}

function chain(bundle: Bundle, keyword: string, listed: unknown[]): Json {
  // A closed branch refuses its rivals' keys, so it is tried after them.
  const branches = flatten(bundle, listed)
    .map((schema) => describe(bundle, schema))
    .sort((a, b) => Number(a.closed) - Number(b.closed));
  const key = [...(branches[0]?.constants.keys() ?? [])].find((name) =>
    branches.every((each) => each.constants.has(name)),
  );
  const name = ({ schema, type, required }: Branch) =>
    required.length
      ? `{${[...new Set(required)].join(", ")}}`
      : (type ?? String((schema as Json).format ?? JSON.stringify(schema)));
  const unmatched: Unmatched = {
    expected: [...new Set(branches.map(name))],
    sample: exampleOf(bundle, listed[0]),
    ...(key && { key, values: branches.map(({ constants }) => constants.get(key)) }),
  };
  const fail = { not: {}, unmatched };
  const guards = branches.map((branch) =>
    key && branches.length === 1
      ? { type: "object", required: [key], properties: { [key]: { const: branch.constants.get(key) } } }
      : guard(branch, branches),
  );
  if (guards.includes(undefined)) return { if: { [keyword]: listed }, else: fail };
  // biome-ignore lint/suspicious/noThenProperty: `then` is a JSON Schema keyword.
  return branches.reduceRight<Json>((rest, { schema }, at) => ({ if: guards[at], then: schema, else: rest }), fail);
}

export function withDispatch(bundle: Bundle): Bundle {
  return mapSchemas(bundle, (schema) => {
    const { oneOf, anyOf, ...rest } = schema;
    const chains = Object.entries({ oneOf, anyOf }).flatMap(([keyword, listed]) =>
      Array.isArray(listed) ? [chain(bundle, keyword, listed)] : [],
    );
    return chains.length ? { ...rest, allOf: [...asList(rest.allOf), ...chains] } : schema;
  }) as Bundle;
}
