import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBin, start, tempDir } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";
import { PATIENT } from "./project.ts";
import { site } from "./site.ts";

const [source, html] = ["wf", "html"].map((ending) =>
  readFileSync(join(import.meta.dirname, `pages/library.${ending}`), "utf8"),
);
const mcp = await start({ env: PATIENT });
afterAll(() => mcp.close());

const library = (page) => site({ "/": page, "/reset.html": "<h1>Reset</h1>" });

function edited(edits) {
  return edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, html);
}
const faultsOf = ({ json }) =>
  json.differences.filter(({ kind }) => kind !== "extra").map(({ kind, label }) => `${kind} ${label}`);

test("a page in other markup and with other data matches, on a desktop and a phone", async () => {
  const { url } = await library(html);
  const answer = await mcp.call("screen_compare", { source, url, widths: [390, 1280] });
  expect(faultsOf(answer)).toEqual([]);
  expect(answer.json).toMatchObject({
    matches: true,
    problems: [],
    checked: { pages: ["Sign in", "Loans", "New member"] },
  });
  expect(answer.json.notChecked).toBeUndefined();
  expect(answer.result.content.filter(({ type }) => type === "image")).toHaveLength(1);
});

test("each fault is one difference, on whichever page, tab or dialog it is", async () => {
  const page = edited([
    ['<input type="email" required', '<input type="tel" required'],
    ['<a href="reset.html">', '<a href="#">'],
    ['<a href="#reports">Reports</a>', ""],
    ["<b>Title</b><b>Member</b>", "<b>Member</b><b>Title</b>"],
    ["Nothing was returned", "No books came back"],
    ['<p><label>Phone (optional) <input type="tel"></label></p>', ""],
    ['<li role="option">Harbour</li>', ""],
    [`<button onclick="veil.style.display = ''">`, "<button>"],
    ['<a href="#loans">Confirm</a>', '<a href="#">Confirm</a>'],
  ]);
  const answer = await mcp.call("screen_compare", { source, url: (await library(page)).url });
  expect(faultsOf(answer)).toEqual([
    "changed Email",
    "broken Forgot password?",
    "missing Reports",
    expect.stringMatching(/^moved (Title|Member)$/),
    "changed Nothing was returned today.",
    "missing Phone",
    "changed Branch",
    "broken Not yet",
    "broken Confirm",
  ]);
  const about = (wanted) => answer.json.differences.find(({ label }) => label === wanted);
  expect(about("Phone")).toMatchObject({
    place: "New member, line 47",
    fix: 'Add the tel field "Phone" after "Full name".',
  });
  expect(about("Reports").place).toContain("also on New member");
  expect(about("Confirm").fix).toContain('It leads to "Sign in"');
  expect(answer.result.content.filter(({ type }) => type === "image")).toHaveLength(3);
});

test("a step that needs a POST leaves the comparison incomplete, and nothing is sent", async () => {
  const page = edited([[`onsubmit="location.hash = 'loans'; return false"`, 'method="post" action="/session"']]);
  const { url, requests } = await library(page);
  const { json } = await mcp.call("screen_compare", { source, url });
  expect(json).toMatchObject({ verdict: "incomplete", matches: false, differences: [] });
  expect(json.notChecked.map(({ label }) => label)).toEqual(["Sign in", "Loans", "New member"]);
  expect(json.notChecked[0].why).toContain("POST /session");
  expect(requests.filter((each) => !each.startsWith("GET"))).toEqual([]);
});

test("a phone design's sidebar may fold away, and what is clipped or gone at a width is named", async () => {
  const design =
    'page "A" width=390 { sidebar { nav { item "Loans" } } main { input "Title" input "Author" text "A line that is cut" } }';
  const page = `<style>@media (max-width: 700px) { aside { display: none } } @media (max-width: 330px) { .wide { display: none } }</style>
    <aside><a href="/loans">Loans</a></aside><p><label>Title <input></label><p class="wide"><label>Author <input></label>
    <p style="width: 40px; overflow: hidden; white-space: nowrap">A line that is cut`;
  const answer = await mcp.call("screen_compare", {
    source: design,
    url: (await site({ "/": page })).url,
    widths: [320],
  });
  expect(faultsOf(answer)).toEqual(["missing Author"]);
  expect(answer.json.problems).toMatchObject([{ page: "A", width: 320, kind: "clipped", text: "A line that is cut" }]);
});

