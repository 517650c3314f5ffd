import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalogId } from "./dialects.ts";
import { fixPayload } from "./document/model-output.ts";
import { inspectDocument, validateDocument } from "./index.ts";
import { registryMap, tagOf } from "./registry.ts";

const create = (id = catalogId("basic")) => ({ version: "v0.9", createSurface: { surfaceId: "s", catalogId: id } });
const update = (...components) => ({ version: "v0.9", updateComponents: { surfaceId: "s", components } });
const remove = { version: "v0.9", deleteSurface: { surfaceId: "s" } };
const doc = (...components) => [create(), update(...components)];
const root = (component, rest) => ({ id: "root", component, ...rest });
const text = (id, value = "x") => ({ id, component: "Text", text: value });
const card = (id, child) => ({ id, component: "Card", child });
const adia = (...components) => ({ type: "updateComponents", surfaceId: "s", components });
const wire = (rest) => [adia(root("Button", { text: "Go" })), { type: "wireComponents", surfaceId: "s", ...rest }];
const chain = (length) => [
  ...Array.from({ length: length - 1 }, (_, at) => card(at ? `c${at}` : "root", `c${at + 1}`)),
  text(`c${length - 1}`),
];
const nested = (depth) => (depth ? { call: "not", args: { value: nested(depth - 1) } } : true);
const first = "/1/updateComponents/components/0";
const old = (component) => [
  { surfaceUpdate: { surfaceId: "s", components: [{ id: "top", component }] } },
  { beginRendering: { surfaceId: "s", root: "top" } },
];
const oldFirst = "/0/surfaceUpdate/components/0/component";

test.each([
  ["v0.8", [remove, ...old({ Text: { text: { literalString: "Hi" } } })].map(({ version, ...message }) => message)],
  ["v0.9", { a2ui_operations: doc(text("root")) }],
  ["v0.9", [create(catalogId("basic").replace("v0_9", "v0_9_1")), update(text("root"))]],
])("a sound document of %s has no error and no warning", async (dialect, document) => {
  expect(await validateDocument(document)).toMatchObject({ dialect, errors: [], warnings: [] });
});

