import { afterAll, beforeAll, expect, test } from "vitest";
import { loadServer } from "../src/docs/generate.ts";
import { start } from "../src/testing/index.ts";
import { schemaFaults } from "../src/testing/schema-faults.ts";

let mcp, tools, server;
beforeAll(async () => {
  server = await loadServer(process.cwd());
  mcp = await start();
  ({ tools } = await mcp.client.listTools());
});
afterAll(() => mcp.close());

async function namesWith(args) {
  const narrowed = await start({ args });
  const names = (await narrowed.client.listTools()).tools.map((tool) => tool.name);
  const hidden = tools.find((tool) => !names.includes(tool.name));
  if (hidden) await expect(narrowed.call(hidden.name)).rejects.toThrow(args[0]);
  await narrowed.close();
  return names;
}

test("rules 1 and 2: names are plain, unique and short", () => {
  for (const { name } of tools) {
    expect(name).toMatch(/^[a-z][a-z0-9_]*$/);
    expect((server.key + name).length, name).toBeLessThanOrEqual(50);
  }
  expect(new Set(server.tools.map((tool) => tool.name)).size).toBe(server.tools.length);
});

test("rule 3: at most 40 tools, and --toolsets narrows them", async () => {
  expect(tools.length).toBeGreaterThan(0);
  expect(tools.length).toBeLessThanOrEqual(40);
  const { toolset } = server.tools[0];
  const members = server.tools.filter((tool) => tool.toolset === toolset).map((tool) => tool.name);
  expect(await namesWith(["--toolsets", toolset])).toEqual(members);
});

test("rule 5: descriptions and instructions are under 2,048 characters", () => {
  for (const { name, description } of tools) {
    expect(description, name).toBeTruthy();
    expect(description.length, name).toBeLessThan(2048);
  }
  expect((mcp.client.getInstructions() ?? "").length).toBeLessThan(2048);
});

test("rule 6: every tool has its hints, and --read-only follows them", async () => {
  const flag = expect.any(Boolean);
  for (const { annotations } of tools) {
    expect(annotations).toEqual({
      readOnlyHint: flag,
      destructiveHint: flag,
      idempotentHint: flag,
      openWorldHint: flag,
    });
  }
  expect(await namesWith(["--read-only"])).toEqual(
    tools.filter((tool) => tool.annotations.readOnlyHint).map((tool) => tool.name),
  );
});

test("rules 7 to 9: every host accepts the schemas", () => {
  expect(tools.flatMap((tool) => schemaFaults(tool.inputSchema, tool.name))).toEqual([]);
  expect(tools.filter((tool) => tool.outputSchema)).toEqual([]);
});

test("rule 13: a wrong argument is an error result that names it; an unknown tool is a protocol error", async () => {
  for (const { name, inputSchema } of tools) {
    for (const [argument, schema] of Object.entries(inputSchema.properties)) {
      if (schema.type === "string" && !schema.enum) continue;
      const answer = await mcp.call(name, { [argument]: schema.type === "boolean" ? "purpel" : true });
      expect(answer.isError, `${name} ${argument}`).toBe(true);
      expect(answer.result.structuredContent).toBeUndefined();
      for (const word of [argument, ...(schema.enum ?? [])]) expect(answer.text).toContain(String(word));
    }
  }
  await expect(mcp.call("no_such_tool")).rejects.toMatchObject({ code: -32602 });
});

test("every listed resource can be read, and every prompt can be filled in", async () => {
  for (const { uri } of (await mcp.client.listResources()).resources) {
    const [contents] = (await mcp.client.readResource({ uri })).contents;
    expect(contents.text || contents.blob, uri).toBeTruthy();
  }
  for (const prompt of (await mcp.client.listPrompts()).prompts) {
    const given = Object.fromEntries(
      (prompt.arguments ?? []).filter((each) => each.required).map(({ name }) => [name, "Zebra"]),
    );
    expect((await mcp.client.getPrompt({ name: prompt.name, arguments: given })).messages).not.toEqual([]);
  }
  await expect(mcp.client.readResource({ uri: "nothing://here" })).rejects.toMatchObject({ code: -32602 });
});
