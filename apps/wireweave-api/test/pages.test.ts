import { readFileSync } from "node:fs";
import { launchBrowser } from "@core/browser";
import { checkPage } from "@core/page-check";
import { tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { code, newKey, startServer } from "./team.ts";

const MARKUP = "</title></textarea><i>x</i>";
let server;
let browser;
let send;
let id;
beforeAll(async () => {
  const env = { MCP_KIT_DATA_DIR: tempDir() };
  const key = await newKey(env, "design");
  [server, browser] = await Promise.all([startServer(env), launchBrowser({ loopback: true })]);
  send = server.as(key);
  const fields = {
    name: MARKUP,
    description: MARKUP,
    tags: [MARKUP],
    code: `${code("Go")} // a private remark ${MARKUP}`,
    isPublic: true,
  };
  id = (await send("POST", "/cloud/wireframes", fields)).wireframe.id;
});
afterAll(() => Promise.all([server.stop(), browser.close()]));

const share = async (options) => (await send("POST", `/cloud/wireframes/${id}/shares`, options)).share.url;
async function open(url) {
  const page = await browser.newPage();
  const blocked = [];
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && blocked.push(message.text()));
  await page.goto(url);
  return { page, blocked };
}

test("a share asks for its password, then clicks through under its policy", async () => {
  const { page, blocked } = await open(await share({ password: "é &=+ sesame" }));
  const submit = async (password) => {
    await page.getByLabel("Password").fill(password);
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Open" }).click()]);
  };
  await submit("wrong");
  expect(await page.getByRole("alert").textContent()).toContain("wrong");
  expect(await page.content()).not.toContain("Arrived");
  await submit("é &=+ sesame");
  expect(await page.getByText("Arrived", { exact: true }).isVisible()).toBe(false);
  await page.getByRole("button", { name: "Go" }).click();
  expect(await page.getByText("Arrived", { exact: true }).isVisible()).toBe(true);
  expect(await page.content()).not.toContain("private remark");
  expect(blocked).toEqual([]);
  await expect(page.addScriptTag({ content: "document.title = 1" })).rejects.toThrow(/Content Security Policy/);
});

test("allowCopy shows the source, as text", async () => {
  const { page } = await open(await share({ allowCopy: true }));
  expect(await page.getByLabel("Source").inputValue()).toContain(`a private remark ${MARKUP}`);
  expect([await page.title(), await page.locator("i").count()]).toEqual([MARKUP, 0]);
});

test("a link ends at its expiry, and after five wrong passwords", async () => {
  const brief = await share({ expiresInDays: 1e-6 });
  await vi.waitFor(async () => expect((await fetch(brief)).status).toBe(410), 5000);
  const guarded = await share({ password: "right" });
  const statuses = [];
  for (const password of [..."abcde", "right"])
    statuses.push((await fetch(guarded, { method: "POST", body: new URLSearchParams({ password }) })).status);
  expect(statuses).toEqual([401, 401, 401, 401, 401, 429]);
});

test("the gallery draws thumbnails that lead to the wireframe", async () => {
  const { page, blocked } = await open(server.url);
  const thumbnail = await page.frameLocator("iframe").locator(".wf-page").boundingBox();
  expect([Math.round(thumbnail.width), await page.locator("i").count()]).toEqual([320, 0]);
  await page.locator("li > a").click();
  await page.getByRole("button", { name: "Go" }).click();
  expect(await page.getByText("Arrived", { exact: true }).isVisible()).toBe(true);
  expect(blocked).toEqual([]);
});

const save = async (fields) => (await send("POST", "/cloud/wireframes", { code: code("Go"), ...fields })).wireframe.id;

test("after its password, a share survives Back, a reload and other people's guesses", async () => {
  const url = await share({ password: "right" });
  const { page } = await open(`${url}/`);
  await page.locator("input:focus").waitFor();
  await page.keyboard.type("right\n");
  await page.getByRole("button", { name: "Go" }).click();
  for (const password of "abcdef") await fetch(url, { method: "POST", body: new URLSearchParams({ password }) });
  await page.reload();
  expect(await page.getByText("Arrived", { exact: true }).isVisible()).toBe(true);
  await page.goBack();
  await page.getByRole("button", { name: "Go" }).waitFor();
  expect((await page.goto(await share({ password: "right" }))).status()).toBe(401);
});

