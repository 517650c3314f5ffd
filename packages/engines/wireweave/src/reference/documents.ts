import { DEVICES, type ExampleCategory, LIMITS, UX_CATEGORIES } from "../language/choices.ts";
import {
  ANNOTATION_ITEM,
  COMMON_ATTRIBUTES,
  ELEMENTS,
  ENTRIES,
  INTERACTIONS,
  type Spec,
} from "../language/elements.ts";
import { SPACING_STEPS } from "../language/measures.ts";
import { BREAKPOINTS } from "../language/responsive.ts";
import { uxRules } from "../ux/check-ux.ts";
import { EXAMPLES, type Example, PATTERNS } from "./examples.ts";

const fenced = (code: string) => `\`\`\`wireframe\n${code}\n\`\`\``;

/** Attributes that share a rule are printed together, and `<click>` stands for the interactions. */
function attributeList(attributes: Record<string, string>): string {
  const byRule = new Map<string, string[]>();
  for (const [name, rule] of Object.entries(attributes)) {
    if (!(INTERACTIONS as readonly string[]).includes(name)) byRule.set(rule, [...(byRule.get(rule) ?? []), name]);
  }
  const groups = [...byRule].map(([rule, names]) =>
    rule === "<flag>" ? names.join(" ") : `${names.join(",")}=${rule.replace("<number>|<dimension>", "<length>")}`,
  );
  return [...groups, ...(attributes.navigate ? ["<click>"] : [])].join(" ");
}

function ownAttributes({ own, textField, keyword }: Spec): string {
  const shown = Object.entries(own).filter(([name]) => name !== textField && name !== "options");
  const list = attributeList(
    Object.fromEntries(
      shown.map(([name, rule]) => [name, keyword === "page" && name === "device" ? "<device>" : rule]),
    ),
  );
  return list && ` \`${list}\``;
}

function syntaxOf(spec: Spec): string {
  const optional = (part: string, isNeeded: boolean) => (isNeeded ? part : `${part}?`);
  const { keyword, takesNumber, textField, needsText, arrayField, block, needs } = spec;
  const holds = block === "elements" ? "elements" : block && ENTRIES[block].map((entry) => entry.keyword).join(" | ");
  return [
    keyword,
    takesNumber && "N",
    textField && optional(`"${textField}"`, needsText),
    arrayField && optional(`[${arrayField}]`, needs === "array" || (needs === "either" && !holds)),
    holds && optional(`{ ${holds} }`, needs === "block"),
  ]
    .filter(Boolean)
    .join(" ");
}

const entryLines = () =>
  Object.entries(ENTRIES)
    .flatMap(([parent, entries]) =>
      entries
        .filter((entry) => parent !== "group" && entry.keyword !== "divider")
        .map((entry) => `- in ${parent}: \`${syntaxOf(entry)}\`${ownAttributes(entry)}`),
    )
    .join("\n");

const SHARED = `Every element takes: \`${attributeList(COMMON_ATTRIBUTES)}\`

- \`<length>\` is a number, or a dimension such as \`50%\` (px, %, em, rem, vh, vw). Sizes are pixels.
- Spacing (p, m, gap and their sides): ${SPACING_STEPS.join(", ")} are steps of 4 px, so \`gap=4\` is 16 px. Any other number is pixels.
- \`<click>\` is \`navigate="Page title"\`, \`opens=id\`, \`toggles=id\`, \`adds=id\` or \`action=name\`. \`action=close\` closes a dialog and \`action=back\` goes back.
- \`<icon>\` is a Lucide name, such as search, bell, user or circle-check.
- \`<device>\`: ${Object.entries(DEVICES)
  .map(([name, size]) => `${name} ${size.join("x")}`)
  .join(", ")}. Default: desktop.
- \`aria\` is an element's name for screen readers; an icon-only button needs one.
- A field's \`hint\` and \`error\` are drawn under it, and \`name\` is its key in a form. A select's \`values\` go with its options, in order.
- A chart of several series: \`series=["A", "B"] data=[[3, 5], [2, 4]]\`. With no data it gets a sample shape.
- A table cell may hold \`[avatar]\`, \`[icon:star]\`, \`[dot:success]\` or \`[badge:success] Paid\`. \`[/badge]\` ends a badge that words follow.`;

