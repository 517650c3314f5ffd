import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBin, tempDir } from "@core/tooling/testing";
import { expect, test } from "vitest";
import { invoicesApp, PASSWORD, SIGN_IN_STEPS } from "./invoices-app.ts";
import { inProject } from "./project.ts";
import { site } from "./site.ts";

const page = (body) => `<!doctype html><html lang="en"><title>Marina</title>${body}`;
const HEALTH = { only: ["health"] };
const hintsOf = async (mcp) =>
  (await mcp.client.listTools()).tools.find(({ name }) => name === "screen_check").annotations;

test("it signs in to a real app, presses everything on its pages, and no write arrives", async () => {
  const app = await invoicesApp();
  const { mcp } = await inProject({ url: app.url, signIn: SIGN_IN_STEPS });
  const { json, pictures } = await mcp.call("screen_check", { pages: 3 });
  expect(json).toMatchObject({
    verdict: "pass",
    checked: { pages: ["/", "/invoices/new", "/invoices/F-71"], states: ["empty", "failed", "long"] },
  });
  expect(json.notes).toContain("Writes were held, so what follows them was not seen.");
  expect(pictures).toHaveLength(1);
  expect([app.writes(), app.invoices.length]).toEqual([[], 3]);
  expect(app.requests).not.toContain("GET /logout");
  // The next call reuses the session, and a path is one of the app's.
  expect((await mcp.call("screen_check", { url: "/settings", ...HEALTH })).json.checked.pages).toEqual(["/settings"]);
  expect(app.requests.filter((each) => each === "POST /login")).toHaveLength(1);
});

test("a saved session signs in too, and a wrong password is incomplete", async () => {
  const app = await invoicesApp();
  const { mcp, cwd, configure } = await inProject(
    { url: app.url, signIn: SIGN_IN_STEPS },
    { env: { SCREEN_SECRET_PASSWORD: "another-one" } },
  );
  expect((await mcp.call("screen_check", HEALTH)).json).toMatchObject({
    verdict: "incomplete",
    notChecked: [{ why: expect.stringContaining("did not get past it") }],
  });
  const cookie = {
    name: "session",
    value: "open",
    domain: "127.0.0.1",
    path: "/",
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: "Lax",
  };
  writeFileSync(join(cwd, "user.json"), JSON.stringify({ cookies: [cookie], origins: [] }));
  configure({ url: app.url, session: "user.json" });
  expect((await mcp.call("screen_check", HEALTH)).json.verdict).toBe("pass");
});

test("a secret is typed only into the app that the file names, and is in no reply", async () => {
  const form =
    '<label>Email <input></label><label>Password <input type="password" onchange="localStorage.typed = this.value"></label>';
  const pages = {
    "/login": page(form),
    "/": page("<h1>Home</h1><script>throw new Error(localStorage.typed ?? 'Nothing')</script>"),
  };
  const [own, other] = [await site(pages), await site(pages)];
  const { mcp } = await inProject({ url: own.url, signIn: SIGN_IN_STEPS });
  const { text } = await mcp.call("screen_check", HEALTH);
  expect([text.includes("Error: [redacted]"), text.includes(PASSWORD)]).toEqual([true, false]);
  expect((await mcp.call("screen_check", { url: other.url, ...HEALTH })).text).toContain("Error: Nothing");
  expect(other.requests).not.toContain("GET /login");
});

test("writes are sent only when the file says so, the hints say that, and --read-only overrides it", async () => {
  const { url, requests } = await site({
    "/": page(`<button onclick="fetch('/save', { method: 'POST' })">Save</button>`),
    "/save": "",
  });
  const sent = async ({ mcp }) => {
    requests.length = 0;
    const { json } = await mcp.call("screen_check", { only: ["controls"] });
    return [requests.includes("POST /save"), json.notes?.[0]];
  };
  const project = await inProject({ url });
  expect((await hintsOf(project.mcp)).readOnlyHint).toBe(true);
  project.configure({ url, writes: "send" });
  expect(await sent(project)).toEqual([false, expect.stringContaining("told that this tool only reads")]);
  expect(await hintsOf(project.mcp)).toMatchObject({ readOnlyHint: false, destructiveHint: true });
  expect(await sent(project)).toEqual([true, undefined]);
  const guarded = await inProject({ url, writes: "send" }, { env: { MCP_KIT_READ_ONLY: "1" } });
  expect((await hintsOf(guarded.mcp)).readOnlyHint).toBe(true);
  expect(await sent(guarded)).toEqual([false, expect.stringContaining("--read-only")]);
});

