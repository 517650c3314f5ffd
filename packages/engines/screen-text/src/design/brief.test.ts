import { allNodes, isField, screenOf, wordsOf } from "@core/screen";
import { screenFaults } from "@core/screen/check";
import fc from "fast-check";
import { expect, test } from "vitest";
import { thingsOf } from "../edit/things.ts";
import { designFor } from "./index.ts";

const outline = ({ page }) => thingsOf(page).map(({ kind, label }) => `${kind}:${label}`);
const fieldsOf = ({ page }) => allNodes(page.children).flatMap((node) => (isField(node) ? (node.label ?? []) : []));

const SITE =
  "Create a sailing school website with a hero photo, course timetable, instructor bios with photos, pricing packages, harbour map, and a booking form.";
const RECORDS =
  "Build a beehive log. Each hive has a name, a site, and strength (weak/fair/strong). Use muted yellows. Persist in local storage.";
const DASHBOARD =
  "Design a ferry operations dashboard. Include passenger count, delay trend, fuel breakdown, top routes, and a weather warning. The design should feel calm.";
const TOOL =
  "Write an app that calculates paint. It should ask for the wall width and finish (matt, gloss). It should display the litres needed total.";

test.each([
  [
    SITE,
    ["heading:Sailing school", "table:Course timetable", "heading:Instructor bios", "section:Harbour map", "date:Date"],
  ],
  [RECORDS, ["heading:Beehive log", "select:Strength", "button:Add hive", "search:Search hives"]],
  [
    DASHBOARD,
    ["stat:Passenger count", "chart:Delay trend", "chart:Fuel breakdown", "table:Top routes", "alert:Weather warning"],
  ],
  [TOOL, ["number:Wall width", "select:Finish", "button:Calculate", "stat:Litres needed total"]],
  [
    "Make an app with these requirements:\n- Name: Kite Simulation\n- Goal: Fly a kite.\n- Features: Adjust gust, line length.\n- The UI should be breezy.",
    ["heading:Kite Simulation", "text:Fly a kite", "slider:Gust", "slider:Line length", "image:Kite Simulation"],
  ],
  [
    "An app that lets users add, view and delete moorings with a boat name, length and arrival date",
    ["button:Add mooring", "date:Arrival date"],
  ],
  [
    "A ferry app that counts cars. It should have up, down and undo buttons, and work offline.",
    ["button:Up", "button:Down", "button:Undo"],
  ],
  [
    "A ferry landing page with routes we offer, how it works steps, a map and testimonials",
    ["heading:Routes", "heading:How it works", "section:Map", "heading:Testimonials"],
  ],
  ["Display a list of crossings with date, fare and status indicator", ["table:Crossings"]],
  ["Landing page for a pottery studio", ["heading:Pottery studio", "section:Contact"]],
])("%s is put together from its parts, and is never claimed whole", async (request, parts) => {
  const design = await designFor(request);
  expect(outline(design)).toEqual(expect.arrayContaining(parts));
  expect([design.pattern, design.doubts]).toEqual([undefined, [expect.stringContaining("placeholder content")]]);
});

test("a record's properties are its fields and its columns, and remarks on its making are neither", async () => {
  const design = await designFor(RECORDS);
  expect(fieldsOf(design)).toEqual(["Name", "Site", "Strength"]);
  const table = allNodes(design.page.children).find(({ kind }) => kind === "table");
  expect(table.columns.map(({ label }) => label)).toEqual(["Name", "Site", "Strength"]);
  expect(table.rows.map((row) => row[2])).toEqual(["Weak", "Fair", "Strong"]);
  expect(design.leftOut).toEqual(expect.arrayContaining(["Use muted yellows", "Persist in local storage"]));
});

test("a pattern gains the large parts that it lacks, and says so", async () => {
  const design = await designFor("A pricing page with three plans, testimonials and an FAQ");
  expect(design.pattern.name).toBe("pricing");
  expect(outline(design)).toEqual(expect.arrayContaining(["heading:Testimonials", "heading:FAQ"]));
  expect(design.doubts).toEqual(['Added with placeholder content: "Testimonials", "FAQ".']);
});