const REUSE = `layout shell { header { title "Acme" level=4 } main { slot } }
component stat(label, value="0") { card "$label" { title "$value" level=2 } }
page "Home" uses=shell { row gap=4 { use stat(label="Orders", value="12") repeat 2 { use stat(label="Other") } } }`;

const DATA = `page "Orders" route="/orders" {
  input "Search" name=q
  table bind=orders search=q sortable pageSize=10 {
    columns ["Id", "Total"]  row ["A1", "$16"]
    actions { link "View" navigate="Order" }
  }
  state empty { text "No orders yet" }
}
page "Order" route="/orders/:id" {
  title "A1" bind=order.id  badge "Late" when=order.late
  stack each=order.lines id=lines { row { input "Item" name=item  button "Remove" action=remove } }
  button "Add line" adds=lines
}`;

const DATA_RULES = `- \`bind\` makes a text, value, table, list or chart a sample of the data at that path. \`when\` shows an element while the value is true, or equals \`is\`, or is none of \`isNot\`.
- The children of \`each\` stand once for each item, and \`samples=[{ item="Tea" }]\` gives further items. There, in a table's \`actions\` and in a dialog that they open, a path starts at the item; \`/user.name\` starts at the top.
- A row's keys are its column labels in camel case, or \`keys\`. \`search\` and \`filter\` name fields. A route's \`:name\` is filled from the row or the data.
- \`state loading\`, \`empty\` and \`error\` stand in place of the bound content, and \`action=retry\` loads it again.`;

export const guide = () => `# Writing Wireweave

A source is one or more pages. An element is a keyword, its text in quotes, attributes (\`name=value\`, or a bare flag), then its children in braces. Nothing but blanks separates them. \`//\` starts a comment.

${fenced(EXAMPLES[0]?.code ?? "")}

Write the source, run wireweave_validate with strict, and mend each diagnostic. Then look at wireweave_preview, and mend what it lists as clipped.

## Layout

- A page has a fixed size and clips what does not fit. For a long screen, set its height, or use \`main scroll\`.
- An app screen is \`header { }\`, \`row { sidebar { } main { } }\`, \`footer { }\`.
- row, header and footer run left to right; all else runs downwards. Give each row a gap. \`justify=between\` pushes its children apart.
- In a row, cols, cards and fields share the width; \`span\` or \`flex\` sets the shares, and \`w\` fixes one. A button hugs its text unless \`w=full\`.
- A col's \`sm\`, \`md\`, \`lg\` and \`xl\` are its span on phones, and on pages from ${BREAKPOINTS.md}, ${BREAKPOINTS.lg} and ${BREAKPOINTS.xl} px wide; its row then wraps. Check with wireweave_preview's \`widths\`.
- A modal, drawer, popover, dropdown or toast starts closed if some control opens its id. \`toggles\` hides and shows any element by its id. Link pages with \`navigate\`.
- A title is 36 px at level 1; \`size\` changes the look and keeps the level.

## Reuse

Write once what several pages share. Layouts and components stand beside the pages.

${fenced(REUSE)}

A layout's attributes are defaults for its pages. \`"$name"\` in any string of a component is that parameter. A component may have a \`slot\` too, for the block of its \`use\`. \`repeat\` also works among the entries of a table, list or menu.

## Data

Mark what is data, so that exported code takes real records and a comparison accepts them. What you write is then a sample.

${fenced(DATA)}

${DATA_RULES}

## Elements

${ELEMENTS.map((spec) => `- \`${syntaxOf(spec)}\` ${spec.description}${ownAttributes(spec)}`).join("\n")}

