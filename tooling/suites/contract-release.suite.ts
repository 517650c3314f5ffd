import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportedNames, releasedFile, surfaceOf } from "../src/release/surface.ts";
import { readManifest } from "../src/workspace.ts";

const here = process.cwd();

test.runIf(existsSync(releasedFile(here)))(
  "every released export, tool, argument and variable is still there",
  async () => {
    const now = new Set(await surfaceOf(here));
    const released = readFileSync(releasedFile(here), "utf8").trim().split("\n");
    expect(released.filter((line) => !now.has(line))).toEqual([]);
  },
);

test.skipIf(readManifest(here).private)("the README names each export", () => {
  const readme = readFileSync("README.md", "utf8");
  expect(exportedNames(here).filter((name) => !new RegExp(`\`${name}[\`(]`).test(readme))).toEqual([]);
});
