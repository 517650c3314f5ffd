import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import standalone from "ajv/dist/standalone/index.js";
import { buildSync } from "esbuild";
import { makeBundle } from "../src/schema/bundle.ts";
import { compile } from "../src/schema/compile.ts";

const generated = new URL("../generated/", import.meta.url);
const read = (path: string) => readFileSync(new URL(`../node_modules/@a2ui/web_core/${path}`, import.meta.url), "utf8");
const schema = (version: string, name: string) => JSON.parse(read(`src/${version}/schemas/${name}.json`));
const literal = (value: unknown) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
const NOTICE = `/*! Derived from the A2UI schemas in @a2ui/web_core, Copyright Google LLC, under this licence:\n${read("LICENSE")}*/\n`;

function emit(name: string, script: string, types: string) {
  writeFileSync(new URL(`${name}.js`, generated), NOTICE + script);
  writeFileSync(new URL(`${name}.d.ts`, generated), types);
}

mkdirSync(generated, { recursive: true });
const version = (folder: string, envelope: string) => ({
  envelope: schema(folder, envelope),
  common: schema(folder, "common_types"),
  basic: schema(folder, "catalogs/basic/catalog"),
});
const v09 = { ...version("v0_9", "server_to_client"), minimal: schema("v0_9", "catalogs/minimal/catalog") };
const v08 = {
  envelope: schema("v0_8", "server_to_client"),
  common: {},
  basic: schema("v0_8", "standard_catalog_definition"),
};
emit(
  "published",
  `export default ${literal({ "v0.8": v08, "v0.9": v09, "v1.0": version("v1_0", "agent_to_renderer") })};`,
  `type Set<More = never> = Record<"envelope" | "common" | "basic" | More, Record<string, unknown>>;
declare const data: { "v0.8": Set; "v0.9": Set<"minimal">; "v1.0": Set };\nexport default data;`,
);
emit(
  "types",
  `export default ${literal({ basic: Object.keys(v09.basic.components), minimal: Object.keys(v09.minimal.components), icons: v09.basic.components.Icon.allOf.at(-1).properties.name.oneOf[0].enum })};`,
  "declare const data: { basic: string[]; minimal: string[]; icons: string[] };\nexport default data;",
);

// This module reads the file written above.
const { catalogOf, sourcesOf } = await import("../src/schema/sources.ts");
const PROFILES = [
  ["adia", "open"],
  ["v0.8", "basic"],
  ["v0.9", "basic"],
  ["v0.9", "minimal"],
  ["v0.9", "open"],
  ["v1.0", "basic"],
] as const;
for (const [dialect, catalog] of PROFILES) {
  const bundle = makeBundle(sourcesOf(dialect), catalogOf(dialect, catalog));
  const { ajv, refs } = compile(bundle, { source: true });
  const contents = `${standalone(ajv, Object.fromEntries(refs.map(([, ref], at) => [`check${at}`, ref])))}
export const bundle = ${literal(bundle)};
export const validators = [${refs.map(([name], at) => `[${JSON.stringify(name)}, check${at}]`)}];`;
  // ajv's output calls require() for its helpers, which bundling turns into plain code.
  const resolveDir = fileURLToPath(generated);
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  emit(
    `${dialect}-${catalog}`,
    outputFiles[0]?.text ?? "",
    `export const bundle: import("../src/schema/bundle.ts").Bundle;
export const validators: [string, import("../src/schema/bundle.ts").Validator][];`,
  );
}