test("within, ignore and off narrow a check, and the reply counts what they hid", async () => {
  const { url } = await site({
    "/": page('<p id="tools">undefined</p><main><p style="color:#fff">Fees</p><button>Pay</button></main>'),
  });
  const { mcp, configure } = await inProject({ url });
  const rulesOf = async (given) =>
    (await mcp.call("screen_check", { widths: [800], ...given })).json.faults.map(({ rule }) => rule);
  expect(await rulesOf({ within: "main" })).toEqual(["text-invisible", "dead-control"]);
  expect((await mcp.call("screen_check", { within: "#none" })).json.verdict).toBe("incomplete");
  expect((await mcp.call("screen_check", { within: "main[" })).text).toContain("is not a CSS selector");
  expect((await mcp.call("screen_check", { only: ["layot"] })).text).toContain("Did you mean layout?");
  // As an editor on Windows saves it.
  configure(
    `\uFEFF{\r\n  // Ours\r\n  "url": "${url}", "ignore": ["#tools"], "off": ["Dead-Control", "text-invisible"],\r\n}`,
  );
  expect((await mcp.call("screen_check", { widths: [800], only: "health,layout,controls" })).json).toMatchObject({
    verdict: "pass",
    checked: { ignored: 1, off: 2 },
  });
});

test.for([
  ['{ "writes": "yes" }', "writes must be hold or send"],
  ['{ "mock": [] }', "mock is not a known key"],
  ['{\n"url": }', "line 2 is not JSON"],
  ['{ "signIn": { "steps": [{ "secret": "HOME" }] } }', "starts with SCREEN_SECRET_"],
  [
    '{ "url": "localhost:1", "signIn": { "steps": [{ "secret": "SCREEN_SECRET_NONE" }] } }',
    "SCREEN_SECRET_NONE, which is not set",
  ],
  ["{}", "Give url"],
])("the config %s is refused: %s", async ([config, message]) => {
  const { isError, text } = await (await inProject(config)).mcp.call("screen_check", {});
  expect([isError, text]).toEqual([true, expect.stringContaining(message)]);
});

test("it sends progress, stops when it is cancelled, and ends at its budget with what it has found", async () => {
  const buttons = Array.from(
    { length: 300 },
    (_, at) =>
      `<button id="b${at.toString(36)}x" onclick="this.after('.')">${"ab"[at % 2]}${"x".repeat(at % 40)}</button>`,
  );
  const { url } = await site({ "/": page(`<p>undefined</p>${buttons.join("")}`) });
  const { mcp } = await inProject({ url }, { env: { SCREEN_BUDGET_MS: "6000" } });
  const cancel = new AbortController();
  const onprogress = ({ message }) => message.includes("press") && cancel.abort();
  const request = { name: "screen_check", arguments: { only: ["controls"] } };
  await expect(mcp.client.callTool(request, undefined, { onprogress, signal: cancel.signal })).rejects.toThrow(
    /abort/i,
  );
  const { json } = await mcp.call("screen_check", { only: ["junk-value", "controls"] });
  expect(json.faults[0].rule).toBe("junk-value");
  expect(json.notChecked[0].why).toContain("SCREEN_BUDGET_MS");
});

test("from a shell it exits with 1 unless it passes, and saves one page with a picture of each fault", async () => {
  const cwd = tempDir();
  writeFileSync(join(cwd, "app.css"), "h1 {\n  margin: 0;\n  color: white;\n}");
  writeFileSync(
    join(cwd, "index.html"),
    page('<link rel="stylesheet" href="app.css">\n<h1>&lt;img src=x></h1>\n<script>\nboat.name</script>'),
  );
  const { code, stdout } = await runBin(["call", "screen_check", "--url", ".", "--out", "report.html"], { cwd });
  expect([code, JSON.parse(stdout).faults.map(({ source }) => source)]).toEqual([1, ["index.html:4", "app.css:3"]]);
  const report = readFileSync(join(cwd, "report.html"), "utf8");
  expect(report.match(/<img [^>]*src="?(data:image\/png|.)/g)).toEqual(
    Array(3).fill(expect.stringContaining("data:image/png")),
  );
  expect((await runBin(["call", "screen_check", "--url", "report.html"], { cwd })).code).toBe(0);
});

test("a server that is bound beyond loopback opens only the listed addresses", async () => {
  const unlisted = await site({ "/": page("<h1>Private</h1>") });
  const listed = await site({ "/": page(`<h1>Staging</h1><iframe title="Private" src="${unlisted.url}"></iframe>`) });
  const env = { MCP_KIT_HOST: "0.0.0.0", MCP_KIT_ALLOWED_HOSTS: "mcp.example.com", SCREEN_PAGE_HOSTS: listed.host };
  const { mcp } = await inProject({}, { env, http: true });
  for (const tool of ["screen_check", "screen_capture"])
    expect((await mcp.call(tool, { url: unlisted.url })).text).toContain("SCREEN_PAGE_HOSTS");
  expect((await mcp.call("screen_capture", { url: listed.url })).json.output).toContain("Staging");
  expect(unlisted.requests).toEqual([]);
});

test("the README's broken page has the four faults of its picture", async () => {
  const { mcp } = await inProject({});
  const { json } = await mcp.call("screen_check", {
    url: join(import.meta.dirname, "../../../../examples/broken-page"),
  });
  expect(json.faults.map(({ rule }) => rule)).toEqual([
    "sideways-scroll",
    "text-cut-off",
    "press-breaks",
    "dead-control",
  ]);
});
