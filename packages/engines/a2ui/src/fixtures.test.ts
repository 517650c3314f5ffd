import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { fixPayload, hasParts, parseModelOutput } from "./document/model-output.ts";
import { validateDocument } from "./index.ts";

const root = fileURLToPath(new URL("../../../../../shared/adia/fixtures", import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const files = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((name) => ending.test(name));

function schemaCases(version) {
  return files(`${version}/cases`, /\.json$/)
    .map((file) => JSON.parse(read(file)))
    .filter(({ schema }) => schema === "server_to_client.json")
    .flatMap(({ tests, catalog }) =>
      tests.map((each) => ({ ...each, catalog: catalog && JSON.parse(read(version, catalog.split("/").pop())) })),
    );
}

async function disagreements(cases) {
  const wrong = [];
  for (const { description, data, valid, catalog } of cases) {
    const verdict = await validateDocument(data, { catalog });
    if (verdict.valid !== valid) wrong.push(`${description}: ${verdict.errors.map(({ message }) => message)}`);
  }
  return wrong;
}

const documents = (version) =>
  files(version, /examples.*\.json$|\.jsonl$/).map((file) => ({ description: file, data: read(file), valid: true }));

describe.skipIf(!existsSync(root))("Google's A2UI fixtures (skipped when ../shared is absent)", () => {
  test.each([
    ["v0.9 schema cases", () => schemaCases("v0_9"), 73],
    ["v0.9 documents", () => documents("v0_9"), 44],
    [
      "v0.10 schema cases, with its own catalog",
      () =>
        schemaCases("v0_10").map((each) => ({
          ...each,
          catalog: each.catalog ?? JSON.parse(read("v0_10/catalogs/basic/catalog.json")),
        })),
      87,
    ],
    ["v0.10 documents", () => documents("v0_10"), 44],
  ])("%s", async (_, load, count) => {
    expect(load()).toHaveLength(count);
    expect(await disagreements(load())).toEqual([]);
  });

  test("v0.10 schema cases, with the nearest schemas, miss only a property that it added", async () => {
    expect(await disagreements(schemaCases("v0_10"))).toEqual([expect.stringContaining('"steps" is not a property')]);
  });

  test("conformance payloads", async () => {
    const cases = parse(read("conformance/suites/validator.yaml"))
      .filter(({ catalog }) => catalog.version === "0.9")
      .flatMap((each) => {
        const schema = each.catalog.catalog_schema;
        const catalog = typeof schema === "string" ? JSON.parse(read("conformance", schema)) : schema;
        return (each.steps ?? [each]).map((step) => ({
          description: each.name,
          data: step.payload,
          valid: !step.expect_error,
          catalog,
        }));
      });
    expect(cases).toHaveLength(26);
    expect(await disagreements(cases)).toEqual([]);
  });

  test("model output", () => {
    const actions = { parse_full: parseModelOutput, fix_payload: fixPayload, has_parts: hasParts };
    for (const { action, input, expect: expected, expect_error } of parse(read("conformance/suites/parser.yaml"))) {
      if (expect_error) expect(() => actions[action](input)).toThrow(expect_error);
      else expect(actions[action](input)).toEqual(expected);
    }
  });
});
