// An exported Adia app is run from its own server, and clicked through.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifySurface } from "@core/adia-app/verify";
import { tempDir } from "@core/tooling/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DESIGNS, NAMED } from "./export/designs.ts";
import { compare, exportTo, hasBrowser, open } from "./export/session.ts";
import { exportConnected, hearNames, useInvoices, walkThrough } from "./export/walks.ts";

async function serveApp(cwd) {
  const child = spawn(process.execPath, ["serve.mjs"], { cwd, env: { PORT: "0" } });
  onTestFinished(() => void child.kill());
  return String((await once(child.stdout, "data"))[0]).trim();
}

describe.skipIf(!hasBrowser)("adia-app", () => {
  const root = tempDir();
  beforeAll(() => exportTo("adia-app", DESIGNS.kinds, join(root, "kinds")));

  test("the export matches its design", async () => {
    const { verdict, differences, faults, problems, checked } = await compare(DESIGNS.kinds, join(root, "kinds"));
    expect([verdict, differences, problems, checked.pages.length], JSON.stringify(faults)).toEqual(["pass", [], [], 3]);
    // The design has a spinner that stays, and the kit puts its tabs' panels inside their list.
    expect(faults.map(({ rule }) => rule).sort()).toEqual(["axe", "still-loading"]);
  });

  test("every kind has its name for screen readers, and a disabled pane stays shut", async () => {
    await exportTo("adia-app", NAMED.source, join(root, "named"));
    await hearNames(await serveApp(join(root, "named")));
  });

  test("connected, it loads, fails, searches, deletes and sends a form", async () => {
    await exportConnected("adia-app", join(root, "connected"));
    await useInvoices(await serveApp(join(root, "connected")), "adia-app");
  });

  test("a form sends one radio and a textarea's lines, and a tap that closes the menu does no more", async () => {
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
  });

  test("it passes verify_surface on a phone", async () => {
    const { png: _, ...result } = await verifySurface({
      path: join(root, "kinds"),
      selectors: ["h1"],
      viewport: { width: 390, height: 800 },
    });
    expect(result).toMatchObject({ ok: true });
  });

  test.each([390, 1280])("the flow works at %i px, from the app's own server", async (width) =>
    walkThrough(await serveApp(join(root, "kinds")), width, "adia-app"),
  );
});
