import { expect, test } from "vitest";
import { diff } from "./diff.ts";

const changes = (before, after, options) =>
  diff(`page { ${before} }`, `page { ${after} }`, options)
    .changes.filter(({ nodeType }) => nodeType !== "Page")
    .map(({ type, nodeType, label = "" }) => `${type} ${nodeType} ${label}`.trim());

test.each([
  ['text "a"', 'text "b"', ["changed Text b"]],
  ['text "a" text "b" text "c"', 'text "b" text "c" text "a"', ["moved Text a"]],
  ['text "a" button "x"', 'button "x" text "z"', ["removed Text a", "added Text z"]],
  [
    'tabs { tab "T" { text "a" } }',
    'tabs { tab "T" { text "b" } }',
    ["changed Tabs", "changed Tab T", "changed Text b"],
  ],
  [
    'divider text "a" divider text "b" text "c"',
    'text "a" divider text "b" text "d"',
    ["removed Divider", "changed Text d"],
  ],
  ['row { text "a" }', 'row { icon "x" } row { text "a" }', ["added Row"]],
  ['text "a" bold muted', 'text "a" muted // why\n bold', []],
])("%s to %s", (before, after, expected) => expect(changes(before, after)).toEqual(expected));

test("order and attributes can be ignored", () => {
  expect(changes('card { text "a" text "b" }', 'card { text "b" text "a" }', { ignoreOrder: true })).toEqual([]);
  expect(changes('text "a"', 'text "a" bold', { ignoreAttributes: true })).toEqual([]);
});

test("pages pair by title", () => {
  expect(diff('page "A" {} page "B" {}', 'page "New" {} page "A" {} page "B" {}')).toMatchObject({
    changes: [{ type: "added", newPath: "pages[0]" }],
    summary: { oldNodeCount: 2, newNodeCount: 3, addedCount: 1, changedCount: 0, unchangedCount: 2 },
  });
});

test("a reply is in proportion to the change", () => {
  const deep = (flag) => `page { ${"col {".repeat(150)} text "a" ${flag} ${"}".repeat(150)} }`;
  expect(JSON.stringify(diff(deep(""), deep("bold"))).length).toBeLessThan(7000);
  const table = (cell) => `page { table [${Array.from({ length: 500 }, (_, row) => `[${row === 7 ? cell : row}]`)}] }`;
  expect(diff(table(7), table(-7)).changes[1].attributeChanges).toEqual([
    { name: "rows[6]", oldValue: [7], newValue: [-7], type: "changed" },
  ]);
});

test("a broken side is named", () => {
  expect(diff("page {}", "page {")).toMatchObject({
    success: false,
    side: "newSource",
    error: expect.stringContaining("newSource"),
  });
});
