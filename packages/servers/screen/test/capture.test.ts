import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { start, tempDir } from "@core/tooling/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { site } from "./site.ts";

const mcp = await start();
afterAll(() => mcp.close());

async function startOwn(options) {
  const own = await start(options);
  onTestFinished(() => own.close());
  return own;
}

const PAGE = `<title>Depot</title><style>
  body { margin: 0 } .left { position: fixed; inset: 0 auto 0 0; width: 220px } .left a { display: block }
  .right { margin-left: 220px } .tile { float: left; width: 28%; height: 90px; border: 1px solid; margin: 4px } form { clear: both }
  .off { position: fixed; left: 100% } .speak { position: absolute; width: 1px; height: 1px; overflow: hidden }</style>
  <div class="left"><a href="/vans">Vans</a><a href="/drivers">Drivers</a></div>
  <div class="right"><div><div class="tile">North</div><div class="tile">South</div><div class="tile">West</div></div>
  <form onclick="if (this.reportValidity()) this.append('Booked')"><label for="plate">Plate</label><input id="plate" aria-describedby="how" required><p id="how">As on the van</p>
  <depot-button>Book "it" &lt;now></depot-button></form>
  <div role="table"><div role="rowgroup"><div role="row"><span role="columnheader">Van</span><span role="columnheader">Due</span></div>
  <div role="row"><span role="cell">Blue</span><span role="cell">May</span></div></div></div>
  <p hidden>Unseen 1</p><p class="off">Unseen 2</p><p class="speak">Unseen 3</p><p style="opacity: 0">Unseen 4</p>
  <p style="height: 0; overflow: hidden">Unseen 5</p><div style="height: 0; padding: 4px; overflow: hidden"><p>Unseen 7</p></div><details><summary>More</summary>Unseen 6</details></div>
  <script>document.querySelector("depot-button").attachShadow({ mode: "open" }).innerHTML = "<button><slot></slot></button>";
  fetch("/late").then((reply) => reply.text()).then((text) => document.querySelector(".right").append(text))</script>`;