\`?\` marks what is optional. A table's array is one of rows, the first being the header: \`table [["A", "B"], ["1", "2"]]\`. Entries of blocks:

${entryLines()}

## Attributes

${SHARED}

wireweave_patterns has snippets, and wireweave_examples whole screens.
`;

export const grammar = () => `# Wireweave grammar

\`\`\`ebnf
document  = { page | layout | component } ;
layout    = "layout" name { attribute } "{" { element } "}" ;
component = "component" name "(" { name [ "=" value ] [ "," ] } ")" "{" { element } "}" ;
reuse     = "slot" | "repeat" number "{" { element | entry } "}"
          | "use" name "(" { [ name "=" ] value [ "," ] } ")" [ "{" { element } "}" ] ;
element   = keyword [ number ] [ string ] { attribute | array } [ "{" { element | entry } "}" ] | reuse | state ;
state     = "state" ( "loading" | "empty" | "error" ) "{" { element } "}" ;
attribute = name [ "=" value ] | "at(" number "," number ")" ;
value     = string | number | dimension | "true" | "false" | word | path | array | object ;
path      = [ "/" ] name { "." name } ;
array     = "[" { value [ "," ] } "]" ;
object    = "{" { name [ "=" value ] [ "," ] } "}" ;
\`\`\`

- Keywords are lower case. Line breaks and indentation mean nothing. Comments are \`// …\` and \`/* … */\`.
- Strings take double or single quotes, and may span lines. The escapes are \`\\n \\r \\t \\\\ \\" \\'\`.
- A word that is no number, such as \`2xl\`, is a string. Quote a value such as \`"#fff"\`.
- A keyword ends the attributes before it. \`title\`, \`icon\` and \`placeholder\` are attributes when \`=\` follows.
- The last of two equal attributes wins. Only a table and a chart's data take arrays inside an array, with commas between them.
- Limits: ${LIMITS.sourceBytes / 2 ** 20} MB of source and ${LIMITS.depth} levels, also with layouts, components and repeats written out.
- \`page uses=name\` puts the page in the \`slot\` of a layout. \`"$name"\` in a component is a parameter. \`states\`, \`variants\`, \`on\` and \`visibleWhen\` are not supported.
${DATA_RULES}

## Elements

${[...ELEMENTS, ANNOTATION_ITEM].map((spec) => `- \`${syntaxOf(spec)}\`${ownAttributes(spec)} Example: \`${spec.example}\``).join("\n")}

## Entries

${entryLines()}

## Attributes

${SHARED}
`;

export const patterns = () =>
  `# Wireweave patterns\n\nEach goes inside \`page { }\`.\n\n${PATTERNS.map(({ name, code }) => `## ${name}\n\n${fenced(code)}\n`).join("\n")}`;

export function findExamples(category: ExampleCategory = "all", limit = 5): Example[] {
  return EXAMPLES.filter((example) => category === "all" || example.category === category).slice(0, limit);
}

export const examples = (category?: ExampleCategory, limit?: number) =>
  `# Wireweave examples\n\n${findExamples(category, limit)
    .map((each) => `## ${each.name} (${each.category})\n\n${each.description}\n\n${fenced(each.code)}\n`)
    .join("\n")}`;

export function uxRuleList(): string {
  const sections = UX_CATEGORIES.map((category) => {
    const lines = uxRules()
      .filter((rule) => rule.category === category)
      .map((rule) => `- \`${rule.id}\` (${rule.severity}) ${rule.description} ${rule.suggestion}`);
    return `## ${category}\n\n${lines.join("\n")}\n`;
  });
  return `# UX rules\n\nwireweave_validate_ux scores from 100: an error costs 10, a warning 3 and an info 1; the last two cost less on a complex screen.\n\n${sections.join("\n")}`;
}
