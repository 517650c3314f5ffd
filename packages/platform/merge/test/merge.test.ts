import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Formats, mergeThreeWays, projectFormatter } from "../src/index.ts";

const options = { seed: 6, numRuns: 300 };
const lines = fc.array(fc.constantFrom("a", "b", "}", "", "  x,"), { maxLength: 12 }).map((all) => all.join("\n"));
const text = (words) => words.replaceAll(" ", "\n");

test("a change on one side alone is the merge", () => {
  fc.assert(
    fc.property(lines, lines, (base, changed) => {
      expect([
        mergeThreeWays(changed, base, base),
        mergeThreeWays(base, base, changed),
        mergeThreeWays(changed, base, changed),
      ]).toEqual(Array(3).fill(expect.objectContaining({ text: changed, conflicts: [] })));
    }),
    options,
  );
});

test("clean changes arrive, the user's lines stay at a conflict, and the next merge reports only that", () => {
  const theirs = text("theirs b new d e");
  const merge = mergeThreeWays(text("mine b c d also"), text("a b c d e"), theirs);
  const conflicts = [{ line: 1, base: "a", yours: "mine", theirs: "theirs" }];
  expect(merge).toEqual({ text: text("mine b new d also"), conflicts, base: text("a b new d e") });
  expect(mergeThreeWays(merge.text, merge.base, theirs)).toEqual(merge);
});

test.each([
  ["a mine c", "a b theirs", "a mine theirs", 0],
  ["a mine c", "a b added c", "a mine added c", 0],
  ["a b mine c", "a b theirs c", "a b mine c", 1],
  ["a mine added c", "a b added c", "a mine added c", 1],
])("neighbours: %s and %s give %s", (yours, theirs, merged, conflicts) => {
  const sides = [yours, "a b c", theirs].map(text);
  const merge = mergeThreeWays(...sides, { mergesNeighbours: true });
  expect([merge.text, merge.conflicts.length]).toEqual([text(merged), conflicts]);
  expect(mergeThreeWays(...sides).conflicts).toHaveLength(1);
});

test("formatting is no edit, and changes arrive in the file's own format", async () => {
  const base = 'const a = "one";\nconst b = "two";\nconst c = "three";\n';
  const local = base.replaceAll('"', "'").replaceAll(";", "");
  const formats = new Formats();
  expect(await formats.isSame("a.ts", local, base)).toBe(true);
  const merge = await formats.merge("a.ts", local.replace("one", "mine"), base, base.replace("three", "new"));
  expect(merge).toMatchObject({ text: "const a = 'mine'\nconst b = 'two'\nconst c = 'new'\n", conflicts: [] });
});

test("the project's Biome formats with its config, unless someone else wrote that", async () => {
  const root = mkdtempSync(join(tmpdir(), "merge-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of [".git", "node_modules"]) mkdirSync(join(root, folder));
  symlinkSync(
    fileURLToPath(new URL("../../../../node_modules/@biomejs", import.meta.url)),
    join(root, "node_modules/@biomejs"),
  );
  expect(projectFormatter(root)).toBeUndefined();
  writeFileSync(join(root, "biome.json"), '{"javascript":{"formatter":{"quoteStyle":"single"}}}');
  expect(await projectFormatter(root).format("src/a.ts", 'let a="Größe ✓"')).toBe("let a = 'Größe ✓';\n");
  expect(await projectFormatter(root).format("src/a.ts", "let {")).toBeUndefined();
  expect(projectFormatter(root, ["biome.json"])).toBeUndefined();
  writeFileSync(join(root, "biome.json"), '{"formatter":{"enabled":false}}');
  expect(await projectFormatter(root).format("src/a.ts", 'let a="b"')).toBeUndefined();
});