describe("one fault gives one error, with its place and fix", () => {
  test.each([
    [doc(card("root", "lid")), "dangling-reference", `${first}/child`, "lid"],
    [doc(card("root", "titel"), text("title")), "dangling-reference", `${first}/child`, '"title"'],
    [
      doc(card("root", "pot"), card("pot", "pot")),
      "self-reference",
      "/1/updateComponents/components/1/child",
      "Remove",
    ],
    [
      [update(card("a", "b")), update(card("b", "a")), update(text("b"))],
      "cycle",
      "/0/updateComponents/components/0/child",
      "Remove",
    ],
    [doc(root("Checkbox", { label: "a", value: true })), "unknown-component", `${first}/component`, '"CheckBox"'],
    [doc(root("Icon", { name: "check_circle" })), "schema", `${first}/name`, '"check"'],
    [doc(root("TextField", { lable: "a" })), "schema", `${first}/lable`, '"label"'],
    [doc(root("Column", { childs: ["a"] }), text("a")), "schema", `${first}/childs`, "children"],
    [doc(root("Image", { src: "a.png" })), "schema", `${first}/src`, '"url"'],
    [doc(root("Text", { props: { text: "a" } })), "schema", `${first}/props`, "up one level"],
    [doc(root("Text", { text: "a", usageHint: "h1" })), "schema", `${first}/usageHint`, '"variant"'],
    [doc(text("root", { literalString: "a" })), "schema", `${first}/text`, 'itself: "a"'],
    [doc(root("Row", { children: { explicitList: ["a"] } }), text("a")), "schema", `${first}/children`, '["a"]'],
    [
      doc(root("TextField", { label: "a", checks: [{ call: "required", args: { value: "a" }, message: "m" }] })),
      "schema",
      `${first}/checks/0/condition`,
      'Move "call" and "args" into',
    ],
    [doc(root("Button", { child: "t" }), text("t")), "schema", `${first}/action`, '{"event":{"name":"…"}}'],
    [doc(root("Button", { child: "t", action: "go" }), text("t")), "schema", `${first}/action`, '{"event":{"name"'],
    [doc(root("ChoicePicker", { value: [], options: ["a"] })), "schema", `${first}/options/0`, '{"label":"…","value"'],
    [[{ ...create(), ...update(text("root")) }], "schema", "/0/updateComponents", "of its own"],
    [[JSON.stringify(create())], "schema", "/0", "only once"],
    [doc(text("root", 7)), "schema", `${first}/text`, '"7"'],
    [doc(text("root", { path: 7 })), "schema", `${first}/text/path`, '"7"'],
    [doc(text("root", { call: "formatDat", args: {} })), "schema", `${first}/text/call`, '"formatDate"'],
    [doc(text("root", { call: "formatString", args: { value: 1 } })), "schema", `${first}/text/args/value`, '"1"'],
    [doc(root("Slider", { value: 1, max: "9" })), "schema", `${first}/max`, "Drop the quotes"],
    [doc(root("Column", { children: [text("a")] })), "schema", `${first}/children/0`, "do not nest"],
    [
      doc(root("Tabs", { tabs: [{ title: "A", child: "gone" }] })),
      "dangling-reference",
      `${first}/tabs/0/child`,
      "gone",
    ],
    [doc(text("root", { path: "/a~b" })), "invalid-path", `${first}/text/path`, "/a~0b"],
    [doc(card("top", "a"), text("a")), "missing-root", `${first}/id`, '"top"'],
    [doc(card("lost", "a"), text("a"), text("root")), "orphan", first, "parent"],
    [doc(text("root"), text("root")), "duplicate-id", "/1/updateComponents/components/1/id", "another id"],
    [doc(...chain(51)), "too-deep", first, "siblings"],
    [doc(...chain(10_000)), "too-deep", first, "siblings"],
    [
      doc(root("CheckBox", { label: "a", value: nested(6) })),
      "too-deep",
      `${first}/value${"/args/value".repeat(5)}`,
      "data model",
    ],
    [[create(), create()], "surface-exists", "/1/createSurface/surfaceId", "once"],
    [[create(), remove, update(text("root"))], "surface-deleted", "/2/updateComponents/surfaceId", "again"],
    [[{ createSurface: create().createSurface }], "schema", "/0/version", "v0.9"],
    [[{ version: "v2" }], "unsupported-version", "/0/version", "v0.9"],
    [doc(root("Icon", { name: "cloud" })), "schema", `${first}/name`, "Use one of: accountCircle"],
    [old({ Text: { text: "plain" } }), "schema", `${oldFirst}/Text/text`, "literalString"],
    [old({ Txet: {} }), "unknown-component", oldFirst, '"Text"'],
    [old("Text"), "schema", oldFirst, '{"Text"'],
    [
      old({ Row: { children: { explicitList: ["gone"] } } }),
      "dangling-reference",
      `${oldFirst}/Row/children/explicitList/0`,
      "gone",
    ],
    [
      [{ version: "v1.0", updateComponents: { surfaceId: "s", components: [text("root", { path: "/a" })] } }],
      "schema",
      "/0/updateComponents/components/0/text",
      '"@path"',
    ],
    [[create(), adia(text("root"))], "mixed-dialect", "/1", "v0.9"],
    [" \n", "empty-document", "", "updateComponents"],
    ['[{"type":"meta"},]', "invalid-json", "", "comma"],
    ['{"type":"meta"}\n{"type":}', "invalid-json", "/1", "a line"],
    [[adia(root("Buton"))], "unknown-component", "/0/components/0/component", '"Button"'],
    [[{ type: "updateComponent", surfaceId: "s" }], "schema", "/0/type", '"updateComponents"'],
    [
      wire({ actions: [{ event: { event: "press", target: "rot" }, handler: "navigate-back" }] }),
      "wiring",
      "/1/actions/0/event/target",
      '"root"',
    ],
    [
      wire({ lifecycle: { onMount: [{ handler: "refresh-source", config: { sourceId: "x" } }] } }),
      "wiring",
      "/1/lifecycle/onMount/0/config/sourceId",
      "source",
    ],
  ])("case %#", async (messages, code, path, hint) => {
    const { valid, score, errors } = await validateDocument(messages);
    expect(errors).toMatchObject([{ code, path, hint: expect.stringContaining(hint) }]);
    expect([valid, score < 70]).toEqual([false, true]);
  });
});

