import { expect, test } from "vitest";
import { convert } from "../src/index.ts";

async function drawn(source) {
  const { output } = await convert(source, { from: "wireweave", to: "adia" });
  const components = JSON.parse(output).flatMap((message) => message.components ?? []);
  return (name) => components.find(({ id, component }) => id === name || component === name);
}

test("centring a form moves its box and leaves its labels alone", async () => {
  const find = await drawn(`page centered {
    stack id=form align=center { input "Email" }
    stack id=message align=center { text "Done" }
  }`);
  for (const name of ["root", "form"]) {
    expect(find(name).align).toBeUndefined();
    expect(find(name).style).toContain("align-items: center");
  }
  expect(find("message").align).toBe("center");
});

test("a phone's page stays narrow, and its tab bar spreads out", async () => {
  const find = await drawn('page device=mobile { footer { nav id=tabs { item "A" icon=house item "B" icon=user } } }');
  expect(find("root").style).toContain("max-width: 480px");
  expect(find("tabs").justify).toBe("space-around");
});

test("a column has room for its words, and a grid with gaps does not sort", async () => {
  const list = (await drawn('page { table [["No", "Subject"], ["1", "Cannot sign in on a phone"]] }'))("Table");
  expect(list.sortable).toBe(true);
  expect(list.columns[0].minWidth).toBeLessThan(96);
  expect(list.columns[1].minWidth).toBeGreaterThan(200);
  expect((await drawn('page { table [["Mon", "Tue"], ["", "1"]] }'))("Table").sortable).toBeUndefined();
});

test("a stat's hint is where the kit shows words", async () => {
  const find = await drawn('page { card { text "Open" muted title "38" text "5 urgent" muted } }');
  expect(find("Stat")).toMatchObject({ value: "38", change: "5 urgent" });
});
