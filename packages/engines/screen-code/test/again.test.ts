import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { format } from "prettier";
import { expect, test } from "vitest";
import { project } from "./project.ts";

const PAGE = "out/pages/a-page.tsx";
const design = (more = "", others = "") =>
  `page "A" { title "First" button "Save" action="save" text "Last" ${more} } ${others}`;

test("a file that was not edited is updated or removed, and one that was is kept", async () => {
  const { run, read, edit } = project();
  await run(design('badge "New"', 'page "B" { text "b" } page "C" { text "c" }'));
  edit("out/pages/c-page.tsx", "<p>c", "<p>mine");
  expect(await run(design())).toMatchObject({
    written: expect.arrayContaining([PAGE]),
    removed: expect.arrayContaining(["out/pages/b-page.tsx", "out/components/status-badge.tsx"]),
    kept: ["out/pages/c-page.tsx"],
  });
  expect([read("out/pages/b-page.tsx"), read(".screen/out/base/out/pages/b-page.tsx.base")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("imports merge by name, and one that the user's code needs stays", async () => {
  const { run, read, edit } = project();
  await run(design('badge "New" card "Old" { text "x" }'));
  edit(PAGE, /(?<=messages";\n)/, 'import { api } from "@/api";\n');
  edit(PAGE, "First</h", "First <StatusBadge>{api.count}</StatusBadge></h");
  expect(await run(design('alert "Mind"'))).not.toHaveProperty("conflicts");
  expect(
    read(PAGE)
      .match(/(?<=^import \{ (type Actions, )?)(?!type)[A-Za-z]+/gm)
      .sort(),
  ).toEqual(["ActionButton", "Messages", "Notice", "StatusBadge", "actions", "api"]);
  expect(read("out/components/status-badge.tsx")).toBeDefined();
});

test("a conflict keeps the user's lines, lets the rest arrive, and is said until it is dealt with", async () => {
  const { run, read, edit } = project();
  await run(design());
  edit(PAGE, "First", "Mine");
  const changed = design().replace("First", "Theirs").replace("Last", "End");
  for (const _ of [1, 2]) {
    const [{ path, line, theirs }] = (await run(changed)).conflicts;
    expect([read(path).split("\n")[line - 1], theirs]).toEqual([
      expect.stringContaining("Mine"),
      expect.stringContaining("Theirs"),
    ]);
  }
  expect(read(PAGE)).toContain("End");
  await run(changed, { resolved: true });
  expect(await run(changed.replace("End", "Later"))).not.toHaveProperty("conflicts");
  expect(read(PAGE)).toMatch(/Mine[\s\S]*Later/);
});

test("two additions at one place both stay, unless they may be the same thing", async () => {
  const { run, read, edit } = project();
  await run(design());
  edit(PAGE, "Last</p>", "$&\n      <p>Refunds</p>");
  expect(await run(design('text "Thanks"'))).not.toHaveProperty("conflicts");
  expect(read(PAGE)).toMatch(/Refunds[\s\S]*Thanks/);
  edit(PAGE, "Thanks</p>", '$&\n      <input name="email" />');
  expect((await run(design('text "Thanks" input "Email"'))).conflicts).toHaveLength(1);
});

test("a deleted file stays deleted, with the helpers that only it needed", async () => {
  const { root, run, read } = project();
  await run(design("", 'page "B" { text "b" }'));
  for (const path of ["index.tsx", "components/hash-router.tsx"]) rmSync(join(root, "out", path));
  const { deleted } = await run(design("", 'page "C" { text "c" }'));
  expect([deleted, read("out/index.tsx")]).toEqual([["out/index.tsx", "out/components/hash-router.tsx"], undefined]);
});

test("a file with no base is skipped, and so is each that needs it", async () => {
  const { root, run, read, edit } = project();
  await run(design());
  edit("out/actions.ts", 'notConnected("save")', "() => {}");
  rmSync(join(root, ".screen"), { recursive: true });
  const { skipped, written } = await run(design("", 'page "B" { button "Drop" action="drop" }'));
  expect(skipped).toEqual(expect.arrayContaining(["out/actions.ts", "out/pages/b-page.tsx", "out/index.tsx"]));
  expect([written, read("out/pages/b-page.tsx")]).toEqual([[], undefined]);
});

test("a handler stays with its control when another comes before it, in any script", async () => {
  const { run, read, edit } = project();
  await run('page "A" { button "Удалить" action="удалить" }');
  edit("out/actions.ts", 'notConnected("удалить")', "erase");
  await run('page "A" { button "Сохранить" action="сохранить" button "Удалить" action="удалить" }');
  expect(read("out/actions.ts")).toMatch(/сохранить: notConnected\("сохранить"\),\s+удалить: erase/);
});

test("a newer or a damaged record is refused, and one that names another file cannot remove it", async () => {
  const { run, read, write, edit } = project({ "keep.ts": "" });
  await run(design());
  edit(".screen/out/export.record", '"files": {', '"files": { "keep.ts": "e3b0c44298fc1c14",');
  await run(design());
  expect(read("keep.ts")).toBe("");
  write(".screen/out/export.record", "<<<<<<<");
  await expect(run(design())).rejects.toThrow("is damaged");
  write(".screen/version", "2");
  await expect(run(design())).rejects.toThrow("has version 2");
});

test("two exports at once take turns", async () => {
  const { run } = project();
  const replies = await Promise.all([run(design()), run(design())]);
  expect(replies.map(({ written }) => written.length > 0).sort()).toEqual([false, true]);
});

const SLOTS = [0, 1, 2, 3];
const step = fc.record({
  does: fc.constantFrom("export", "export", "edit", "edit", "add", "design", "design", "grow", "format", "delete"),
  page: fc.nat(1),
  slot: fc.nat(3),
});
const STYLES = [
  { useTabs: true },
  { semi: false, singleQuote: true, printWidth: 80 },
  { tabWidth: 4, printWidth: 120 },
  { endOfLine: "crlf" },
];

test("no run of export, edit, format, delete and design change loses a change of either side", {
  timeout: 120_000,
}, async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
    const { root, run, read, write } = project();
    const pages = ["a", "b"].map((name) => ({
      name,
      path: `out/pages/${name}-page.tsx`,
      words: SLOTS.map((at) => `slot${at}v`),
      more: [],
      mine: [],
      isDeleted: false,
    }));
    const source = () =>
      pages
        .map(
          ({ name, words, more }) =>
            `page "${name}" { ${words.map((each) => `text "${each}"`).join(" divider ")} ${more.join(" ")} }`,
        )
        .join("\n");
    await run(source());
    for (const [at, { does, page: index, slot }] of [...steps, { does: "export", page: 0 }].entries()) {
      const page = pages[index];
      const text = read(page.path);
      if (does === "design") page.words[slot] = `slot${slot}v${at}x`;
      else if (does === "grow") page.more.push(`${["badge", "alert", "button", "input"][slot]} "grown${at}x"`);
      else if (does === "export") {
        const { conflicts = [], skipped } = await run(source());
        expect(skipped).toEqual([]);
        for (const { path, words, more, mine, isDeleted } of pages) {
          expect(read(path) === undefined).toBe(isDeleted);
          if (isDeleted) continue;
          const told = conflicts.flatMap((each) => (each.path === path ? each.theirs : [])).join();
          for (const word of mine) expect(read(path)).toContain(word);
          for (const word of [...words, ...more.map((each) => each.split('"')[1])])
            expect(read(path) + told).toContain(word);
          for (const [, from] of read(path).matchAll(/from ["']\.\.\/components\/(.*)["']/g))
            expect(readdirSync(join(root, "out/components"))).toContain(`${from}.tsx`);
          await format(read(path), { parser: "babel-ts" });
        }
      } else if (page.isDeleted) continue;
      else if (does === "format") write(page.path, await format(text, { parser: "babel-ts", ...STYLES[slot] }));
      else if (does === "delete") {
        rmSync(join(root, page.path));
        page.isDeleted = true;
      } else {
        page.mine.push(`mine${at}x`);
        write(
          page.path,
          text.replace(
            new RegExp(`slot${slot}v.*(?=</p>)`),
            does === "edit" ? `$& mine${at}x` : `$&</p>\n<p>mine${at}x`,
          ),
        );
      }
    }
  });
  await fc.assert(property, { seed: 25, numRuns: Number(process.env.RUNS ?? 12) });
});
