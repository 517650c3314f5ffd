// Exported code is compiled, run in Chromium and clicked through.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { auditStructure } from "@core/adia-app/audit";
import { verifySurface } from "@core/adia-app/verify";
import { findBrowser, launchBrowser } from "@core/browser";
import { accessibilityFaults, hostProject } from "@core/screen-host";
import { sharedPath, start, tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PATIENT } from "./project.ts";

const designsIn = (folder) =>
  readdirSync(folder).flatMap((name) => (/\.(wf|json)$/.test(name) ? join(folder, name) : []));
const DESIGNS = Object.fromEntries(
  [...designsIn("test/designs"), ...designsIn("../../../examples"), sharedPath("screen/clinic.wf")]
    .filter(Boolean)
    .map((path) => [parse(path).name, readFileSync(path, "utf8")]),
);
const casesPath = sharedPath("wireweave/cases.json");
const accepted = casesPath ? JSON.parse(readFileSync(casesPath, "utf8")).filter(({ ok }) => ok) : [];
const CASES =
  accepted.length > 0
    ? Array.from({ length: 100 }, (_, at) => accepted[Math.floor((at * accepted.length) / 100)].source)
    : [];
const hasBrowser = !!findBrowser();

let mcp;
let browser;
beforeAll(async () => {
  mcp = await start({ env: PATIENT });
  if (hasBrowser) browser = await launchBrowser({ loopback: true });
});
afterAll(() => Promise.all([mcp.close(), browser?.close()]));

async function exportTo(to, source, outDir) {
  const { json, text } = await mcp.call("screen_export", { source, to, outDir });
  expect(json?.valid, text).toBe(true);
  return json;
}

async function open(url, width, api) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, reducedMotion: "reduce" });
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

async function serveApp(cwd) {
  const child = spawn(process.execPath, ["serve.mjs"], { cwd, env: { PORT: "0" } });
  onTestFinished(() => void child.kill());
  return String((await once(child.stdout, "data"))[0]).trim();
}

/** React Native for web has no addresses and a phone's layout, so there only what is missing counts. */
async function expectMatch(url, target) {
  const { json } = await mcp.call("screen_compare", { source: DESIGNS.kinds, url, only: ["health"] });
  expect(
    json.differences.filter(({ kind }) => (target === "react-native" ? kind === "missing" : kind !== "extra")),
  ).toEqual([]);
  expect(json.checked.pages).toHaveLength(3);
}

/** The same walk through kinds.wf for every target. */
async function walkThrough(url, width, target) {
  const { page, errors, called, role } = await open(url, width);
  await page.getByText('Brewed with {care} <here> & "there"').waitFor();
  await role("button", "Filters").click();
  await role("checkbox", "Organic").waitFor();
  await page
    .getByRole("button", { name: "Close" })
    .filter({ hasText: target === "adia-app" ? undefined : "Close", visible: true })
    .first()
    .click();
  await role("checkbox", "Organic").waitFor({ state: "hidden" });
  await role("button", "More").click();
  await role(target === "react-native" ? "link" : "menuitem", "Profile").click();
  await called("profile");

  await role("button", "Choose").first().click();
  await role("button", "Cancel").click();
  await role("heading", "Tea at your door").waitFor();
  await role("link", "Sign up").click();
  await role("button", "Join").click();
  expect(await page.getByText("We will charge you today.").isVisible()).toBe(false);
  await role("textbox", "Email").last().click();
  await page.keyboard.type("ada@example.com");
  if (target === "react") await role("combobox", "Tea").selectOption("Black");
  else {
    await page.getByText("Select").first().click();
    await role(target === "adia-app" ? "option" : "radio", "Black").click();
  }
  await role("button", "Join").click();
  await role("button", "Start").last().click();
  await role("heading", "Orders").waitFor();
  await called("join");

  await role("tab", "Returns").click();
  await page.getByText("No returns yet.").waitFor();
  await role("button", "Skip").click();
  await called("skip");
  if (width < 768) {
    expect(await role("link", "2023").count()).toBe(0);
    await role("button", "Open menu").click();
  }
  await role("link", "2023").waitFor();
  expect(errors).toEqual([]);
}

/** Exports invoices.wf, and connects each function of its data and its actions to the page's `api`. */
async function exportConnected(to, outDir) {
  const { root, written } = await exportTo(to, DESIGNS.invoices, outDir);
  const api = `Reflect.get(globalThis, "api")`;
  const call = (name) => `async (given${to === "adia-app" ? "" : ": object"}) => {
    const refusal = await ${api}(${name}, "entries" in given ? [...Reflect.apply(Reflect.get(given, "entries")${to === "adia-app" ? "" : " as () => []"}, given, [])] : Object.entries(given));
    if (refusal) throw Object.assign(new Error("Refused."), { fields: refusal });
  }`;
  for (const path of written.filter((each) => /\/(data|actions)\.[jt]s$/.test(each)).map((each) => join(root, each))) {
    const text = readFileSync(path, "utf8").replace("async () => samples.invoices", `() => ${api}("invoices")`);
    writeFileSync(
      path,
      text.replace(/notConnected\((".*?")\)/g, (_, name) => call(name)),
    );
  }
}

