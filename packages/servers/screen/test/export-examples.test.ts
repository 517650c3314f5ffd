// Each example, exported as React, is held to its design and to the rules of screen_check.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { accessibilityFaults, hostProject } from "@core/screen-host";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { DESIGNS } from "./export/designs.ts";
import { compare, exportTo, hasBrowser, open } from "./export/session.ts";

// The server's browser has two lanes.
vi.setConfig({ maxConcurrency: 2 });

describe.skipIf(!hasBrowser)("react", () => {
  const project = hostProject("react");
  const pathOf = (...parts) => join(project.root, "src", ...parts);
  let server;

  /** A comparison brings states about through requests, so the invoices fetch their samples. Gives the files to serve. */
  async function fetchSamples() {
    const path = pathOf("invoices/data.ts");
    const { data } = await import(path);
    const load = (name) =>
      `() => fetch("/${name}.json").then((reply) => (reply.ok ? reply.json() : Promise.reject(new Error("Down."))))`;
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(/async \(\) => samples\.(invoices?)\b/g, (_, name) => load(name)),
    );
    const files = Object.entries(data).map(async ([name, sample]) => [`${name}.json`, await sample()]);
    return Object.fromEntries(await Promise.all(files));
  }

  beforeAll(async () => {
    for (const [name, source] of Object.entries(DESIGNS)) await exportTo("react", source, pathOf(name));
    // The designs link to these pages of the app around them.
    const page = "<!doctype html><title>Elsewhere</title><p>A page of the app.</p>";
    server = await project.serve(Object.keys(DESIGNS), {
      "reset.html": page,
      "terms.html": page,
      ...(await fetchSamples()),
    });
  });
  afterAll(() => server?.close());

  // export-react.test.ts compares kinds.wf.
  test.concurrent.for(Object.keys(DESIGNS).filter((name) => name !== "kinds"))(
    "%s matches its design, with nothing extra",
    async (name, { expect }) => {
      const result = await compare(DESIGNS[name], `${server.url}${name}.html`);
      // No link leads to the clinic's phone page.
      const verdict = name === "clinic" ? "incomplete" : "pass";
      expect(result, JSON.stringify(result)).toMatchObject({ verdict, differences: [], faults: [], problems: [] });
      expect(result.notChecked?.map(({ label }) => label)).toEqual(name === "clinic" ? ["Today (phone)"] : undefined);
    },
  );

  // A comparison runs axe-core on a wide window only.
  test.each(Object.keys(DESIGNS))(
    "%s has no sideways scroll or console error, and on a phone no serious axe finding",
    async (name) => {
      const { page, errors } = await open(`${server.url}${name}.html`, 1280);
      await page.getByRole("main").waitFor();
      for (const route of readFileSync(pathOf(name, "routes.ts"), "utf8").match(/(?<=: ")[^"]+/g)) {
        // The listener comes after the app's, so the page has changed by the next frame.
        await page.evaluate(
          (hash) =>
            new Promise((resolve) => {
              addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true });
              location.hash = hash;
            }),
          route,
        );
        for (const width of [1280, 768, 390]) {
          await page.setViewportSize({ width, height: 800 });
          await expect
            .poll(() => page.evaluate("document.documentElement.scrollWidth"), { message: route, timeout: 10_000 })
            .toBe(width);
        }
        expect([route, await accessibilityFaults(page)]).toEqual([route, []]);
      }
      expect(errors).toEqual([]);
    },
  );
});
