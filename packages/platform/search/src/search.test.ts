import { expect, test } from "vitest";
import { createIndex, keywords, sensesOf, words } from "./index.ts";

const items = [
  { name: "AlertDialog", about: "A dialog that asks before a destructive step. The dialog blocks." },
  { name: "Dialog", about: "A window over the page." },
  { name: "Checkbox", about: "One yes or no answer." },
  { name: "date-picker", about: "Choose a day." },
  { name: "Card", about: "Groups related content." },
  { name: "Table", about: "Sortable rows and columns." },
  { name: "login", about: "Email and password, for a café." },
];
const fields = {
  name: { weight: 4, text: (item: (typeof items)[0]) => item.name },
  about: { weight: 1, text: (item: (typeof items)[0]) => item.about },
};
const index = createIndex(items, { fields });

test.each([
  ["dialogs", "Dialog"],
  ["a popup window", "Dialog"],
  ["check box", "Checkbox"],
  ["datepicker", "date-picker"],
  ["calendar", "date-picker"],
  ["tabel", "Table"],
  ["chekbox", "Checkbox"],
  ["grouping", "Card"],
  ["sign in", "login"],
  ["CAFE", "login"],
  ["cart", undefined],
  ["the", undefined],
  ["", undefined],
  ["z".repeat(1_000_000), undefined],
])("query %# finds its item", (query, name) => {
  expect(index.search(query)[0]?.item.name).toBe(name);
});

test("filters, limits and reports coverage", () => {
  expect(index.search("dialog", { filter: ({ name }) => name !== "Dialog" })).toMatchObject([{ item: items[0] }]);
  expect(index.search("dialog zebra", { limit: 1 })).toMatchObject([{ coverage: 0.5 }]);
});

test("a saved index answers as the first did", () => {
  expect(createIndex(items, { fields, saved: index.save() }).search("modal rows")).toEqual(index.search("modal rows"));
});

test("acronyms split from the word after them", () => {
  expect(words("UISwitch HTMLButton OAuth FAQs")).toEqual(["ui", "switch", "html", "button", "oauth", "faqs"]);
});

test("everyday equivalents share a sense", () => {
  expect(sensesOf("wiping 6 pictures")).toEqual(sensesOf("delete six photos"));
  expect(sensesOf("chart")).not.toEqual(sensesOf("chat"));
});

test("filler is no keyword, and a word that names a screen is", () => {
  expect(keywords("We would also like something that has an About us page")).toEqual(["about", "us", "page"]);
});
