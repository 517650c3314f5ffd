import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EXAMPLES } from "../reference/examples.ts";
import { parse, validate } from "./parse.ts";

const bare = (tree) => JSON.parse(JSON.stringify(tree, (key, value) => (key === "loc" ? undefined : value)));
const nodes = (body) => bare(parse(`page {\n${body}\n}`).ast.children[0].children);
const faults = (body, strict = false) => validate(`page {\n${body}\n}`, { strict }).diagnostics;
const places = (diagnostics) => diagnostics.map(({ code, line, column }) => `${code} ${line}:${column}`);

describe("the tree", () => {
  test.each([
    [
      'text "a" size=2xl w=10pt h=50% name=trueName',
      [{ type: "Text", content: "a", size: "2xl", w: "10pt", h: { value: 50, unit: "%" }, name: "trueName" }],
    ],
    ['button "Go" type=submit children=1 loc=2', [{ type: "Button", content: "Go", buttonType: "submit" }]],
    ['input "" type=email at(1, -2.5)', [{ type: "Input", label: null, inputType: "email", x: 1, y: -2.5 }]],
    [
      'text "a"\nplaceholder h=200',
      [
        { type: "Text", content: "a" },
        { type: "Placeholder", label: null, h: 200, children: [] },
      ],
    ],
    ['tooltip "t" { divider }', [{ type: "Tooltip", content: "t", children: [{ type: "Divider" }] }]],
    [
      'breadcrumb { } select "C" { }',
      [
        { type: "Breadcrumb", items: [] },
        { type: "Select", label: "C", options: [] },
      ],
    ],
    ['nav vertical ["a"]', [{ type: "Nav", vertical: true, items: ["a"], children: [] }]],
    ['table striped [["a"], [1],]', [{ type: "Table", striped: true, columns: ["a"], rows: [[1]] }]],
    ['list ["a"] { item "b" }', [{ type: "List", items: ["a", { content: "b", children: [] }] }]],
    [
      'dropdown ["a" "---" {label="b" danger}]',
      [{ type: "Dropdown", items: [{ label: "a" }, { type: "divider" }, { label: "b", danger: true }] }],
    ],
    ["list [\ntext\nrow]", [{ type: "List", items: ["text", "row"] }]],
    ["text 'a\\n\\'b\nc' /* x */ bold // y", [{ type: "Text", content: "a\n'b\nc", bold: true }]],
  ])("%s", (body, expected) => expect(nodes(body)).toEqual(expected));

  test("a position ends where its element does", () => {
    expect(parse('page {\n  text "a\nb" bold \n}').ast.children[0].children[0].loc).toEqual({
      start: { offset: 9, line: 2, column: 3 },
      end: { offset: 24, line: 3, column: 8 },
    });
  });

  test("a BOM and CRLF change nothing", () => {
    for (const source of [EXAMPLES[1].code, 'page {\n text "a\nb"\n buton "x"\n}'])
      expect(parse(`\uFEFF${source.replaceAll("\n", "\r\n")}`)).toEqual(parse(source));
  });
});

