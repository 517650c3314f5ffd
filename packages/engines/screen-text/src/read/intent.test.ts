import { allItems, checkSketch } from "@core/screen/sketch";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evalCases, judge } from "../eval/cases.ts";
import { readIntent } from "./intent.ts";

const outline = (items) =>
  items
    .map(({ kind, label = "", options, columns, value, required, items: inner }) => {
      const details = [...(options ?? columns ?? []), value, required && "required"].filter(Boolean);
      return `${kind}:${label}${details.length ? `(${details})` : ""}${inner?.length ? `[${outline(inner)}]` : ""}`;
    })
    .join("; ");

test.each([
  ["settings with SMS and Pager switches", "switch:SMS; switch:Pager; button:Save"],
  [
    "checkboxes for Vegan, Halal and Nut allergy, Accept and Decline buttons",
    "checkbox:Vegan; checkbox:Halal; checkbox:Nut allergy; button:Accept; button:Decline",
  ],
  [
    "a table with Flight, Gate and Owner, Refresh and Export buttons",
    "table:(Flight,Gate,Owner); button:Refresh; button:Export",
  ],
  ["An accordion with Method and Nutrition sections", "accordion:[section:Method; section:Nutrition]"],
  [
    "The form needs Name and Message fields, all required, and a Send button",
    "input:Name(required); textarea:Message(required); button:Send",
  ],
  ["Systolic and Diastolic number fields, Add", "number:Systolic; number:Diastolic; button:Add"],
  [
    "steps to reproduce as a textarea, Pickup day as a date, Send",
    "textarea:Steps to reproduce; date:Pickup day; button:Send",
  ],
  [
    'order form where the customer picks a Size (S, M), ticks "Gift wrap", then presses Order now',
    "select:Size(S,M); checkbox:Gift wrap; button:Order now",
  ],
  [
    'Survey asking "Which day?" with choices Monday, Friday and a Next button',
    "select:Which day?(Monday,Friday); button:Next",
  ],
  [
    "Form: Name*, Seen on (date), Passengers (1-9), [Send]",
    "input:Name(required); date:Seen on; number:Passengers; button:Send",
  ],
  ["Radio buttons Small and Large for Size. Finish with a Buy button", "radio:Size(Small,Large); button:Buy"],
  ["Choose a Meal (Fish, Veggie) with radio buttons, Print label", "radio:Meal(Fish,Veggie); button:Print label"],
  ["Stats Solar 4.2 kW, Grid 0.3 kW and Battery 76%", "stat:Solar(4.2 kW); stat:Grid(0.3 kW); stat:Battery(76%)"],
  ["Bakery dashboard with cards for Loaves and Revenue ($1,240)", "stat:Loaves; stat:Revenue($1,240)"],
  ['Yes and No buttons under the text "Was this helpful?"', "text:Was this helpful?; button:Yes; button:No"],
  ['a field "名前", a dropdown "県" (東京、大阪) and a "送信" button', "input:名前; select:県(東京,大阪); button:送信"],
])("%s", (intent, expected) => {
  const { screen, leftOut } = readIntent(intent);
  expect([outline(screen.items), leftOut]).toEqual([expected, []]);
});

test("reads every intent that the rules were written for", () => {
  const tuning = evalCases.filter(({ set }) => set === "tuning");
  expect(
    tuning.filter(({ intent, expected }) => judge(readIntent(intent).screen, expected).missing.length > 0),
  ).toEqual([]);
});

test("a BOM, CRLF and blank lines change nothing", () => {
  const clean = "Intake\n- Full name\n- Blood type (A, B)\n- Submit button";
  expect(readIntent(`\uFEFF${clean.replaceAll("\n", "\r\n\r\n")}\r\n`)).toEqual(readIntent(clean));
});

test("says what it did not understand, and does not echo it", () => {
  const { screen, leftOut } = readIntent("A form with Name and a Save button. It should feel playful and warm.");
  expect([outline(screen.items), leftOut]).toEqual(["input:Name; button:Save", [expect.stringContaining("playful")]]);
  expect(readIntent("something nice for my aunt to look at on a Sunday").screen.items).toEqual([]);
});

test("any run of its words gives a screen that passes the check", () => {
  const words =
    'a the with and or , : . ( ) " \n tabs table columns options buttons button of for as dialog section Name Save 81% has row two chart under slider 1-9 *'.split(
      " ",
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 25 }), (picked) => {
      const { screen } = readIntent(`${picked.join(" ")} x`);
      if (screen.items.length > 0) expect(allItems(checkSketch(screen).items).length).toBeGreaterThan(0);
    }),
    { seed: 5, numRuns: 1500 },
  );
});

test("a screen from outside has each fault named at once", () => {
  expect(() => checkSketch({ items: [{ kind: "buton" }, { kind: "select", options: "A" }] })).toThrow(
    /use "button".*items\/1\/options/,
  );
});
