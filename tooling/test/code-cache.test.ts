import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { withCodeCache } from "../src/build/code-cache.ts";
import { tempDir } from "../src/testing/index.ts";

const MODULES = {
  "bin.js": `#!/usr/bin/env node
    import { sep } from "node:path";
    import { add, count } from "./shared.js";
    const failure = () => import("./faulty.js").catch((error) => error.message);
    import("./lazy.js").then(async ({ word }) => {
      add();
      console.log(word(), count, sep.length, await failure(), await failure());
    });`,
  "index.js": 'export { add } from "./shared.js";',
  "shared.js": "export let count = 0; export const add = () => ++count;",
  "lazy.js": 'export const word = () => "tide";',
  "faulty.js": 'export const never = 1; throw new Error("refused");',
};
const OUTPUT = "tide 1 1 refused refused\n";
let folder;

const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
const run = () => node("dist/bin.js");
const cacheFiles = () =>
  readdirSync(join(folder, "node_modules"), { recursive: true })
    .filter((name) => name.endsWith(".cjs"))
    .map((name) => join(folder, "node_modules", name));

beforeEach(async () => {
  folder = tempDir();
  mkdirSync(join(folder, "dist"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const [name, text] of Object.entries(MODULES)) writeFileSync(join(folder, "dist", name), text);
  await withCodeCache(join(folder, "dist"), ["bin"], ["index"]);
});

test("the first start saves its code, and V8 takes that at the second", () => {
  expect(run()).toBe(OUTPUT);
  expect(cacheFiles()).toHaveLength(4);
  for (const file of cacheFiles()) utimesSync(file, 0, 0);
  expect(run()).toBe(OUTPUT);
  expect(cacheFiles().map((file) => statSync(file).mtimeMs)).toEqual([0, 0, 0, 0]);
});

test("damaged code is replaced and never run", () => {
  run();
  const lazy = cacheFiles().find((file) => file.endsWith("lazy.cjs"));
  const code = readFileSync(lazy, "latin1");
  expect(code).toContain("tide");
  writeFileSync(lazy, code.replace("tide", "junk"), "latin1");
  expect(run()).toBe(OUTPUT);
  expect(readFileSync(lazy, "latin1")).not.toContain("junk");
});

test("a chunk that changed and kept its length is compiled anew", () => {
  run();
  const lazy = join(folder, "dist/lazy.cjs");
  writeFileSync(lazy, readFileSync(lazy, "utf8").replace("tide", "wave"));
  expect(run()).toBe(OUTPUT.replace("tide", "wave"));
});

test("it starts where nothing can be saved", () => {
  writeFileSync(join(folder, "node_modules"), "");
  expect(run()).toBe(OUTPUT);
});

test("the library is still an ES module with its names", () => {
  expect(node("-e", 'import("./dist/index.js").then((all) => console.log(Object.keys(all), all.add()))')).toBe(
    "[ 'add' ] 1\n",
  );
});
