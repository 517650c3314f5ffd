import fc from "fast-check";
import { expect, test } from "vitest";
import {
  analyze,
  checkUx,
  diff,
  examples,
  exportFigma,
  exportJson,
  grammar,
  guide,
  listComponents,
  parse,
  patterns,
  planPicture,
  renderDocument,
  renderFragment,
  validate,
} from "./index.ts";
import { ALL_ATTRIBUTES, ELEMENTS } from "./language/elements.ts";
import { EXAMPLES } from "./reference/examples.ts";

function runEveryTool(source) {
  const parsed = parse(source);
  if (!parsed.success) {
    expect(parsed.error).toMatch(/^Syntax error at line \d+, column \d+: /);
    for (const { line, column, fix } of parsed.diagnostics) expect(line > 0 && column > 0 && fix.length > 0).toBe(true);
    return "";
  }
  const { ast } = parsed;
  JSON.stringify([
    analyze(ast),
    checkUx(ast),
    exportJson(ast),
    exportFigma(ast),
    renderDocument(ast),
    ast.children.length > 0 && planPicture(ast),
  ]);
  expect(diff(source, source).identical).toBe(true);
  expect(diff(EXAMPLES[0].code, source).success).toBe(true);
  return renderFragment(ast).html;
}

test("any damage to a source gives a verdict, and what still parses works in every tool", () => {
  const piece = fc.constantFrom(
    ..."{}[]()=,:\"'\\\n/*#1 ".split(""),
    "",
    "/*",
    "at(",
    "page",
    "item",
    "row",
    "placeholder",
    "x=[",
    " use a(",
    " repeat 2 ",
    " slot ",
    "component a(b) {",
    "layout a {",
  );
  const edits = fc.array(fc.tuple(fc.nat(1500), fc.nat(12), piece), { maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...EXAMPLES), edits, ({ code }, changes) => {
      runEveryTool(
        changes.reduce(
          (text, [at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
          code,
        ),
      );
    }),
    { seed: 2, numRuns: 1500 },
  );
});

test("any value in any attribute is drawn as text or not at all", () => {
  const hostile = '"\\"\'><x-evil onload=1>;background:url(//evil)"';
  const value = fc.constantFrom(
    hostile,
    `[${hostile}, 1, {label=${hostile} href=${hostile} icon=${hostile} children=[2]}]`,
    `{value=1 unit=${hostile} toString=1}`,
    "constructor",
    "-1",
    "0",
    "true",
    "5%",
    "[]",
    "{}",
  );
  const name = fc.constantFrom(
    ...ALL_ATTRIBUTES,
    "items",
    "content",
    "number",
    "type",
    "children",
    "__proto__",
    "toString",
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...ELEMENTS),
      fc.array(fc.tuple(name, value), { minLength: 4, maxLength: 30 }),
      ({ keyword, example }, pairs) => {
        const attributes = ` ${pairs.map((pair) => pair.join("=")).join(" ")} `;
        const element = example.includes("{") ? example.replace("{", `${attributes}{`) : example + attributes;
        const html = runEveryTool(keyword === "page" ? element : `page { ${element} }`);
        expect(html).toContain("wf-page");
        expect(html).not.toMatch(/<x-evil|style="[^"]*(evil|NaN|undefined)|\[object/);
      },
    ),
    { seed: 3, numRuns: 1500 },
  );
});

test("every example in the reference passes strict validation with no diagnostic", () => {
  const fenced = [guide(), patterns(), examples("all", 99)].flatMap((text) =>
    [...text.matchAll(/```wireframe\n([^`]*)```/g)].map(([, code]) => code),
  );
  const sources = [...fenced, ...listComponents().components.map(({ example }) => example)];
  expect(sources.length).toBeGreaterThan(60);
  for (const code of sources)
    expect(
      validate(/^(page|layout)/.test(code) ? code : `page { ${code} }`, { strict: true }).diagnostics,
      code,
    ).toEqual([]);
});

test("the reference names every element, and the catalogue knows its categories", () => {
  for (const { keyword } of ELEMENTS) for (const text of [guide(), grammar()]) expect(text).toContain(`- \`${keyword}`);
  expect(listComponents().count).toBe(46);
  expect(listComponents("Form")).toEqual(listComponents("input"));
  expect(listComponents("widgets")).toMatchObject({ count: 0, categories: expect.arrayContaining(["input"]) });
});
