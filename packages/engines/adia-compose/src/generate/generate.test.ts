import { MessageProcessor, STRICT_VALIDATION } from "@a2ui/web_core/processing";
import { basicCatalog } from "@a2ui/web_core/v0_9/basic_catalog";
import { CONTAINERS, KINDS } from "@core/screen/sketch";
import fc from "fast-check";
import { expect, test } from "vitest";
import { validateWithCatalog } from "../check/index.ts";
import { resolveComposition } from "../chunks/index.ts";
import { evalCases, runEval } from "../eval/index.ts";
import { chunks, compositions } from "../library/index.ts";
import { convertHtml } from "./html.ts";
import { generate } from "./index.ts";

const strictly = (messages) =>
  new MessageProcessor([basicCatalog], undefined, { validationConfig: STRICT_VALIDATION }).processMessages(messages);

async function expectSound(make) {
  const [adia, standard] = [await make("adia"), await make("v0.9")];
  const verdict = await validateWithCatalog(adia.messages);
  expect([verdict.errors, verdict.catalog.errors, standard.validation.errors]).toEqual([[], [], []]);
  strictly(standard.messages);
}

test("the strict judge refuses a faulty document", async () => {
  const { messages } = (await generate("a Save button", { dialect: "v0.9" })).outcome;
  expect(() => strictly(JSON.parse(JSON.stringify(messages).replace('"child":"', '"child":"lost')))).toThrow();
});

test("every bundled intent is valid in both dialects", async () => {
  for (const { intent } of evalCases)
    await expectSound(async (dialect) => (await generate(intent, { dialect })).outcome);
});

test("at least 85% of the later intents have all that they name", async () => {
  const { passed, total } = await runEval(evalCases.filter(({ set }) => set === "later"));
  expect(total).toBeGreaterThan(32);
  expect(passed / total).toBeGreaterThanOrEqual(0.85);
});

test("any screen is valid in both dialects", async () => {
  const label = fc.constantFrom("", "Name", "root", "名前", "a/b~c", "__proto__", "<b>", "5");
  const leaf = fc.record(
    {
      kind: fc.constantFrom(...KINDS),
      label,
      value: fc.oneof(label, fc.integer(), fc.boolean()),
      options: fc.array(label, { maxLength: 3 }),
      columns: fc.array(label, { maxLength: 3 }),
      required: fc.boolean(),
      max: fc.integer({ min: -5, max: 500 }),
      url: fc.constantFrom("https://example.com/a b", "javascript:void 0", "/docs"),
    },
    { requiredKeys: ["kind"] },
  );
  const holder = (inner) =>
    fc.record({ kind: fc.constantFrom(...CONTAINERS), label, items: fc.array(inner, { maxLength: 3 }) });
  const items = fc.array(fc.oneof(leaf, holder(fc.oneof(leaf, holder(leaf)))), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(items, (items) =>
      expectSound(async (dialect) => (await generate("", { screen: { items }, dialect })).outcome),
    ),
    { seed: 9, numRuns: 200 },
  );
});

test("inputs are bound, and the submit action carries them", async () => {
  const { messages } = (await generate("Name, Age and a Join button", { dialect: "v0.9" })).outcome;
  const { components } = messages.find((each) => each.updateComponents).updateComponents;
  expect(components.find(({ label }) => label === "Name").value).toEqual({ path: "/name" });
  expect(components.find(({ component }) => component === "Button").action.event).toEqual({
    name: "join",
    context: { name: { path: "/name" }, age: { path: "/age" } },
  });
});

test("every composition and chunk becomes a valid document", async () => {
  for (const dialect of ["adia", "v0.9"]) {
    const results = [];
    for (const { name } of compositions) results.push([name, await resolveComposition({ name }, dialect)]);
    for (const { name, html } of chunks) results.push([name, await convertHtml(html, dialect)]);
    expect(results.filter(([, { validation }]) => !validation.valid).map(([name]) => name)).toEqual([]);
    if (dialect === "v0.9") for (const [, { messages }] of results) strictly(messages);
  }
});
