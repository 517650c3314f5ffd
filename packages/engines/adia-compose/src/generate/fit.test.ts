import { expect, test } from "vitest";
import { design } from "./design.ts";

test.each([
  ["Alert settings with toggles for Tides, Fog and Storm alerts, plus a Save button", /toggles/],
  ["Make a berth chooser inside a modal, featuring several docks as clickable buttons", /piece of the sentence/],
  ["Create an area chart showing 'Tide height' for the last hour", /exactly "Tide height"/],
  ["A dropdown labeled 'Port' with options: Oban, Leith. Set 'Oban' as the default selected value.", /piece/],
  ["Create two toggle switches for 'Deck'", /no name for "Deck 1"/],
  ["Skipper: 'Are you free at noon?'", /as a field/],
  ["A form with fields: Boat, Berth and a Moor button. Add basic HTML validation attributes.", /after the last button/],
])("%s is low", async (request, reason) => {
  const { confidence, warnings } = await design(request);
  expect([confidence, warnings.join("\n")]).toEqual(["low", expect.stringMatching(reason)]);
});

test.each([
  "Berth settings with toggles for Shore power, Fresh water and Night light, plus a Save changes button",
  "A booking form with name, date, and time fields",
  "A crew form with first name, date of birth and a remember me checkbox",
  'Input "الاسم" and button "إرسال"',
  "kanban board",
])("%s is high", async (request) => {
  expect(await design(request)).toMatchObject({ confidence: "high" });
});

test("leftOut names nothing that is drawn", async () => {
  const { leftOut } = await design(
    "A form with fields for Boat and Berth, including a 'Moor' button to end the voyage",
  );
  expect(leftOut).toEqual(["to end the voyage"]);
});
