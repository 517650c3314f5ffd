import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, project } from "./setup.ts";
import { folder, item, sourceOf, UI } from "./world.ts";

const [TEXT, BADGE] = [`${UI}/text.tsx`, `${UI}/badge.tsx`];
const withFile = (name, file, more = {}) =>
  item(name, ["text"], { files: [{ path: "x.tsx", content: "x", ...file }], ...more });

test("records the original's hashes, after rewriting imports", async () => {
  const { app, add } = await project({
    items: [item("text"), withFile("a", { content: 'import { Text } from "@/components/ui/text"\n' })],
  });
  app.write("eoria.json", { ...app.json("eoria.json"), alias: "~/ui", mine: 1 });
  await add(["a"]);
  expect(app.json("eoria.json")).toMatchObject({ mine: 1, installed: { a: { [`${UI}/x.tsx`]: "f92bf97ec7803096" } } });
});

test("overwrite spares an edited dependency, and backs up a named item's edit", async () => {
  const { app, add } = await project();
  await add(["badge"]);
  for (const path of [TEXT, BADGE]) app.edit(path, "v1", "mine");
  const { json } = await add(["badge"], { overwrite: true });
  expect(json).toMatchObject({ written: [BADGE], skipped: [{ target: TEXT, edited: true }] });
  expect([app.read(TEXT), app.read(json.backups[0].backup)]).toEqual([
    expect.stringContaining("text mine"),
    expect.stringContaining("badge mine"),
  ]);
});

test("line endings and a BOM are no edit, and survive a merge", async () => {
  const { app, registry, add, update } = await project();
  await add(["text"]);
  app.write(TEXT, `\uFEFF${app.read(TEXT).replaceAll("\n", "\r\n")}`);
  app.edit(`.eoria/base/${app.json("eoria.json").installed.text[TEXT]}`, /\n/g, "\r\n");
  expect((await add(["text"], { dryRun: true })).json.files).toEqual([
    { item: "text", target: TEXT, action: "same", edited: false },
  ]);
  app.edit(TEXT, "size: 3", "size: 4");
  registry.edit("text", "v1", "v2");
  await update();
  expect(app.read(TEXT)).toBe(
    `\uFEFF${sourceOf("text").replace("v1", "v2").replace("size: 3", "size: 4").replaceAll("\n", "\r\n")}`,
  );
});

test("a conflict changes nothing, shows both sides, and can be resolved", async () => {
  const { app, registry, add, update } = await project();
  await add(["text"]);
  app.edit(TEXT, "gap: 1", "gap: 5");
  registry.edit("text", "gap: 1", "gap: 9");
  const before = app.snapshot();
  expect((await update()).json).toMatchObject({
    ok: false,
    files: [
      { action: "conflict", conflicts: [{ line: 4, base: "  gap: 1,", yours: "  gap: 5,", registry: "  gap: 9," }] },
    ],
  });
  expect(app.snapshot()).toEqual(before);
  await update(["text"], { resolved: true });
  registry.edit("text", "v1", "v3");
  expect((await update()).json.ok).toBe(true);
  expect(app.read(TEXT)).toMatch(/v3[\s\S]*gap: 5/);
});

test("with no base, an untouched file updates and an edited one is not guessed at", async () => {
  const { app, registry, add, update } = await project();
  await add(["badge"]);
  rmSync(join(app.root, ".eoria"), { recursive: true });
  app.edit(BADGE, "size: 3", "size: 4");
  for (const name of ["text", "badge"]) registry.edit(name, "v1", "v2");
  const before = app.snapshot();
  await update(undefined, { dryRun: true });
  expect(app.snapshot()).toEqual(before);
  expect((await update()).json.files.map(({ action }) => action)).toEqual(["updated", "no-base"]);
  expect(app.read(BADGE)).toContain("v1");
});

test("update brings new dependencies and files, and retires old files", async () => {
  const { app, registry, add, update } = await project();
  await add(["badge"]);
  registry.pages.set("/r/badge.json", withFile("badge", {}, { registryDependencies: ["button"] }));
  expect((await update(["badge"])).json.files.map(({ action, target }) => `${action} ${target}`)).toEqual([
    `added ${UI}/button.tsx`,
    `added ${UI}/x.tsx`,
    `deleted ${BADGE}`,
  ]);
  expect(app.has(BADGE)).toBe(false);
});

