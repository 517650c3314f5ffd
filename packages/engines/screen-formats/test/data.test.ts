import { readFileSync } from "node:fs";
import { allNodes, inState, wordsOf } from "@core/screen";
import { screenFaults } from "@core/screen/check";
import { describe, expect, test } from "vitest";
import { convert, read } from "../src/index.ts";
import { faultsOf } from "./judges.ts";

const INVOICES = readFileSync(new URL("../../../../examples/invoices.wf", import.meta.url), "utf8");
const pageOf = async (source) => (await read("wireweave", source)).screen.pages[0];
const find = (page, kind) => allNodes(page.children).find((node) => node.kind === kind);
const through = async (source, ...formats) => {
  for (const to of formats) source = (await convert(source, { to })).output;
  return source;
};

describe("a wireframe's data", () => {
  test("a list has its rows, its route, its states and a dialog that receives the row", async () => {
    const { screen, losses } = await read("wireweave", INVOICES);
    const [list] = screen.pages;
    expect([screenFaults(screen), losses]).toEqual([[], []]);
    expect(list.route).toBe("/invoices");
    expect(list.data.invoices[1]).toMatchObject({ number: "INV-2", status: "Sent", total: "$1,240.00" });
    expect(find(list, "table")).toMatchObject({ path: "/invoices", search: "q", filters: ["status"], pageSize: 10 });
    expect(find(list, "menu").open).toBeUndefined();
    expect(find(list, "dialog")).toMatchObject({
      item: { path: "/invoices" },
      children: [{ text: { path: "customer" } }, {}],
    });
    expect(list.states.error[1].actions).toEqual([{ do: "retry" }]);
  });

  test("fields in a repeat edit its items, and a path with a slash leaves it", async () => {
    const page = await pageOf(`page { stack each=order.lines id=lines samples=[{ item="Tea" }] {
      input "Item" name=item value="Rope"  text "EUR" bind=/order.currency  button "Remove" action=remove }
      button "Add" primary adds=lines }`);
    expect(page.data).toEqual({ order: { lines: [{ item: "Rope" }, { item: "Tea" }], currency: "EUR" } });
    expect(allNodes(page.children).flatMap(({ actions }) => actions ?? [])).toEqual([
      { do: "remove" },
      { do: "add", target: "lines" },
    ]);
  });

  test("with no data, remove and retry stay the names of events", async () => {
    const { children } = await pageOf('page { button "A" action=remove  button "B" action=retry }');
    expect(children.map(({ actions }) => actions[0].do)).toEqual(["event", "event"]);
  });

  test("a route's parameter is in each row, though no column shows it", async () => {
    const page =
      await pageOf(`page "A" { table [["Boat"], ["Heron"], ["Tern"]] bind=boats { actions { link "Go" navigate="/boats/:id" } } }
      page "B" route="/boats/:id" {}`);
    expect(page.data.boats).toEqual([
      { boat: "Heron", id: "1" },
      { boat: "Tern", id: "2" },
    ]);
  });

  test("a table's search field belongs to no form", async () => {
    const page = await pageOf('page { input "Find" name=q  button "New" primary  table [["A"]] search=q }');
    expect(find(page, "button").actions).toBeUndefined();
  });

  test("a second sample of one path is named as lost", async () => {
    const { losses } = await read("wireweave", 'page { text "One" bind=a  text "Two" bind=a }');
    expect(losses).toMatchObject([{ code: "sample" }]);
  });

  test("a state stands in place of what is bound, and the empty one in place of the list", async () => {
    const page =
      await pageOf(`page { title "Quay"  card { text "Ada" bind=owner  list ["Heron"] bind=boats }  text "Foot"
      state loading { text "Wait" }  state empty { text "None" } }`);
    const shown = (state) => allNodes(inState(page.children, state, page.states[state])).flatMap(wordsOf);
    expect(shown("loading")).toEqual(["Quay", "Wait", "Foot"]);
    expect(shown("empty")).toEqual(["Quay", { path: "/owner" }, "None", "Foot"]);
  });

  test("it comes back from the model as the same screen", async () => {
    const model = await through(INVOICES, "screen");
    const again = await through(model, "wireweave", "screen");
    const plain = (text) =>
      JSON.parse(text).pages.map(({ data, route, states }) => ({ data, route, states: Object.keys(states ?? {}) }));
    expect(plain(again)).toEqual(plain(model));
    expect(await through(again, "wireweave")).toBe(await through(model, "wireweave"));
  });

  test.each([
    ["a2ui", ["each=draft.lines", "adds=lines", "action=remove\n", 'action="invoice.pay"', "bind=customer"]],
    ["adia", ["search=q", "sortable", "pageSize=10", "step=0.01"]],
    ["fuaran", ["sortable", "pageSize=10", "step=0.01"]],
  ])("%s gets it, and gives it back", async (format, own) => {
    const document = await through(INVOICES, format);
    expect(await faultsOf(format, document)).toEqual([]);
    const back = await through(document, "wireweave");
    for (const each of ["bind=invoices", '"INV-1" level', "bind=invoice.number", "when=invoice.overdue", ...own])
      expect(back).toContain(each);
  });
});