/** The same walk through the connected invoices.wf for every target. */
async function useInvoices(url, target) {
  const calls = [];
  let fail;
  const down = new Promise((_, reject) => {
    fail = reject;
  });
  let invoices;
  const { page, errors, role } = await open(url, 1280, async (name, entries) => {
    if (name === "invoices") return invoices ?? down;
    const given = Object.fromEntries(entries);
    calls.push([name, given]);
    if (name === "invoice.delete") invoices = invoices.filter(({ number }) => number !== given.number);
    return given.customer === "Taken" ? { customer: "This name is taken." } : undefined;
  });
  const type = async (name, text, at = 0) => {
    await page.getByLabel(name, { exact: true }).and(page.locator("input, [contenteditable]")).nth(at).fill(text);
  };
  await page.getByText("Loading invoices").or(page.getByLabel("Loading invoices")).first().waitFor();
  fail(new Error("down"));
  await page.getByText("Could not load invoices.").waitFor();
  invoices = Array.from({ length: 12 }, (_, at) => ({
    number: `F-${at + 1}`,
    customer: `Buyer ${at + 1}.`,
    status: "Sent",
    due: "",
    total: "$5",
  }));
  await role("button", "Try again").click();
  await page.getByText("Buyer 10.").waitFor();
  expect(await page.getByText("Buyer 12.").count()).toBe(0);
  await type("Search", "buyer 12");
  await page.getByText("Buyer 10.").waitFor({ state: "hidden" });
  await role("button", "Actions").last().click();
  await role(target === "react-native" ? "link" : "menuitem", "Delete").click();
  await role("button", "Delete").dblclick();
  await page.getByText("Buyer 12.").first().waitFor({ state: "hidden" });

  await role("button", "New invoice").click();
  await role("button", "Add line").click();
  await role("button", "Save").click();
  await expect.poll(() => page.getByText("This is required.").count()).toBe(6);
  await type("Item", "Rope", 1);
  await type("Price", "12.50", 1);
  await role("button", "Remove").first().click();
  if (target === "adia-app") {
    await type("Customer", "");
    for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  } else await type("Due", "2030-01-02");
  await type("Customer", "Taken");
  await expect.poll(() => page.getByText("This is required.").count()).toBe(0);
  await page.keyboard.press("Enter");
  await page.getByText("This name is taken.").waitFor();
  await type("Customer", "Pine Mill");
  await role("button", "Save").dblclick();
  await role("heading", "Invoices").waitFor();
  const sent = {
    due: expect.stringMatching(/^\d{4}-/),
    "lines.0.item": "Rope",
    "lines.0.price": expect.stringMatching(/^12.50?$/),
  };
  expect(calls).toEqual([
    ["invoice.delete", expect.objectContaining({ number: "F-12" })],
    ["invoice.create", { customer: "Taken", ...sent }],
    ["invoice.create", { customer: "Pine Mill", ...sent }],
  ]);
  expect(errors).toEqual([]);
}

