import { expect, test } from "vitest";
import { Values } from "../src/evaluate/values.ts";
import {
  decodeNode,
  listRecipes,
  renderMarkdown,
  renderPreview,
  runRecipe,
  runValidate,
  runVocabulary,
} from "../src/index.ts";
import { icon } from "../src/render/icon.ts";
import { allowedUrl } from "../src/render/markup.ts";
import { box, leaf } from "./trees.ts";

const source = [
  { k: "a", n: 1 },
  { k: "b", n: 5 },
  { k: "a", n: 3 },
];
const col = (name) => ({ $type: "col", name });
function run(...pipeline) {
  const { value } = decodeNode(
    leaf("g", "DataGrid", { columns: [], source: { $type: "Transform", source, pipeline } }),
  );
  return new Values({}, [])
    .list(value.kind.source)
    .map((row) => Object.values(row).join(""))
    .join(" ");
}

test.each([
  ["b5 a3", { $type: "filter", column: "n", op: "gt", value: 1 }],
  ["a1 b5 a3", { $type: "filter", column: "n", op: "gt", param: "unset" }],
  ["1 5 3", { $type: "project", cols: [{ a: "n", b: "m" }] }],
  ["a1A b5B a3A", { $type: "derive", name: "u", expr: { $type: "upper", args: [col("k")] } }],
  ["a2 b5", { $type: "groupBy", keys: ["k"], aggs: [{ name: "m", fn: "avg", of: "n" }] }],
  ["a1 b5bx a3", { $type: "join", how: "left", source: [{ j: "b", v: "x" }], on: [{ a: "k", b: "j" }] }],
  ["a11 b55 a34", { $type: "window", partitionBy: ["k"], orderBy: [{ col: "n" }], fn: "cumSum", of: "n", as: "s" }],
  ["45", { $type: "pivot", index: [], on: "k", values: "n", agg: "sum" }],
  ["an1 bn5 an3", { $type: "unpivot", idVars: ["k"], valueVars: ["n"] }],
  ["b5 a3 a1", { $type: "sort", by: [{ col: "n", descending: true }] }],
  ["b5", { $type: "limit", n: 1, offset: 1 }],
])("a pipeline gives %s", (rows, step) => expect(run(step)).toBe(rows));

test("union, then distinct", () => expect(run({ $type: "union", source }, { $type: "distinct" })).toBe("a1 b5 a3"));

test("a binding shows sample data, or else a stand-in", () => {
  const json = leaf("m", "Metric", {
    label: "Sales",
    value: { $type: "Query", name: "total" },
    format: { $type: "Currency", code: "GBP" },
  });
  expect(renderPreview(json).standIns).toEqual(["$queries.total"]);
  expect(renderPreview(json, { queries: { total: 1234.5 } })).toMatchObject({
    standIns: [],
    html: expect.stringContaining("£1,234.50"),
  });
});

test("only harmless addresses reach the page", () => {
  for (const url of ["java\tscript:alert(1)", " JAVASCRIPT:x", "data:text/html,x", "//host", "/\\host"])
    expect(allowedUrl(url)).toBe("about:blank");
  for (const url of ["https://example.com/a:b", "mailto:a@example.com", "a/b:c", ""]) expect(allowedUrl(url)).toBe(url);
  expect(renderMarkdown("[x](vbscript:1) <i>")).toBe('<p><a href="about:blank">x</a> &lt;i&gt;</p>\n');
});

test("fragments that multiply are refused, and one that uses itself ends", () => {
  const use = (id, name) => leaf(id, "FragmentRef", { name: `f${name}` });
  const declare = (at, next) =>
    leaf(`d${at}`, "FragmentDecl", { name: `f${at}`, body: box(`b${at}`, use(`l${at}`, next), use(`r${at}`, next)) });
  expect(() =>
    renderPreview(box("root", use("go", 0), ...Array.from({ length: 30 }, (_, at) => declare(at, at + 1)))),
  ).toThrow(/limit/);
  expect(renderPreview(box("root", use("go", 0), declare(0, 0))).ok).toBe(true);
});