test("remove refuses for dependants, importers and edits, unless forced", async () => {
  const { app, add, remove } = await project({
    files: { "src/app/index.tsx": "import { Badge } from '../components/ui/badge'\n// import '@/components/ui/text'" },
  });
  await add(["badge"]);
  app.edit(TEXT, "v1", "mine");
  expect((await remove(["text"], { dryRun: true })).json).toMatchObject({
    ok: false,
    blockers: [{ neededBy: ["badge"], importedBy: [], edited: [TEXT] }],
  });
  expect(await remove(["badge"])).toMatchObject({ isError: true, text: expect.stringContaining("src/app/index.tsx") });
  expect((await remove(["bagde"])).text).toContain("Did you mean badge");
  const { json } = await remove(["text", "badge"], { force: true });
  expect([app.json("eoria.json").installed, app.has(TEXT), app.read(json.backups[0].backup)]).toEqual([
    {},
    false,
    expect.stringContaining("mine"),
  ]);
});

test("installs from several processes all land", async () => {
  const { app, add } = await project();
  await Promise.all([add(["badge"]), add(["tabs"]), cli(app.root, "add", "button"), cli(app.root, "add", "sign-in")]);
  expect(Object.keys(app.json("eoria.json").installed).sort()).toEqual(["badge", "button", "sign-in", "tabs", "text"]);
});

test("a failed write undoes the whole install", async () => {
  const { app, add } = await project({ files: { "src/components/blocks": "a file in the way" } });
  const before = app.snapshot();
  expect((await add(["sign-in"])).text).toContain("Nothing was changed");
  expect(app.snapshot()).toEqual(before);
});

test("a change that was cut off is undone by the next, and a newer store is refused", async () => {
  const journal = {
    version: 1,
    newFolders: [],
    files: [
      { path: "half.tsx", after: "87428fc522803d31" },
      { path: "edited.tsx", after: "87428fc522803d31" },
    ],
  };
  const { app, add } = await project({
    files: {
      "half.tsx": "a\n",
      ".0123456789ab.tmp": "",
      "edited.tsx": "b\n",
      ".eoria-journal.json": journal,
      ".eoria/version": "2\n",
    },
  });
  expect((await add(["text"])).text).toContain("newer eoria");
  expect(["half.tsx", "edited.tsx", TEXT, ".0123456789ab.tmp"].map(app.has)).toEqual([false, true, false, false]);
});

test("nothing from a registry leaves the project or becomes a flag", async () => {
  const items = [
    withFile("up", { target: "components/ui/../../x.ts" }),
    withFile("back", { target: "components\\ui\\..\\x.ts" }),
    withFile("absolute", { target: "components/ui//x.ts" }),
    withFile("linked", { target: "components/ui/out/x.ts" }),
    withFile("git", { target: "components/ui/.git/config" }),
    item("needs", ["../x"]),
    ...["--global", "a b", "file:../x", "x.tgz", "a;b"].map((spec, at) =>
      item(`spec${at}`, [], { dependencies: [spec] }),
    ),
  ];
  const { app, add, remove } = await project({ items: [item("text"), ...items], files: { [`${UI}/keep`]: "" } });
  const outside = folder({ "mine.ts": "a\n" });
  symlinkSync(outside.root, join(app.root, UI, "out"), "junction");
  const before = app.snapshot();
  for (const { name } of items) expect((await add([name])).text, name).toContain("Nothing was written");
  expect(app.snapshot()).toEqual(before);
  app.write("eoria.json", {
    ...app.json("eoria.json"),
    installed: { x: { [`${UI}/out/mine.ts`]: "87428fc522803d31" } },
  });
  expect((await remove(["x"], { force: true })).isError).toBe(true);
  expect(outside.snapshot()).toEqual([["mine.ts", "a\n"]]);
});

test.each([
  [".eoria-journal.json", ".eoria-journal.json does not parse"],
  [".eoria/version", "newer eoria"],
])("a %s that cannot be read stops a change", async (path, message) => {
  const { app, add } = await project({ files: { [path]: "next" } });
  expect((await add(["text"])).text).toContain(message);
  expect(app.has(TEXT)).toBe(false);
});
