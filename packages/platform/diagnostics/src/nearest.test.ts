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

test("a limit only caps the distance, for every pair of short words", () => {
  const byDefinition = (a, b) => {
    if (!a || !b) return a.length + b.length;
    const swapped = a[1] && a[0] === b[1] && a[1] === b[0];
    return Math.min(
      byDefinition(a.slice(1), b.slice(1)) + Number(a[0] !== b[0]),
      byDefinition(a.slice(1), b) + 1,
      byDefinition(a, b.slice(1)) + 1,
      swapped ? byDefinition(a.slice(2), b.slice(2)) + 1 : Number.POSITIVE_INFINITY,
    );
  };
  const upTo = (length) =>
    length ? ["", ...upTo(length - 1).flatMap((word) => [..."abc"].map((c) => word + c))] : [""];
  const words = upTo(4);
  const wrong = words.flatMap((a) =>
    words.flatMap((b) => {
      const distance = byDefinition(a, b);
      const limits = [0, 1, 2, 3].filter((limit) => editDistance(a, b, limit) !== Math.min(distance, limit + 1));
      return limits.map((limit) => ({ a, b, limit }));
    }),
  );
  expect(wrong).toEqual([]);
});
