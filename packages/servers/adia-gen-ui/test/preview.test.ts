import { readFileSync } from "node:fs";
import { launchBrowser } from "@core/browser";
import { runBin, start, tempDir } from "@core/tooling/testing";
import { afterAll, expect, test } from "vitest";

const mcp = await start({ capabilities: { extensions: { "io.modelcontextprotocol/ui": {} } } });
afterAll(() => mcp.close());

const preview = (children, more = [], args = {}) => {
  const components = [{ id: "root", component: "Column", children: children.map(({ id }) => id) }, ...children];
  return mcp.call("preview_ui", {
    messages: [{ type: "updateComponents", surfaceId: "s", components }, ...more],
    ...args,
  });
};
const buttons = Array.from({ length: 12 }, (_, at) => ({ id: `b${at}`, component: "Button", text: `</script> ${at}` }));

test("a screen looks the same whatever was drawn before it", async () => {
  const first = await preview(buttons);
  const red = { type: "updateStyles", surfaceId: "s", styleId: "a", css: "* { color: red }" };
  for (const component of ["Modal", "Drawer", "Toast", "Input"]) {
    await preview([{ id: "x", component, text: "Before", open: true }], [red], { theme: "dark", width: 300 });
    expect((await preview(buttons)).result.content, component).toEqual(first.result.content);
  }
});

test("a picture with a set height is drawn at once, inside its box", async () => {
  const svg = encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4v1H0z"/></svg>',
  );
  const wireframe = `page { image src="data:image/svg+xml,${svg}" alt="Night" h=120 }`;
  const { messages } = (await mcp.call("generate_ui", { wireframe })).json;
  const [first, second] = [await mcp.call("preview_ui", { messages }), await mcp.call("preview_ui", { messages })];
  expect(first.json.clipped ?? []).toEqual([]);
  expect(first.result.content).toEqual(second.result.content);
});

test("the view holds the kit, so the result is small; it is as high as the screen, in the host's theme", async () => {
  const { result, json } = await preview(buttons);
  expect(JSON.stringify(result).length).toBeLessThan(100_000);
  const { text } = (await mcp.client.readResource({ uri: "ui://preview/page" })).contents[0];
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">`;
  const browser = await launchBrowser();
  const page = await browser.newPage({ colorScheme: null });
  await page.evaluate(
    ([srcdoc, params]) => {
      addEventListener("message", ({ source, data: { id, method, params: sent } }) => {
        const send = (message) => source.postMessage({ jsonrpc: "2.0", ...message }, "*");
        if (method === "ui/initialize") send({ id, result: { hostContext: { theme: "dark" } } });
        if (method === "ui/notifications/initialized") send({ method: "ui/notifications/tool-result", params });
        if (method === "ui/notifications/size-changed") window.height = sent.height;
      });
      document.body.append(
        Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc, width: 1100 }),
      );
    },
    [text.replace("<title>", `${policy}<title>`), result],
  );
  const last = page.frameLocator("iframe").frameLocator("iframe").locator("button-ui[role]").last();
  expect(await last.getAttribute("text")).toContain("/script> 11");
  expect(await last.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(true);
  expect(await page.evaluate("height")).toBe(json.height);
  await browser.close();
});

test.each(["adia", "v0.9"])("in %s, a dialog that has an opener gets a picture of its own", async (dialect) => {
  const wireframe = 'page { button "Delete" opens="ask" modal "Sure?" id="ask" { text "It goes for good." } }';
  const { messages } = (await mcp.call("generate_ui", { wireframe, dialect })).json;
  const [all, opened] = [
    await mcp.call("preview_ui", { messages }),
    await mcp.call("preview_ui", { messages, open: "ask" }),
  ];
  const heights = ({ result }) =>
    result.content.slice(1).map(({ data }) => Buffer.from(data, "base64").readUInt32BE(20));
  expect([all.json.dialogs, heights(all), heights(opened)]).toEqual([["Sure?"], [160, 720], [720]]);
});

test("lists have bullets, only the first fold is open, a dialog is white, and Lucide's icons are drawn", async () => {
  const wireframe = `page { list ["Tern"] icon "gamepad-2" accordion "A" { text "a" } accordion "B" { text "b" }
    button "Ask" opens="ask" modal "Sure?" id="ask" { text "Yes" } }`;
  const { messages, warnings } = (await mcp.call("generate_ui", { wireframe })).json;
  expect(warnings).toEqual([]);
  const [cwd, browser] = [tempDir(), await launchBrowser()];
  await runBin(["call", "preview_ui", "--messages", JSON.stringify(messages), "--out", "a.html"], { cwd });
  const page = await browser.newPage();
  await page.setContent(readFileSync(`${cwd}/a.html`, "utf8"));
  await page.locator('icon-ui[name="game-controller"] svg').waitFor();
  const styleOf = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((part, key) => getComputedStyle(part)[key], name);
  expect(await styleOf("list-item-ui", "listStyleType")).toBe("disc");
  expect(await page.locator("accordion-item-ui[open]").count()).toBe(1);
  expect(await styleOf('modal-ui [slot="panel"]', "backgroundColor")).toBe(await styleOf("body", "backgroundColor"));
  await browser.close();
  const { json } = await preview([{ id: "i", component: "Icon", name: "gamepad-2" }]);
  expect(json.warnings).toEqual([expect.stringContaining('Use "game-controller"')]);
});
