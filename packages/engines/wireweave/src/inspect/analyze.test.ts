import { expect, test } from "vitest";
import { parse } from "../syntax/parse.ts";
import { analyze } from "./analyze.ts";

const { ast } = parse(
  'page { header { nav { item "a" } } main { list ["a"] dropdown ["a"] button "Save" input tabs { tab "t" { image } } } }',
);

test("entries are not components, and panels are searched", () => {
  expect(analyze(ast)).toMatchObject({
    summary: { totalComponents: 10, uniqueTypes: 10, mostUsedType: "Page", accessibilityScore: 45 },
    tree: { maxDepth: 4, leafNodes: 6, containerNodes: 4 },
    accessibility: { buttonsWithText: 1, totalImages: 1, inputsWithLabels: 0 },
    layout: { layoutPattern: "simple-header", hasNavigation: true },
  });
});

test("a section that is off keeps its keys", () => {
  expect(
    analyze(ast, { includeLayout: false, includeComplexity: false, includeComponentBreakdown: false }),
  ).toMatchObject({
    components: [],
    complexity: { score: 1, level: "simple", formElements: 0 },
    layout: { layoutPattern: "unknown", hasMain: false },
  });
});
