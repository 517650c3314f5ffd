// The tests that React and React Native share. Each target has a file, so that they run side by side.
import { join } from "node:path";
import { hostProject } from "@core/screen-host";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DESIGNS, NAMED } from "./designs.ts";
import { compare, exportTo, open } from "./session.ts";
import { exportConnected, hearNames, useInvoices, walkThrough } from "./walks.ts";

export function testInBrowser(target) {
  const project = hostProject(target);
  let server;
  beforeAll(async () => {
    const sources = { kinds: DESIGNS.kinds, data: DESIGNS.data, named: NAMED.source };
    for (const [name, source] of Object.entries(sources))
      await exportTo(target, source, join(project.root, "src", name));
    await exportConnected(target, join(project.root, "src/connected"));
    server = await project.serve([...Object.keys(sources), "connected"]);
  });
  afterAll(() => server?.close());

  test.each([390, 1280])("the flow works at %i px", (width) => walkThrough(`${server.url}kinds.html`, width, target));

  test("connected, it loads, fails, searches, deletes and sends a form", () =>
    useInvoices(`${server.url}connected.html`, target));

  test("every kind has its name for screen readers, and a disabled pane stays shut", () =>
    hearNames(`${server.url}named.html`));

  test("words that look like code stay words, and a form's second button checks it too", async () => {
    const { page, called, role } = await open(`${server.url}data.html`, 1280);
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the design's text
    await page.getByText('</p>{alert(1)} `${x}` */ \\ &amp; <b>"bold"</b>', { exact: true }).waitFor();
    await role("textbox", "Code").fill("12");
    await role("button", "Keep").click();
    await page.locator("[aria-invalid=true]").first().waitFor();
    await role("textbox", "Code").fill("1234");
    await role("button", "Keep").click();
    await called("keep");
  });

  test("the export matches its design", async () => {
    const { differences, faults, problems, checked, notChecked } = await compare(
      DESIGNS.kinds,
      `${server.url}kinds.html`,
    );
    expect(differences).toEqual([]);
    // The design has a spinner that stays.
    expect(faults.filter(({ rule }) => rule !== "still-loading")).toEqual([]);
    expect([problems, notChecked, checked.pages.length]).toEqual([[], undefined, 3]);
  });
}