describe.each(["react", "react-native"])("%s", (target) => {
  const project = hostProject(target);
  let server;
  beforeAll(async () => {
    for (const [name, source] of Object.entries(DESIGNS)) {
      const { needs } = await exportTo(target, source, join(project.root, "src", name));
      expect(needs).toEqual({ components: [], packages: [] });
    }
    await exportConnected(target, join(project.root, "src/connected"));
    if (hasBrowser) server = await project.serve([...Object.keys(DESIGNS), "connected"]);
  });
  afterAll(() => server?.close());

  test(`strict tsc passes on every example, and on ${CASES.length} public wireframes`, async () => {
    await Promise.all(CASES.map((source, at) => exportTo(target, source, join(project.root, "src", `case-${at}`))));
    expect(project.typeErrors()).toEqual([]);
  });

  test.skipIf(!hasBrowser).each([390, 1280])("the flow works at %i px", (width) =>
    walkThrough(`${server.url}kinds.html`, width, target),
  );

  test.skipIf(!hasBrowser)("connected, it loads, fails, searches, deletes and sends a form", () =>
    useInvoices(`${server.url}connected.html`, target),
  );

  test.skipIf(!hasBrowser)("the export matches its design", () => expectMatch(`${server.url}kinds.html`, target));

  test.skipIf(!hasBrowser)(
    "words that look like code stay words, and a form's second button checks it too",
    async () => {
      const { page, called, role } = await open(`${server.url}data.html`, 1280);
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the design's text
      await page.getByText('</p>{alert(1)} `${x}` */ \\ &amp; <b>"bold"</b>', { exact: true }).waitFor();
      await role("textbox", "Code").fill("12");
      await role("button", "Keep").click();
      await page.locator("[aria-invalid=true]").first().waitFor();
      await role("textbox", "Code").fill("1234");
      await role("button", "Keep").click();
      await called("keep");
    },
  );

  if (target === "react")
    test.skipIf(!hasBrowser).each(Object.keys(DESIGNS).filter((name) => name !== "kinds"))(
      "%s matches its design, with nothing extra",
      async (name) => {
        // Samples make no request, so no state can be brought about, and the host lacks the pages that a design links to.
        const call = { source: DESIGNS[name], url: `${server.url}${name}.html`, only: ["layout", "access"] };
        const { json } = await mcp.call("screen_compare", call);
        // No link leads to the clinic's phone page.
        const verdict = name === "clinic" ? "incomplete" : "pass";
        expect(json, JSON.stringify(json)).toMatchObject({ verdict, differences: [], problems: [] });
        expect(json.notChecked?.map(({ label }) => label)).toEqual(name === "clinic" ? ["Today (phone)"] : undefined);
      },
    );

  if (target === "react")
    test.skipIf(!hasBrowser).each(Object.keys(DESIGNS))(
      "%s has no sideways scroll, console error or serious axe finding",
      async (name) => {
        const { page, errors } = await open(`${server.url}${name}.html`, 1280);
        await page.getByRole("main").waitFor();
        const routes = readFileSync(join(project.root, "src", name, "routes.ts"), "utf8").match(/(?<=: ")[^"]+/g);
        for (const route of routes) {
          // The listener comes after the app's, so the page has changed by the next frame.
          await page.evaluate(
            (hash) =>
              new Promise((resolve) => {
                addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true });
                location.hash = hash;
              }),
            route,
          );
          for (const width of [390, 768, 1280]) {
            await page.setViewportSize({ width, height: 800 });
            await expect
              .poll(() => page.evaluate("document.documentElement.scrollWidth"), { message: route, timeout: 10_000 })
              .toBe(width);
            expect([route, width, await accessibilityFaults(page)]).toEqual([route, width, []]);
          }
        }
        expect(errors).toEqual([]);
      },
    );
});

describe("adia-app", () => {
  const root = tempDir();
  beforeAll(async () => {
    for (const [name, source] of Object.entries(DESIGNS)) await exportTo("adia-app", source, join(root, name));
  });

  test.each(Object.keys(DESIGNS))("%s passes the factory's audit with no finding", async (name) => {
    expect((await auditStructure(join(root, name))).findings).toEqual([]);
  });

  test.skipIf(!hasBrowser)("the export matches its design", () => expectMatch(join(root, "kinds")));

  test.skipIf(!hasBrowser)("connected, it loads, fails, searches, deletes and sends a form", async () => {
    await exportConnected("adia-app", join(root, "connected"));
    await useInvoices(await serveApp(join(root, "connected")), "adia-app");
  });

  test.skipIf(!hasBrowser)(
    "a form sends one radio and a textarea's lines, and a tap that closes the menu does no more",
    async () => {
      const source = `page "Book" { row { sidebar { nav vertical { item "Home" } } main { card {
      input "Email" inputType=email name=email  radio "Am" name=at checked  radio "Pm" name=at  textarea "Notes" name=notes
      button "Book" primary w=full action=book } } } }`;
      const { root: base, written } = await exportTo("adia-app", source, join(root, "book"));
      const actions = join(
        base,
        written.find((path) => path.endsWith("/actions.js")),
      );
      writeFileSync(
        actions,
        readFileSync(actions, "utf8").replace('notConnected("book")', "(values) => api([...values])"),
      );
      const sent = [];
      const { page, role } = await open(await serveApp(join(root, "book")), 390, (values) => sent.push(values));
      const editor = (name) => page.locator(`[contenteditable][aria-label=${name}]`);
      await editor("Email").fill("nope");
      await role("button", "Book").click();
      await page.getByText("Enter an email address").waitFor();
      await editor("Email").fill("a@example.com");
      await role("button", "Open menu").click();
      const { x, y, width } = await role("button", "Book").boundingBox();
      await page.mouse.click(x + width - 8, y + 8);
      await role("radio", "Pm").click();
      await editor("Notes").click();
      await page.keyboard.type("a\nb");
      await role("button", "Book").dblclick();
      await expect.poll(() => sent.map((values) => values.join(" "))).toEqual(["email,a@example.com at,Pm notes,a\nb"]);
    },
  );

  test.skipIf(!hasBrowser)("it passes verify_surface on a phone", async () => {
    const { png: _, ...result } = await verifySurface({
      path: join(root, "kinds"),
      selectors: ["h1"],
      viewport: { width: 390, height: 800 },
    });
    expect(result).toMatchObject({ ok: true });
  });

  test.skipIf(!hasBrowser).each([390, 1280])("the flow works at %i px, from the app's own server", async (width) =>
    walkThrough(await serveApp(join(root, "kinds")), width, "adia-app"),
  );
});
