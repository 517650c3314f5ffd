import { expect, test } from "vitest";
import { convert } from "../src/index.ts";

const wireframe = async (html) => (await convert(html, { from: "html", to: "wireweave" })).output.replace(/\s+/g, " ");

test("what a desktop hides, and what is for screen readers, is left out", async () => {
  const text = await wireframe(
    '<p class="hidden lg:block">Pantry</p><p class="lg:hidden">Pantry</p><p class="sr-only">Skip</p>',
  );
  expect(text.match(/Pantry|Skip/g)).toEqual(["Pantry"]);
});

test("a hint and an error belong to their field, wherever they stand", async () => {
  const html = `<label for="b">Berth</label><small id="h">On your key</small><span id="e" class="error">Give a berth</span>
    <input id="b" aria-describedby="h e">`;
  const [page] = JSON.parse((await convert(html, { from: "html", to: "screen" })).output).pages;
  expect(page.children).toMatchObject([{ kind: "input", label: "Berth", hint: "On your key", error: "Give a berth" }]);
});

test("a sentence with links is one paragraph", async () => {
  const html = '<p>Read the <a href="/a">rules</a> and the <a href="/b">map</a> first.</p>';
  const [page] = JSON.parse((await convert(html, { from: "html", to: "screen" })).output).pages;
  expect(page.children).toMatchObject([
    { text: "Read the rules and the map first.", links: [{ text: "rules" }, { text: "map" }] },
  ]);
});

test.each([
  ["a link styled as a button is one", '<a class="btn btn-primary" href="/go">Enrol</a>', /button "Enrol" primary/],
  [
    "a link keeps its words beside an icon",
    '<nav><a href="/k"><svg></svg><span>Kilns</span></a></nav>',
    /item "Kilns"/,
  ],
  ["a term stands beside its value", "<dl><dt>Bay</dt><dd>C4</dd></dl>", /row \{[^}]*"Bay".*"C4"/],
  [
    "a stylesheet's grid is a grid",
    '<style>.g { display: grid; grid-template-columns: 1fr 1fr }</style><div class="g"><div class="card">A</div><div class="card">B</div></div>',
    /row[^{]*\{ card.*"A".*card.*"B"/,
  ],
  ["a table's foot comes last", "<table><tfoot><tr><td>Sum<tbody><tr><td>Oats</table>", /"Oats".*"Sum"/],
  [
    "a styled tick box is a switch",
    '<label class="form-switch"><input type="checkbox"> Alerts</label>',
    /switch "Alerts"/,
  ],
  ["words styled as a label are one", '<div><div class="form-label">Town</div><input></div>', /input "Town"/],
  [
    "a tab list may hold its own panel",
    '<div role="tablist"><div role="tab">One</div><div role="tab" aria-selected="true">Two</div><div role="tabpanel">Second</div></div>',
    /tab "Two"[^{]*\{ text "Second"/,
  ],
])("%s", async (_, html, wanted) => {
  expect(await wireframe(html)).toMatch(wanted);
});

test("a link in a field's label or hint is named as a loss", async () => {
  const html = `<label><input type="checkbox" aria-describedby="h"> I accept the <a href="/terms">terms</a></label>
    <small id="h">See the <a href="/help">help</a></small>`;
  const { losses } = await convert(html, { from: "html", to: "screen" });
  expect(losses).toMatchObject([{ message: expect.stringContaining("label or hint"), count: 2 }]);
});
