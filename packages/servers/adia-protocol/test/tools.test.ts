import { runBin, start } from "@core/tooling/testing";
import { beforeAll, expect, test } from "vitest";

let mcp;
beforeAll(async () => {
  mcp = await start();
});

const update = (...components) => ({ version: "v0.9", updateComponents: { surfaceId: "s", components } });
const message = update({ id: "root", component: "Text", text: "Hi" });

test.each([
  { messages: [message] },
  { messages: message },
  { messages: { messages: [message] } },
  { messages: `${JSON.stringify(message)}\n${JSON.stringify(message)}` },
  { document: JSON.stringify([message]), extra: 1 },
])("takes a document in form %#", async (args) => {
  expect((await mcp.call("validate_document", args)).json).toMatchObject({
    valid: true,
    passed: true,
    score: 100,
    dialect: "v0.9",
  });
});

test("an invalid document is a result, with every fault", async () => {
  const messages = update({ id: "a", component: "Txt" }, { id: "b", component: "Text", text: 1 });
  const { json, isError } = await mcp.call("validate_document", { messages });
  expect(isError).toBeFalsy();
  expect(json.errors.map(({ code }) => code)).toEqual(["unknown-component", "schema"]);
  expect(json.checks.reduce((sum, { weight }) => sum + weight, 0)).toBe(100);
});

test("checks against a custom catalog, formats included", async () => {
  const catalog = { components: { Link: { properties: { to: { type: "string", format: "uri" } } } } };
  const { json } = await mcp.call("validate_document", {
    messages: update({ id: "a", component: "Link", to: "no" }),
    catalog,
  });
  expect(json.errors).toMatchObject([{ path: "/0/updateComponents/components/0/to" }]);
});

test("JSON nested past any stack gets too-deep", async () => {
  const { json } = await mcp.call("validate_document", { messages: "[".repeat(100_000) + "]".repeat(100_000) });
  expect(json.errors).toMatchObject([{ code: "too-deep" }]);
});

test("the references agree with the status", async () => {
  const { registry } = (await mcp.call("protocol_status", {})).json;
  expect((await mcp.call("get_registry_map", {})).json.entries).toHaveLength(registry.totalTags);
  expect(registry).toMatchObject({ controllers: 6, handlers: 8, uriSchemes: 3 });
  expect((await mcp.call("get_catalog_ladder", {})).json.tiers.slice(0, 3).map(({ count }) => count)).toEqual([
    5, 18, 142,
  ]);
  expect((await mcp.call("get_catalog_ladder", { tier: "basc" })).json.suggestions).toEqual(["basic"]);
});

test("the command line exits with 1 on an invalid document", async () => {
  const codeFor = async (input) => (await runBin(["call", "validate_document", "--messages", "-"], { input })).code;
  expect([await codeFor(JSON.stringify(message)), await codeFor("[]")]).toEqual([0, 1]);
});
