import { readFileSync } from "node:fs";
import { launchBrowser } from "@core/browser";
import { start } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, test } from "vitest";

const checkout = readFileSync(new URL("../../../../examples/checkout.wf", import.meta.url), "utf8");
let mcp;
let browser;
beforeAll(async () => {
  [mcp, browser] = await Promise.all([start(), launchBrowser()]);
});
afterAll(() => Promise.all([mcp.close(), browser.close()]));

/** The full document, in a frame that allows scripts and nothing else. */
async function play(source) {
  const { html } = (await mcp.call("wireweave_render_html_code", { source, fullDocument: true })).json;
  const page = await browser.newPage({ viewport: { width: 900, height: 1000 } });
  await page.setContent('<iframe sandbox="allow-scripts" style="width:860px;height:960px"></iframe>');
  await page.locator("iframe").evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }) && undefined, html);
  const frame = page.frameLocator("iframe");
  await frame.locator(".wf-stage[style]").waitFor();
  const text = (words) => frame.locator(".wf-page").getByText(words, { exact: true }).filter({ visible: true });
  return {
    page,
    click: (words) => text(words).first().click(),
    shows: async (words) => (await text(words).count()) > 0,
  };
}

test("a flow clicks through: tabs, pages and a modal", async () => {
  const { click, shows } = await play(checkout);
  expect([await shows("Back in stock next week."), await shows("Total")]).toEqual([false, false]);
  await click("Black");
  expect([await shows("Back in stock next week."), await shows("Sencha, 100 g")]).toEqual([true, false]);
  await click("Cart");
  expect([await shows("Total"), await shows("Pay")]).toEqual([true, false]);
  await click("Check out");
  await click("Cancel");
  expect(await shows("Pay")).toBe(false);
  await click("Check out");
  await click("Pay");
  expect([await shows("Order placed"), await shows("Total")]).toEqual([true, false]);
});

test("toggles, Escape, back and links to pages work", async () => {
  const { page, click, shows } = await play(`
    page "One" { button "Menu" toggles="a'b" link "Next" href="/page-two" drawer id="a'b" { button "Hide" toggles="a'b" } }
    page "Page two" { button "Return" action=back }`);
  for (const close of [() => click("Hide"), () => page.keyboard.press("Escape")]) {
    await click("Menu");
    expect(await shows("Hide")).toBe(true);
    await close();
    expect(await shows("Hide")).toBe(false);
  }
  await click("Next");
  await click("Return");
  expect(await shows("Menu")).toBe(true);
});

test("the picture has the size of its page, device and theme", async () => {
  const take = (options) => mcp.call("wireweave_preview", { source: checkout, page: 3, ...options });
  const [light, dark, tablet] = [await take(), await take({ theme: "dark" }), await take({ device: "tablet" })];
  const size = ({ pictures: [png] }) => [png.readUInt32BE(16), png.readUInt32BE(20)];
  expect([light.json.frames, size(light), size(tablet)]).toEqual([["Done"], [375, 812], [768, 1024]]);
  expect(dark.pictures[0].equals(light.pictures[0])).toBe(false);
});

test("what is clipped is named by its line", async () => {
  const { json } = await mcp.call("wireweave_preview", {
    source: 'page viewport=300x200 {\n placeholder h=400\n text "Lost"\n}',
  });
  expect(json.clipped).toMatchObject([{ kind: "clipped", element: "text at line 3", side: "bottom" }]);
});

