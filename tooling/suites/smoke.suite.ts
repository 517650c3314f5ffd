import { existsSync, readdirSync, readFileSync, realpathSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installOutside, pack, shell } from "../src/pack.ts";
import { exportedNames } from "../src/release/surface.ts";
import { runBin, start } from "../src/testing/index.ts";
import { prepareTour } from "../src/testing/tour.ts";
import { ROOT, readManifest } from "../src/workspace.ts";

const here = process.cwd();
const { name, version, bin, exports, private: isPrivate } = readManifest(here);
const tool = (command) => `"${join(ROOT, "tooling/node_modules/.bin", command)}"`;
const ADD_TOOL = `server.addTool({
  name: "shout", description: "", toolset: "own", effect: "read",
  input: z.object({ text: z.string() }), run: ({ text }) => text.toUpperCase(),
})`;
let tarball, project, folder;

beforeAll(() => {
  tarball = pack(here);
  project = installOutside(tarball);
  folder = join(project, "node_modules", name);
});

test("the tarball is small, whole and stands alone", () => {
  // screen holds every format.
  const most = here.endsWith(join("servers", "screen")) ? 5_000_000 : 3_000_000;
  if (here.includes(join("packages", "servers"))) expect(statSync(tarball).size).toBeLessThan(most);
  expect(readFileSync(join(folder, "package.json"), "utf8").replace(`"${name}"`, "")).not.toMatch(
    /"@core\/|workspace:|catalog:/,
  );
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(["LICENSE", ...(isPrivate ? [] : ["README.md"])]));
  expect(readFileSync(join(folder, "dist/THIRD_PARTY_NOTICES.md"), "utf8")).toContain("Permission is hereby granted");
});

test("it depends on Playwright only if it loads it", () => {
  const scripts = readdirSync(join(folder, "dist")).filter((file) => /\.c?js$/.test(file));
  const loads = (file) =>
    /(import|require)\(["']playwright-core["']\)/.test(readFileSync(join(folder, "dist", file), "utf8"));
  expect("playwright-core" in (readManifest(folder).dependencies ?? {})).toBe(scripts.some(loads));
});

test("publint and the types check pass", () => {
  shell(`${tool("publint")} run --strict "${tarball}"`, here);
  if (!exports) return;
  const profile = JSON.stringify(exports).includes(".cjs") ? "node16" : "esm-only";
  shell(`${tool("attw")} "${tarball}" --profile ${profile} --no-definitely-typed`, here);
  if (!exports["."]) return;
  // The user's own zod, which is another copy than the bundled one.
  symlinkSync(realpathSync(join(ROOT, "tooling/node_modules/zod")), join(project, "node_modules/zod"), "junction");
  writeFileSync(
    join(project, "use.mts"),
    `import * as library from "${name}";
    import * as z from "zod";
    type Made<Maker> = Maker extends () => infer Server ? Server : never;
    declare const server: Extract<Made<(typeof library)[keyof typeof library]>, { addTool: unknown }>;
    export const add = () =>
      ${exportedNames(folder).some((each) => /^create(?!MCP)\w+Server$/.test(each)) ? ADD_TOOL : "server"};`,
  );
  const types = `--types node --typeRoots "${join(ROOT, "node_modules/@types")}"`;
  shell(
    `node "${join(ROOT, "node_modules/typescript/bin/tsc")}" --noEmit --strict --module nodenext --target es2023 ${types} use.mts`,
    project,
  );
});

test("every bin starts", async () => {
  for (const each of Object.keys(bin))
    expect(await runBin(["--help"], { folder, bin: each }), each).toMatchObject({ code: 0 });
  expect(shell(`npx --no-install ${Object.keys(bin)[0]} --version`, project)).toContain(version);
});

test.runIf(exports?.["."])("importing it starts nothing", () => {
  writeFileSync(join(project, "use.mjs"), `console.log(Object.keys(await import("${name}")).length);`);
  expect(shell("node use.mjs", project)).toMatch(/^[1-9]\d*\s*$/);
});

test.runIf(existsSync(join(here, "test/tour.ts")))("the installed copy answers every tool", async () => {
  const tour = await prepareTour(here);
  const mcp = await start({ ...tour.options, folder });
  const calls = await tour.run(mcp.call);
  for (const { name: listed } of (await mcp.client.listTools()).tools) {
    const made = calls.filter((call) => call.name === listed);
    expect(made, listed).not.toEqual([]);
    if (/preview/.test(listed))
      expect(
        made.flatMap((call) => call.answer.pictures),
        listed,
      ).not.toEqual([]);
  }
  await mcp.close();
  await tour.stop();
});
