// Pairing and judging, with markup read without a browser. The server's tests use Chromium.
import { read } from "@core/screen-formats";
import { expect, test } from "vitest";
import { Design } from "../src/compare/design.ts";
import { shownItems } from "../src/compare/flatten.ts";
import { Pairing } from "../src/compare/pairing/pairing.ts";
import { judge } from "../src/compare/rules/index.ts";

async function findings(source, html) {
  const design = new Design(
    (await (source.startsWith("<") ? read("html", source) : read("wireweave", `page { ${source} }`))).screen,
  );
  const shown = shownItems((await read("html", html)).screen.pages[0].children, design.isExact);
  return judge(new Pairing(design.pages[0].items, shown));
}
const differences = async (source, html) => (await findings(source, html)).map(({ kind, label }) => `${kind} ${label}`);
const field = (label, more = "") => `<p><label>${label} <input ${more}></label></p>`;
const radios = '<label><input type="radio" name="p">Free</label><label><input type="radio" name="p">Paid</label>';
const product = (name, about) => `card { image title "${name}" text "${about}" button "Add to cart" }`;
const sold = (name, about, button = "<button>Add to cart</button>") =>
  `<div class="card"><img src="a.png"><h3>${name}</h3><p>${about}</p>${button}</div>`;
const ROWS = `<table><tr><th>Item<th>${"<tr><td>Tea<td><button>Edit</button>".repeat(2)}</table>`;
const PRODUCTS = product("Mug", "Glazed") + product("Jug", "Tall") + product("Bowl", "Wide");

// biome-ignore format: a table
test.each([
  ["a link for a button", 'button "Save & close"', '<a href="/x">SAVE AND CLOSE</a>', []],
  ["a line cut in two", 'text "Free for small teams"', "<div>Free for</div><div>small teams</div>", []],
  ["two lines in one button", 'title "Starter" text "For one person"', "<button><div>Starter</div><div>For one person</div></button>", []],
  ["another name and date", 'title "Welcome back, Ada" text "Due 3 May"', "<h1>Welcome back, Bo</h1><p>Due 12 October</p>", []],
  ["a label as plain words", 'input "Town"', "<div>Town</div><div><input></div>", []],
  ["plain words as a label", 'text "Town" input', field("Town"), []],
  ["a prompt as an option", 'select "Plan" ["Free"]', "<label>Plan <select><option>Choose one<option>Free</select></label>", []],
  ["a date picked from a button", 'input "Start" inputType=date', "<p>Start</p><button>Pick a date</button>", []],
  ["other products", PRODUCTS, sold("Vase", "Blue") + sold("Plate", "Flat"), []],
  ["regions in another order", 'header { link "Shop" } sidebar { link "Orders" } main { text "Hello" }', '<div><a href="/">Orders</a></div><p>Hello</p><div><a href="/">Shop</a></div>', []],
  ["other products with no button", PRODUCTS, sold("Vase", "Blue", "") + sold("Plate", "Flat", ""), ["missing Add to cart"]],
  ["one product renamed", PRODUCTS, sold("Mug", "Glazed") + sold("Pot", "Tall") + sold("Bowl", "Wide"), ["changed Jug"]],
  ["a whole card gone", 'text "Top" card "Billing" { input "Card" input "Expiry" }', "<p>Top</p>", ["missing Billing"]],
  ["a whole card moved", 'card "A" { input "One" } card "B" { input "Two" input "Three" }', `<h2>B</h2>${field("Two")}${field("Three")}<h2>A</h2>${field("One")}`, ["moved A"]],
  ["a box gone from under its label", 'input "Town" input "Street"', `<label>Town</label><hr>${field("Street")}`, ["missing Town"]],
  ["a button in another region", 'header { text "Shop" } main { text "Hello" button "Buy" }', "<header><p>Shop</p><button>Buy</button></header><p>Hello</p>", ["moved Buy"]],
  ["radio buttons for a select", 'select "Plan" ["Free", "Paid"]', `<p>Plan</p>${radios}`, ["changed Plan"]],
  ["a select for radio buttons", 'text "Plan" radio "Free" name=p radio "Paid" name=p', "<label>Plan <select><option>Free<option>Paid</select></label>", ["changed Free"]],
  ["a tick box and a link swapped", 'checkbox "Remember" link "Help"', `<p><a href="/">Help</a></p>${field("Remember", 'type="checkbox"')}`, ["moved Remember"]],
  ["a link renamed after a cut line", 'text "Free for small teams" link "Terms"', '<div>Free for</div><div>small teams</div><a href="/">Rules</a>', ["changed Terms"]],
  ["a rule dropped", 'input "Town" required', field("Town"), ["changed Town"]],
  ["a placeholder that is the only name", 'input placeholder="Town"', '<input placeholder="County">', ["changed Town"]],
  ["a column renamed", 'table [["Item", "Cost"], ["Tea", "2"]]', "<table><tr><th>Item<th>Price<tr><td>Jam<td>3</table>", ["changed Cost"]],
  ["a row's button gone", ROWS, "<table><tr><th>Item<th><tr><td>Oats<td></table>", ["missing Edit"]],
  ["a table with no rows today", ROWS, "<table><tr><th>Item<th></table>", []],
  ["a button as plain words", 'button "Save"', "<p>Save</p>", ["changed Save"]],
  ["one more field", 'input "Town"', field("Town") + field("County"), ["extra County"]],
])("%s", async (_, design, html, wanted) => {
  expect(await differences(design, html)).toEqual(wanted);
});