test("nothing is clipped in any example", async () => {
  const { text } = await mcp.call("wireweave_examples", { limit: 99 });
  const sources = [...text.matchAll(/```wireframe\n([^`]*)```/g)];
  expect(sources.length).toBeGreaterThan(5);
  for (const [, source] of sources) expect((await mcp.call("wireweave_preview", { source })).json.clipped).toEqual([]);
});

test("a source with no page says so", async () => {
  const { isError, json, pictures } = await mcp.call("wireweave_preview", { source: "// later" });
  expect([isError, json.pageCount, pictures]).toEqual([false, 0, []]);
});

test("spans fill the lines of a row that wraps", async () => {
  const { page } = await play(`page viewport=640x400 { row wrap gap=4 { ${"card span=4 {} ".repeat(4)} } }`);
  const boxes = await page
    .frameLocator("iframe")
    .locator(".wf-card")
    .evaluateAll((cards) => cards.map((card) => [card.offsetLeft, card.offsetWidth]));
  expect(boxes).toEqual([
    [24, 187],
    [227, 187],
    [429, 187],
    [24, 187],
  ]);
});

test("a menu, a popover and a toast wait for their controls, and the toast clears the footer", async () => {
  const { page, click, shows } = await play(`page device=mobile {
    main { button "More" toggles=menu dropdown ["Rename"] id=menu button "Help" opens=tip popover "Tips" id=tip {} }
    footer { button "Save" opens=done }
    toast "Saved" id=done position=bottom-center }`);
  for (const [control, text] of Object.entries({ More: "Rename", Help: "Tips", Save: "Saved" })) {
    await page.keyboard.press("Escape");
    expect(await shows(text)).toBe(false);
    await click(control);
    expect(await shows(text)).toBe(true);
  }
  const box = (selector) => page.frameLocator("iframe").locator(selector).boundingBox();
  const [toast, footer] = [await box(".wf-toast"), await box(".wf-footer")];
  expect(toast.y + toast.height).toBeLessThan(footer.y);
});

test("a pictured menu moves to its control, wherever the source has it", async () => {
  const [button, menu] = ['button "More" toggles=menu', 'dropdown ["Rename"] id=menu'];
  const picture = async (body) => (await mcp.call("wireweave_preview", { source: `page h=400 { ${body} }` })).pictures;
  const far = await picture(`${button} placeholder h=200 ${menu}`);
  expect(far[0].equals((await picture(`${button} ${menu} placeholder h=200`))[0])).toBe(true);
});

test("each width gets a picture, and clipped says at which", async () => {
  const source = 'page { row { repeat 6 { card { text "Deliveries" } } } }';
  const { json, pictures } = await mcp.call("wireweave_preview", { source, widths: [375, 1280] });
  expect(pictures.map((png) => png.readUInt32BE(16))).toEqual([375, 1280]);
  expect(json.clipped).toMatchObject([{ at: 375, kind: "squeezed", text: "Deliveries" }]);
});

test("a tab can be asked for, also inside another", async () => {
  const source = `page h=200 { tabs { tab "A" {} tab "B" { tabs { tab "C" {} tab "Deep" { placeholder h=400 text "Lost" } } } } }`;
  expect((await mcp.call("wireweave_preview", { source, tab: "deep" })).json.clipped).toMatchObject([{ text: "Lost" }]);
  expect((await mcp.call("wireweave_preview", { source, tab: "Z" })).text).toContain("A, B, C, Deep");
});

test("text is set in the bundled font, and a character that no font has is named", async () => {
  // Inter's W is 1.01 em wide here, so four fit in a line and six do not.
  const source = 'page w=548 { row { text "WWWWWWWWWW" size=100px w=fit } text "Łódź Гавань \u{10fffd}" }';
  const { json } = await mcp.call("wireweave_preview", { source });
  expect(json.missingGlyphs).toBe("\u{10fffd}");
  expect(json.clipped).toMatchObject([{ kind: "squeezed", pixels: expect.closeTo(606, -1) }]);
});

test("a diff counts real edits, with their lines, and draws before and after", async () => {
  const design = (name, extra) => `layout shell { header { text "${name}" } slot }
    page "A" uses=shell { card { card { text "same" ${extra} } } }
    page "B" uses=shell {}`;
  const sources = { oldSource: design("Old", ""), newSource: design("New", "divider") };
  const { json, pictures } = await mcp.call("wireweave_diff", { ...sources, picture: true });
  expect([json.summary.editCount, json.description, pictures.length]).toEqual([2, "1 added, 1 changed.", 1]);
  expect(json.changes.find(({ type }) => type === "added")).toMatchObject({ newLine: 2 });
  expect(json.frames).toEqual(["Before: A", "After: A", "Before: B", "After: B"]);
});