const catalogId = "https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json";
const a2ui = (components, value = {}) =>
  JSON.stringify([
    { version: "v0.9", createSurface: { surfaceId: "s", catalogId } },
    {
      version: "v0.9",
      updateComponents: {
        surfaceId: "s",
        components: [{ id: "root", component: "Column", children: [components[0].id] }, ...components],
      },
    },
    { version: "v0.9", updateDataModel: { surfaceId: "s", path: "/", value } },
  ]);

describe("behaviour in a conversion", () => {
  const checks = [{ condition: { path: "/ok" }, message: "Sign first" }];

  test.each(["wireweave", "adia", "fuaran"])("%s names a button's check as lost", async (to) => {
    const source = a2ui([
      { id: "go", component: "Button", child: "t", action: { event: { name: "go" } }, checks },
      { id: "t", component: "Text", text: "Go" },
    ]);
    expect((await convert(source, { to })).losses).toMatchObject([{ message: expect.stringContaining('"checks"') }]);
    expect(await through(source, "screen", "a2ui")).toContain(JSON.stringify(checks));
  });

  test("a number keeps its bounds, and a choice of several its selection", async () => {
    const value = { path: "/crew/size" };
    const range = { condition: { call: "numeric", args: { value, min: 2, max: 9 } }, message: "Two to nine" };
    const number = a2ui([
      { id: "n", component: "TextField", label: "Crew", variant: "number", value, checks: [range] },
    ]);
    expect(await through(number, "fuaran")).toMatch(/"RangedNumber","max":9,"min":2/);
    const options = ["oar", "sail"].map((each) => ({ label: each, value: each }));
    const picker = {
      id: "m",
      component: "ChoicePicker",
      variant: "multipleSelection",
      options,
      value: { path: "/boat/gear" },
    };
    expect(await through(a2ui([picker], { boat: { gear: ["sail"] } }), "fuaran")).toContain(
      '"defaultValue":["sail"],"key":"boat/gear"',
    );
  });

  test("a vendor's property is a loss, and a misspelt one a fault", async () => {
    const result = await convert(a2ui([{ id: "t", component: "Text", text: "Berth 4", glow: 1 }]), { to: "wireweave" });
    expect(result).toMatchObject({
      output: expect.stringContaining("Berth 4"),
      losses: [{ message: expect.stringContaining('"glow"') }],
    });
    expect((await convert(a2ui([{ id: "t", component: "Text", txt: "Berth" }]), { to: "wireweave" })).valid).toBe(
      false,
    );
  });

  test("version 1 of the model opens, and a button's checks reach every writer", async () => {
    const foreign = { format: "a2ui", parts: { text: { id: "t" }, checks: { list: checks } } };
    const button = { id: "go", kind: "button", label: "Go", actions: [{ do: "event", name: "go" }], foreign };
    const stored = JSON.stringify({
      version: 1,
      pages: [{ id: "s", children: [{ id: "root", kind: "stack", children: [button] }] }],
    });
    expect(JSON.parse(await through(stored, "screen"))).toMatchObject({
      version: 2,
      pages: [{ children: [{ children: [{ ...button, checks }] }] }],
    });
    expect(await through(stored, "a2ui")).toContain(JSON.stringify(checks));
  });
});

describe("a small source that would become a vast screen", () => {
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const columns = JSON.stringify(times(3000, () => "A"));
  const screen = (children, more) => JSON.stringify({ version: 2, pages: [{ id: "a", children, ...more }] });
  const texts = times(3000, (at) => ({ id: `t${at}`, kind: "text", text: "a" }));
  const SOURCES = {
    "a table": `page { table { columns ${columns} repeat 10000 { row ["x"] } } }`,
    "a bound table": `page { table bind=a { columns ${columns} repeat 10000 { row ["x"] } } }`,
    "a chart": screen([
      {
        id: "c",
        kind: "chart",
        type: "bar",
        labels: times(10_000, String),
        series: times(3000, () => ({ values: [1] })),
      },
    ]),
    "a layout": JSON.stringify({
      version: 2,
      layouts: [{ id: "l", children: [...texts, { id: "s", kind: "slot" }] }],
      pages: times(1000, (at) => ({ id: `p${at}`, layout: "l", children: [] })),
    }),
    "an Adia table": JSON.stringify([
      {
        type: "updateComponents",
        surfaceId: "s",
        components: [{ id: "root", component: "Table", columns: JSON.parse(columns), data: times(10_000, () => ({})) }],
      },
    ]),
  };

  test.each(Object.keys(SOURCES).flatMap((name) => ["a2ui", "adia", "fuaran"].map((to) => [name, to])))(
    "%s is refused as %s",
    (name, to) => expect(convert(SOURCES[name], { to })).rejects.toMatchObject({ code: "TOO_LARGE" }),
  );

  test("so is a long text in a repeat, and a row of many controls", async () => {
    const list = {
      id: "l",
      kind: "stack",
      repeat: { path: "/a" },
      children: [{ id: "t", kind: "text", text: "a".repeat(50_000) }],
    };
    const source = screen([list], { data: { a: times(20_000, () => 0) } });
    await expect(convert(source, { to: "adia" })).rejects.toMatchObject({ code: "TOO_LARGE" });
    const controls = 'page { table { repeat 10000 { row ["x"] } actions { repeat 3000 { button "A" } } } }';
    expect((await convert(controls, { to: "adia" })).diagnostics).toMatchObject([{ code: "TOO_LARGE" }]);
  });
});
