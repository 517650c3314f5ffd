import { expect, test } from "vitest";
import { parse } from "../syntax/parse.ts";
import { exportFigma } from "./figma.ts";
import { exportJson } from "./json.ts";

const { ast } = parse(
  'page "P" device=mobile { title "T" button "Go" primary table [["A"], [1]] tabs { tab "One" { text "Inside" } } }',
);
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

test("JSON keeps tab panels", () => {
  const { pages, metadata } = exportJson(ast);
  expect(pages[0].children[3].children).toEqual([
    {
      type: "tab",
      content: "One",
      attributes: {},
      children: [{ type: "text", content: "Inside", attributes: {}, children: [] }],
    },
  ]);
  expect(metadata).toMatchObject({
    nodeCount: 7,
    componentTypes: ["button", "page", "tab", "table", "tabs", "text", "title"],
  });
});

test("Figma nodes have their text, sizes and fills", () => {
  const nodes = flatten(exportFigma(ast).document);
  expect(nodes.map(({ id }) => id)).toEqual(nodes.map((_, index) => `node-${index + 1}`));
  expect(nodes.flatMap(({ textStyle }) => textStyle?.characters ?? [])).toEqual(["T", "Go", "A", "1", "One", "Inside"]);
  expect(nodes.slice(1, 4)).toMatchObject([
    { type: "CANVAS", size: { width: 375, height: 812 } },
    { type: "TEXT", textStyle: { fontSize: 36, fontWeight: 700 } },
    {
      type: "FRAME",
      size: { height: 40 },
      fills: [{ color: { r: 0 } }],
      autoLayout: { layoutSizingHorizontal: "HUG" },
    },
  ]);
});
