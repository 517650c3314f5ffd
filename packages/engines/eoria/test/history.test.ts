import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { format } from "prettier";
import { expect, test } from "vitest";
import { addComponents, openWorkspace, updateComponents } from "../src/index.ts";

const SLOTS = 4;
const STYLES = [
  { singleQuote: true, semi: false },
  { useTabs: true },
  { printWidth: 120, tabWidth: 4, trailingComma: "none" },
];

const sourceOf = (values) =>
  values
    .map(
      (value, n) =>
        `export function slot${n}() {\n  return pick("${value}", "a first long argument, to be wrapped", "and a second one as well");\n}\n`,
    )
    .join("\n");
const valuesIn = (text) => [...text.matchAll(/pick\(\s*["'](\w+)/g)].map(([, value]) => value);
const withValue = (text, slot, value) => {
  let n = 0;
  return text.replace(/(?<=pick\(\s*["'])\w+/g, (old) => (n++ === slot ? value : old));
};

const slot = fc.nat(SLOTS - 1);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ edit: slot }) },
  { weight: 3, arbitrary: fc.record({ publish: slot }) },
  { weight: 1, arbitrary: fc.record({ format: fc.constantFrom(...STYLES) }) },
  { weight: 2, arbitrary: fc.constant({ update: true }) },
  { weight: 2, arbitrary: fc.record({ resolve: fc.constantFrom("mine", "theirs", "both") }) },
);

test("no run of edit, format, update and resolve loses a change of either side", { timeout: 240_000 }, async () => {
  const seen = new Set();
  const run = async (steps) => {
    const cwd = mkdtempSync(join(tmpdir(), "eoria-history-"));
    const file = join(cwd, "src/components/ui/a.ts");
    const read = () => readFileSync(file, "utf8");
    const open = () => openWorkspace({ cwd, cacheDir: join(cwd, "cache") });
    // The model: each slot's value for the user, in the registry, and when the two last agreed.
    const [mine, theirs, agreed] = [0, 1, 2].map(() => Array(SLOTS).fill("start"));
    let shown = new Map();
    const publish = () => {
      const files = [{ path: "a.ts", content: sourceOf(theirs) }];
      writeFileSync(join(cwd, "r/a.json"), JSON.stringify({ name: "a", type: "registry:ui", files }));
    };
    const update = async (resolved) => {
      const { ok, files } = await updateComponents(await open(), { names: ["a"], resolved });
      seen.add(files[0].action);
      shown = new Map();
      for (const n of mine.keys()) {
        if (theirs[n] === agreed[n]) continue;
        if (mine[n] === agreed[n]) mine[n] = theirs[n];
        if (mine[n] === theirs[n]) agreed[n] = theirs[n];
        else shown.set(n, theirs[n]);
      }
      expect([valuesIn(read()), ok]).toEqual([mine, shown.size === 0]);
      expect(files[0].conflicts?.length ?? 0).toBe(shown.size);
    };
    const edit = (n, value) => {
      mine[n] = value;
      writeFileSync(file, withValue(read(), n, value));
    };
    mkdirSync(join(cwd, "r"));
    writeFileSync(join(cwd, "eoria.json"), '{"registry":"r"}');
    publish();
    await addComponents(await open(), { names: ["a"] });
    for (const [time, each] of [...steps, { update: true }, { resolve: "both" }, { update: true }].entries()) {
      if ("edit" in each) edit(each.edit, `mine${time}`);
      if ("publish" in each) theirs[each.publish] = `theirs${time}`;
      if ("publish" in each) publish();
      if (each.format) writeFileSync(file, await format(read(), { ...each.format, filepath: file }));
      if (each.update) await update(false);
      if (!each.resolve || shown.size === 0) continue;
      for (const [n, value] of shown) {
        edit(n, { mine: mine[n], theirs: value, both: `both${time}` }[each.resolve]);
        agreed[n] = value;
      }
      await update(true);
    }
    rmSync(cwd, { recursive: true });
  };
  const numRuns = Number(process.env.RUNS ?? 25);
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 16 }), run), { seed: 18, numRuns });
  expect([...seen]).toEqual(expect.arrayContaining(["updated", "merged", "conflict", "kept"]));
});