test("a click whose effect comes just after the page was read is not broken", async () => {
  const design = 'page "A" { button "Go" navigate="B" } page "B" { title "Arrived" }';
  // Reading a page asks for its styles, so this one changes as that ends.
  const page = `<button>Go</button><script>
    document.querySelector("button").onclick = () => {
      const styleOf = getComputedStyle;
      getComputedStyle = (...given) => {
        getComputedStyle = styleOf;
        queueMicrotask(() => (document.body.innerHTML = "<h1>Arrived</h1>"));
        return styleOf(...given);
      };
    };</script>`;
  const { json } = await mcp.call("screen_compare", { source: design, url: (await site({ "/": page })).url });
  expect(json).toMatchObject({ differences: [], checked: { pages: ["A", "B"] } });
});

test("from a shell it exits with 1 unless it matches, and an extra alone is a match", async () => {
  const cwd = tempDir();
  writeFileSync(join(cwd, "index.html"), "<button>Save</button><button>Share</button>");
  const codeFor = async (label) =>
    (await runBin(["call", "screen_compare", "--source", `page { button "${label}" }`, "--url", "."], { cwd })).code;
  expect([await codeFor("Save"), await codeFor("Print")]).toEqual([0, 1]);
});

test("a faulty design gives its diagnostics, and an unknown page its nearest name", async () => {
  const { json } = await mcp.call("screen_compare", { source: 'page "A" { buton "x" ', url: "missing.html" });
  expect(json).toMatchObject({ valid: false, matches: false });
  expect((await mcp.call("screen_compare", { source, page: "Lons", url: "missing.html" })).json.error).toContain(
    'mean "Loans"',
  );
});

test("a card's words are pressed through a link that is stretched over them", async () => {
  const { url } = await site({
    "/": `<div style="position:relative"><p>Loans</p><a href="/loans" aria-label="Loans" style="position:absolute;inset:0"></a></div>`,
    "/loans": "<h1>Open loans</h1>",
  });
  const design = 'page "Home" { card navigate="Loans" { text "Loans" } } page "Loans" { title "Open loans" }';
  const answer = await mcp.call("screen_compare", { source: design, url, only: ["health"] });
  expect(faultsOf(answer)).toEqual([]);
  expect(answer.json.checked.pages).toEqual(["Home", "Loans"]);
});

test("a page that asks for its data late still shows its states", async () => {
  const script = `setTimeout(() => fetch("/loans.json").then((answer) => answer.ok ? answer.json() : Promise.reject()).then(
    ([loan]) => (list.textContent = loan.title), () => (list.textContent = "Could not load loans")), 700)`;
  const { url } = await site({
    "/": `<h1>Loans</h1><p id="list"></p><script>${script}</script>`,
    "/loans.json": (response) =>
      response.writeHead(200, { "content-type": "application/json" }).end('[{"title":"Emma"}]'),
  });
  const design = `page "Loans" { title "Loans"  stack each=loans { text "Emma" bind=title }  state error { text "Could not load loans" } }`;
  const { json } = await mcp.call("screen_compare", { source: design, url, only: ["states"] });
  expect(json, JSON.stringify(json)).toMatchObject({ verdict: "pass", checked: { states: ["error"] } });
});

test("a required select that cannot be emptied is tried before anything is chosen in it", async () => {
  const select = (name, options) => `<label for="${name}">${name}</label>
    <button type="button" id="${name}" role="combobox" aria-required="true" onclick="offer(this, '${options}')">Choose</button>`;
  const { url } = await site({
    "/": `<h1>Loan</h1><form onsubmit="event.preventDefault(); send()">${select("Branch", "North South")}
      ${select("Term", "Week Month")}${select("Format", "Print Audio")}<button>Borrow</button></form><p id="note"></p><script>
      function offer(select, options) {
        select.insertAdjacentHTML("afterend", "<div role=listbox>" + options.replace(/\\w+/g, "<div role=option>$&</div>") + "</div>");
        const list = select.nextElementSibling;
        list.onclick = ({ target }) => { select.textContent = target.textContent; list.remove() };
        onkeydown = () => list.remove();
      }
      function send() {
        if ([Branch, Term].some((each) => each.textContent === "Choose")) note.textContent = "A choice is required";
        else fetch("/loans", { method: "POST" });
      }</script>`,
  });
  const design = `page "Loan" { title "Loan"  select "Branch" ["North", "South"] required  select "Term" ["Week", "Month"] required
    select "Format" ["Print", "Audio"] required  button "Borrow" primary action="borrow" }`;
  expect(faultsOf(await mcp.call("screen_compare", { source: design, url, only: ["health"] }))).toEqual([
    "broken Format",
  ]);
});
