import { expect, test } from "vitest";
import { closest, editDistance, nearest } from "./nearest.ts";

const words = ["button", "text", "title", "table", "tabs", "dryRun"];

test.each([
  ["buton", "button"],
  ["txt", "text"],
  ["titel", "title"],
  ["TABLE", "table"],
  ["dry_run", "dryRun"],
  ["zebra", undefined],
])("%s is a slip for %s", (typed, meant) => {
  expect(closest(typed, words)).toBe(meant);
});

test("lists several candidates, the nearest first", () => {
  expect(nearest("tabls", ["label", "tile", "tabs"])).toEqual(["tabs"]);
  expect(nearest("titles", words)).toEqual(["title"]);
  expect(nearest("cart", ["part", "card"])).toEqual(["card", "part"]);
});

test("stops counting past the limit", () => {
  expect(editDistance("kitten", "sitting", 5)).toBe(3);
  expect(editDistance("kitten", "sitting", 1)).toBe(2);
  expect(editDistance("a".repeat(1_000_000), "button", 3)).toBe(4);
});
