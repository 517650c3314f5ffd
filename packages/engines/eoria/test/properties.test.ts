import { savedLike } from "@core/merge";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { hashOf, matches } from "../src/install/content.ts";
import { placeFiles } from "../src/install/placement.ts";
import { configOf, configText } from "../src/project/config.ts";

const options = { seed: 6, numRuns: 300 };
const lines = fc.array(fc.constantFrom("a", "b", "}", "", "  x,"), { maxLength: 12 }).map((all) => all.join("\n"));

test("a text matches its hash however it is saved", () => {
  fc.assert(
    fc.property(
      lines,
      fc.constantFrom("\r\n", "\uFEFF\n", "\uFEFF\r\n"),
      (text, other) => matches(savedLike(other, text), hashOf(text)) && !matches(`${text}.`, hashOf(text)),
    ),
    options,
  );
});

test("any target lands under the components or blocks folder, or is refused", async () => {
  const target = fc
    .array(fc.constantFrom("..", ".", "/", "\\", "x", "C:", "components/ui/", "components/blocks/"), { maxLength: 7 })
    .map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(target, async (path) => {
      const outcome = await placeFiles({}, configOf({}), {
        key: "a",
        format: "eoria",
        files: [{ path, content: "" }],
      }).then(
        ([file]) => file.path,
        ({ code }) => code,
      );
      expect(outcome).toMatch(/^(UNSAFE_ITEM$|src\/components\/(ui|blocks)\/.)/);
    }),
    options,
  );
});

test("a commented config takes any records, and keeps every comment", () => {
  const records = fc.dictionary(
    fc.constantFrom("a", "b", "c"),
    fc.dictionary(fc.constantFrom("x.tsx", "y.tsx"), fc.constantFrom("1", "2")),
  );
  fc.assert(
    fc.property(records, records, fc.boolean(), (before, after, trailingCommas) => {
      let comments = 0;
      const json = JSON.stringify({ installed: before }, null, 2);
      const text = (trailingCommas ? json.replace(/(?=\n *\})/g, ",") : json).replace(
        /\n/g,
        () => ` // note ${comments++};\n`,
      );
      const edited = configText(
        { text, value: { installed: structuredClone(before) } },
        configOf({ installed: after }).installed,
      );
      const errors = [];
      expect([parse(edited, errors, { allowTrailingComma: true }), errors], edited).toEqual([{ installed: after }, []]);
      expect(edited.match(/\/\/ note \d+;/g)).toHaveLength(comments);
    }),
    options,
  );
});
