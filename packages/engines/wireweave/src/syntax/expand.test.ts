import { expect, test } from "vitest";
import { checkUx } from "../ux/check-ux.ts";
import { parse, validate } from "./parse.ts";

const bare = (tree) => JSON.parse(JSON.stringify(tree, (key, value) => (key === "loc" ? undefined : value)));
const pages = (source) => bare(parse(source).ast.children);
const places = (source) => validate(source).diagnostics.map(({ code, line }) => `${code} ${line}`);

test("a page stands in the slot of its layout, and says so", () => {
  const [page] = pages(`page "A" uses=shell { text "own" use line() annotations {} }
    layout shell device=mobile { text "top" main { slot } }
    component line() { divider divider }`);
  const divider = { type: "Divider", inSlot: true, fromComponent: { name: "line", call: 1 } };
  expect(page).toEqual({
    type: "Page",
    title: "A",
    uses: "shell",
    device: "mobile",
    children: [
      { type: "Text", content: "top" },
      { type: "Main", children: [{ type: "Text", content: "own", inSlot: true }, divider, divider] },
      { type: "Annotations", children: [] },
    ],
  });
});

test("parameters and a block fill a component, and each use has its own number", () => {
  const source = `component tile(label: string, width=100) { card "$label: $5" id="$label-card" w="$width" { slot } }
    component pair(name) { repeat 2 { use tile("$name") } }
    page { use tile(label="a", width=20) { text "in" } stack { use pair(name="b") } repeat 2 { use tile("c") } }`;
  const [first, stack, ...rest] = pages(source)[0].children;
  expect(first).toMatchObject({ title: "a: $5", id: "a-card", w: 20, children: [{ content: "in" }] });
  expect(stack.children).toMatchObject(Array(2).fill({ title: "b: $5", w: 100, fromComponent: { name: "pair" } }));
  expect(new Set([first, ...stack.children, ...rest].map((node) => node.fromComponent.call)).size).toBe(4);
  expect(validate(source, { strict: true }).diagnostics).toEqual([]);
});

test("entries repeat too", () => {
  const [table, tabs] = pages(
    'component a() { divider } page { table { columns ["A"] repeat 2 { row [1] } } tabs { repeat 2 { tab "T" { use a() } } } }',
  )[0].children;
  expect(table.rows).toEqual([[1], [1]]);
  expect(tabs.children).toMatchObject(Array(2).fill({ label: "T", children: [{ type: "Divider" }] }));
});

test("the new words are still attributes in a source without the new syntax", () => {
  expect(pages("page uses=x { image repeat slot use=1 card layout=grid component {} }")[0].children).toMatchObject([
    { repeat: true, slot: true, use: 1 },
    { layout: "grid", component: true },
  ]);
});

test.each([
  ['layout a {\nbuton "x"\nslot }\npage uses=a {} page uses=a {}', "UNKNOWN_ELEMENT 2"],
  ['component a() {\nbutton "x" opens=no }\npage { use a() use a() }', "UNKNOWN_TARGET 2"],
  ['component a(s) {\ntext "x" size="$s" }\npage { repeat 3 { use a(huge) } }', "INVALID_VALUE 2"],
  ["layout a { slot }\npage uses=b {}", "UNKNOWN_LAYOUT 2"],
  ['page { text "a"\nrepeat 5 { use b() } }', "UNKNOWN_COMPONENT 2"],
  ["component a() { use b() }\ncomponent b() { use a() }\npage { use a() use b() }", "CYCLE 2"],
  ["component a(x) {}\npage { use a() }", "BAD_PARAMETER 2"],
  ["component a(x) {}\npage { use a(y=1) }", "BAD_PARAMETER 2"],
  ["component a() {}\ncomponent a() {}", "DUPLICATE_NAME 2"],
  ["\nlayout a { divider }", "MISSING_SLOT 2"],
  ["layout a { slot\nslot }", "MISPLACED 2"],
  ["page {\nslot }", "MISPLACED 2"],
  ["page {\n  component a() { divider } }", "MISPLACED 2"],
  ["page {\nrepeat many { divider } }", "MISSING_NUMBER 2"],
  ["page {\nrepeat 9999 { repeat 9999 { divider } } }", "TOO_LARGE 2"],
  ["page {\nrepeat 99999999999 {} }", "TOO_LARGE 2"],
  ['page { list {\nrepeat 9999 { repeat 9999 { item "a" } } } }', "TOO_LARGE 2"],
  ["page {\ncard visibleWhen={state: open, equals: true} {} }", "UNSUPPORTED 2"],
  ["\npage states=[{name=open initial=false}] {}", "UNSUPPORTED 2"],
  ["\npage variants=[loading, empty] {}", "UNSUPPORTED 2"],
  ['page {\nbutton "a" on={event=click effects=[{kind=open}]} }', "UNSUPPORTED 2"],
])("one fault, at its own line: %s", (source, place) => expect(places(source)).toEqual([place]));

test("a chain of components cannot pass the limits", () => {
  const chain = (count, body) =>
    `${Array.from({ length: count }, (_, at) => `component c${at}(x) { ${body(`c${at + 1}`)} }`).join(" ")}
     component c${count}(x) { text "$x" } page { use c0("a") }`;
  expect(places(chain(40, (next) => `use ${next}(1) use ${next}(1)`))).toEqual(["TOO_LARGE 1"]);
  expect(places(chain(40, (next) => `use ${next}("$x$x")`))).toEqual(["TOO_LARGE 1"]);
  expect(places(chain(5000, (next) => `use ${next}(1)`))).toEqual(["TOO_DEEP 1"]);
});

test("a UX issue in a layout is reported once", () => {
  const { ast } = parse('layout a {\nbutton "" icon=x\nslot } page uses=a {} page uses=a {}');
  const found = checkUx(ast).issues.filter(({ ruleId }) => ruleId === "a11y-icon-button-label");
  expect(found).toMatchObject([{ location: { line: 2 } }]);
});
