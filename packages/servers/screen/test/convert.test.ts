import { start } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";

const mcp = await start();
afterAll(() => mcp.close());
const convert = async (args) => (await mcp.call("screen_convert", args)).json;
const TWO_PAGES = `page "Quay" { title "Berths" table [["Boat", "Pier"], ["Tern", "A"]] }
page "Moor" { input "Boat" required button "Moor" primary }`;

test("a page is chosen by its title, and what a format lacks is named with its line", async () => {
  const { from, output, losses } = await convert({ source: TWO_PAGES, to: "a2ui", page: "quay" });
  expect([from, output.includes("Tern"), output.includes("Moor")]).toEqual(["wireweave", true, false]);
  expect(losses).toMatchObject([{ place: expect.stringMatching(/\b1\b/), message: expect.stringMatching(/table/i) }]);
  expect((await convert({ source: TWO_PAGES, to: "a2ui", page: "Mor" })).error).toContain('"Moor"');
});

test.each([
  ["wireweave", 'page { buton "Go" }'],
  ["a2ui", '[{"version":"v0.9","updateComponents":{"surfaceId":"s","components":[{"id":"root","component":"Txt"}]}}]'],
  ["fuaran", '{"id":"a","kind":{"$type":"Buton"}}'],
  ["screen", '{"version":1,"pages":[{"id":"p","children":[{"id":"a","kind":"buton"}]}]}'],
])("a faulty %s source gets its own diagnostics", async (from, source) => {
  const result = await convert({ source, to: "adia" });
  expect(result).toMatchObject({ from, valid: false });
  expect(JSON.stringify(result.diagnostics)).toMatch(/button|Text/i);
});

test("a source past its format's limit is refused", async () => {
  const result = await convert({ source: `page { ${'text "a" '.repeat(300_000)}}`, to: "a2ui" });
  expect(JSON.stringify(result)).toMatch(/2 MB|2,?0\d\d,?\d{3}/);
  expect(result.output).toBeUndefined();
});

test("v0.8 in its wrapper is upgraded, with its data and its event", async () => {
  const components = [
    { id: "top", component: { Column: { children: { explicitList: ["name", "go"] } } } },
    { id: "name", component: { Text: { text: { path: "/boat" } } } },
    { id: "go", component: { Button: { child: "words", action: { name: "moor" } } } },
    { id: "words", component: { Text: { text: { literalString: "Moor" } } } },
  ];
  const a2ui_operations = [
    { surfaceUpdate: { surfaceId: "s", components } },
    { dataModelUpdate: { surfaceId: "s", contents: [{ key: "boat", valueString: "Tern" }] } },
    { beginRendering: { surfaceId: "s", root: "top" } },
  ];
  const { output } = await convert({ source: JSON.stringify({ a2ui_operations }), to: "a2ui" });
  for (const kept of ['"v0.9"', '"path":"/boat"', '"boat":"Tern"', '"name":"moor"']) expect(output).toContain(kept);
});

test("the guide is short, and its example converts", async () => {
  const { text } = await mcp.call("screen_guide");
  expect(text.length).toBeLessThan(5000);
  const source = /^(?:layout|page) [\s\S]*^\}/m.exec(text)[0];
  expect(await convert({ source, to: "adia" })).toMatchObject({ valid: true });
});

test("a fence is no part of a source, an empty one is refused, and JSON under a comment is still JSON", async () => {
  const fenced = `\`\`\`wireweave\r\n${TWO_PAGES}\r\n\`\`\`\r\n`;
  expect((await convert({ source: fenced, to: "adia" })).output).toBe(
    (await convert({ source: TWO_PAGES, to: "adia" })).output,
  );
  expect((await convert({ source: " \n", to: "adia" })).code).toBe("EMPTY_SOURCE");
  const { from, diagnostics } = await convert({ source: '// ours\n[{"deleteSurface": {}}]', to: "adia" });
  expect([from, diagnostics[0].hint]).toEqual(["a2ui", expect.stringContaining("comments")]);
});