describe("valid documents", () => {
  const jars = (path) => doc(root("List", { children: { componentId: "j", path: "/jars" } }), text("j", { path }));
  const send = { child: "t", action: { event: { name: "go", context: { jam: "/jam" } } } };
  test.each([
    [jars("label")],
    [doc(text("root")).map((message) => ({ ...message, version: "v0.9.1" }))],
    [[adia(root("Tree", { items: [{ path: "~/notes" }] }))]],
    [doc(...chain(50))],
    [[update(text("title"))]],
    [[create(), update(card("root", "later")), update(text("later"))]],
    [[create(), remove, create()]],
    [[{ version: "v0.9", updateDataModel: { surfaceId: "s", value: { path: "~" } } }]],
    [
      `\uFEFF${doc(text("root"))
        .map((message) => JSON.stringify(message))
        .join("\r\n\r\n")}\r\n`,
    ],
    [{ messages: [{ messageType: "createSurface", surfaceId: "s", root: "top" }, adia(text("top"))] }],
    [jars("/jars/*/label"), "wildcard-path", '"label"'],
    [[create("https://a2ui.org/specification/v0_9/basic_catalog.json")], "stale-catalog-id", catalogId("basic")],
    [[create("mine"), update(root("Split", { left: "a" }), text("a"))], "unknown-catalog", "catalog"],
    [doc(root("TextField", { label: "Jam", value: "/jam" })), "unbound-path", '{"path": "/jam"}'],
    [doc(root("Button", send), text("t")), "unbound-path", '{"path": "/jam"}'],
    [[...doc(card("root", "a"), text("a")), update(text("root"))], "orphan", "remove"],
    [[adia(root("Card", { children: ["a"] }), text("a"))], "cardStructure", "Section"],
    [
      [{ type: "updateStyles", surfaceId: "s", styleId: "a", css: "body { margin: 0 }" }],
      "refused-style",
      "own elements",
    ],
  ])("case %#", async (messages, code, hint) => {
    const { errors, warnings } = await validateDocument(messages);
    expect(errors).toEqual([]);
    expect(warnings).toMatchObject(code ? [{ code, hint: expect.stringContaining(hint) }] : []);
  });

  test.each(["v0_9", "v1_0"])("the examples that @a2ui/web_core ships for %s", async (version) => {
    const folder = new URL(
      `../node_modules/@a2ui/web_core/src/${version}/schemas/catalogs/basic/examples/`,
      import.meta.url,
    );
    expect(readdirSync(folder).length).toBeGreaterThan(30);
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
      const { errors } = await validateDocument(readFileSync(new URL(file, folder), "utf8"));
      // One example draws an app's own components, which the basic catalog rightly lacks.
      expect([file, errors.filter(({ message }) => !message.startsWith('"Custom'))]).toEqual([file, []]);
    }
  });
});

test.each([
  ['[\n{"a":"x, ]"},\n{"b":True}]', 3, "true, false"],
  ['[\r\n{"a":1}\r\n{"b":2}]', 3, "Put a comma"],
  ['[\n{"a":"// b"},\n]', 3, "Remove the comma"],
  ['[\n// note\n{"a":1}]', 2, "comments"],
  ["[\n{a:1}]", 2, "double quotes"],
  ['[{"a":"b\nc"}]', 1, "line break"],
  ['[\n{"a":1}', 2, "still open"],
  ['{\n"a":1\n}\n{\n"a":2\n}', 4, "one array"],
  ["```json\n[]\n```", 1, "fence"],
  ["[".repeat(100_000), 1, "array"],
])("text that is not JSON gets its line and its own cause, case %#", async (text, line, hint) => {
  expect((await validateDocument(text)).errors).toMatchObject([
    { message: expect.stringContaining(`Line ${line} `), hint: expect.stringContaining(hint) },
  ]);
});

test("follows the references that a custom catalog declares", async () => {
  const id = { $ref: "common_types.json#/$defs/ComponentId" };
  const catalog = {
    components: { Split: { properties: { left: id, right: id, note: { type: "string" } } }, Text: {} },
  };
  const { errors } = await validateDocument(
    doc(root("Split", { left: "a", right: "gone", note: "b" }), text("a"), text("b")),
    { catalog },
  );
  expect(errors.map(({ code, componentId }) => [code, componentId])).toEqual([
    ["dangling-reference", "root"],
    ["orphan", "b"],
  ]);
  await expect(
    validateDocument(doc(text("root")), { catalog: { components: { A: { $ref: "#/no" } } } }),
  ).rejects.toThrow("not usable");
});

test("v1.0 is checked against its own schemas", async () => {
  const components = [root("Text", { text: { "@call": "formatStrin", args: { value: "a" } } })];
  const { errors } = await validateDocument({ version: "v1.0", createSurface: { surfaceId: "s", components } });
  expect(errors).toMatchObject([{ path: "/0/createSurface/components/0/text/@call", hint: 'Use "formatString".' }]);
});

test("repairs model output without touching its texts", () => {
  expect(fixPayload('[{"id":"a","text":"x, ] “y”"},]')).toEqual([{ id: "a", text: "x, ] “y”" }]);
});

test("every name in the registry resolves to its tag", () => {
  for (const { type, tag, aliases } of registryMap().entries)
    expect([type, tag, ...aliases].map(tagOf)).toEqual(Array(2 + aliases.length).fill(tag));
  expect(["Column", "Header", "ChatThread", "Sidebar"].map(tagOf)).toEqual([
    "col-ui",
    "header",
    "chat-thread",
    "admin-sidebar",
  ]);
});

