// The server and the browser that one test file shares.
import { findBrowser, launchBrowser } from "@core/browser";
import { start } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { PATIENT } from "../project.ts";

export const hasBrowser = !!findBrowser();

let mcp;
let launched;
beforeAll(async () => {
  mcp = await start({ env: PATIENT });
});
afterAll(() => Promise.all([mcp.close(), launched?.then((browser) => browser.close())]));

export async function exportTo(to, source, outDir) {
  const { json, text } = await mcp.call("screen_export", { source, to, outDir });
  expect(json?.valid, text).toBe(true);
  return json;
}

/** The tests press the controls themselves, so that group of rules is left out. */
export async function compare(source, url, more) {
  const only = ["health", "layout", "access", "states"];
  const { json, text } = await mcp.call("screen_compare", { source, url, only, ...more });
  expect(json, text).toBeDefined();
  return json;
}

export async function open(url, width, api) {
  launched ??= launchBrowser({ loopback: true });
  const page = await (await launched).newPage({ viewport: { width, height: 800 }, reducedMotion: "reduce" });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", ({ message }) => errors.push(message));
  if (api) await page.exposeFunction("api", api);
  await page.goto(url);
  const role = (kind, name) => page.getByRole(kind, { name, exact: true }).filter({ visible: true });
  const called = (name) => page.getByText(`The action "${name}" is not connected yet.`).waitFor();
  return { page, errors, called, role };
}