test("a reload repeats no wrong guess, and one visitor's guesses lock out nobody else", async () => {
  const url = await share({ password: "right" });
  const [{ page }, { page: other }] = [await open(url), await open(url)];
  const guess = async (on, password) => {
    await on.getByLabel("Password").fill(password);
    await Promise.all([on.waitForEvent("load"), on.getByLabel("Password").press("Enter")]);
  };
  await guess(page, "a");
  for (const _ of "123456") await page.reload();
  for (const password of "bcde") await guess(page, password);
  expect(await page.getByRole("alert").textContent()).toBe("That password is wrong.");
  await guess(page, "right");
  expect(await page.getByRole("alert").textContent()).toContain("Try again in 15 min");
  await guess(other, "right");
  await other.getByRole("button", { name: "Go" }).waitFor();
});

test("past the rate limit, a browser gets a page", async () => {
  const limited = await startServer({ MCP_KIT_DATA_DIR: tempDir(), WIREWEAVE_API_RATE_LIMIT: "1" });
  const { page } = await open(`${limited.url}/gallery`);
  expect([(await page.reload()).status(), await page.getByRole("heading").textContent()]).toEqual([
    429,
    "Too many requests",
  ]);
  await limited.stop();
});

test("a share follows a new name, and says when the latest version has a fault", async () => {
  const own = await save({ name: "Old name", code: 'page viewport=800x3000 { button "Go" }' });
  const { url } = (await send("POST", `/cloud/wireframes/${own}/shares`, {})).share;
  const { page } = await open(url);
  await send("PATCH", `/cloud/wireframes/${own}`, { name: "New name", edits: [{ find: "button", replace: "buton" }] });
  await page.evaluate("scrollTo(0, 1500)");
  await page.reload();
  expect([await page.title(), await page.getByRole("status").textContent()]).toEqual([
    "New name",
    "Version 2 has a syntax fault, so this is version 1.",
  ]);
  await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
  expect((await page.getByRole("status").boundingBox()).y).toBeGreaterThanOrEqual(0);
});

test("the gallery has a search, its tags, a way back and a Copy button", async () => {
  await save({ name: "Harbour fees", tags: ["Boats"], isPublic: true });
  await save({ name: "Tide table", tags: ["boats"], isPublic: true });
  const { page, blocked } = await open(`${server.url}/gallery/`);
  await page.getByRole("link", { name: "boats (2)" }).click();
  await page.getByText("2 wireframes").waitFor();
  await page.getByLabel("Search").fill("harb");
  await page.keyboard.press("Enter");
  await page.getByText("1 wireframe", { exact: true }).waitFor();
  await page.getByRole("link", { name: "Harbour fees" }).click();
  expect((await page.getByRole("button", { name: "Copy source" }).boundingBox()).y).toBeLessThan(50);
  await page.getByRole("button", { name: "Go" }).click();
  await page.getByRole("button", { name: "Copy source" }).click();
  await page.getByRole("link", { name: "Gallery" }).click();
  await page.getByText("1 wireframe", { exact: true }).waitFor();
  expect(await page.getByLabel("Search").inputValue()).toBe("harb");
  await page.getByLabel("Search").clear();
  await page.getByLabel("Search").press("ControlOrMeta+v");
  expect([await page.getByLabel("Search").inputValue(), blocked]).toEqual([code("Go"), []]);
});

test("screen_check passes a share, the gallery and a wireframe in it", async () => {
  const example = (name) => readFileSync(new URL(`../../../examples/${name}.wf`, import.meta.url), "utf8");
  const shown = await save({ name: "Dashboard", tags: ["checked"], code: example("dashboard"), isPublic: true });
  const shared = await save({ name: "Checkout", code: example("checkout") });
  const { url } = (await send("POST", `/cloud/wireframes/${shared}/shares`, { allowCopy: true })).share;
  for (const each of [url, `${server.url}/gallery?tags=checked`, `${server.url}/gallery/${shown}`]) {
    const { verdict, faults } = await checkPage({ url: each });
    expect([verdict, faults.filter(({ severity }) => severity === "error")], each).toEqual(["pass", []]);
  }
});

test("a huge wireframe is drawn in part and says so, while the server goes on answering", async () => {
  const own = await save({ name: "Huge", isPublic: true, code: `page { ${'icon "cog" '.repeat(40_000)}}` });
  let isDrawn = false;
  const view = fetch(`${server.url}/gallery/${own}`).finally(() => {
    isDrawn = true;
  });
  let answers = 0;
  while (!isDrawn) answers += Number((await fetch(`${server.url}/health`)).ok);
  const html = await (await view).text();
  expect([answers > 5, html.length < 5.5 * 2 ** 20, html.includes("too large to show whole")]).toEqual([
    true,
    true,
    true,
  ]);
  await send("PATCH", `/cloud/wireframes/${own}`, { isPublic: false });
  expect((await fetch(`${server.url}/gallery/${own}`)).status).toBe(404);
});