test("any JSON in any place gives a verdict whose errors all have a fix", async () => {
  const key = fc.constantFrom(
    "id",
    "component",
    "children",
    "child",
    "text",
    "action",
    "tabs",
    "checks",
    "value",
    "style",
    "variant",
  );
  const type = fc.constantFrom("Text", "Button", "Tabs", "Row", "constructor");
  const component = fc.tuple(type, fc.dictionary(key, fc.jsonValue())).map(([name, rest]) => root(name, rest));
  const document = fc.oneof(
    fc.jsonValue(),
    fc.string(),
    component.map((each) => doc(each)),
    component.map((each) => [adia(each)]),
    fc.jsonValue().map((any) => wire({ actions: any, state: any, data: any })),
  );
  const check = async (each) => {
    const { valid, errors } = await validateDocument(each);
    return valid === (errors.length === 0) && errors.every(({ hint }) => hint);
  };
  await fc.assert(fc.asyncProperty(document, check), { seed: 7, numRuns: 1500 });
});

describe("a binding that finds nothing in its data", () => {
  const data = (value, path = "/") => ({ version: "v0.9", updateDataModel: { surfaceId: "s", path, value } });
  const list = (path) => doc(root("List", { children: { componentId: "r", path: "/teams" } }), text("r", { path }));
  const teams = data({ title: "League", teams: [{ id: 1 }, { name: "Red" }] });
  const field = { id: "f", component: "TextField", label: "Nick", value: { path: "/me/nick" } };
  const greeting = { call: "formatString", args: { value: `Hi $\{/titel}` }, returnType: "string" };
  test.each([
    [[...list("/name"), teams], "drop the slash"],
    [[...list("title"), teams], '"/title"'],
    [[...list("name"), data({ team: [] })], '"/team"'],
    [[...doc(text("root", greeting)), teams], '"/title"'],
    [
      [
        adia(root("Text", { textContent: { path: "/boats" } })),
        { type: "updateDataModel", surfaceId: "s", path: "/a", value: 1 },
      ],
      "Add it",
    ],
    [[...list("name"), teams]],
    [[...list("name"), data({ teams: [] })]],
    [[...list("/late"), teams, data(null, "/late")]],
    [list("/name")],
    [[...doc(root("Column", { children: ["f", "t"] }), field, text("t", { path: "/me/nick" })), teams]],
  ])("case %#", async (messages, hint) => {
    const { errors, warnings } = await validateDocument(messages);
    expect([errors, warnings.filter(({ code }) => code === "missing-data")]).toMatchObject([
      [],
      hint ? [{ hint: expect.stringContaining(hint) }] : [],
    ]);
  });
});

test("v0.8 nests valueMap, and a fault deep inside one is still found", async () => {
  const nest = (leaf) => [
    ...old({ Text: { text: { path: "/a/b/c" } } }),
    { dataModelUpdate: { surfaceId: "s", contents: [{ key: "a", valueMap: [{ key: "b", valueMap: [leaf] }] }] } },
  ];
  expect(await validateDocument(nest({ key: "c", valueString: "x" }))).toMatchObject({ errors: [], warnings: [] });
  expect((await validateDocument(nest({ key: "c", valueString: 1 }))).errors).toHaveLength(1);
});

test.each([
  ["v0.9", { action: { call: "openUrl", args: { url: "https://example.com" } } }, '{"functionCall":'],
  ["v1.0", { action: { "@call": "openUrl", args: { url: "https://example.com" } } }, '{"functionCall":'],
  ["v1.0", { action: { event: { name: "go" } }, checks: [] }, '"@checks"'],
])("in %s, a Button with %j gets the hint %s", async (version, rest, hint) => {
  const components = [root("Button", { child: "t", ...rest }), text("t")];
  const { errors } = await validateDocument([{ version, updateComponents: { surfaceId: "s", components } }]);
  expect(errors).toMatchObject([{ hint: expect.stringContaining(hint) }]);
});

test("v0.8 paths are read as Google's renderers read them", async () => {
  const template = { componentId: "row", dataBinding: "/fleet.boats" };
  const components = [
    { id: "top", component: { List: { children: { template } } } },
    { id: "row", component: { Text: { text: { path: "/name" } } } },
  ];
  const { verdict, surfaces } = await inspectDocument([
    { surfaceUpdate: { surfaceId: "s", components } },
    { dataModelUpdate: { surfaceId: "s", contents: [{ key: "fleet.boats[0].name", valueString: "Tern" }] } },
    { beginRendering: { surfaceId: "s", root: "top" } },
  ]);
  expect(verdict).toMatchObject({ errors: [], warnings: [] });
  expect(surfaces[0].data).toEqual({ fleet: { boats: [{ name: "Tern" }] } });
  expect(surfaces[0].nodes.get("row").component.text).toEqual({ path: "name" });
});