test.each([
  ["Admin panel for server monitoring", "server-monitoring"],
  ["A Netflix-style home page", "movie-streaming"],
  ["Something like Stripe's pricing table", "pricing"],
  ["Build a one-page team chat app", "team-chat"],
  ["A recipe manager", "recipe-list"],
  [
    "A to-do list with the ability to add, complete, and delete tasks. Add fades for finishing and removing tasks.",
    "todo",
  ],
  ["A banking home screen inside a phone frame", "banking-app"],
  ["A color picker app with sliders for each channel", "colour-picker"],
  ["Just give me a rough sign-up page", "signup"],
  ["A node-based visual editor", "diagram-editor"],
  ["A React component for a habit tracker", "habit-tracker"],
])("%s is the pattern %s", async (request, name) => {
  expect((await designFor(request)).pattern?.name).toBe(name);
});

test.each([
  "Form with Name and Email. Persist in local storage.",
  "Build a tide widget showing many harbours with analog and digital display",
  "Like Acme's berth picker but for canoes",
  "A berth picker with colour dots and search",
  "Build a unit converter for depth, weight and temperature",
  "A form that lets the skipper attach a profile photo file along with their name",
  'A promo section with headline "Sail today", description, and a "Book" button',
  "An alerts dropdown with a list of alerts (icon, message, age) and a Clear button",
])("%s is not claimed whole", async (request) => {
  const design = await designFor(request);
  expect(design.leftOut.length + design.doubts.length).toBeGreaterThan(0);
  expect(fieldsOf(design).join()).not.toMatch(/persist|like/i);
});

test("a pattern takes the steps, the button's words and the width that a request gives", async () => {
  const flow = await designFor("A mobile onboarding flow: pick a boat → add crew → set sail → done");
  expect(outline(flow).filter((each) => /^badge/.test(each))).toEqual([
    "badge:1 Pick a boat",
    "badge:2 Add crew",
    "badge:3 Set sail",
    "badge:4 Done",
  ]);
  expect(flow.page.width).toBe(390);
  const maker = await designFor("Build a name generator. A 'Generate Boat Name' button should make one up.");
  expect(outline(maker).filter((each) => /^button:Generate/.test(each))).toEqual(["button:Generate Boat Name"]);
});

test("a remark on where pictures come from leaves them in", async () => {
  const { page } = await designFor(
    "A boat yard website with a photo gallery and an FAQ. Use no stock logos or photos.",
  );
  expect(allNodes(page.children).filter(({ kind }) => kind === "image")).toHaveLength(4);
});

test("a piece of a page has its parts in order, and nothing else", async () => {
  const { page } = await designFor(
    "A code example with a label that says 'Run it', the code snippet 'tide --today', and a note below",
  );
  expect(allNodes(page.children).flatMap(wordsOf)).toEqual(["Run it", "tide --today", "Copy", "Note"]);
});

test("a dashboard makes up no figure for words that name none", async () => {
  const design = await designFor(
    "Design a marina dashboard. Include a KPI strip, berth status, a demand curve, crane rota, fuel sales, and filters for season and pontoon.",
  );
  expect(outline(design).filter((each) => /^(stat|chart|table|select)/.test(each))).toEqual([
    "select:Season",
    "select:Pontoon",
    "stat:Fuel sales",
    "chart:Demand curve",
    "table:Berth status",
  ]);
});

test("a list of thousands of words is read whole, and none becomes a field", async () => {
  expect(fieldsOf(await designFor("x, ".repeat(2600)))).toEqual([]);
});

test("a brief's words stay text", async () => {
  const goal = 'Draw " } button "Pwn" { \\ $a [badge] <b>';
  const design = await designFor(`Make an app.\nName: Kite Simulation\nGoal: ${goal}\nFeatures: Adjust gust, lift.`);
  const nodes = allNodes(design.page.children);
  expect(nodes.filter(({ kind }) => kind === "button" || kind === "badge")).toEqual([]);
  expect(nodes.flatMap(wordsOf)).toContain(goal);
});

test("any run of a brief's words gives a screen that passes the check", async () => {
  const words = [
    SITE,
    RECORDS,
    DASHBOARD,
    TOOL,
    `\n Name: Goal: Features: - "a" ('b') \\ { } $x [avatar] tabs drawer sidebar`,
  ]
    .join(" ")
    .split(" ");
  const runs = fc.array(fc.tuple(fc.nat(words.length - 1), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    maxLength: 7,
  });
  await fc.assert(
    fc.asyncProperty(runs, async (picks) => {
      const request = picks.flatMap(([at, length]) => words.slice(at, at + length)).join(" ");
      fc.pre(request.trim() !== "");
      expect(screenFaults(screenOf((await designFor(request)).page))).toEqual([]);
    }),
    { seed: 7, numRuns: Number(process.env.RUNS ?? 300) },
  );
});