test("a capture has what shows, as it stands, and matches its own page", async () => {
  const { url } = await site({ "/": PAGE, "/late": (response) => setTimeout(() => response.end("Came late"), 200) });
  const { output } = (await mcp.call("screen_capture", { url })).json;
  expect(output).toMatch(/sidebar \{[^}]*"Vans" href="\/vans"/);
  expect(output).toMatch(/(row|grid).*\{\s+card.*"North"[\s\S]*card.*"West"/);
  expect(output).toMatch(/input "Plate".* required[\s\S]{0,40}As on the van/);
  expect(output).toContain('button "Book \\"it\\" <now>"');
  expect(output).toContain('columns ["Van", "Due"]');
  expect(output).toContain("Came late");
  expect(output).not.toContain("Unseen");
  const { json, text } = await mcp.call("screen_compare", { source: output, url, only: ["controls"] });
  expect(json, text).toMatchObject({
    matches: true,
    differences: [],
  });
});

const svg = (path) =>
  `<svg width="20" height="20" viewBox="0 0 24 24" fill="none" stroke="black"><path d="${path}"/></svg>`;
const [TICK, CROSS] = [svg("M4 12l5 5L20 6"), svg("M5 5l14 14M19 5L5 19")];
const task = (title) =>
  `<tr><td><input type="checkbox" aria-label="Choose"><td><span class="badge">Bug</span> ${title}<td><a href="/tasks/${title}">View</a> <button>Delete</button>`;
const person = (name, badge = "") =>
  `<div class="card"><span class="avatar">${name[0]}</span><h3>${name}</h3>${badge && `<span class="badge">${badge}</span>`}<button>Call</button></div>`;
const board = ({
  count = 12,
  tasks = ["Login", "Export"],
  people = ["Ada", "Bo", "Cy"],
  backups = CROSS,
  limit = 30,
}) => `
  <div style="display: flex"><aside style="width: 240px"><a class="brand" href="/"><svg width="90" height="24" aria-label="Depot"></svg></a>
  <ul><li><a href="/tasks">Tasks</a><li><h6>Team</h6><li><a href="/users">Users</a></ul></aside>
  <main style="flex: 1"><h1>Tasks</h1><p>${count} open tasks</p><p>A task that nobody has touched for ${limit} days is closed by itself.</p>
  <table><tr><th><th>Title<th>Actions${tasks.map(task).join("")}</table>
  <h2>People</h2><div>${people.map((name, at) => person(name, at === 1 ? "Owner" : "")).join("")}</div>
  <h2>Plans</h2><table><tr><th>Feature<th>Free<th>Team<tr><td>Boards<td>${TICK}<td>${TICK}<tr><td>Backups<td>${backups}<td>${TICK}</table>
  <div class="card" style="width: 360px; height: 140px; margin: auto"><label>Locker code<small>Four digits</small><input></label></div></main></div>`;

test("a capture keeps a page's meaning, and tells its data from its wording", async () => {
  const { url } = await site({
    "/": board({}),
    "/other": board({ count: 3, tasks: ["Print", "Search", "Undo"], people: ["Di", "Ed"] }),
    "/wrong": board({ backups: TICK, limit: 60 }),
  });
  const { output } = (await mcp.call("screen_capture", { url })).json;
  for (const kept of [
    /image alt="Depot"/,
    /nav vertical \{\s*item "Tasks" href="\/tasks"/,
    /text "12" bind=/,
    /table bind=tasks \{\s*columns \["", "Title"\]\s*row \["\[icon:square\]", "\[badge\] Bug\[\/badge\] Login"\]/,
    /actions \{\s*link "View"\s*button "Delete"/,
    /each=people/,
    /table \{[^}]*"Backups", "\[icon:x\]", "\[icon:check\]"/,
    /row justify=center \{\s*card w=360/,
    /input "Locker code" hint="Four digits"/,
  ])
    expect(output).toMatch(kept);
  const fixesAt = async (path) => {
    const { json } = await mcp.call("screen_compare", { source: output, url: url + path, only: ["junk-value"] });
    return json.differences.map(({ fix }) => fix);
  };
  expect(await fixesAt("/")).toEqual([]);
  expect(await fixesAt("/other")).toEqual([]);
  expect(await fixesAt("/wrong")).toEqual([
    expect.stringMatching(/^Change ".* 60 days.*" to ".* 30 days/),
    'Show a cross for "Backups", not a tick.',
  ]);
});

test("what a page could not load or send is among the losses", async () => {
  const { url } = await site({
    "/": '<p>Own</p><img src="http://pictures.invalid/a.png"><script src="/gone.js"></script><script>fetch("/save", { method: "PUT" })</script>',
    "/away": (response) => response.writeHead(302, { location: "http://elsewhere.invalid/" }).end(),
  });
  const { losses } = (await mcp.call("screen_capture", { url })).json;
  expect(JSON.stringify(losses)).toMatch(
    /Nothing was loaded from pictures.invalid.*held: PUT \/save.*did not load: \/gone.js/,
  );
  expect((await mcp.call("screen_capture", { url: `${url}/away` })).text).toContain("SCREEN_PAGE_HOSTS");
});

test("a page that does not load, hangs, is empty or is huge gets an error that says so", async () => {
  const gone = await site({});
  gone.close();
  const { url } = await site({
    "/loop": "<p>Hi</p><script>for (;;);</script>",
    "/empty": "<script>throw new Error('No root')</script>",
    "/huge": `<body>${"<br>".repeat(31_000)}`,
  });
  const errorAt = async (address, session = mcp) => {
    const answer = await session.call("screen_capture", { url: address });
    return answer.isError && answer.text;
  };
  expect(await errorAt(gone.url)).toContain("is its server running?");
  expect(await errorAt(`${url}/nowhere`)).toContain("HTTP 404");
  expect(await errorAt(`${url}/empty`)).toContain("A script threw: No root");
  expect(await errorAt(`${url}/huge`)).toContain("more than 30000 elements");
  expect(await errorAt("absent.html")).toContain("There is nothing at");
  expect(await errorAt(`${url}/loop`, await startOwn({ env: { SCREEN_TIMEOUT_MS: "1000" } }))).toContain(
    "within 1000 ms",
  );
});

test("over HTTP a served folder gives nothing from outside the project", async () => {
  const [cwd, outside] = [tempDir(), tempDir()];
  writeFileSync(join(outside, "words.js"), "document.body.append('Private')");
  symlinkSync(join(outside, "words.js"), join(cwd, "words.js"));
  writeFileSync(join(cwd, "index.html"), '<p>Own</p><script src="/words.js"></script>');
  expect((await mcp.call("screen_capture", { url: cwd })).json.output).toContain("Private");
  const remote = await startOwn({ cwd, http: true });
  expect((await remote.call("screen_capture", { url: "." })).json.output).not.toContain("Private");
  expect((await remote.call("screen_capture", { url: outside })).text).toContain("outside the project");
});