test("any one removal, renaming or move in a form is one difference", async () => {
  const WORDS = ["Amber", "Birch", "Cedar", "Dune", "Elm", "Fern", "Gorse", "Heath"];
  const KINDS = [
    (word) => [`input "${word}"`, field(word)],
    (word) => [`button "${word}"`, `<p><button>${word}</button></p>`],
    (word) => [`title "${word}"`, `<h2>${word}</h2>`],
    (word) => [`checkbox "${word}"`, field(word, 'type="checkbox"')],
  ];
  let state = 1;
  const below = (most) => {
    state = (state * 48271) % 2147483647;
    return state % most;
  };
  for (let round = 0; round < 150; round++) {
    const kinds = WORDS.map(() => KINDS[below(KINDS.length)]);
    const [design, page] = [0, 1].map((side) => WORDS.map((word, at) => kinds[at](word)[side]));
    const [at, kind] = [below(WORDS.length), ["missing", "changed", "moved"][round % 3]];
    const [part] = page.splice(at, 1, ...(kind === "changed" ? [kinds[at]("Quartz")[1]] : []));
    if (kind === "moved") page.splice((at + 4) % WORDS.length, 0, part);
    expect(await differences(design.join(" "), page.join("")), page.join("")).toEqual([`${kind} ${WORDS[at]}`]);
  }
});

const fixes = async (source, html) => (await findings(source, html)).map(({ fix }) => fix);
const BOUND = 'title "INV-1" bind=invoice.number text "Free shipping over $50"';
const COUNT = 'row { text "12" bind=count text "new orders" } text "Below"';

// biome-ignore format: a table
test.each([
  ["other data in bound text", BOUND, "<h1>Harbour Lines</h1><p>Free shipping over $50</p>", []],
  ["another figure in exact text", BOUND, "<h1>INV-2</h1><p>Free shipping over $75</p>", ['Change "Free shipping over $75" to "Free shipping over $50".']],
  ["another figure where nothing is bound", 'text "Free shipping over $50"', "<p>Free shipping over $75</p>", []],
  ["other words round a figure", 'text "Free shipping over $50"', "<p>Error 500</p>", ['Change "Error 500" to "Free shipping over $50".']],
  ["a bound figure and its words as one line", COUNT, "<p>7 new orders</p><p>Below</p>", []],
  ["other words after a bound figure", COUNT, "<p>7 old refunds</p><p>Below</p>", ['Change "7 old refunds" to "12 new orders".']],
  ["a logo for the brand's name", 'header { text "Harbour" link "Help" }', '<header><img src="a.png" alt="Harbour logo"><a href="/">Help</a></header>', []],
  ["a menu button for a select", 'select "Status" ["Draft", "Sent"]', '<button aria-haspopup="menu">Status</button>', []],
  ["a tick for a cross", 'list { item "Support" icon=check } row { icon "x" text "Backups" }', '<p>Support</p><div class="flex"><i class="fa fa-check"></i><p>Backups</p></div>', ['Show a cross for "Backups", not a tick.']],
  ["a removed card", 'card { text "Profit" title "$9" } card { text "Growth" title "34%" }', '<div class="card"><p>Growth</p><h2>34%</h2></div>', ['Add the stat "Profit" before "Growth".']],
  ["a field with no label", 'input "Order number"', '<input placeholder="Yours">', ['Give the text field "Yours" the label "Order number".']],
  ["a field named only for screen readers", 'input "Order number"', '<input aria-label="Order number">', []],
  ["a removed column", 'table bind=staff [["Name", "Employed"], ["Ada", "May"]]', "<table><tr><th>Name<tr><td>Developer</table>", ['Add the column "Employed" after "Name".']],
  ["a logo above a form", 'text "Harbour" input "Town"', `<img src="a.png" alt="Logo">${field("Town")}`, []],
  ["a count after a link's name", 'link "Layout options"', '<a href="/">Layout options <span class="badge">7</span></a>', []],
  ["one item for three", 'text "3 open items"', "<p>1 open item</p>", []],
  ["a hint inside a label", 'input "Locker code" hint="Four digits"', "<label>Locker code<small>Four digits</small><input></label>", []],
])("the fix for %s", async (_, design, html, wanted) => {
  expect(await fixes(design, html)).toEqual(wanted);
});

test("5,000 lines that all differ are each paired with their own", async () => {
  const wordOf = (at) => [...String(at)].map((digit) => "bcdfghjklm"[digit]).join("");
  const words = Array.from({ length: 5000 }, (_, at) => wordOf(at));
  const [design, page] = [words.map((word) => `text "Old ${word}"`), words.map((word) => `<p>New ${word}</p>`)];
  expect(await fixes(design.join(" "), page.join(""))).toEqual(
    words.map((word) => `Change "New ${word}" to "Old ${word}".`),
  );
}, 60_000);
