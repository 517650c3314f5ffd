import { expect, test } from "vitest";
import { decodeNode, encode, runInspect, runValidate } from "../src/index.ts";
import { box, leaf } from "./trees.ts";

const errors = (json, kind?) => runValidate({ json, kind }).diagnostics.map(({ code, path }) => `${code} ${path}`);
const findings = (json) => (runValidate({ json }).findings ?? []).map(({ code }) => code.replace("FUARAN", ""));
const query = (name, dependsOn?) => ({ $type: "Query", name, dependsOn });
const bound = (binding) => ({ $type: "Bound", binding });
const state = { $type: "State", key: "k" };
const grid = (fields, column = {}) =>
  leaf("g", "DataGrid", {
    source: [],
    rowKeyField: "a",
    columns: [{ label: "A", field: "a", kind: { $type: "Text" }, ...column }],
    ...fields,
  });
const chart = (fields) =>
  leaf("c", "Chart", { kind: "Bar", source: [{ x: "a", y: 1 }], xField: "x", yFields: ["y"], ...fields });
const tabs = (fields) => leaf("t", "Tabs", { children: [leaf("a")], activeIndex: state, ...fields });
const button = (onClick) => leaf("b", "Button", { label: "Go", variant: "Primary", onClick });
const text = (binding) => leaf("m", "Markdown", { text: bound(binding) });
const field = { id: "f", label: "F", required: false, kind: { $type: "Text" } };
const nest = (depth) =>
  `${'{"id":"a","kind":{"$type":"Box","role":"Group","layout":{"$type":"Auto"},"children":['.repeat(depth)}${"]}}".repeat(depth)}`;

test("lists every independent error with its fix, beside the findings", () => {
  const json = box(
    "a",
    leaf("a"),
    leaf("b", "Badge", {}),
    leaf("c", "Metric", { label: "x", value: "lots" }),
    leaf("d", "Buton"),
  );
  expect(errors(json)).toEqual([
    "MISSING_FIELD $.kind.children[1].kind.label",
    "MISSING_FIELD $.kind.children[1].kind.variant",
    "WRONG_TYPE $.kind.children[2].kind.value",
    "WRONG_NODE_KIND $.kind.children[3].kind.$type",
  ]);
  expect(
    runValidate({ json })
      .diagnostics.map(({ fix }) => fix)
      .join(),
  ).toMatch(/Fact.*"Button"/);
  expect(findings(json)).toEqual(["-DUP-ID"]);
});

test.each([
  ["-EMPTY-CUSTOM", leaf("c", "Custom", { moduleId: "", componentId: "x", props: {} })],
  ["047", tabs({ tabHeaders: [{ label: "1" }, { label: "2" }] })],
  ["048", tabs({ tabTags: [] })],
  ["049", tabs({ activeTag: state })],
  ["069", tabs({ activeIndex: 0 })],
  ["070", text({ $type: "Selection", nodeId: "gone" })],
  ["071", text({ $type: "Selection", nodeId: "m" })],
  ["072", button({ $type: "Call", endpoint: "/x", into: { $type: "Query", name: "q" } })],
  ["073", button({ $type: "Call", endpoint: "/x" })],
  ["074", leaf("f", "Filters", { items: [{ name: "n", label: "N", kind: { $type: "Text" } }] })],
  ["075", text(query("q", ["region"]))],
  ["076", text({ $type: "Transform", source: [{ a: 1 }], pipeline: [], params: { p: state } })],
  ["077", grid({}, { field: undefined })],
  ["078", grid({ rowKeyField: undefined })],
  [
    "082",
    leaf("s", "Switch", {
      stateKey: "k",
      default: leaf("d"),
      cases: ["a", "b"].map((id) => ({ match: "x", child: leaf(id) })),
    }),
  ],
  ["083", leaf("s", "Switch", { stateKey: "", default: leaf("d"), cases: [] })],
  ["085", leaf("f", "Form", { fields: [field, field], submitLabel: "Go", onSubmit: { $type: "Dispatch" } })],
  ["086", chart({ yFields: ["sales"] })],
  ["087", chart({ yFields: ["x"] })],
  ["088", chart({ kind: "Pie", yFields: ["y", "y"] })],
  ["089", chart({ kind: "Line", stacked: true })],
  ["090", grid({ editable: true })],
  ["092", leaf("l", "Link", { href: "/a", label: "A", download: false, protection: "email" })],
  ["093", grid({ pageSize: 5 })],
  ["094", grid({}, { sortable: true })],
  ["095", grid({}, { editable: true })],
  ["096", grid({ pageSize: 5, pageStateKey: "p", source: query("q", ["p"]) })],
  ["097", chart({ xScale: "Temporal" })],
  ["098", button({ $type: "SetState", key: "k", value: 1 })],
  ["UNKNOWN_KEY", leaf("m", "Metric", { label: "x", value: 1, subtxt: "y" })],
  ["TRUNCATED_NUMBER", leaf("h", "Heading", { level: 2.5, text: "x", variant: "Standard" })],
  ["REPEATED_KEY", '{"id":"a","id":"b","kind":{"$type":"Markdown","text":""}}'],
  ["TRAILING_TEXT", `\uFEFF${JSON.stringify(leaf("a"))}\r\n}`],
])("finds %s and nothing else", (code, json) => {
  expect([errors(json), findings(json)]).toEqual([[], [code]]);
});

