import { allNodes, isField, wordsOf } from "@core/screen";
import { expect, test } from "vitest";
import { thingsOf } from "../edit/things.ts";
import { designFor } from "./index.ts";

const outline = ({ page }) =>
  thingsOf(page)
    .filter(({ kind, label }) => label && kind !== "heading")
    .map(({ kind, label }) => `${kind}:${label}`);
const textOf = ({ page }) => allNodes(page.children).flatMap(wordsOf).join("\n");
const isSure = ({ leftOut, doubts }) => leftOut.length + doubts.length === 0;

test.each([
  ["kanban board", "kanban"],
  ["Please make me a chat app", "chat"],
  ["I need a pricing page", "pricing"],
  ["a search bar with autocomplete", "autocomplete"],
])("%s is the pattern %s", async (request, name) => {
  const design = await designFor(request);
  expect([design.pattern?.name, isSure(design)]).toEqual([name, true]);
});

test("a business's name is shown, and is no field", async () => {
  const design = await designFor("Login page for our boat yard, Tern Marine");
  expect(textOf(design)).toContain("Tern Marine");
  expect(outline(design).filter((each) => /^input:/.test(each))).toEqual([]);
});

test.each([
  "Login form without a remember me checkbox",
  "Login form. Do not include a remember me checkbox.",
  "Form with Email, Password and a Go button, but no checkbox",
])("%s has no checkbox", async (request) => {
  const design = await designFor(request);
  expect(outline(design).join()).toContain("password:");
  expect(outline(design).join()).not.toContain("checkbox:");
});

test("a pattern takes the names and the number of its tiers", async () => {
  const design = await designFor("Pricing page with cards for Dinghy and Yacht");
  const cards = allNodes(design.page.children).find(({ kind }) => kind === "grid").children;
  expect(cards.map((card) => allNodes([card]).find(({ kind }) => kind === "heading").text)).toEqual([
    "Dinghy",
    "Yacht",
  ]);
});

test.each([
  ["A harbour dashboard with a BarChart for Arrivals and a PieChart for Cargo", ["chart:Arrivals", "chart:Cargo"]],
  [
    `A mooring form. Give it 'TextField's for "Boat" and "Skipper", a 'CheckBox' labeled "Shore power" and a 'Button' labeled "Moor".`,
    ["input:Boat", "input:Skipper", "checkbox:Shore power", "button:Moor"],
  ],
  [
    `It has a 'Text' (variant 'h1') "Gate", 'TextField's for username and password and a 'Button' "Enter".`,
    ["input:Username", "password:Password", "button:Enter"],
  ],
  ["A newsletter box with Email and a Join button, featuring a nautical feel", ["email:Email", "button:Join"]],
])("%s", async (request, things) => {
  expect(outline(await designFor(request))).toEqual(things);
});

test("a remark that was not understood is named, and lowers the share", async () => {
  const { leftOut, share } = await designFor("Form with Name, Email and a Send button, featuring a nautical feel");
  expect(leftOut).toEqual([expect.stringContaining("nautical")]);
  expect(share).toBeLessThan(1);
});

test("the asking words are not in the title, and a count of rows is kept", async () => {
  expect((await designFor("I'm looking for a berth form with Boat name and Length")).page.title).toBe("Berth form");
  const { page } = await designFor("A table showing 7 tugs with columns for Name and Port");
  expect(allNodes(page.children).find(({ kind }) => kind === "table").rows).toHaveLength(7);
});

test.each([
  "We want a web app for a seed bank. It should have features for swapping seeds, logging harvests, and sending reminders. Use teal for headers.",
  "something delightful about otters",
  "Create a news article page with a headline, byline and body copy.",
])("%s gets no invented field, and is not claimed whole", async (request) => {
  const design = await designFor(request);
  const labels = allNodes(design.page.children).flatMap((node) => (isField(node) ? wordsOf(node) : []));
  expect(labels.join()).not.toMatch(/teal|seeds|harvest|otter|byline|body/i);
  expect(isSure(design)).toBe(false);
});

test.each([
  ["A ferry table with sortable columns, a hover effect and pagination", /hover|sortable/i],
  ["Harbour dashboard. Show Arrivals and Departures as stats, and summary cards with clear labels", /clear/i],
  ["A product page for a kayak, with a title, a price and an Add to Basket button", /^(input|number):(title|price)/im],
  ["Product listings with an image, title, price, and 'Add to Cart' button", /^input/m],
  [
    `Create a 'createSurface' message. Include a 'TextField' for "Call sign" that must match "^[A-Z]+$".`,
    /\^|surface/i,
  ],
])("%s has no stray part", async (request, stray) => {
  const design = await designFor(request);
  const columns = allNodes(design.page.children).flatMap(({ columns }) => (Array.isArray(columns) ? columns : []));
  expect([...outline(design), ...columns.map(({ label }) => label)].join("\n")).not.toMatch(stray);
});

test("in a listing, a sentence that opens with a tab's name fills that tab", async () => {
  const { sketch } = await designFor(
    `A 'Text' (variant 'h1') "Galley". A 'Tabs' with "Hot", "Cold".\n- "Hot": a 'List' of "Soup", "Stew".\n- "Cold": a 'List' of "Salad".`,
  );
  expect(sketch.items).toMatchObject([
    {
      kind: "tabs",
      items: [
        { label: "Hot", items: [{ label: "Soup" }, { label: "Stew" }] },
        { label: "Cold", items: [{ label: "Salad" }] },
      ],
    },
  ]);
});

test.each([
  ["Seed swap board", "kanban"],
  ["Landing page for a tide forecasting tool", "landing"],
])("%s starts from %s under its own title, and is not claimed whole", async (request, name) => {
  const design = await designFor(request);
  expect([design.pattern?.name, isSure(design)]).toEqual([name, false]);
  expect(textOf(design)).toMatch(/^(Seed swap board|Tide forecasting tool)$/m);
});
