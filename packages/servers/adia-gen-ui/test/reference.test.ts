import { start } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";

const mcp = await start();
afterAll(() => mcp.close());
const json = async (name, args) => (await mcp.call(name, args)).json;

test("a pattern is listed, found, given, resolved and in the graph", async () => {
  const { patterns } = await json("list_patterns", { domain: "commerce" });
  expect(patterns.map(({ name }) => name)).toContain("cart");
  expect(new Set(patterns.map(({ domain }) => domain))).toEqual(new Set(["commerce"]));
  const [found] = await json("search_patterns", { query: "kanban board" });
  expect(found.name).toBe("kanban");
  expect((await json("get_composition", { name: "kanban" })).template).toEqual(found.template);
  expect((await json("get_composition", { name: "kanbn" })).suggestions).toContain("kanban");
  const resolved = await json("resolve_composition", { name: "kanban", dialect: "v0.9" });
  expect((await json("validate_schema", { messages: resolved.messages })).valid).toBe(true);
  const { edges } = await json("get_graph", { node: "kanban" });
  expect(edges.map(({ to }) => to).join()).toContain("Card");
});

test("a chunk is found by its outermost component, and its HTML breaks no rule", async () => {
  const { count, chunks } = await json("lookup_chunk", { component_name: "Card" });
  expect([count > 10, new Set(chunks.map(({ primary }) => primary))]).toEqual([true, new Set(["card-ui"])]);
  const { html } = await json("get_chunk", { name: "login" });
  expect(html).toContain('type="password"');
  expect(await json("check_anti_patterns", { html })).toEqual([]);
  expect(await json("check_anti_patterns", { html: "<col-ui>\n<div>a</div></col-ui>" })).toMatchObject([
    { name: "noBareDivs", line: 2 },
  ]);
});

test("the counts agree with the lists", async () => {
  const stats = await json("zettel_stats");
  expect(stats.compositions).toBe((await json("list_patterns")).total);
  expect(await json("server_status")).toMatchObject({
    transport: "stdio",
    engine: "rules",
    corpus: { totalComponents: 142, compositionCount: stats.compositions, chunkCount: stats.chunks },
  });
});

test("the wiring catalog has the handlers that generated screens use", async () => {
  const { messages } = await json("generate_ui", { intent: "Form with Name and a Send button" });
  const catalog = JSON.stringify((await json("get_wiring_catalog")).handlers);
  expect(messages.at(-1).actions.length).toBeGreaterThan(0);
  for (const { handler } of messages.at(-1).actions) expect(catalog).toContain(`"${handler}"`);
});

test("convert_html keeps a link's words and address, and drops what is hidden", async () => {
  const { messages } = await json("convert_html", { html: '<a href="/tides">Tides</a><p hidden>Secret</p>' });
  expect(messages[0].components).toMatchObject([{ component: "Link", text: "Tides", href: "/tides" }]);
});

test("a plan has the screen's entities, and says what it lacks", async () => {
  expect(await json("plan_app_state", { prompt: "Sign-up with Name, Email and a Join button" })).toMatchObject({
    entities: [{ fields: [{ name: "name" }, { name: "email" }] }],
    model: { name: "", email: "" },
    confidence: "high",
  });
  const vague = await json("plan_app_state", { prompt: "A CRM where sales reps log calls and forecast quotas" });
  expect(vague.confidence).toBe("low");
  expect(JSON.stringify(vague.entities)).not.toMatch(/where/i);
});

test("run_eval judges each of its intents", async () => {
  const { total, passed, results } = await json("run_eval", { set: "later" });
  expect([results.length, results.filter((each) => each.passed).length]).toEqual([total, passed]);
  expect(passed / total).toBeGreaterThan(0.9);
});

test("a wrong Adia property makes the document invalid", async () => {
  const components = [{ id: "root", component: "Button", text: "Go", variant: "shiny" }];
  const result = await json("validate_schema", {
    messages: [{ type: "updateComponents", surfaceId: "s", components }],
  });
  expect([result.valid, result.catalog.valid]).toEqual([false, false]);
  expect(JSON.stringify(result.catalog)).toContain("variant");
});