describe("one mistake gives one diagnostic", () => {
  test.each([
    ['text "a"\nbuton "x" primary', "UNKNOWN_ELEMENT 3:1", '"button"'],
    ['text "a"\ncrad p=4 { text "b" }', "UNKNOWN_ELEMENT 3:1", '"card"'],
    ['text "a"\ntabel [["a"], ["b"]]', "UNKNOWN_ELEMENT 3:1", '"table"'],
    ['nav ["a"]\ncrad { text "b" }', "UNKNOWN_ELEMENT 3:1", '"card"'],
    ['nva { item "a" group "b" { item "c" } }', "UNKNOWN_ELEMENT 2:1", '"nav"'],
    ['tabel { columns ["a"] row ["b"] }', "UNKNOWN_ELEMENT 2:1", '"table"'],
    ['tabs { tba "a" { text "b" } }', "UNKNOWN_ELEMENT 2:8", '"tab"'],
    ['card p=4 "A" { text "b" }', "UNEXPECTED_TEXT 2:10", 'card "A"'],
    ['headng "a"', "UNKNOWN_ELEMENT 2:1", '"title"'],
    ['heading "a"', "UNKNOWN_ELEMENT 2:1", '"title"'],
    ['Button "a"', "UNKNOWN_ELEMENT 2:1", '"button"'],
    ['text "a"\nprogres value=3', "STRAY_WORD 3:1", '"progress"'],
    ["card width:400 {}", "USE_EQUALS 2:6", "w=400"],
    ["button icon=x", "MISSING_TEXT 2:1", 'button ""'],
    ["text Hello there", "MISSING_TEXT 2:1", 'text "Hello there"'],
    ['button primary "Go"', "MISSING_TEXT 2:1", "first"],
    ['text "abc\nbutton "Go"\ntext "x"', "UNCLOSED_STRING 2:6", '"'],
    ['card "abc {\ntext "x"\n}', "UNCLOSED_STRING 2:6", '"'],
    ['  card {\n    text "a"\n  text "b"', "UNCLOSED_BLOCK 2:8", "}"],
    ['  card\n    text "a"\n  }', "MISSING_BLOCK 2:3", "{"],
    ['list ["a", "b"\ntext "c"', "UNCLOSED_ARRAY 2:6", "]"],
    ['table [["a"] ["b"]]', "MISSING_COMMA 2:14", "comma"],
    ["card bg=#fff {}", "UNEXPECTED_TEXT 2:9", 'bg="#fff"'],
    ["text “Hi there”", "UNEXPECTED_TEXT 2:6", "straight"],
    [
      'card { link "a" href=https://example.com/a?b=1 external }',
      "UNEXPECTED_TEXT 2:22",
      'href="https://example.com/a?b=1"',
    ],
    ['link "a" href=mailto:a@example.com', "UNEXPECTED_TEXT 2:15", 'href="mailto:a@example.com"'],
    ['paragrph "a"', "UNKNOWN_ELEMENT 2:1", '"text"'],
    ['placeholder chart=bar data=[1, "many"]', "INVALID_VALUE 2:23", "numbers"],
    ['text "a";', "UNEXPECTED_TEXT 2:9", "Remove"],
    ['button "a" primary, outline', "UNEXPECTED_TEXT 2:19", "Remove"],
    ['text "\\u00e9"', "BAD_ESCAPE 2:7", "itself"],
    ["row gap 4 {}", "MISSING_EQUALS 2:5", "gap=4"],
    ['input placeholder "Email"', "MISSING_EQUALS 2:7", "placeholder="],
    ['item "a"', "MISPLACED 2:1", "nav"],
    ['text "a" size=huge', "INVALID_VALUE 2:10", "2xl"],
    ["col span=40 {}", "INVALID_VALUE 2:5", "1 to 12"],
    ['tabs { tab "a" { text "x" mutd } }', "UNKNOWN_ATTRIBUTE 2:27", "muted"],
    ['alert "a" error', "UNKNOWN_ATTRIBUTE 2:11", "variant=danger"],
    ['icon "serch"', "UNKNOWN_ICON 2:1", "search"],
    ['button "a" opens=confrim modal id=confirm {}', "UNKNOWN_TARGET 2:12", "confirm"],
  ])("%s", (body, place, fix) => {
    const found = faults(body);
    expect(places(found)).toEqual([place]);
    expect(found[0].fix).toContain(fix);
  });

  test("a missing or an extra brace between pages", () => {
    expect(places(validate('page {\n  text "a"\npage {\n}').diagnostics)).toEqual(["UNCLOSED_BLOCK 1:6"]);
    expect(places(validate('page {\n  card { } }\n  text "a"\n  text "b"\n}').diagnostics)).toEqual([
      "OUTSIDE_PAGE 3:3",
    ]);
  });
});

test.each([
  "card mt=auto ml=auto m=auto {}",
  'button "a" toggles=filters sidebar id=filters {}',
  'toast "a" id=sent nav [{label="b", opens=sent}]',
  'icon "github" icon "instagram" button "" icon=linkedin',
])("what is drawn as written passes a strict check: %s", (body) => expect(faults(body, true)).toEqual([]));

test("any misspelt keywords of an example are each reported once, at their own lines", () => {
  const slips = {
    button: "buton",
    text: "txet",
    card: "crad",
    row: "rwo",
    input: "inptu",
    title: "titel",
    header: "haeder",
    icon: "iocn",
    list: "lsit",
  };
  fc.assert(
    fc.property(fc.constantFrom(...EXAMPLES), fc.uniqueArray(fc.nat(60), { maxLength: 6 }), ({ code }, chosen) => {
      const expected = [];
      const lines = code.split("\n").map((line, index) => {
        const keyword = /^ *(\w+) (?!\[".*\]$)/.exec(line)?.[1];
        if (!chosen.includes(index) || !slips[keyword]) return line;
        expected.push([index + 1, `Unknown element "${slips[keyword]}"`]);
        return line.replace(keyword, slips[keyword]);
      });
      expect(validate(lines.join("\n")).diagnostics.map(({ line, message }) => [line, message])).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("strict turns warnings into errors, with their places", () => {
  const source = 'page device=phone { text "a" colour=red primary }';
  expect(validate(source)).toMatchObject({ valid: true, pageCount: 1, componentCount: 1 });
  expect(validate(source, { strict: true }).strictErrors).toEqual([
    'Invalid value "phone" for "device" on page (line 1, column 6)',
    'Unknown attribute "colour" on text (line 1, column 30)',
    'Attribute "primary" is not valid on text (line 1, column 41)',
  ]);
  expect(
    faults(
      'button "a" navigate="B" modal id=m {} marker 1 annotations { item 1 "a" } nav ["a"] active=0 { item "a" } card bg=muted {}',
      true,
    ),
  ).toEqual([]);
});

test("limits are named", () => {
  const nested = (depth) => `page { ${"col {".repeat(depth)}${"}".repeat(depth)} }`;
  expect(validate(nested(200)).valid).toBe(true);
  for (const source of [nested(201), nested(50_000), `page { list ${"[{a=".repeat(5000)}`])
    expect(validate(source).diagnostics.at(-1).message).toContain("200 levels");
  expect(validate(`page { text "${"é".repeat(1_100_000)}" }`).error).toContain("2 MB");
  expect(validate(`page {${'\nbuton "a"'.repeat(500)}}`)).toMatchObject({
    diagnostics: { length: 100 },
    diagnosticsNote: expect.stringContaining("100"),
  });
});
