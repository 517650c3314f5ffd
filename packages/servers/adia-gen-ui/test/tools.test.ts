import { existsSync, readFileSync } from "node:fs";
import { runBin, start, tempDir } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";

const mcp = await start();
afterAll(() => mcp.close());
const json = async (name, args) => (await mcp.call(name, args)).json;
const FORM = "Sign-up with Name, Email and a Join button";

test("a chain of edits goes on after kill -9", async () => {
  const env = { MCP_KIT_DATA_DIR: tempDir() };
  const first = await start({ env });
  const made = (await first.call("generate_ui", { intent: FORM, sessionId: "s" })).json;
  const { executionId } = (await first.call("refine_ui", { executionId: made.executionId, intent: "add Phone" })).json;
  const { state_id } = (await first.call("compose_from_chunks", { intent: "login" })).json;
  await first.call("submit_feedback", { executionId, rating: 2 });
  process.kill(first.pid, "SIGKILL");

  const second = await start({ env });
  for (const chain of [{ sessionId: "s" }, { executionId }]) {
    const { changes } = (await second.call("refine_ui", { ...chain, intent: "rename Phone to Mobile" })).json;
    expect(changes).toEqual([{ op: "rename", id: "phone-phone" }]);
  }
  expect((await second.call("get_state", { state_id })).json.intent).toBe("login");
  expect((await second.call("get_quality_metrics")).json).toMatchObject({ executions: 4, avgRating: 2 });
  expect((await second.call("get_training_gaps")).json.gaps).toMatchObject([
    { intent: "add Phone", reason: "low rating" },
  ]);
  await second.close();
});

test("instant mode is deterministic, and a canvas is continued", async () => {
  const [one, two] = [await json("generate_ui", { intent: FORM }), await json("generate_ui", { intent: FORM })];
  expect({ ...one, executionId: "" }).toEqual({ ...two, executionId: "" });
  const next = await json("generate_ui", { intent: "remove Email", currentCanvas: one.messages });
  expect(next.changes).toEqual([{ op: "remove", id: "email-email" }]);
});

test("the agent's own screen is built, and its faults come with the format", async () => {
  const screen = { title: "Berths", items: [{ kind: "select", label: "Pier", options: ["A", "B"] }] };
  expect(await json("generate_ui", { intent: "berths", screen, dialect: "v0.9" })).toMatchObject({
    engine: "screen",
    validation: { valid: true },
  });
  expect(await json("generate_ui", { intent: "berths", screen: { items: [{ kind: "selekt" }] } })).toMatchObject({
    code: "INVALID_SCREEN",
    format: expect.stringContaining("An item is"),
  });
});

test.each([
  [" \n", "EMPTY_INTENT"],
  ["x ".repeat(500_000), "INTENT_TOO_LONG"],
  ["a card with ".repeat(650), "TOO_DEEP"],
])("intent %# is refused", async (intent, code) => {
  expect(await json("generate_ui", { intent })).toMatchObject({ code });
});

test.each(["adia", "v0.9"])("a %s preview is a picture, in which markup stays text", async (dialect) => {
  const height = async (label) => {
    const intent = `a field "${label}", a table "${label}" ("${label}", B), a dropdown "D" ("${label}", B), a "${label}" button`;
    const { executionId } = await json("generate_ui", { intent, dialect });
    const { pictures, json: summary } = await mcp.call("preview_ui", { executionId });
    expect([pictures[0].subarray(1, 4).toString(), summary.valid]).toEqual(["PNG", true]);
    return summary.height;
  };
  expect(await height("<p style=height:3000px>")).toBe(await height("plain"));
});

test("a composition is refined into a child state, and its parent stays", async () => {
  const plan = { page: "page-stack", slot_bindings: { content: "login" } };
  const { state_id } = await json("compose_from_chunks", { plan });
  const child = await json("refine_composition", { state_id, intent: "add a warning alert" });
  expect([child.parent_state_id, child.ops[0].slot, child.validation.valid]).toEqual([state_id, "banner", true]);
  expect((await json("get_state", { state_id })).plan.slot_bindings).toEqual({ content: ["login"] });
  const { path } = await json("report_issue", { state_id, reason: "plain" });
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
    reason: "plain",
    state: { plan: { page: "page-stack" } },
  });
});

test("a plan's faults are listed together", async () => {
  const { error } = await json("compose_from_chunks", {
    plan: { page: "page-stack", slot_bindings: { side: "logn" } },
  });
  expect(error).toMatch(/no slot "side".*Nearest: login/);
});

test("the catalog and the corpus answer", async () => {
  expect((await mcp.call("get_component_map")).text.split("\n")).toHaveLength(142);
  expect(await json("get_traits")).toHaveLength(56);
  expect(await json("lookup_component", { type: "COL-UI", level: "index" })).toMatchObject({ type: "Column" });
  expect((await json("lookup_component", { type: "Buton" })).suggestions[0]).toBe("Button");
  expect((await json("search_chunks", { query: "forgot password", kind: "panel" })).results[0].name).toBe(
    "password-reset",
  );
  expect((await json("classify_intent", { text: "shopping cart" })).domain).toBe("commerce");
  for (const [tier, budget] of [200, 1000, 3000, 8000].entries())
    expect((await json("assemble_context", { intent: FORM, tier })).estimatedTokens).toBeLessThanOrEqual(budget);
});

test("--out saves no placeholder, and says what a saved screen left out", async () => {
  const cwd = tempDir();
  const generate = (intent) => runBin(["call", "generate_ui", "--intent", intent, "--out", "a.json"], { cwd });
  expect([(await generate("zzzz")).code, existsSync(`${cwd}/a.json`)]).toEqual([1, false]);
  expect(await generate(`${FORM} and a flux zorp`)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Warning: .*zorp/),
  });
});
