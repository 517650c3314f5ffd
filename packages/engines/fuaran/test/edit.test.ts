import { expect, test } from "vitest";
import { runApply, runDiff } from "../src/index.ts";
import { box, leaf } from "./trees.ts";

const metric = leaf("m", "Metric", { label: "Old", value: 1, tone: "Brand" });
const grid = leaf("g", "DataGrid", {
  source: [],
  rowKeyField: "a",
  columns: [{ label: "A", field: "a", kind: { $type: "Text" } }],
});
const json = box("root", metric, grid, box("inner", leaf("t")));
const set = (target, path, value) => ({ $type: "UpdateProp", target, path, value });

test("applies each kind of op", () => {
  const ops = [
    { $type: "ReplaceRoot", node: json },
    { $type: "Batch", ops: [set("m", "Label", "New"), set("m", "Tone", "Default"), set("g", "Columns[0].Label", "B")] },
    { $type: "ReplaceBinding", target: "m", slot: "Value", binding: { $type: "Query", name: "q" } },
    { $type: "UpdateStyle", target: "m", style: { tone: "Info" } },
    { $type: "UpdateState", target: "m", state: { onEmpty: leaf("e") } },
    { $type: "EditNode", target: "e", newKind: { $type: "Skeleton", rows: 1 } },
    { $type: "InsertChild", parentId: "inner", child: leaf("n") },
    { $type: "MoveNode", target: "g", newParentId: "inner" },
    { $type: "RemoveNode", target: "t" },
    { $type: "ReorderChildren", parentId: "root", newOrder: ["inner", "m"] },
  ];
  const [inner, changed] = JSON.parse(runApply({ json: leaf("x"), ops }).treeJson).kind.children;
  expect(inner.kind.children).toMatchObject([{ id: "n" }, { id: "g", kind: { columns: [{ label: "B" }] } }]);
  expect(changed).toEqual({
    ...leaf("m", "Metric", { label: "New", value: { $type: "Query", name: "q" } }),
    style: { tone: "Info" },
    state: { onEmpty: leaf("e", "Skeleton", { rows: 1 }) },
  });
});

test.each([
  ["NodeNotFound", { $type: "RemoveNode", target: "x" }],
  ["ParentNotFound", { $type: "InsertChild", parentId: "x", child: leaf("n") }],
  ["ChildlessKind", { $type: "InsertChild", parentId: "m", child: leaf("n") }],
  ["DuplicateNodeId", { $type: "InsertChild", parentId: "root", child: leaf("t") }],
  ["FieldNotFound", set("m", "Lable", "x")],
  ["SlotNotFound", { $type: "ReplaceBinding", target: "m", slot: "Label", binding: 1 }],
  ["PositionOutOfRange", set("g", "Columns[9].Label", "x")],
  ["PathInvalid", set("g", "Columns.Label", "x")],
  ["PathNotSupportedYet", set("root", "Children[0].Id", "x")],
  ["OrderingMismatch", { $type: "ReorderChildren", parentId: "root", newOrder: ["m", "m", "g"] }],
  ["KindMismatch", set("m", "Value", "lots")],
  ["KindMismatch", { $type: "MoveNode", target: "root", newParentId: "inner" }],
  ["BatchAborted", { $type: "Batch", ops: [set("m", "Label", "x"), { $type: "RemoveNode", target: "root" }] }],
])("refuses with %s and gives no tree", (code, ops) => {
  expect(runApply({ json, ops })).toEqual({
    ok: false,
    error: expect.objectContaining({ code }),
    errors: [expect.anything()],
  });
});

test("reports each failing op, but not one that follows from another", () => {
  const { errors } = runApply({
    json,
    ops: [{ $type: "InsertChild", parentId: "x", child: leaf("n") }, set("n", "Text", "a"), set("m", "Nope", 1)],
  });
  expect(errors.map(({ opIndex }) => opIndex)).toEqual([0, 2]);
});

test("refuses a result that is nested too deep", () => {
  const ops = Array.from({ length: 24 }, (_, at) => ({
    $type: "InsertChild",
    parentId: `${at}`,
    child: box(`${at + 1}`),
  }));
  expect(runApply({ json: box("0"), ops }).diagnostics[0].code).toBe("LIMIT_EXCEEDED");
});

test("a diff moves a node and sets one field", () => {
  const after = box("root", leaf("m", "Metric", { ...metric.kind, label: "New" }), box("inner", leaf("t"), grid));
  expect(JSON.parse(runDiff({ before: json, after }).opsJson)).toEqual([
    set("m", "Label", "New"),
    { $type: "MoveNode", target: "g", newParentId: "inner" },
  ]);
});
