import { createServer } from "@core/mcp-kit";
import { schemaFaults } from "@core/tooling/testing/schema-faults";
import { afterAll, beforeAll, expect, test } from "vitest";
import * as z3 from "zod/v3";
import { startFixture } from "./support.ts";

let mcp;
beforeAll(async () => {
  mcp = await startFixture();
});
afterAll(() => mcp.close());
const echo = (args) => mcp.call("echo_back", args);

test("values sent as JSON text are parsed, but never a string", async () => {
  const { json } = await echo({ title: "42", limit: "5", tags: '["a"]', dryRun: "false", data: '{"a":null}' });
  expect(json).toEqual({ title: "42", limit: 5, tags: ["a"], dryRun: false, data: { a: null } });
});

test("null and empty text count as absent, unless empty has a meaning", async () => {
  const { json } = await echo({ title: "", limit: null, cursor: "", theme: "", note: "", stray: 1 });
  expect(json).toEqual({ title: "", note: "" });
});

test("a document that the host parsed arrives as text", async () => {
  expect((await echo({ title: "t", document: { a: [1] } })).json.document).toBe('{"a":[1]}');
});

test("one error names every faulty argument and its fix", async () => {
  const { isError, json, result } = await echo({ titel: "x", limit: "five", theme: "purpel", tags: [1] });
  expect([isError, json.code, result.structuredContent]).toEqual([true, "INVALID_ARGUMENTS", undefined]);
  for (const part of [
    'title: required (string). The call has "titel"',
    'limit: expected number, got "five"',
    "tags[0]: expected string",
    'light, purple; try "purple"',
  ]) {
    expect(json.error).toContain(part);
  }
});

test("an unknown tool is answered with the nearest name", async () => {
  await expect(mcp.call("echo_bak")).rejects.toThrow("Did you mean echo_back?");
});

test("the schema check fails what hosts refuse", () => {
  const root = (properties) => ({ type: "object", properties });
  expect(schemaFaults(root({ tags: { type: "array" }, value: {} }), "t")).toEqual([
    "t.tags[] has no single type",
    "t.value has no single type",
  ]);
  expect(schemaFaults({ $schema: "x", type: "object" }, "t")).toHaveLength(2);
});

test("a tool may bring a Standard Schema of another library", async () => {
  const server = createServer({ key: "own", package: { name: "own", version: "1", description: "" }, tools: [] });
  const listedSchema = { type: "object", properties: { count: { type: "number" } } };
  const tool = { name: "twice", description: "", toolset: "own", effect: "read", listedSchema };
  server.addTool({ ...tool, input: z3.object({ count: z3.number() }), run: ({ count }) => `${count * 2}` });
  expect((await server.callTool("twice", { count: "4" })).content[0].text).toBe("8");
  expect((await server.callTool("twice", {})).content[0].text).toContain("count: Required.");
});
