// The layouts that a brief's parts are set in.
import { sampleFigure } from "@core/screen/sketch";
import { BLOCKS } from "./blocks.ts";
import type { Part } from "./part.ts";
import {
  capitalised,
  cellFor,
  chart,
  each,
  field,
  listOf,
  plural,
  q,
  samplesOf,
  singular,
  stat,
  table,
} from "./source.ts";

export interface Plan {
  title: string;
  /** The line under the title. */
  lead?: string;
  parts: Part[];
}

const only = <As extends Part["as"]>(parts: Part[], ...kinds: As[]) =>
  parts.filter((part): part is Part & { as: As } => kinds.includes(part.as as As));
export const isLine = (part: Part) => part.as === "block" && BLOCKS[part.block].shape === "line";
const inRows = (sources: string[], across: number) =>
  each(
    Array.from({ length: Math.ceil(sources.length / across) }, (_, row) =>
      sources.slice(row * across, (row + 1) * across),
    ),
    (row) => (row.length > 1 ? `row gap=4 { ${row.join("\n")} }` : row.join("")),
  );

function columnsOf({ title, wish }: Part): string[] {
  const noun = capitalised(
    singular(
      title
        .replace(
          / (by|per|with|for|of) .*| (queue|inventory|matrix|leaderboard|roster|backlog|comparison|ranking|table|list)$/i,
          "",
        )
        .split(" ")
        .at(-1) ?? "",
    ),
  );
  const measure = / (?:by|per) (.+)/.exec(title)?.[1];
  if (wish.options.length > 1) return wish.options.map(capitalised);
  const first = /^(Queue|Inventory|Matrix|Leaderboard|Table|List|Summary|Key|Comparison)$/.test(noun) ? "Name" : noun;
  // A ranking has a figure, and work has a status.
  const isRanked = measure || /^(top|bottom|busiest)|leaderboard|ranking|metric|summary/i.test(title);
  return isRanked ? [first, capitalised(measure ?? "count"), "Share"] : [first, "Status", "Updated"];
}

function ticks(title: string): string {
  const isPlans = /feature|plan|pricing/i.test(title);
  const [first, ...others] = isPlans ? ["Feature", "Basic", "Standard", "Premium"] : ["Name", "A", "B", "C"];
  return table([first, ...others], (column, row) =>
    column === first ? cellFor(column, row) : others.indexOf(column) >= row ? "Yes" : "No",
  );
}

/** What a table is ranked by is a figure. */
const cellOf =
  ({ title }: Part) =>
  (column: string, row: number) =>
    new RegExp(` (?:by|per) ${column.replace(/\W/g, ".")}$`, "i").test(title)
      ? sampleFigure(column, row)
      : cellFor(column, row);

/** One part by itself. */
export function sourceOf(part: Part, at = 0): string {
  const title = q(part.title);
  switch (part.as) {
    case "field":
      return field(part.item);
    case "stat":
      return stat(part.title, sampleFigure(part.title, at));
    case "chart":
      return `card ${title} { ${chart(part.title, part.type, part.wish.options)} }`;
    case "table":
      if (/comparison|matrix/i.test(part.title)) return `card ${title} { ${ticks(part.title)} }`;
      return `card ${title} { ${table(columnsOf(part), cellOf(part))} }`;
    case "button":
      return `button ${title} ${at === 0 ? "primary" : "outline"}`;
    case "tabs":
      return `nav ${listOf(part.wish.options.length > 1 ? part.wish.options : samplesOf(part.title, "Tab"))} active=0`;
    case "dialog":
      return `button ${title} outline opens=more${at}  modal ${title} id=more${at} { ${BLOCKS.prose.body(part.title)}  button "Close" action=close }`;
    case "sidebar":
      return "";
    default: {
      const { shape, body } = BLOCKS[part.block];
      const inside = body(part.title, part.wish);
      if (shape === "line") return inside;
      return shape === "panel"
        ? `card ${title} gap=3 { ${inside} }`
        : `stack gap=3 { title ${title} level=2 size=xl\n${inside} }`;
    }
  }
}

