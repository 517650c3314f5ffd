import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { start, tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, expect, test } from "vitest";

const kinds = readFileSync("test/designs/kinds.wf", "utf8");
const small = 'page "Join" { card "Join us" { input "Email" required button "Join" primary icon=mail } }';

let mcp;
beforeAll(async () => {
  mcp = await start();
});
afterAll(() => mcp.close());

function project(files = { "package.json": "{}" }) {
  const root = tempDir();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const run = (source, more) => mcp.call("screen_export", { source, to: "react", outDir: join(root, "out"), ...more });
  return { root, run, read: (path) => readFileSync(join(root, "out", path), "utf8") };
}

test("an edited file is kept and named, until overwrite is set", async () => {
  const { root, run, read } = project();
  const first = (await run(small)).json;
  expect(first).toMatchObject({ entry: "out/index.tsx", skipped: [] });
  writeFileSync(join(root, "out/pages/join-page.tsx"), "mine");
  writeFileSync(join(root, "out/index.tsx"), read("index.tsx").replaceAll("\n", "\r\n"));
  expect((await run(small)).json).toMatchObject({
    written: [],
    skipped: ["out/pages/join-page.tsx"],
    unchanged: first.written.length - 1,
  });
  expect(read("pages/join-page.tsx")).toBe("mine");
  expect((await run(small, { overwrite: true })).json.written).toEqual(["out/pages/join-page.tsx"]);
  expect(read("pages/join-page.tsx")).toContain("Join us");
});

test.each(["react", "react-native", "adia-app"])("a second export as %s finds every file unchanged", async (to) => {
  const { run } = project();
  const { written } = (await run(small, { to })).json;
  expect((await run(small, { to })).json).toMatchObject({ written: [], skipped: [], unchanged: written.length });
});

test("a dry run and a faulty source write nothing", async () => {
  const { root, run } = project();
  expect((await run(small, { dryRun: true })).json.written).toContain("out/index.tsx");
  expect((await run('page "A" {')).json).toMatchObject({ valid: false, diagnostics: [expect.anything()] });
  expect(existsSync(join(root, "out"))).toBe(false);
});

test("nothing is written through a link that leaves outDir, or where a file is in the way", async () => {
  const { root, run } = project({ "package.json": "{}", "out/keep": "", "other/components": "" });
  const outside = tempDir();
  symlinkSync(outside, join(root, "out/pages"), "junction");
  expect((await run(small, { overwrite: true })).text).toContain("leads out of outDir");
  expect((await run(small, { outDir: join(root, "other") })).text).toContain("is a file");
  expect([readdirSync(outside), readdirSync(join(root, "out")), readdirSync(join(root, "other"))]).toEqual([
    [],
    ["keep", "pages"],
    ["components"],
  ]);
});

test("any title gives a file of its own inside outDir", async () => {
  const source = ["../../up", "首页", "设置", "404", "Page", "class", "A b", "a-B"]
    .map((title) => `page "${title}" { text "x" }`)
    .join("\n");
  const { written } = (await project().run(source)).json;
  const pages = written.filter((path) => /^out\/pages\/[a-z\d-]+\.tsx$/.test(path));
  expect(new Set(pages).size).toBe(8);
});

test("the project's aliases, style and package manager are followed, and what it lacks is named", async () => {
  const { run, read } = project({
    "package.json": '{"dependencies": {"react": "19", "recharts": "3"}}',
    "pnpm-lock.yaml": "",
    "components.json": '\uFEFF{"style": "base-nova", "rsc": true, "aliases": {"ui": "~/kit", "utils": "~/cn"}}',
    "tsconfig.json": '{ // A comment\r\n"compilerOptions": {"paths": {"~/*": ["./web/*"]},}}',
    "web/kit/card.tsx": "",
  });
  const { needs, next } = (await run(small)).json;
  expect(needs).toEqual({ components: ["button", "field", "input", "input-group"], packages: ["lucide-react"] });
  expect(next.slice(0, 2)).toEqual([
    "pnpm dlx shadcn@latest add button field input input-group",
    "pnpm add lucide-react",
  ]);
  expect(read("pages/join-page.tsx")).toMatch(/^"use client";[\s\S]*from "~\/kit\/card"/);
  await run(kinds, { overwrite: true });
  expect(read("layouts/shop-layout.tsx")).toMatch(/<DropdownMenuTrigger\s+render=/);
  expect(read("pages/plans-page.tsx")).toContain("<Accordion multiple");
});

test("a project with no shadcn/ui is told to start it, and a broken components.json is named", async () => {
  expect((await project().run(small)).json.next[0]).toBe("npx shadcn@latest init");
  expect((await project({ "components.json": '{\n"style"' }).run(small)).text).toMatch(
    /components\.json is not a JSON object \(.* on line 2\)/,
  );
});

test("layouts and components are kept, repeats become data, and what is left out is said", async () => {
  const { run, read } = project();
  const { losses } = (await run(kinds)).json;
  expect(losses.map(({ code }) => code).sort()).toEqual(["icon", "note", "sample-data"]);
  const plans = read("pages/plans-page.tsx");
  expect(plans).toContain('<ShopLayout current="Plans">');
  expect(plans).toContain('{ title: "Pot", price: "$12" }');
  expect(plans).toMatch(/plans\.map\(\(plan\) => \(\s*<Plan/);
  expect(plans).not.toMatch(/finance|style=|\dpx/);
});

test("a shell that pages repeat by hand is written once", async () => {
  const page = (title, other) =>
    `page "${title}" { header { text "Brand" } row { sidebar { nav vertical { item "A" navigate="A" ${title === "A" ? "active" : ""} item "B" navigate="B" ${title === "B" ? "active" : ""} } } main { text "${other}" } } }`;
  const { run, read } = project();
  await run(`${page("A", "first")} ${page("B", "second")}`);
  expect(read("layouts/app-layout.tsx")).toContain("Brand");
  expect(read("pages/b-page.tsx")).toMatch(/<AppLayout current="B">\s*<main[^>]*>\s*<p>second<\/p>/);
});

test("a design past the limit is refused", async () => {
  expect((await project().run(`page { ${'text "x" '.repeat(10_001)} }`)).text).toContain("at most 10000 nodes");
});
