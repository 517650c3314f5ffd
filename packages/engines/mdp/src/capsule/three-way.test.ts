import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeCapsuleFiles } from "./three-way.ts";

function merged(...lists) {
  const { text, clashes } = mergeCapsuleFiles(
    ...lists.map((steps) => JSON.stringify({ context: { steps: [...steps] } })),
  );
  return clashes.length > 0 ? /<{7} ours/.test(text) && "conflict" : JSON.parse(text).context.steps.join("");
}

test.each([
  ["puts a step first", "xabc", "abcy", "xabcy"],
  ["reorders", "cab", "abcy", "caby"],
  ["inserts", "axbc", "abyc", "axbyc"],
  ["rewrites the last step", "abx", "abcy", "abxy"],
  ["removes and reorders", "cb", "abcy", "cby"],
  ["reorders, and so does the other", "bac", "acb", "conflict"],
  ["parts the steps that the other inserts between", "bca", "axbc", "conflict"],
  ["rewrites the step that the other rewrites", "axc", "ayc", "conflict"],
])("one branch %s", (_, one, other, expected) => {
  expect([merged("abc", one, other), merged("abc", other, one)]).toEqual([expected, expected]);
});

test("a clean merge keeps every step that nobody removed, and one side's edit survives the other's append", () => {
  const edit = (own) => fc.shuffledSubarray([..."abcd", ...own]).map((steps) => steps.join(""));
  const property = fc.property(edit("xy"), edit("pq"), (ours, theirs) => {
    const result = merged("abcd", ours, theirs);
    const kept = [...new Set(ours + theirs)].filter(
      (step) => step > "d" || (ours.includes(step) && theirs.includes(step)),
    );
    if (result !== "conflict") expect([...result].sort()).toEqual(kept.sort());
    expect(merged("abcd", "abcdz", ours).replace("z", "")).toBe(ours);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