const buttons = (parts: Part[], from = 0) => {
  const all = only(parts, "button", "dialog");
  return all.length > 0 ? `row gap=2 wrap { ${each(all, (part, at) => sourceOf(part, at + from))} }` : "";
};
const fields = (parts: Part[]) => each(only(parts, "field"), sourceOf);
const filters = (parts: Part[]) => inRows(only(parts, "field").map(sourceOf), 3);
/** Fields in rows, then buttons, none of which leads. */
export const toolbar = (parts: Part[]) => `${filters(parts)}\n${buttons(parts, 1)}`;
const heading = ({ title, lead }: Plan) =>
  `stack gap=1 { title ${q(title)} level=1 size=2xl ${lead ? `text ${q(lead)} muted` : ""} }`;

/** Figures first, then charts in pairs, then the wider parts. */
export function results(parts: Part[], isWide = true): string {
  const figures = only(parts, "stat").map(sourceOf);
  const blocks = only(parts, "block");
  const panels = blocks.filter(({ block }) => BLOCKS[block].shape === "panel");
  return [
    figures.length === 1 && isWide
      ? `row { col span=4 { ${figures[0]} } }`
      : inRows(figures, figures.length > 4 ? 3 : 4),
    each(blocks.filter(isLine), sourceOf),
    inRows(only(parts, "chart").map(sourceOf), 2),
    each(only(parts, "table"), sourceOf),
    each(
      blocks.filter(({ block }) => BLOCKS[block].shape === "grid"),
      sourceOf,
    ),
    inRows(panels.map(sourceOf), 2),
  ].join("\n");
}

function appPage({ title, parts }: Plan, main: string, overlays = ""): string {
  const body = `main p=6 gap=4 {\n${main}\n}`;
  const places = [
    "Overview",
    ...only(parts, "table", "chart", "block")
      .filter((part) => !isLine(part))
      .map((part) => part.title),
  ];
  const sidebar = `sidebar { nav vertical ${listOf([...places.slice(0, 5), "Settings"])} active=0 }`;
  return `page ${q(title)} {\n${only(parts, "sidebar").length > 0 ? `row { ${sidebar}\n${body} }` : body}\n${overlays}\n}`;
}

/** The title, unless the only part has the same, and the buttons beside it. */
function top(plan: Plan, actions: string): string {
  if (!actions && !plan.lead && plan.parts.length === 1 && plan.parts[0]?.title === plan.title) return "";
  return `row justify=between align=center gap=3 wrap { ${heading(plan)}\n${actions} }`;
}

export const dashboard = (plan: Plan) =>
  appPage(
    plan,
    [
      top(plan, buttons(plan.parts)),
      each(only(plan.parts, "tabs"), sourceOf),
      filters(plan.parts),
      results(plan.parts),
    ].join("\n"),
  );

/** A list of `noun`s, and a form that adds one. */
export function records(plan: Plan, noun: string, properties: Part[]): string {
  const own = only(properties, "field");
  const columns = own.filter(({ item }) => item.kind !== "file").slice(0, 6);
  const cell = (column: string, row: number) => {
    const { kind, options = [] } = columns.find(({ title }) => title === column)?.item ?? {};
    if (options.length > 1) return capitalised(options[row % options.length] ?? "");
    if (kind === "checkbox") return row === 0 ? "Yes" : "No";
    if (/^(name|title)$/i.test(column)) return samplesOf(plural(noun))[row] ?? "";
    const sample = cellFor(column, row);
    return kind === "number" && sample.startsWith(column) ? cellFor("count", row) : sample;
  };
  const [one, many] = [singular(noun), plural(noun)];
  const others = plan.parts.filter((part) => !(part.as === "field" && part.item.kind === "search"));
  return appPage(
    plan,
    `${top(plan, buttons(others, 1))}
    row gap=4 align=start {
      card ${q(`New ${one}`)} span=4 gap=3 { ${fields(own)}\nbutton ${q(`Add ${one}`)} primary icon=plus action=submit }
      card ${q(capitalised(many))} span=8 gap=3 {
        ${field({ kind: "search", label: `Search ${many}` })}
        ${filters(others)}
        ${table(
          columns.map(({ title }) => title),
          cell,
        )}
      }
    }
    ${results(others)}`,
  );
}