test.each(listRecipes())("recipe $id is clean, draws whole, and is found by its own prompts", ({ id, tag }) => {
  const { treeJson, sampleData, prompts } = runRecipe({ query: id }).match;
  expect(runValidate({ json: treeJson })).toEqual({ valid: true, kind: "node", diagnostics: [] });
  const { html, notes } = renderPreview(treeJson, sampleData);
  expect(notes).toEqual([]);
  expect(html).not.toContain(icon("no such icon").html);
  expect(treeJson).not.toContain('"""');
  for (const query of [tag, ...prompts]) expect(runRecipe({ query }).match?.id, query).toBe(id);
});

test.each([
  ["sign up page", "18"],
  ["confrim dialog", "13"],
  ["a table showing invoices for each customer", "07"],
  ["show where our offices are", "26"],
  ["show a snippet of python", "38"],
  ["a list of recent events", "41"],
  ["show me something nice", undefined],
  ["", undefined],
  ["12", undefined],
  ["make me a sandwich", undefined],
])("%j finds recipe %s", (query, id) => {
  expect(runRecipe({ query }).match?.id).toBe(id);
});

test("every kind and op has an example that decodes", () => {
  const { kinds, ops } = runVocabulary();
  expect(Object.values(kinds).flat()).toHaveLength(40);
  for (const kind of Object.values(kinds).flat())
    expect(runValidate({ json: runVocabulary({ kind }).example }).diagnostics).toEqual([]);
  for (const kind of ops)
    expect(runValidate({ json: runVocabulary({ kind }).example, kind: "op" }).diagnostics).toEqual([]);
  expect(() => runVocabulary({ kind: "Card" })).toThrow(/Use Box/);
});

const drawn = (kind, fields) => {
  const { html, notes } = renderPreview(leaf("n", kind, fields));
  return { notes, svg: /<svg.*?<\/svg>/s.exec(html)[0] };
};
const gappy = [{ x: 1, y: 5 }, { x: 2, y: 6 }, { x: 3 }, { x: 4, y: "n/a" }, { x: 5, y: 7 }];

test.each([
  ["Line", "circle"],
  ["Area", "circle"],
  ["Scatter", "circle"],
  ["Bar", "rect"],
  ["Heatmap", "rect"],
])("a %s chart draws no mark for an absent value, and says so", (kind, mark) => {
  const { svg, notes } = drawn("Chart", { kind, source: gappy, xField: "x", yFields: ["y"] });
  expect(svg.split(`<${mark} `)).toHaveLength(4);
  expect(notes).toEqual([expect.stringContaining("2 of 5 rows")]);
  if (kind === "Line") expect(svg.split("<polyline")).toHaveLength(3);
});

test("a row with no x leaves the others on their scale", () => {
  const source = [{ x: 30, y: 1 }, { y: 2 }, { x: 0, y: 3 }, { x: 10, y: 4 }];
  const { svg } = drawn("Chart", { kind: "Scatter", source, xField: "x", yFields: ["y"] });
  const [zero, ten, thirty, ...more] = [...svg.matchAll(/cx="([^"]*)"/g)].map(([, x]) => Number(x));
  expect([(thirty - zero) / (ten - zero), more]).toEqual([expect.closeTo(3, 1), []]);
});

test("labels of neighbouring markers do not cover each other", () => {
  const source = ["A", "B", "C"].map((label) => ({ label, latitude: 10, longitude: 10 }));
  const { svg, notes } = drawn("Map", { centreLatitude: 10, centreLongitude: 10, zoom: 8, source });
  expect([...svg.matchAll(/<text x="360" y="(\d+)"/g)].map(([, y]) => y)).toEqual(["179", "212"]);
  expect(notes).toEqual([expect.stringContaining("labels: 1")]);
});

test("a picture in Markdown is a labelled frame, not a broken image", () => {
  const { html } = renderPreview(leaf("m", "Markdown", { text: "![A <plan>](https://example.com/a.png)" }));
  expect(html).toContain('role="img">A &lt;plan&gt;</span>');
  expect(html).not.toContain("<img");
});
