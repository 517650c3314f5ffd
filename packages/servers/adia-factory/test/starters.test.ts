import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { launchBrowser } from "@core/browser";
import { checkPage } from "@core/page-check";
import { start } from "@core/tooling/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { project } from "./project.ts";

const [mcp, browser] = await Promise.all([start(), launchBrowser({ loopback: true })]);
afterAll(() => Promise.all([mcp.close(), browser.close()]));
const call = async (name, args) => (await mcp.call(name, args)).json;
const scaffold = async (shell) => (await call("scaffold_app", { name: "Desk", outDir: await project(), shell })).root;
const PHONE = { width: 390, height: 800 };
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

function serve(root, port) {
  const server = spawn(process.execPath, ["serve.mjs"], { cwd: root, env: { PORT: port } });
  onTestFinished(() => void server.kill());
  return server;
}
async function open(root) {
  const url = String((await once(serve(root, "0").stdout, "data"))[0]).trim();
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(url);
  return page;
}

test("the admin starter's views work on a phone, and what is scaffolded later connects as told", async () => {
  const root = await scaffold("admin");
  const outDir = join(root, "app/shared");
  const added = [
    await call("scaffold_page", { name: "About", outDir }),
    await call("scaffold_component", { name: "Price tag", outDir }),
  ];
  const marks = { "at the top": /^/, "before </nav-ui>": /(?=<\/nav-ui>)/, "in markup": /(?=<grid-ui)/ };
  for (const { file, where, add } of added.flatMap(({ connect }) => connect))
    writeFileSync(file, readFileSync(file, "utf8").replace(marks[where], `${add}\n`));
  const steps = [
    { click: "Settings" },
    { click: "Workspace name", type: "Quay", press: "Enter" },
    { click: "Overview" },
  ];
  expect(
    await call("verify_surface", { path: root, viewport: PHONE, steps, selector: "price-tag card-ui" }),
  ).toMatchObject({
    ok: true,
    clipped: [],
  });
  const page = await open(root);
  await page.getByRole("link", { name: "Projects" }).press("Enter");
  await page.getByRole("textbox", { name: "New project" }).click();
  await page.keyboard.type("Crane\n");
  await page.getByText("Crane").filter({ visible: true }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Overview" }).waitFor();
  await page.getByRole("link", { name: "About" }).click();
  await page.getByRole("heading", { name: "About" }).waitFor();
});

test("on a phone the admin sidebar floats, and closes on a choice, a press outside and Escape", async () => {
  const page = await open(await scaffold("admin"));
  const width = async (selector) => (await page.locator(selector).boundingBox()).width;
  const toggle = page.getByRole("button", { name: "Toggle the sidebar" });
  await toggle.waitFor();
  const content = await width("admin-content");
  const closers = [
    () => page.getByRole("link", { name: "Projects" }).click(),
    () => page.getByRole("link", { name: "Projects" }).click(),
    () => page.getByRole("link", { name: "Settings" }).press("Enter"),
    () => page.mouse.click(380, 700),
    () => page.keyboard.press("Escape"),
  ];
  for (const close of closers) {
    await toggle.click();
    await expect.poll(() => width("admin-sidebar")).toBeGreaterThan(150);
    expect(await width("admin-content")).toBe(content);
    await close();
    await expect.poll(() => width("admin-sidebar")).toBeLessThan(60);
  }
});

test.each(["admin", "chat", "editor", "simple", "none"])(
  "a page beside the %s app goes in its shell, with a way back",
  async (shell) => {
    const root = await scaffold(shell);
    const made = await call("scaffold_page", { name: "Q&A's", outDir: dirname(root) });
    expect([made.root, made.vendored]).toEqual([join(root, "app/desk-app/src"), undefined]);
    expect((await call("audit_structure", { path: root })).findings).toEqual([]);
    const page = await open(root);
    await page.goto(new URL(made.entry, page.url()).href);
    await page
      .locator(shell === "none" ? "main" : `${shell}-shell`)
      .getByRole("heading", { name: "Q&A's" })
      .waitFor();
    await page.getByRole("link", { name: shell === "admin" ? "Overview" : "Back to the start" }).click();
    await page.waitForURL(/index\.html/);
  },
);

test.each(["admin", "chat", "editor", "simple", "none"])(
  "screen_check passes the %s starter and a page in it",
  async (shell) => {
    const root = await scaffold(shell);
    const added = await call("scaffold_page", { name: "About", outDir: root });
    for (const options of [
      { url: root },
      { url: join(added.root, added.entry), widths: [320, 1280], only: ["health", "layout", "access"] },
    ]) {
      const { verdict, faults } = await checkPage(options);
      expect([verdict, faults.filter(({ severity }) => severity === "error")]).toEqual(["pass", []]);
    }
  },
);

test("chat sends on Enter, once", async () => {
  const page = await open(await scaffold("chat"));
  await page.getByRole("textbox", { name: "Message" }).click();
  await page.keyboard.type("\nAhoy\n");
  await page.getByText("You wrote: Ahoy").waitFor();
  expect([await page.locator("[data-bubble]").count(), await page.pageErrors()]).toEqual([2, []]);
});

test("chat keeps an attached image", async () => {
  const page = await open(await scaffold("chat"));
  const image = { name: "dot.png", mimeType: "image/png", buffer: Buffer.from(PIXEL, "base64") };
  await page.locator("input[type=file]").setInputFiles(image);
  await page.locator("chat-input-ui img").waitFor();
  await page.getByRole("button", { name: "Send message" }).click();
  await page.locator("[data-bubble] img[alt='dot.png']").waitFor();
});

test.each([
  ["none", "Your name", "Hello, Ada."],
  ["simple", "Email", "You entered: Ada"],
  ["editor", "Headline", "Ada"],
])("the %s starter's field has a name, and takes Enter on a phone", async (shell, name, result) => {
  const page = await open(await scaffold(shell));
  await page.getByRole("textbox", { name }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Ada\n");
  const shown = page.locator("[role=status], h1").getByText(result, { exact: true });
  expect((await shown.boundingBox()).width).toBeGreaterThan(200);
});

test("a busy port gets one sentence", async () => {
  const root = await scaffold("none");
  const { port } = new URL(String((await once(serve(root, "0").stdout, "data"))[0]));
  const [said] = await once(serve(root, port).stderr, "data");
  expect(String(said)).toBe(`Port ${port} is in use. Set PORT to another.\n`);
});

test("names in any script get their own folders, and a taken one is refused", async () => {
  const outDir = await project();
  const folderOf = async (name) => basename((await call("scaffold_app", { name, outDir })).root);
  expect([await folderOf("港の机"), await folderOf("Гавань"), await folderOf("Cafe\u0301")]).toEqual([
    "gangnoji",
    "gavan",
    "cafe",
  ]);
  expect((await call("scaffold_app", { name: "Cafe", outDir })).code).toBe("NAME_TAKEN");
});

test("the gate fails a cut figure and a step that cannot be done, but not a long text's ellipsis", async () => {
  const cut = (text) => `<p style="width:22px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">${text}</p>`;
  const root = await project({
    "figure.html": cut("14800"),
    "long.html": cut("A sentence that goes on for rather long"),
  });
  const verify = (page, steps?) => call("verify_surface", { path: join(root, page), steps });
  expect(await verify("figure.html")).toMatchObject({ ok: false, clipped: [{ text: "14800" }] });
  expect(await verify("long.html")).toMatchObject({ ok: true, clipped: [{ kind: "clipped" }] });
  expect(await verify("long.html", [{ click: "p" }, { type: "x" }])).toMatchObject({
    ok: false,
    failedStep: { step: 1 },
  });
});
