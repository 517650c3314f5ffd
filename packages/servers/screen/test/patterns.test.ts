import { join } from "node:path";
import { hostProject } from "@core/screen-host";
import { patterns } from "@core/screen-patterns";
import { start } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findPatterns } from "../dist/index.js";

let mcp;
beforeAll(async () => {
  mcp = await start();
});
afterAll(() => mcp.close());
const find = async (args) => (await mcp.call("screen_patterns", args)).json;

test.each([
  ["kanban board", "kanban"],
  ["Something like Slack", "team-chat"],
  ["a pricing page with 3 tiers", "pricing"],
  ["a dashboard for crypto", "crypto-dashboard"],
  ["SIGN-IN", "login"],
])("%s gives %s, as its own text", async (query, name) => {
  const { patterns: found, best } = await find({ query });
  expect(best).toEqual({ name, output: patterns.find((each) => each.name === name).source });
  expect(found[0]).toEqual({ name, about: expect.any(String) });
});

test("there is no best when nothing fits", async () => {
  expect(await find({ query: "xylophone tuner" })).toEqual({
    patterns: [],
    note: expect.stringContaining("screen_guide"),
  });
  const near = await find({ query: "thermostat" });
  expect(near.best).toBeUndefined();
  expect(near.patterns[0].name).toBe("smart-home");
});

test("a name gives that screen in any format, with what the format cannot hold", async () => {
  const { best } = await find({ name: "Sales Dashboard", to: "a2ui" });
  expect(best.name).toBe("sales-dashboard");
  expect(best.losses.length).toBeGreaterThan(0);
  const { json } = await mcp.call("screen_convert", { source: best.output, to: "wireweave" });
  expect(json).toMatchObject({ from: "a2ui", valid: true, output: expect.stringContaining("Top products") });
});

test("a wrong name gets the nearest, and both arguments are refused", async () => {
  expect(await find({ name: "kanbna" })).toMatchObject({
    code: "NOT_FOUND",
    error: expect.stringContaining('"kanban"'),
  });
  expect(await find({ name: "chat", query: "chat" })).toMatchObject({ code: "INVALID_ARGUMENTS" });
});

test("no argument lists every name, as the library does", async () => {
  const listing = await find({});
  expect(Object.values(listing.names).join(" ").split(" ").sort()).toEqual(patterns.map(({ name }) => name).sort());
  expect(await findPatterns()).toEqual(listing);
});

test("every pattern compiles as react", { timeout: 240_000 }, async () => {
  const { root, typeErrors } = hostProject("react");
  for (const { name, source } of patterns) {
    const { json } = await mcp.call("screen_export", { source, to: "react", outDir: join(root, "src", name) });
    expect(json.entry, name).toBe(`src/${name}/index.tsx`);
  }
  expect(typeErrors()).toEqual([]);
});
