// Exported code is compiled, run in Chromium and clicked through.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { auditStructure } from "@core/adia-app/audit";
import { verifySurface } from "@core/adia-app/verify";
import { findBrowser, launchBrowser } from "@core/browser";
import { accessibilityFaults, hostProject } from "@core/screen-host";
import { sharedPath, start, tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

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
  mcp = await start();
  if (hasBrowser) browser = await launchBrowser({ loopback: true });
});
afterAll(() => Promise.all([mcp.close(), browser?.close()]));

async function exportTo(to, source, outDir) {
  const { json, text } = await mcp.call("screen_export", { source, to, outDir });
  expect(json?.valid, text).toBe(true);
  return json;
}

async function open(url, width) {
  const page = await browser.newPage({ viewport: { width, height: 800 }, reducedMotion: "reduce" });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(20_000);
  const [errors, notes] = [[], []];
  page.on("console", (message) => (message.type() === "error" ? errors : notes).push(message.text()));
  page.on("pageerror", ({ message }) => errors.push(message));
  await page.goto(url);
  const role = (kind, name) => page.getByRole(kind, { name, exact: true }).filter({ visible: true });
  return { page, errors, notes, role };
}

async function serveApp(cwd) {
  const child = spawn(process.execPath, ["serve.mjs"], { cwd, env: { PORT: "0" } });
  onTestFinished(() => void child.kill());
  return String((await once(child.stdout, "data"))[0]).trim();
}

async function expectMatch(url) {
  const { json } = await mcp.call("screen_compare", { source: DESIGNS.kinds, url });
  expect(json.differences.filter(({ kind }) => kind !== "extra")).toEqual([]);
  expect(json.checked.pages).toHaveLength(3);
}

/** The same walk through kinds.wf for every target. */
async function walkThrough(url, width, target) {
  const { page, errors, notes, role } = await open(url, width);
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
  await expect.poll(() => notes.join()).toContain('"profile"');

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
  expect(notes.filter((note) => note.includes('"join"'))).toHaveLength(1);

  await role("tab", "Returns").click();
  await page.getByText("No returns yet.").waitFor();
  await role("button", "Skip").click();
  await expect.poll(() => notes.join()).toContain('"skip"');
  if (width < 768) {
    expect(await role("link", "2023").count()).toBe(0);
    await role("button", "Open menu").click();
  }
  await role("link", "2023").waitFor();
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
    if (hasBrowser) server = await project.serve(Object.keys(DESIGNS));
  });
  afterAll(() => server?.close());

  test(`strict tsc passes on every example, and on ${CASES.length} public wireframes`, async () => {
    await Promise.all(CASES.map((source, at) => exportTo(target, source, join(project.root, "src", `case-${at}`))));
    expect(project.typeErrors()).toEqual([]);
  });

  test.skipIf(!hasBrowser).each([390, 1280])("the flow works at %i px", (width) =>
    walkThrough(`${server.url}kinds.html`, width, target),
  );

  test.skipIf(!hasBrowser)("the export matches its design", () => expectMatch(`${server.url}kinds.html`));

  test.skipIf(!hasBrowser)(
    "words that look like code stay words, and a form's second button checks it too",
    async () => {
      const { page, notes, role } = await open(`${server.url}data.html`, 1280);
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the design's text
      await page.getByText('</p>{alert(1)} `${x}` */ \\ &amp; <b>"bold"</b>', { exact: true }).waitFor();
      for (const code of ["12", "1234"]) {
        await role("textbox", "Code").fill(code);
        await role("button", "Keep").click();
      }
      await expect.poll(() => notes.filter((note) => note.includes('"keep"'))).toHaveLength(1);
    },
  );

  if (target === "react")
    test.skipIf(!hasBrowser).each(Object.keys(DESIGNS).filter((name) => name !== "kinds"))(
      "%s matches its design, with nothing extra",
      async (name) => {
        const { json } = await mcp.call("screen_compare", { source: DESIGNS[name], url: `${server.url}${name}.html` });
        expect(json).toMatchObject({ matches: true, differences: [], problems: [] });
      },
    );

  if (target === "react")
    test.skipIf(!hasBrowser).each(Object.keys(DESIGNS))(
      "%s has no sideways scroll, console error or serious axe finding",
      async (name) => {
        const { page, errors } = await open(`${server.url}${name}.html`, 1280);
        await page.getByRole("main").waitFor();
        const routes = readdirSync(join(project.root, "src", name, "pages")).map((file) =>
          file.replace("-page.tsx", ""),
        );
        for (const route of routes) {
          // The listener comes after the app's, so the page has changed by the next frame.
          await page.evaluate(
            (hash) =>
              new Promise((resolve) => {
                addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true });
                location.hash = hash;
              }),
            `/${route}`,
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