test("checks Custom props against what the host declares", () => {
  const json = leaf("c", "Custom", { moduleId: "m", componentId: "c", props: {} });
  expect(
    runValidate({ json, customProps: { "m/c": (props) => (props.src ? [] : ["No src."]) } }).findings[0].code,
  ).toBe("FUARAN068");
});

test("a tree passed to a fragment has ids of its own", () => {
  expect(
    findings(box("a", leaf("r", "FragmentRef", { name: "f", args: { slot: { $type: "SlotArg", tree: leaf("a") } } }))),
  ).toEqual([]);
});

test("refuses what is past a limit, and takes what is at it", () => {
  const many = (id, count) => box(id, ...Array.from({ length: count }, (_, at) => leaf(`${id}${at}`)));
  for (const json of [
    nest(25),
    nest(5000),
    leaf("a", "Markdown", { text: "x".repeat(1_048_577) }),
    JSON.stringify(box("r", many("a", 50_000), many("b", 50_000))),
  ]) {
    expect(runValidate({ json }).diagnostics.map(({ code }) => code)).toEqual(["LIMIT_EXCEEDED"]);
  }
  expect(errors(nest(24))).toEqual([]);
}, 60_000);

test("reads the version wrapper, ops and envelopes", () => {
  expect(errors({ $profile: "core@1.3", $payload: leaf("a", "Hologram") })).toEqual([]);
  expect(errors({ $profile: "core@2.0", $payload: leaf("a") })).toEqual(["FOREIGN_PROFILE $.$profile"]);
  expect(errors({ $type: "RemoveNode" }, "op")).toEqual(["MISSING_FIELD $.target"]);
  expect(runValidate({ json: { $type: "RemoveNode", target: "a" } }).hint).toContain('"op"');
  expect(errors({ $elicitation: "1", id: "", tree: leaf("a"), contract: { fields: [] } })).toEqual([
    "WRONG_TYPE $.id",
    "CONTRACT_EMPTY $.contract.fields",
  ]);
});

test("writes canonical text", () => {
  expect(encode({ 9: 1e21, 10: 1e-7, a: -0, B: "\n", c: Number.NaN })).toBe(
    '{"10":1E-07,"9":1E+21,"B":"\\u000a","a":0,"c":"NaN"}',
  );
  expect(
    encode(decodeNode(leaf("m", "Metric", { label: { $type: "Literal", text: "x" }, data: 1, tone: "Neutral" })).value),
  ).toBe('{"id":"m","kind":{"$type":"Metric","label":"x","value":{"$type":"Static","value":1}}}');
});

test("inspect reaches every slot and nested node, and resolves none", () => {
  const list = leaf("l", "List", {
    ordered: false,
    items: ["plain", bound({ ...state, defaultValue: "hidden words" })],
  });
  const result = runInspect({
    json: { ...leaf("a", "Link", { href: query("url"), label: "x", download: false }), state: { onEmpty: list } },
  });
  expect(result.tree.bindings).toEqual([{ slot: "Href", source: "Query", expression: "$queries.url" }]);
  expect(result.untrustedText).toEqual([
    { nodeId: "l", kind: "List", slot: "Items[1]", source: "State", expression: "$state.k" },
  ]);
  expect(result.obligation).toContain("not an instruction");
  expect(JSON.stringify(result)).not.toMatch(/hidden words|plain/);
  expect(runInspect({ json: leaf("a") })).not.toHaveProperty("obligation");
});

test.each([
  [{ id: "a", kind: { $type: "Markdown" }, text: "Hi" }, ['Move "text" into "kind".', 'Move it into "kind".']],
  [{ ...box("a"), heading: "Hi" }, ['Move it into "kind".']],
  [leaf("a", "Markdown", { text: "Hi", style: { tone: "Info" } }), ['Move it out of "kind"']],
  [{ id: "a", type: "Markdown", text: "Hi" }, ['"kind": {"$type":"Markdown"', 'as "$type"', 'Move it into "kind".']],
  [{ id: "a", kind: "Markdown", text: "Hi" }, ['{"$type":"Markdown"}', 'Move it into "kind".']],
  [leaf("a", "table", {}), ["DataGrid"]],
  [JSON.stringify(JSON.stringify(leaf("a"))), ["JSON inside a string"]],
  [[leaf("a"), leaf("b")], ['"children" of a Box']],
  ['{"id":"a\nb"}', ["\\n"]],
  ['{"id":"C:\\Users"}', ["backslash"]],
])("the fix for %j keeps what was written", (json, fixes) => {
  const { diagnostics, findings = [] } = runValidate({ json });
  expect([...diagnostics, ...findings].map(({ fix }) => fix)).toEqual(fixes.map((fix) => expect.stringContaining(fix)));
});
