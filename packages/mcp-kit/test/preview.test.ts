import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser } from "@core/browser";
import { tempDir } from "@core/tooling/testing";
import { descendants, waitUntilGone } from "@core/tooling/testing/process-tree";
import { afterAll, beforeAll, expect, test } from "vitest";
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

test("a tall page is pictured as its own window lays it out", async () => {
  const { height } = (await preview("")).json;
  const tall = (top) => preview(`<div style="height:${top};background:red"></div><div style="height:3000px"></div>`);
  expect((await tall("100vh")).result.content).toEqual((await tall(`${height}px`)).result.content);
});

test("the picture after a killed browser works", async () => {
  await preview("warm");
  const [browser] = descendants(mcp.pid);
  process.kill(browser, "SIGKILL");
  await waitUntilGone([browser]);
  expect((await preview("again")).pictures).toHaveLength(1);
});

test("a browser killed during a picture is replaced, and the picture is drawn", async () => {
  await preview("warm");
  const slow = preview("<script>for (const end = Date.now() + 1500; Date.now() < end; );</script>");
  await mcp.call("slow", { ms: 300 });
  process.kill(descendants(mcp.pid)[0], "SIGKILL");
  expect((await slow).pictures).toHaveLength(1);
});

test.skipIf(process.platform === "win32")("a frozen browser is replaced", async () => {
  await preview("warm");
  const [browser] = descendants(mcp.pid);
  process.kill(browser, "SIGSTOP");
  expect((await preview("again")).pictures).toHaveLength(1);
  expect(await waitUntilGone([browser])).toEqual([]);
});

test("a page that never ends, during or after its picture, spoils no other", async () => {
  const stuck = { name: "preview", arguments: { html: "<script>for(;;);</script>" } };
  await expect(mcp.client.callTool(stuck, undefined, { timeout: 500 })).rejects.toThrow("timed out");
  await preview("<script>addEventListener('pagehide', () => { for(;;); })</script>");
  expect((await preview("next")).pictures).toHaveLength(1);
});

test("a dialog holds nothing up, and an error in a sandboxed frame is reported", async () => {
  const { json } = await preview(`<script>alert("a"); throw new RangeError([confirm("b"), navigator.onLine])</script>
    <iframe sandbox="allow-scripts" srcdoc="<script>throw 'inner'</script>"></iframe>`);
  expect(json.scriptErrors).toEqual(["false,false", "inner"]);
});

test("one document never sees another", async () => {
  const probe = `<p>Next</p><script>throw Error([typeof left, window.name, history.state, !!customElements.get("x-y")])</script>`;
  const alone = await preview(probe);
  expect(alone.json.scriptErrors).toEqual(["undefined,,,false"]);
  const plain = await preview("<p>Plain</p>");
  for (const before of [
    `<script>left = name = "old"; history.pushState(1, ""); customElements.define("x-y", class extends HTMLElement {});
      setInterval(() => document.body.append("old"), 1); open("about:blank")</script>`,
    `<img src="x" onerror="left = name = 1">`,
    `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`,
    `<style>* { background: red }</style><input autofocus style="margin-top:3000px">`,
  ]) {
    for (const [html, expected] of [
      [probe, alone],
      ["<p>Plain</p>", plain],
    ]) {
      await mcp.call("preview", { html: before });
      expect((await preview(html)).result.content, before).toEqual(expected.result.content);
    }
  }
});

test("a result stays under 1 MB, with a smaller picture if need be", async () => {
  const { result, json } = await preview(`<canvas width=700 height=700></canvas><!--${"x".repeat(1e6)}--><script>
    const pen = document.querySelector("canvas").getContext("2d"), noise = pen.createImageData(700, 700);
    noise.data.set(noise.data.map(() => Math.random() * 256)); pen.putImageData(noise, 0, 0)</script>`);
  expect([JSON.stringify(result).length < 1e6, json.scale < 1]).toEqual([true, true]);
});

test.skipIf(process.platform === "win32")("no temporary folder is left, even by a killed server", async () => {
  const TMPDIR = mkdtempSync(join(tmpdir(), "t"));
  const killed = await startFixture({ env: { TMPDIR } });
  await killed.call("preview", { html: "a" });
  const pids = [killed.pid, ...descendants(killed.pid)];
  for (const pid of pids.slice(0, 2)) process.kill(pid, "SIGKILL");
  await waitUntilGone(pids);
  await runFixture(["call", "preview", "--html", "b"], { env: { TMPDIR } });
  expect(readdirSync(TMPDIR)).toEqual([]);
  rmSync(TMPDIR, { recursive: true });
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

test("the MCP Apps view runs the live page under a host's default policy, in its theme, and grows with it", async () => {
  const { result } = await preview(
    `<button onclick="this.textContent=matchMedia('(prefers-color-scheme: dark)').matches;this.style.height='700px'">Go</button>`,
  );
  const { text } = (await mcp.client.readResource({ uri: "ui://preview/page" })).contents[0];
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; frame-src 'none'">`;
  const browser = await launchBrowser();
  const page = await browser.newPage({ colorScheme: null });
  await page.evaluate(
    ([view, params]) => {
      addEventListener("message", ({ source, data }) => {
        const result = { hostContext: { theme: "dark" } };
        if (data.method === "ui/initialize") source.postMessage({ jsonrpc: "2.0", id: data.id, result }, "*");
        if (data.method === "ui/notifications/size-changed") window.height = data.params.height;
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
  expect(await button.textContent()).toBe("true");
  await page.waitForFunction("height >= 700");
  await browser.close();
});

test("an ellipsis is seen, also in text that CSS generates", async () => {
  const cut = "display:block;width:30px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis";
  const { json } = await preview(
    `<style>x-button:after{content:attr(text);${cut}}</style><x-button text="Publish"></x-button><x-button text="i"></x-button>`,
  );
  expect(json.clipped).toMatchObject([{ kind: "clipped", element: "x-button", text: "Publish" }]);
});
