import { inspect } from "node:util";
import { inspectDocument } from "@core/a2ui";
import { allNodes, labelOf } from "@core/screen";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { generate } from "../generate/index.ts";
import { pageOf, surfaceIn } from "../surface/index.ts";
import { refine } from "./index.ts";

const FORM = "Sign-up with Name, Email, a Plan choice (Free, Pro) and Join and Cancel buttons";
const BOARD = "Show Sales and Costs as stats, a table of Orders (Id, Total), tabs Open and Closed";

async function outline(messages) {
  const { children } = pageOf(surfaceIn(await inspectDocument(messages)));
  return allNodes(children)
    .filter((node) => node.id !== "root" && (labelOf(node) || node.kind === "table"))
    .map((node) => {
      const members = (node.options ?? node.columns)?.map(({ label }) => label);
      return `${labelOf(node) ?? "\b"}${node.required ? "*" : ""}${members ? `(${members})` : ""}`;
    })
    .join(" ")
    .replaceAll(" \b", "");
}

const EDITS = [
  [FORM, "add a Phone field after Email", "Name Email Phone Plan(Free,Pro) Join Cancel"],
  [FORM, "Add City and Country fields", expect.stringMatching(/Plan\S+ City Country\S* Join/)],
  [FORM, "remove the Cancel button and rename Name to Full name", "Full name Email Plan(Free,Pro) Join"],
  [
    FORM,
    "Add a Newsletter checkbox before the Join button, then delete Email",
    "Name Plan(Free,Pro) Newsletter Join Cancel",
  ],
  [FORM, "add Save and Delete draft buttons", "Name Email Plan(Free,Pro) Join Cancel Save Delete draft"],
  [FORM, "I don't need Email", "Name Plan(Free,Pro) Join Cancel"],
  [FORM, "remove Name and Email", "Plan(Free,Pro) Join Cancel"],
  [FORM, "move Plan to the top", "Plan(Free,Pro) Name Email Join Cancel"],
  [FORM, "move Name below Email", "Email Name Plan(Free,Pro) Join Cancel"],
  [FORM, "swap Join and Cancel", "Name Email Plan(Free,Pro) Cancel Join"],
  [FORM, "Make Name and Email required.", "Name* Email* Plan(Free,Pro) Join Cancel"],
  [FORM, "add Team to the Plan options", "Name Email Plan(Free,Pro,Team) Join Cancel"],
  [FORM, "add Team to Plan", "Name Email Plan(Free,Pro,Team) Join Cancel"],
  [FORM, "remove Free from Plan", "Name Email Plan(Pro) Join Cancel"],
  [FORM, 'the Join button should say "Создать"', "Name Email Plan(Free,Pro) Создать Cancel"],
  [FORM, "Change the label of Email to Work email", "Name Work email Plan(Free,Pro) Join Cancel"],
  [BOARD, "add a Status column to the table", "Sales Costs Orders(Id,Total,Status) Open Closed"],
  [BOARD, "add Date and Buyer to the table", "Sales Costs Orders(Id,Total,Date,Buyer) Open Closed"],
  [BOARD, "add a search box to the table", expect.stringMatching(/^(?=.*Search).* Orders\(Id,Total\)/)],
  [BOARD, "remove the Id column", "Sales Costs Orders(Total) Open Closed"],
  [BOARD, "add a Profit stat after Costs", "Sales Costs Profit Orders(Id,Total) Open Closed"],
  [BOARD, "add a Mute switch to the Open tab", "Sales Costs Orders(Id,Total) Open Mute Closed"],
  [BOARD, "add an Archived tab", "Sales Costs Orders(Id,Total) Open Closed Archived"],
  [BOARD, "get rid of the table", "Sales Costs Open Closed"],
];

describe.each(["adia", "v0.9"])("%s", (dialect) => {
  const made = async (intent) => (await generate(intent, { dialect })).outcome.messages;
  const components = (messages) => messages.flatMap((each) => (each.updateComponents ?? each).components ?? []);

  test.each(EDITS.map(([start, edit, expected]) => [edit, start, expected]))("%s", async (edit, start, expected) => {
    const { messages, validation } = (await refine(await made(start), edit)).outcome;
    expect([await outline(messages), validation.errors]).toEqual([expected, []]);
  });

  test.each([
    // The basic catalog has one control for both.
    ["make Plan radio buttons", dialect === "adia" ? "radio-plan" : "select-plan"],
    ["change Name to a textarea", "textarea-name"],
    ["turn Email into a checkbox", "checkbox-email"],
  ])("%s", async (edit, id) => {
    const before = await made(FORM);
    const { messages, changes } = (await refine(before, edit)).outcome;
    expect(changes).toEqual([{ op: "replace", id }]);
    const cancel = (each) => components(each).filter((part) => part.id.startsWith("button-cancel"));
    expect(cancel(messages)).toEqual(cancel(before));
  });

  test("what is not understood is said, and the rest is done", async () => {
    const { changes, warnings } = (await refine(await made(FORM), "Make it pop. Remove Fax. Remove Email.")).outcome;
    expect(changes).toEqual([{ op: "remove", id: "email-email" }]);
    expect(warnings).toEqual([
      expect.stringContaining("Make it pop"),
      expect.stringContaining('nothing is called "Fax"'),
    ]);
  });

  test("any run of edits leaves a valid document", async () => {
    const name = fc.constantFrom(
      "Name",
      "Plan",
      "Join",
      "Pro",
      "Sales",
      "the table",
      "Open",
      "the tabs",
      "the buttons",
      "the title",
      "Id",
    );
    const form = fc.constantFrom(
      "remove A",
      "move A before B",
      "move A into B",
      "move A up",
      "swap A and B",
      "rename A to Zed",
      "make A a slider",
      "make A required",
      "add a Note field to A",
      "add a Go button after A",
      "replace A with a table",
    );
    const edit = fc.tuple(form, name, name).map(([words, a, b]) => words.replace("A", a).replace(/B$/, b));
    const start = await made(`${FORM}. ${BOARD}`);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
        expect((await refine(start, edits.join(". "))).outcome.validation.errors).toEqual([]);
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

test("a broken document is mended", async () => {
  const components = [
    { id: "root", component: "Column", children: ["go", "gone"] },
    { id: "go", component: "Buton", text: "Go" },
  ];
  const { messages, validation } = (await refine([{ type: "updateComponents", surfaceId: "s", components }], "fix it"))
    .outcome;
  expect([await outline(messages), validation.errors]).toEqual(["Go", []]);
});

test("the document is copied no more often for forty edits than for one", async () => {
  const form = [
    { id: "root", component: "Column", children: ["go"] },
    { id: "go", component: "Button", text: "Untouched" },
  ];
  const clone = vi.spyOn(globalThis, "structuredClone");
  onTestFinished(() => clone.mockRestore());
  async function copies(edits) {
    clone.mockClear();
    const intent = Array.from({ length: edits }, (_, at) => `Add a Detail${at} field`).join("; ");
    const { outcome } = await refine([{ type: "updateComponents", surfaceId: "s", components: form }], intent);
    expect(JSON.stringify(outcome.messages)).toContain(`Detail${edits - 1}`);
    return clone.mock.calls.filter(([value]) => inspect(value, { depth: null }).includes("Untouched")).length;
  }
  expect(await copies(40)).toBeLessThanOrEqual(await copies(1));
});