/** Controls beside what they give. With nothing to give, or nothing to set, it is one card. */
export function tool(plan: Plan): string {
  const { parts } = plan;
  const lines = parts.filter(isLine);
  const shown = parts.filter((part) => !isLine(part) && /^(stat|chart|table|block)$/.test(part.as));
  const controls = [each(only(parts, "tabs"), sourceOf), fields(parts), each(lines, sourceOf), buttons(parts)].join(
    "\n",
  );
  if (shown.length === 0) {
    const titled = lines.some((part) => part.as === "block" && part.block === "heading") ? "" : heading(plan);
    return `page ${q(plan.title)} centered { card maxW=520 w=full p=6 gap=4 { ${titled}\n${controls} } }`;
  }
  if (only(parts, "field").length === 0) return appPage(plan, `${top(plan, "")}\n${results(shown)}\n${controls}`);
  if (only(parts, "field").every(({ item }) => item.kind === "search"))
    return appPage(plan, `${heading(plan)}\n${controls}\n${results(shown)}`);
  const [stage] = only(shown, "block").filter(({ block }) => block === "stage");
  const beside = stage
    ? [stage, ...only(shown, "stat")]
    : only(shown, "stat").length > 0
      ? only(shown, "stat")
      : shown.slice(0, 1);
  return appPage(
    plan,
    `${heading(plan)}
    row gap=4 align=start { card span=5 gap=4 { ${controls} }\nstack span=7 gap=4 { ${results(beside, false)} } }
    ${results(shown.filter((part) => !beside.includes(part)))}`,
  );
}

const CALLS: [RegExp, string][] = [
  [/donat/i, "Donate"],
  [/\bbook|reserv|appointment/i, "Book now"],
  [/ticket/i, "Get tickets"],
  [/rsvp/i, "RSVP"],
  [/contact|[ie]nquiry|quote form/i, "Get in touch"],
];
const callFor = (parts: Part[]) =>
  CALLS.find(([sign]) => parts.some(({ title }) => sign.test(title)))?.[1] ?? "Get started";

/** A piece of a page: its parts in the order that they were named, in one card. */
export function piece({ title, parts }: Plan): string {
  const inside = (part: Part) =>
    part.as === "block" ? BLOCKS[part.block].body(part.title, part.wish) : sourceOf(part);
  const rest = parts.filter(({ as }) => as !== "button" && as !== "dialog");
  return `page ${q(title)} centered { card maxW=640 w=full p=6 gap=3 { ${each(rest, inside)}\n${buttons(parts)} } }`;
}

export function site({ title, lead, parts }: Plan): string {
  const sections = parts.filter((part) => /^(block|table|chart)$/.test(part.as) && !isLine(part));
  const places = sections
    .map((part) => part.title)
    .filter((place) => place.length <= 18)
    .slice(0, 4);
  const calls = only(parts, "button").filter(({ isGuess }) => !isGuess);
  return `page ${q(title)} {
    header justify=between border { title ${q(title)} level=2 size=lg  ${places.length > 0 ? `nav ${listOf(places)}` : ""} }
    main p=8 gap=8 {
      row gap=8 align=center {
        col span=6 gap=4 {
          title ${q(title)} level=1 size=3xl
          text ${q(lead ?? "One sentence on what you offer, and to whom.")} muted size=lg
          ${calls.length > 0 ? buttons(calls) : `row { button ${q(callFor(sections))} primary size=lg }`}
        }
        col span=6 { image alt=${q(title)} h=260 }
      }
      ${filters(parts)}
      ${each(
        parts.filter((part) => part.as === "block" && /^(alert|badges|progress|byline)$/.test(part.block)),
        sourceOf,
      )}
      ${each(sections, sourceOf)}
    }
    footer justify=between border { text ${q(`© ${title}`)} muted size=sm  nav ["Privacy", "Terms", "Contact"] }
  }`;
}
