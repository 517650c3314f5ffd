// Small pieces of Wireweave text.
import { type Item, sampleCell, sampleChart, sampleOptions } from "@core/screen/sketch";
import pluralize from "pluralize";

/** A request's words as a string, which they cannot end. */
export const q = (text: string) => `"${text.replace(/\s+/g, " ").trim().replace(/["\\]/g, "\\$&")}"`;
export const listOf = (texts: string[]) => `[${texts.map(q).join(", ")}]`;
export const each = <T>(things: T[], make: (thing: T, at: number) => string) => things.map(make).join("\n");
export const capitalised = (text: string) => text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
export const { singular, plural } = pluralize;

/** "Service 1", "Service 2"…, after a title's last plural. */
export function samplesOf(title: string, otherwise = "Item", length = 3): string[] {
  const many = title
    .split(/[ /]/)
    .findLast((word) => singular(word) !== word && !/^(cards|types|options|news)$/i.test(word));
  return Array.from({ length }, (_, at) => `${many ? capitalised(singular(many)) : otherwise} ${at + 1}`);
}

export const PEOPLE = ["Maya", "Theo", "Priya"];
const PERSON =
  /^(agent|author|client|contact|customer|employee|guest|member|owner|patient|person|player|student|user)$/i;

export function cellFor(column: string, row: number): string {
  if (PERSON.test(column)) return PEOPLE[row] ?? "";
  if (/phone/i.test(column)) return `555-010${row}`;
  return /^name$/i.test(column) ? `Item ${row + 1}` : sampleCell(column, row);
}

export const cards = <T>(things: T[], make: (thing: T, at: number) => string) =>
  `row gap=4 { ${each(things, (thing, at) => `card gap=2 { ${make(thing, at)} }`)} }`;

export const stat = (label: string, value: string) =>
  `card gap=1 { text ${q(label)} muted size=sm  title ${q(value)} level=2 size=2xl }`;

export function table(columns: string[], cell = cellFor): string {
  const rows = [0, 1, 2].map((row) => `row ${listOf(columns.map((column) => cell(column, row)))}`);
  return `table { columns ${listOf(columns)}\n${rows.join("\n")} }`;
}

export function chart(label: string, type: NonNullable<Item["chart"]>, groups: string[]): string {
  const funnel = { labels: ["Visited", "Started", "Finished"], series: [{ values: [1200, 640, 210] }] };
  const listed = groups.length > 1 &&
    type !== "line" && {
      labels: groups.map(capitalised),
      series: [{ values: groups.map((_, at) => Math.round(90 / (at + 2))) }],
    };
  const { labels, series } = listed ? listed : /funnel/i.test(label) ? funnel : sampleChart(label, type);
  return `placeholder chart=${type} h=200 labels=${listOf(labels)} data=[${series[0]?.values.join(", ")}]`;
}

const INPUT_TYPES: Partial<Record<Item["kind"], string>> = {
  input: "text",
  phone: "tel",
  code: "text",
  datetime: "date",
};

/** A field, with sample options where it was given none. */
export function field({ kind, label = "", options = [] }: Item): string {
  const choices = options.length > 1 ? options.map(capitalised) : sampleOptions(label);
  const under = (body: string) => `stack gap=2 { text ${q(label)} bold size=sm  ${body} }`;
  switch (kind) {
    case "select":
      return `select ${q(label)} ${listOf(choices)} value=${q(choices[0] ?? "")}`;
    case "radio":
      return under(each(choices, (choice) => `radio ${q(choice)} name=${q(label)}`));
    case "checklist":
      return under(each(choices, (choice) => `checkbox ${q(choice)}`));
    case "slider":
      return `slider ${q(label)} min=0 max=100 value=50`;
    case "rating":
      return `slider ${q(label)} min=1 max=5 value=4`;
    case "textarea":
    case "checkbox":
    case "switch":
      return `${kind} ${q(label)}`;
    case "search":
      return `input placeholder=${q(label)} aria=${q(label)} inputType=search icon=search`;
    case "color":
      return `input ${q(label)} value="#3B82F6" icon=palette`;
    case "file":
      return under('button "Choose a file" outline icon=upload action="file.choose"');
    default:
      return `input ${q(label)} inputType=${INPUT_TYPES[kind] ?? kind}`;
  }
}
