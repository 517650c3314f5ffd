import { expect, test } from "vitest";
import { searchItems } from "../src/registry/search.ts";

const items =
  "text tabs tooltip carousel date-picker input input-otp select spinner progress dialog alert-dialog sheet search-bar"
    .split(" ")
    .map((name) => ({ name, type: "registry:ui", description: "" }));
const find = (query) => searchItems(items, query, () => true).map(({ name }) => name);

test.each([
  ["tooltp", "tooltip"],
  ["photo gallery", "carousel"],
  ["a list of tabs please", "tabs"],
  ["choose a time", "date-picker"],
  ["DatePicker", "date-picker"],
  ["inputs", "input"],
  ["ActivityIndicator", "spinner"],
  ["dialog", "dialog"],
  ["confirm before deleting", "alert-dialog"],
  ["a spinner for my dialog", "spinner"],
  ["to", "tooltip"],
])("%j finds %s first", (query, name) => expect(find(query)[0]).toBe(name));

test.each(["quantum banana", "bar chart", "video player", "?"])("%j finds nothing", (query) =>
  expect(find(query)).toEqual([]),
);
