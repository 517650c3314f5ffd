import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sharedPath, start } from "@core/tooling/testing";
import { afterAll, describe, expect, test } from "vitest";
import { invoicesApp, SIGN_IN_STEPS } from "./invoices-app.ts";
import { inProject } from "./project.ts";

const source = readFileSync(join(import.meta.dirname, "pages/invoices.wf"), "utf8");
const fixesOf = ({ differences }) => differences.flatMap(({ kind, fix }) => (kind === "extra" ? [] : fix));

async function compare(edits, config, more = { only: ["health", "states"] }) {
  const app = await invoicesApp(edits);
  const { mcp } = await inProject({ url: app.url, signIn: SIGN_IN_STEPS, ...config });
  return { app, json: (await mcp.call("screen_compare", { source, ...more })).json };
}

test("a signed-in app goes through list, create, edit, delete and all three states", async () => {
  const { app, json } = await compare([], { writes: "send" }, {});
  expect(json, JSON.stringify(json)).toMatchObject({ verdict: "pass", matches: true, faults: [] });
  expect(json.checked).toMatchObject({
    pages: ["Invoices", "New invoice", "Invoice", "Settings"],
    states: ["loading", "empty", "error"],
  });
  // No wrong value arrived, and only what the design asks for was sent.
  expect(app.writes()).toEqual(["POST /api/invoices", "PUT /api/invoices/F-71", "DELETE /api/invoices/F-71"]);
  expect(app.invoices.map(({ customer }) => customer)).toEqual(["Quay Foods", "Tern Marine", "Pine Mill"]);
  expect(app.requests).not.toContain("GET /logout");
});

test("a skipped confirmation, a rule that is not enforced, a dead search and a missing empty state are each named", async () => {
  const edits = [
    ["sure.showModal()", "erase()"],
    ["values.total < 1 ?", 'values.total === "" ?'],
    [' oninput="draw()"', ""],
    ["rows.length === 0 ?", "false ?"],
  ];
  const { app, json } = await compare(edits, {});
  expect(json.verdict).toBe("fail");
  expect(fixesOf(json)).toEqual([
    expect.stringMatching(/^Make "Search" search the table/),
    'Add the empty state: when its data is empty, show "No invoices yet".',
    'Make the menu item "Delete" open the dialog "Delete this invoice?" first. A click sends DELETE /api/invoices/F-71 at once.',
    ...Array(2).fill('Enforce the rules of "Total". The form is sent with "0", against min 1.'),
  ]);
  expect(app.writes()).toEqual([]);
});

test("a filter, a sort, a page size and a retry that do nothing are each named", async () => {
  const edits = [
    [' onchange="draw()"', ""],
    ["view.sign *= -1; draw()", ""],
    ['onclick="load()"', ""],
  ];
  const { json } = await compare(
    edits,
    {},
    { source: source.replace("pageSize=10", "pageSize=2"), page: "Invoices", only: ["states"] },
  );
  expect(fixesOf(json).map((fix) => fix.split(".")[0])).toEqual([
    "Show 2 rows at a time",
    "Make the table sort by its columns",
    'Make "Status" filter the table',
    'Make "Try again" load the data again',
  ]);
});

test("with writes held, the steps that need their answers are incomplete, until mocks give them", async () => {
  const { json } = await compare([], {}, { only: ["junk-value"] });
  expect(json).toMatchObject({ verdict: "incomplete", matches: false });
  expect(fixesOf(json)).toEqual([]);
  expect(json.notChecked.map(({ label }) => label)).toEqual(["Create", "Save changes"]);
  const mocks = ["POST", "PUT"].map((method) => ({ method, path: "/api/invoices*", body: {} }));
  const mocked = await compare([], { mocks }, { only: ["junk-value"] });
  expect([mocked.json.verdict, mocked.app.writes()]).toEqual(["pass", []]);
});

test("a redirect to sign-in is incomplete, and gives no difference", async () => {
  const { json } = await compare([], { signIn: undefined });
  expect(json).toMatchObject({ verdict: "incomplete", differences: [], faults: [] });
  expect(json.notChecked[0].why).toBe("It redirects to /login. Give signIn or session in screen.config.json.");
});

const cases = sharedPath("cases/pages");
describe.skipIf(!cases)("the public pages, skipped without ../shared", async () => {
  const mcp = cases && (await start());
  afterAll(() => mcp?.close());
  const all = cases ? JSON.parse(readFileSync(join(cases, "index.json"), "utf8")) : [{ name: "none" }];
  test.for(all)("$name", async ({ name, verdict, names = "", failsWithNoDesign }) => {
    const url = join(cases, `${name}.html`);
    const answers = [await mcp.call("screen_compare", { path: join(cases, `${name}.wf`), url, widths: [1280] })];
    if (failsWithNoDesign) answers.push(await mcp.call("screen_check", { url, widths: [1280] }));
    for (const { json, text } of answers) expect([json.verdict, text.includes(names)], text).toEqual([verdict, true]);
  });
});
