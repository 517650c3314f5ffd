import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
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

test("an edited file is merged, and overwrite keeps a copy of it", async () => {
  const { root, run, read } = project();
  expect((await run(small)).json).toMatchObject({ entry: "out/index.tsx", skipped: [] });
  writeFileSync(join(root, "out/pages/join-page.tsx"), `${read("pages/join-page.tsx")}// mine\n`);
  const changed = small.replace("Join us", "Come in");
  expect((await run(changed)).json).toMatchObject({ written: [], merged: ["out/pages/join-page.tsx"] });
  expect(read("pages/join-page.tsx")).toMatch(/Come in[\s\S]*mine/);
  const { written, copies } = (await run(changed, { overwrite: true })).json;
  expect(written).toEqual(["out/pages/join-page.tsx"]);
  expect(readFileSync(join(root, copies[0]), "utf8")).toContain("// mine");
});

test("the command exits with 1 for a skipped file, and takes components from screen.config.json", async () => {
  const components = { button: { from: "./ds/button", name: "Btn", props: { variant: "kind" } } };
  const { root, read } = project({
    "package.json": "{}",
    "screen.config.json": JSON.stringify({ components }),
    "out/routes.ts": "mine",
  });
  const args = [
    "call",
    "screen_export",
    "--source",
    'page "A" { button "Back" ghost action=back }',
    "--to",
    "react",
    "--outDir",
    "out",
  ];
  const { status, stdout } = spawnSync(process.execPath, [resolve("dist/bin.js"), ...args], {
    cwd: root,
    encoding: "utf8",
  });
  expect([status, JSON.parse(stdout).skipped]).toEqual([1, ["out/routes.ts"]]);
  expect(read("pages/a-page.tsx")).toMatch(/import \{ Btn \} from "..\/..\/ds\/button"[\s\S]*<Btn kind="ghost"/);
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
  expect(needs).toEqual({ components: ["button", "input", "label"], packages: ["lucide-react"] });
  expect(next.slice(0, 2)).toEqual(["pnpm dlx shadcn@latest add button input label", "pnpm add lucide-react"]);
  expect(read("pages/join-page.tsx")).toMatch(/^"use client";[\s\S]*from "~\/kit\/card"/);
  await run(kinds, { overwrite: true });
  expect(read("lib/kit.ts")).toContain("render");
});

test("a project with no shadcn/ui is told to start it, and a broken components.json is named", async () => {
  expect((await project().run(small)).json.next[0]).toBe("npx shadcn@latest init --base base");
  expect((await project({ "components.json": '{\n"style"' }).run(small)).text).toMatch(
    /components\.json is not a JSON object \(.* on line 2\)/,
  );
});

test("layouts and components are kept, and what is left out is said", async () => {
  const { run, read } = project();
  const { losses } = (await run(kinds)).json;
  expect(losses.map(({ code }) => code).sort()).toEqual(["icon", "note", "sample-data"]);
  const plans = read("pages/plans-page.tsx");
  expect(plans).toContain('<ShopLayout current="Plans">');
  expect(plans).toContain('<Plan title="Pot" price="$12"');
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
