import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { findBrowser } from "@core/browser";
import { tempDir } from "@core/tooling/testing";
import { expect, test } from "vitest";

const browser = findBrowser();
const squeezed = (text) => text.replace(/\s/g, "");

test.skipIf(!browser)("docs/design-to-app.md works as it is written", { timeout: 180_000 }, () => {
  const page = readFileSync("../../../docs/design-to-app.md", "utf8");
  const [cwd, home] = [tempDir(), tempDir()];
  symlinkSync(resolve("dist/bin.js"), join(home, "screen-mcp"));
  const env = { PATH: home + delimiter + process.env.PATH, HOME: home, MCP_KIT_BROWSER: browser };
  const steps = [...page.matchAll(/```sh\n([^`]*)```\s*(?:```text\n([^`]*)```)?/g)];
  expect(steps.length).toBeGreaterThan(4);
  for (const [, commands, shown = ""] of steps) {
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", commands], { cwd, env, encoding: "utf8" });
    expect(status, commands + stdout + stderr).toBe(0);
    for (const piece of shown.split("…")) expect(squeezed(stdout)).toContain(squeezed(piece));
  }
  expect(readFileSync(join(cwd, "design.json"), "utf8")).toContain("createSurface");
  expect(readFileSync(join(cwd, "marked.png"), "latin1")).toMatch(/^.PNG/);
});
