import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runBin, start } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, test } from "vitest";

let mcp;
beforeAll(async () => {
  mcp = await start();
});
afterAll(() => mcp.close());

test("three misspelt elements give three diagnostics, also with a BOM and CRLF", async () => {
  const source = 'page {\n  titel "a"\n  buton "b"\n  crad { text "c" }\n}\n';
  const answer = await mcp.call("wireweave_validate", { source });
  expect(answer.isError).toBe(false);
  expect(answer.json).toMatchObject({ valid: false, location: { start: { line: 2, column: 3 } } });
  expect(answer.json.diagnostics.map(({ fix }) => /"(\w+)"/.exec(fix)[1])).toEqual(["title", "button", "card"]);
  expect((await mcp.call("wireweave_validate", { source: `\uFEFF${source.replaceAll("\n", "\r\n")}` })).text).toBe(
    answer.text,
  );
});

test("a missing source is an error that names it", async () => {
  for (const args of [{}, { source: "" }]) {
    const { isError, json } = await mcp.call("wireweave_parse", args);
    expect([isError, json]).toEqual([true, { error: expect.stringContaining("source is required") }]);
  }
});

test("one button renders in under 6,000 characters", async () => {
  const { text, json } = await mcp.call("wireweave_render_html_code", { source: 'page { button "Go" }' });
  expect(text.length).toBeLessThan(6000);
  expect(json.css).toContain(".wf-button{");
});

test("prettyPrint is honoured", async () => {
  const lines = async (prettyPrint) =>
    (await mcp.call("wireweave_export_json", { source: "page {}", prettyPrint })).text.split("\n").length;
  expect([(await lines(true)) > 1, await lines(false)]).toEqual([true, 1]);
});

test("the deepest source works in every tool", async () => {
  const source = `page { ${"card {".repeat(200)} text "end" ${"}".repeat(200)} }`;
  for (const name of [
    "parse",
    "render_html_code",
    "validate_ux",
    "analyze",
    "export_json",
    "export_figma",
    "preview",
  ]) {
    expect((await mcp.call(`wireweave_${name}`, { source })).json.success, name).toBe(true);
  }
});

test("each resource is the Markdown of its tool", async () => {
  for (const name of ["grammar", "guide", "examples", "patterns", "ux-rules"]) {
    const { contents } = await mcp.client.readResource({ uri: `wireweave://${name}` });
    const { text } = await mcp.call(`wireweave_${name.replace("-", "_")}`);
    expect(contents).toEqual([{ uri: `wireweave://${name}`, mimeType: "text/markdown", text }]);
    expect(text).toMatch(/^# /);
  }
});

test("a prompt takes its argument literally, and needs it", async () => {
  const code = 'text "$& {{user}} ```"';
  const { messages } = await mcp.client.getPrompt({ name: "improve_ux", arguments: { code } });
  expect(messages[0].content.text).toContain(`\`\`\`\`wireframe\n${code}\n\`\`\`\``);
  await expect(mcp.client.getPrompt({ name: "improve_ux" })).rejects.toThrow("code");
});

test("the example files pass a strict check from the shell, and a fault exits with 1", async () => {
  const cwd = fileURLToPath(new URL("../../../../examples", import.meta.url));
  const check = async (source) =>
    (await runBin(["call", "wireweave_validate", "--strict", "--source", source], { cwd })).code;
  for (const file of readdirSync(cwd).filter((name) => name.endsWith(".wf")))
    expect(await check(`@${file}`), file).toBe(0);
  expect(await check("page { buton }")).toBe(1);
});

test.each([
  [{}, "WIREWEAVE_MCP_TOKEN"],
  [{ WIREWEAVE_MCP_PORT: "0" }, "WIREWEAVE_MCP_PORT"],
  [{ WIREWEAVE_MCP_MAX_SESSIONS: "1025" }, "WIREWEAVE_MCP_MAX_SESSIONS"],
  [{ WIREWEAVE_MCP_ALLOWED_ORIGINS: "*" }, "WIREWEAVE_MCP_ALLOWED_ORIGINS"],
])("HTTP does not start with %o", async (env, named) => {
  const { code, stderr } = await runBin([], { env: { WIREWEAVE_TRANSPORT: "http", ...env } });
  expect(code).not.toBe(0);
  expect(stderr).toContain(named);
});
