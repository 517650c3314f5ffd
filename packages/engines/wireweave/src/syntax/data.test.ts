import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diff, parse, planComparison, planPicture, renderFragment, validate } from "../index.ts";

const INVOICES = readFileSync(new URL("../../../../../examples/invoices.wf", import.meta.url), "utf8");
const childrenOf = (body) => parse(`page {\n${body}\n}`).ast.children[0].children;

test("the example is sound, even strictly", () => {
  expect(validate(INVOICES, { strict: true })).toMatchObject({ valid: true, diagnostics: [] });
});

test("a path needs no quotes, in any script", () => {
  const paths = childrenOf('text "a" bind=order.total muted\ntext "b" bind=/user.name\ntext "c" bind=заказ.сумма');
  expect(paths).toMatchObject([{ bind: "order.total", muted: true }, { bind: "/user.name" }, { bind: "заказ.сумма" }]);
});

test("state and actions are still flags and values wherever they were", () => {
  expect(childrenOf('card "A" state loading { text "a" }\ninput name=state actions state')).toMatchObject([
    { type: "Card", state: true, loading: true, children: [{}] },
    { type: "Input", name: "state", actions: true, state: true },
  ]);
});

test.each(['text "a"', 'table [["A"]]', 'placeholder "Map"', 'select ["A"]', 'nav ["A"]'])(
  "a state may follow %s",
  (line) => {
    expect(childrenOf(`${line}\nstate empty { text "None" }`)[1]).toMatchObject({ type: "State", name: "empty" });
  },
);

test.each([
  ['state lodaing { text "a" }', "UNKNOWN_STATE", "state loading"],
  ["state empty", "MISSING_BLOCK", "state empty {"],
  ['actions { button "A" }', "MISPLACED", "table"],
  ['state empty { text "a" }', "NO_DATA", "bind="],
  ['text "a" bind="a..b"', "INVALID_VALUE", "order.total"],
  ['input name=query\ntable [["A"]] search=qery', "UNKNOWN_TARGET", '"query"'],
  ['select ["A"] name=kind\ntable [["Type"]] filter=kind', "UNKNOWN_COLUMN", "keys"],
  ['table [["A", "B"]] keys=["a"]', "BAD_KEYS", "each column"],
  ['stack id=lines { text "a" }\nbutton "Add" adds=lines', "UNKNOWN_TARGET", "each="],
  ['input pattern="[a"', "BAD_RULE", "pattern="],
  ["input min=5 max=2", "BAD_RULE", "Swap"],
  ['text "a" is="b"', "MISSING_PATH", "when="],
])("%s is %s", (body, code, fix) => {
  expect(validate(`page {\n${body}\n}`).diagnostics).toMatchObject([{ code, fix: expect.stringContaining(fix) }]);
});

test("a route is an address that no other page has", () => {
  const codes = (source) => validate(source).diagnostics.map(({ code }) => code);
  expect(codes('page route="orders" {}')).toEqual(["INVALID_VALUE"]);
  expect(codes('page route="/a/:id" {} page route="/a/:key" {}')).toEqual(["DUPLICATE_NAME"]);
});

test("the picture has a frame for each state, in which it stands for the table", () => {
  const { frames, html } = planPicture(parse(INVOICES).ast, { page: "Invoices" });
  expect(frames.slice(0, 4)).toEqual(["Invoices", "Invoices: loading", "Invoices: empty", "Invoices: error"]);
  const [first, , empty] = html.split('class="wf-canvas-board"').slice(1);
  expect([first.includes("Pine Mill"), first.includes("No invoices yet")]).toEqual([true, false]);
  expect([empty.includes("Pine Mill"), empty.includes("No invoices yet"), empty.includes("Search")]).toEqual([
    false,
    true,
    true,
  ]);
});

test("a list is drawn once for each sample", () => {
  const { html } = renderFragment(
    parse('page { stack each=boats samples=[{ name="Tern" }] { text "Heron" bind=name } }').ast,
  );
  expect(html.match(/Heron|Tern/g)).toEqual(["Heron", "Tern"]);
});

test("a diff sees a changed row action and a changed state, and its picture shows that state", () => {
  const changed = INVOICES.replace('link "View"', 'link "Open"').replace("No invoices yet", "Nothing billed");
  const { changes, summary } = diff(INVOICES, changed);
  expect(summary.editCount).toBe(2);
  expect(planComparison(parse(INVOICES).ast, parse(changed).ast, changes).html).toContain("Nothing billed");
});
