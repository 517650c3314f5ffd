import { errorMessage, UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import type { Dialect, Json } from "../dialects.ts";
import { type Bundle, type CatalogName, makeBundle, type Validator } from "./bundle.ts";
import { type Routes, routesOf } from "./references.ts";

/** The compiled schemas of one dialect with one catalog. */
export interface Profile {
  bundle: Bundle;
  /** By `message:<key>` and `component:<type>`. */
  validators: Map<string, Validator>;
  routes: Map<string, Routes>;
  /** The catalog is unknown, so any type passes. */
  open: boolean;
}

/** Compiled at build time, because loading ajv and compiling take longer than the rest of a first call. */
const PRECOMPILED: Record<string, () => Promise<{ bundle: Bundle; validators: [string, Validator][] }>> = {
  "adia open": () => import("../../generated/adia-open.js"),
  "v0.8 basic": () => import("../../generated/v0.8-basic.js"),
  "v0.9 basic": () => import("../../generated/v0.9-basic.js"),
  "v0.9 minimal": () => import("../../generated/v0.9-minimal.js"),
  "v0.9 open": () => import("../../generated/v0.9-open.js"),
  "v1.0 basic": () => import("../../generated/v1.0-basic.js"),
};

const MAX_CACHED = 16;
const cache = new Map<string, Promise<Profile>>();

function cached(key: string, make: () => Promise<{ bundle: Bundle; validators: [string, Validator][] }>) {
  if (cache.size > MAX_CACHED) cache.clear();
  const profile =
    cache.get(key) ??
    make().then(({ bundle, validators }) => {
      const types = Object.keys(bundle.catalog.components);
      const routes = new Map(["", "Modal", ...types].map((type) => [type, routesOf(bundle, type)]));
      return { bundle, validators: new Map(validators), routes, open: types.length === 0 };
    });
  cache.set(key, profile);
  return profile;
}

async function compileNow(dialect: Dialect, catalog: Json | CatalogName) {
  const [{ compile }, { sourcesOf, catalogOf }] = await Promise.all([import("./compile.ts"), import("./sources.ts")]);
  const bundle = makeBundle(sourcesOf(dialect), typeof catalog === "string" ? catalogOf(dialect, catalog) : catalog);
  const { ajv, refs } = compile(bundle);
  return {
    bundle,
    validators: refs.map(([name, ref]): [string, Validator] => [name, ajv.getSchema(ref) as Validator]),
  };
}

export function builtInProfile(dialect: Dialect, catalog: CatalogName): Promise<Profile> {
  const key = `${dialect} ${catalog}`;
  return cached(key, PRECOMPILED[key] ?? (() => compileNow(dialect, catalog)));
}

export async function customProfile(dialect: Dialect, catalog: Json): Promise<Profile> {
  const { components } = catalog;
  if (!isObject(components) || Object.keys(components).length === 0 || !Object.values(components).every(isObject)) {
    throw new UserError(
      "INVALID_CATALOG",
      'The catalog needs "components": an object that maps each type to its JSON Schema.',
    );
  }
  try {
    return await cached(dialect + JSON.stringify(catalog), () => compileNow(dialect, catalog));
  } catch (error) {
    const cause = errorMessage(error)
      .replace("#/catalog", "#")
      .replace(/ from id.*/, "");
    throw new UserError(
      "INVALID_CATALOG",
      `The catalog is not usable JSON Schema: ${cause}. A $ref may point into the catalog or into common_types.json.`,
    );
  }
}
