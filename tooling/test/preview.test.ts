import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "@core/browser";
import { afterAll, beforeAll, expect, test } from "vitest";
import { tempDir } from "../src/testing/index.ts";
import { descendants, waitUntilGone } from "../src/testing/process-tree.ts";
import { runFixture, startFixture } from "./support.ts";

let mcp;
beforeAll(async () => {
  mcp = await startFixture({
    capabilities: { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } },
  });
});
afterAll(() => mcp.close());
const preview = (html) => mcp.call("preview", { html: `<!doctype html><body style="margin:0">${html}` });

test("reports what is clipped, overflows or scrolls, and nothing hidden on purpose", async () => {
  const box = (source, style) =>
    `<div data-source="${source}" style="width:40px;white-space:nowrap;${style}">A label that is far too long</div>`;
  const { json, pictures } = await preview(
    box("cut", "overflow:hidden") +
      box("spill", "border:1px solid") +
      box("scroll", "overflow:auto") +
      box("fine", "") +
      box("hidden", "overflow:hidden;width:1px;height:1px") +
      box("gone", "display:none") +
      '<p data-source="edge" style="margin-left:390px">Beyond</p>',
  );
  expect(pictures).toHaveLength(1);
  expect(json.clipped.map(({ element, kind }) => `${element} ${kind}`).sort()).toEqual([
    "cut clipped",
    "edge overflows",
    "scroll scrolls",
    "spill overflows",
  ]);
});

test("a very tall page is cropped, and says so", async () => {
  expect((await preview('<div style="height:20000px"></div>')).json).toMatchObject({
    height: 7800,
    croppedFrom: { height: 20_000 },
  });
});

test("the picture after a killed browser works", async () => {
  await preview("warm");
  const [browser] = descendants(mcp.pid);
  process.kill(browser, "SIGKILL");
  await waitUntilGone([browser]);
  expect((await preview("again")).pictures).toHaveLength(1);
});

test("a browser killed during a picture gives a clear error", async () => {
  await preview("warm");
  const stuck = preview("<script>for(;;);</script>");
  await mcp.call("slow", { ms: 500 });
  process.kill(descendants(mcp.pid)[0], "SIGKILL");
  expect((await stuck).json.code).toBe("BROWSER_STOPPED");
});

test("with no browser the page is saved, and the reply says what to install", async () => {
  const { stdout } = await runFixture(["call", "preview", "--html", "<p>Hi"], {
    env: { MCP_KIT_BROWSER: join(tempDir(), "none") },
  });
  const { path, note } = JSON.parse(stdout);
  expect([readFileSync(path, "utf8"), note]).toEqual(["<p>Hi", expect.stringContaining("apt install chromium")]);
});

test("--out saves the picture, or the page", async () => {
  const cwd = tempDir();
  for (const out of ["a.png", "a.html"])
    await runFixture(["call", "preview", "--html", "<p>Hi", "--out", out], { cwd });
  expect([
    readFileSync(join(cwd, "a.png")).toString("latin1", 1, 4),
    readFileSync(join(cwd, "a.html"), "utf8"),
  ]).toEqual(["PNG", "<p>Hi"]);
});

test("the MCP Apps view runs the live page under a host's default policy", async () => {
  const { result } = await preview(`<button onclick="this.textContent='Done'">Go</button>`);
  const { text } = (await mcp.client.readResource({ uri: "ui://preview/page" })).contents[0];
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; frame-src 'none'">`;
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.evaluate(
    ([view, params]) => {
      addEventListener("message", ({ source, data }) => {
        if (data.method === "ui/initialize") source.postMessage({ jsonrpc: "2.0", id: data.id, result: {} }, "*");
        if (data.method === "ui/notifications/initialized")
          source.postMessage({ jsonrpc: "2.0", method: "ui/notifications/tool-result", params }, "*");
      });
      document.body.append(
        Object.assign(document.createElement("iframe"), {
          sandbox: "allow-scripts",
          srcdoc: view,
          width: 500,
          height: 400,
        }),
      );
    },
    [text.replace("<title>", `${policy}<title>`), result],
  );
  const button = page.frameLocator("iframe").frameLocator("iframe").getByRole("button");
  await button.click();
  expect(await button.textContent()).toBe("Done");
  await browser.close();
});
