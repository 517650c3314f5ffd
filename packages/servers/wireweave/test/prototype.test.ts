import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "@core/browser";
import { start, tempDir } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";

const [mcp, browser] = await Promise.all([start(), launchBrowser()]);
afterAll(() => Promise.all([mcp.close(), browser.close()]));

/** The full document, opened as a file. */
async function open(source, viewport = { width: 1280, height: 720 }) {
  const { html } = (await mcp.call("wireweave_render_html_code", { source, fullDocument: true })).json;
  const file = join(tempDir(), "prototype.html");
  writeFileSync(file, html);
  const page = await browser.newPage({ viewport });
  await page.goto(pathToFileURL(file).href);
  const text = (words) => page.locator(".wf-page").getByText(words, { exact: true }).filter({ visible: true });
  return {
    page,
    text,
    shows: (words, count = 1) => expect.poll(() => text(words).count(), { timeout: 5000 }).toBe(count),
    focused: () =>
      page.evaluate("document.activeElement.closest('label')?.textContent ?? document.activeElement.textContent"),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

test("each screen has an address and a history entry, and a dialog that starts open comes back", async () => {
  const { page, text, shows, press } = await open(`
    page "Shelf" device=mobile { card navigate="Café menu" { text "Browse" } }
    page "Café menu" device=mobile { button "Return" action=back footer { button "Pay" navigate="Till" } }
    page "Till" device=mobile { text "Sum" modal "Sure?" {} }`);
  await text("Browse").click();
  const { y, height } = await text("Pay").boundingBox();
  expect(y + height).toBeLessThan(720);
  await press("Tab", "Tab", "Enter");
  await shows("Sure?");
  await press("Escape");
  await shows("Sure?", 0);
  await page.goBack();
  await page.reload();
  expect([await text("Pay").count(), page.url()]).toEqual([1, expect.stringMatching(/#caf%C3%A9-menu$/)]);
  await page.goForward();
  await shows("Sure?");
  await page.goBack();
  await text("Return").click();
  await shows("Browse");
});

test("a menu floats, takes the arrow keys, and closes in every usual way", async () => {
  const { page, text, shows, press, focused } = await open(`page {
    header justify=end { button "Account" toggles=menu dropdown id=menu { item "Profile" item "Off" disabled item "Leave" opens=bye } }
    main { text "Outside" button "Help" opens=tip popover "Tips" id=tip {} } toast "Bye" id=bye }`);
  const header = await page.locator(".wf-header").boundingBox();
  const closers = [
    () => press("Escape"),
    ...["Outside", "Profile", "Account"].map((words) => () => text(words).click()),
  ];
  for (const close of closers) {
    await text("Account").click();
    const item = await text("Profile").boundingBox();
    expect([await page.locator(".wf-header").boundingBox(), item.x > 1000, item.y < 150]).toEqual([header, true, true]);
    await close();
    await shows("Profile", 0);
  }
  await press("Enter", "ArrowDown");
  expect(await focused()).toBe("Leave");
  await press("Enter");
  await shows("Bye");
  expect([await text("Leave").count(), await focused()]).toEqual([0, "Account"]);
  await text("Help").click();
  await shows("Bye", 0);
  await shows("Tips");
  await press("Escape");
  await shows("Tips", 0);
});

test("a drawer takes, holds and returns the focus, and shows on a tall page", async () => {
  const { page, text, press, focused } = await open(`page viewport=800x2000 { input "Covered" placeholder h=1700
    button "New" opens=form button "Ask" opens=ask
    drawer "Form" id=form { input "Name" button "Cancel" } modal "Sure?" id=ask {} }`);
  await text("New").click();
  await press("Tab", "a", "Tab", "Tab", "Tab", "b");
  expect([await page.getByLabel("Name").inputValue(), await page.getByLabel("Covered").inputValue()]).toEqual([
    "b",
    "",
  ]);
  await press("Tab", "Enter");
  expect(await focused()).toBe("New");
  await press("Tab", "Enter");
  const { y } = await text("Sure?").boundingBox();
  expect(Math.abs(y - 360)).toBeLessThan(60);
});

test("tabs take the arrow keys, and radios with no name make one choice of each group", async () => {
  const { page, text, shows, press } = await open(`page {
    tabs { tab "A" { text "First" } tab "B" disabled {} tab "C" { text "Third" } }
    radio "S" checked radio "M" text "Colour" row { card { radio "Red" } card { radio "Blue" } } }`);
  await press("Tab", "ArrowRight");
  await shows("Third");
  await press("ArrowRight");
  await shows("First");
  for (const label of ["M", "Red", "Blue"]) await text(label).click();
  expect(await page.locator("label:has(:checked)").allTextContents()).toEqual(["M", "Blue"]);
});

test.each([
  [375, 1],
  [768, 2],
  [1440, 4],
])("at %i px, columns stand %i across", async (width, across) => {
  const { page } = await open(`page w=${width} { row gap=4 { repeat 4 { col sm=12 md=6 lg=3 { card "A" {} } } } }`);
  const tops = await page.locator(".wf-card").evaluateAll((cards) => cards.map((card) => card.offsetTop));
  expect(tops.filter((top) => top === tops[0])).toHaveLength(across);
});

test("a select's arrow is a part of it, and a long page scrolls in its frame", async () => {
  for (const [open_, close] of [
    ["", ""],
    ['header { text "Top" } main {', "}"],
  ]) {
    const { page, text } = await open(
      `page device=mobile { ${open_} select "Plan" ["Free"] placeholder h=1500 text "End" ${close} }`,
    );
    const { x, y } = await page.locator(".wf-select+svg").boundingBox();
    expect(await page.evaluate((at) => document.elementFromPoint(...at).localName, [x + 5, y + 5])).toBe("select");
    await page.mouse.move(x, y + 200);
    await page.mouse.wheel(0, 3000);
    await expect.poll(async () => (await text("End").boundingBox()).y, { timeout: 5000 }).toBeLessThan(720);
  }
});

test("an empty required field stops the main button and Enter, and nothing else", async () => {
  const { page, text, shows, focused } = await open(`
    page "Join" { header { button "Help" primary navigate="Done" }
      card { input "Name" required checkbox "Agree" required button "Later" navigate="Done" button "Join" primary navigate="Done" } }
    page "Done" { text "Welcome" button "Again" navigate="Join" }`);
  for (const way of ["Help", "Later"]) {
    await text(way).click();
    await text("Again").click();
  }
  await text("Join").click();
  expect([await focused(), await text("Welcome").count()]).toEqual(["Name", 0]);
  await page.keyboard.type("Ada\n");
  expect(await focused()).toBe("Agree");
  await page.keyboard.press("Space");
  await page.getByLabel("Name").press("Enter");
  await shows("Welcome");
});

test("Cancel never goes forward", async () => {
  const { page, text, shows } = await open(`
    page "List" { text "First" button "Cancel" action=back button "Edit" navigate="Edit" }
    page "Edit" { text "Second" button "Cancel" action=back button "Review" navigate="Review" }
    page "Review" { button "Change" navigate="Edit" button "Home" navigate="List" }`);
  const bar = (name) => page.getByRole("navigation").getByRole("button", { name });
  const ways = [
    [],
    [text("Edit"), text("Review"), text("Change")],
    [bar("Review"), bar("Edit")],
    [bar("Review"), text("Home")],
  ];
  for (const way of ways) {
    for (const control of way) await control.click();
    await text("Cancel").click();
    await shows("First");
  }
});

test("a table is searched, filtered, sorted and paged, and a list gains and loses items", async () => {
  const { page, text, shows, press } = await open(`page "Boats" viewport=900x700 {
    input "Find" name=q  select "Kind" ["Sail", "Row"] name=kind
    table bind=boats search=q filter=kind sortable pageSize=2 {
      columns ["Boat", "Kind", "Fee"]  row ["Heron", "Sail", "$1,200"]  row ["Tern", "Row", "$90"]  row ["Auk", "Sail", "$300"]
      actions { dropdown { item "Sink" action=remove } }
    }
    stack each=crew id=crew { row { input "Name" name=name value="Ada"  button "Drop" action=remove } }
    button "Add" adds=crew
    state error { button "Again" action=retry }
  }`);
  const boats = () => page.locator(".wf-current tbody tr:visible td:first-child").allTextContents();
  const role = (kind, name) => page.getByRole(kind, { name, exact: true });
  await role("button", "Next").click();
  expect(await boats()).toEqual(["Auk"]);
  await role("button", "Fee").click();
  expect(await boats()).toEqual(["Tern", "Auk"]);
  await role("combobox", "Kind").selectOption("Sail");
  expect(await boats()).toEqual(["Auk", "Heron"]);
  await role("button", "Actions").last().click();
  await press("Enter");
  expect(await boats()).toEqual(["Auk"]);
  await role("textbox", "Find").fill("zz");
  expect(await boats()).toEqual([]);

  await text("Add").click();
  await page.keyboard.type("Bo");
  await text("Drop").first().click();
  expect(await role("textbox", "Name").inputValue()).toBe("Bo");
  await role("button", "Boats: error").click();
  await text("Again").click();
  await shows("Add");
});
