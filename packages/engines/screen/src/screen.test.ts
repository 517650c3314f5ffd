import { expect, test } from "vitest";
import { screenFaults } from "./check.ts";
import { allNodes, applyEdits, screenOf } from "./index.ts";

const text = (id) => ({ id, kind: "text", text: id });
const page = {
  id: "quay",
  children: [
    { id: "card", kind: "card", children: [text("a"), text("b"), text("c")] },
    { id: "tabs", kind: "tabs", children: [{ id: "pane", kind: "pane", label: "One", children: [] }] },
  ],
};
const idsAfter = (...edits) => allNodes(applyEdits(page, edits).children).map(({ id }) => id);

test("a sound screen has no faults, and a faulty one has all of them at once", () => {
  expect(screenFaults(screenOf(page))).toEqual([]);
  const children = [text("a"), text("a"), { id: "b", kind: "buton" }, { ...text("c"), mutd: true }];
  expect(screenFaults(screenOf({ id: "quay", layout: "shell", children }))).toMatchObject([
    { code: "unknown-layout" },
    { code: "unknown-kind", path: "/pages/0/children/2/kind", message: 'Use "button".' },
    { code: "unknown-property", message: 'Rename it to "muted".' },
    { code: "duplicate-id", path: "/pages/0/children/1/id" },
  ]);
});

test("an action's target must exist", () => {
  const children = [{ id: "go", kind: "button", actions: [{ do: "open", target: "lost" }] }];
  expect(screenFaults(screenOf({ id: "quay", children }))).toMatchObject([{ code: "unknown-target" }]);
});

test("a screen that nests too deep, or is of a newer version, is refused", () => {
  let node = text("leaf");
  for (let depth = 0; depth < 50_000; depth++) node = { id: `n${depth}`, kind: "stack", children: [node] };
  expect(screenFaults(screenOf({ id: "quay", children: [node] }))).toMatchObject([{ code: "too-deep" }]);
  expect(screenFaults({ ...screenOf(page), version: 3 })[0].message).toContain("newer release");
});

test("edits go by id, in order, on a copy", () => {
  expect(idsAfter({ op: "move", id: "a", to: { parent: "card", index: 3 } }).slice(1, 4)).toEqual(["b", "c", "a"]);
  expect(
    idsAfter(
      { op: "add", node: text("d"), at: { parent: "pane", index: 0 } },
      { op: "replace", id: "b", node: text("e") },
      { op: "remove", id: "c" },
    ),
  ).toEqual(["card", "a", "e", "tabs", "pane", "d"]);
  expect(applyEdits(page, [{ op: "update", id: "a", set: { text: "New" } }]).children[0].children[0].text).toBe("New");
  expect(page.children[0].children).toEqual([text("a"), text("b"), text("c")]);
});

test.each([
  [{ op: "remove", id: "lost" }, "nothing has the id"],
  [{ op: "add", node: text("a"), at: { index: 0 } }, "is taken"],
  [{ op: "add", node: text("d"), at: { parent: "a", index: 0 } }, "holds nothing"],
  [{ op: "move", id: "tabs", to: { parent: "pane", index: 0 } }, "inside itself"],
  [{ op: "move", id: "pane", to: { index: 0 } }, "among other tabs"],
  [{ op: "update", id: "a", set: { kind: "heading" } }, "cannot change"],
])("%j is refused", (edit, reason) => {
  expect(() => applyEdits(page, [edit])).toThrow(reason);
});
