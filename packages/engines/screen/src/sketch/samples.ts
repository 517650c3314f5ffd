import { allItems, CHOICES, type Item, isField, isOneOf, SEQUENCES, type Sketch } from "./item.ts";

const list = (words: string) => words.split("|");
const numbered = (label: string) => [1, 2, 3].map((number) => `${label} ${number}`);
const pick = (table: [RegExp, string][], label: string) => {
  const found = table.find(([sign]) => sign.test(label))?.[1];
  return found ? list(found) : undefined;
};

const OPTIONS: [RegExp, string][] = [
  [/country/i, "Canada|Germany|Japan"],
  [/language/i, "English|Español|Français"],
  [/currency/i, "USD|EUR|GBP"],
  [/time ?zone/i, "UTC|Europe/Berlin|America/New_York"],
  [/priority|severity/i, "Low|Medium|High"],
  [/status/i, "Active|Pending|Closed"],
  [/role/i, "Admin|Editor|Viewer"],
  [/size/i, "Small|Medium|Large"],
  [/theme/i, "Light|Dark|System"],
];
const CELLS: [RegExp, string][] = [
  [/e-?mail/i, "one@example.com|two@example.com|three@example.com"],
  [/\b(date|due|created|updated|placed|joined|used|day)\b/i, "2026-03-02|2026-03-09|2026-03-16"],
  [/\btime\b/i, "09:00|11:30|14:15"],
  [/price|amount|total|cost|revenue|balance|salary/i, "$120.00|$86.40|$342.10"],
  [/\b(rates?|percent\w*|shares?)\b|%/i, "64%|48%|81%"],
  [/\b(id|number|no|sku|order|room|invoice|ref)\b/i, "101|102|103"],
  [/rank|position/i, "1|2|3"],
  [/\b(qty|quantity|count|nights|stock|score|age|hours|days|value|points)s?\b/i, "3|12|7"],
];
const FIGURES: [RegExp, string][] = [
  [
    /\brates?\b|percent|occupancy|uptime|conversion|churn|satisfaction|margin|\bsla\b|utili[sz]ation|accuracy|humidity/i,
    "64%|48%|81%",
  ],
  [/revenue|sales|price|cost|profit|spend|spent|balance|income|mrr|payout|order value/i, "$12,400|$8,150|$3,920"],
  [/sunrise|sunset/i, "06:42|07:05|19:18"],
  [/\b(time|duration|turnaround)\b/i, "130 min|45 min|18 min"],
  [/distance/i, "5.2 km|3.8 km|12 km"],
];
const AXES: [RegExp, string][] = [
  [/\b(day|daily)\b/i, "Mon|Tue|Wed|Thu|Fri|Sat|Sun"],
  [/week/i, "W1|W2|W3|W4|W5|W6"],
  [/quarter/i, "Q1|Q2|Q3|Q4"],
  [/hour/i, "08:00|10:00|12:00|14:00|16:00|18:00"],
  [/year|annual/i, "2022|2023|2024|2025"],
  [/month|time|trend|growth/i, "Jan|Feb|Mar|Apr|May|Jun"],
];
const HEIGHTS = [32, 45, 38, 56, 49, 64, 58];
const NAMES: Partial<Record<Item["kind"], string>> = {
  input: "Text",
  select: "Choice",
  radio: "Choice",
  checklist: "Choices",
  textarea: "Details",
  datetime: "Date and time",
  button: "Submit",
  stat: "Total",
  alert: "Notice",
};

/** A value that suits a column's name, for the row with this index. */
export const sampleCell = (column: string, row: number) =>
  pick([...CELLS, ...OPTIONS], column)?.[row % 3] ?? `${column} ${row + 1}`;

/** A figure that suits a stat's label. Neighbours differ by their index. */
export const sampleFigure = (label: string, index: number) =>
  (pick(FIGURES, label) ?? list("128|24|356"))[index % 3] as string;

/** Options that suit a field's label. */
export const sampleOptions = (label: string) => pick(OPTIONS, label) ?? numbered("Option");

function chartPoints({ label = "", chart, points }: Item) {
  const group = /\b(?:by|per) (.+)$/i.exec(label)?.[1] ?? (chart === "pie" || chart === "donut" ? "Part" : undefined);
  const labels = points?.length
    ? undefined
    : (pick(AXES, label) ??
      (group ? numbered(group.replace(/^./, (letter) => letter.toUpperCase())) : pick(AXES, "month")));
  return (labels?.map((each) => ({ label: each, value: undefined })) ?? points)?.map((point, at) => ({
    label: point.label,
    value: point.value ?? HEIGHTS[at % HEIGHTS.length],
  }));
}

/** What an item lacks in order to be drawn. */
function samplesFor(item: Item, index: number): Partial<Item> | undefined {
  const { kind, label = "" } = item;
  if (isOneOf(CHOICES, kind) && !item.options?.length) return { options: sampleOptions(label) };
  if (isOneOf(SEQUENCES, kind) && !item.options?.length)
    return { options: numbered(kind === "steps" || kind === "timeline" ? "Step" : "Item") };
  if ((kind === "tabs" || kind === "accordion") && !item.items?.length)
    return { items: numbered("Section").map((each) => ({ kind: "section", label: each })) };
  if (kind === "stat" && item.value === undefined) return { value: sampleFigure(label, index) };
  if (kind === "progress" && item.value === undefined) return { value: 50 };
  if (kind === "chart" && !(item.points?.length && item.points.every(({ value }) => value !== undefined)))
    return { points: chartPoints(item) };
  if (kind !== "table" || (item.rows && item.columns?.length)) return undefined;
  const columns = item.columns?.length ? item.columns : list("Name|Status|Updated");
  return {
    columns,
    rows: [0, 1, 2].map((row) => columns.map((column) => sampleCell(column, row))),
  };
}

/** A copy in which every item can be drawn, and a warning that names the items whose data is made up. */
export function withSamples(given: Sketch): { screen: Sketch; warnings: string[] } {
  const screen = structuredClone(given);
  const sampled: string[] = [];
  for (const [index, item] of allItems(screen.items).entries()) {
    const samples = samplesFor(item, index);
    if (samples) sampled.push(item.label ? `"${item.label}"` : `the ${item.kind}`);
    Object.assign(item, samples);
    if (
      !item.label &&
      (isField(item) || isOneOf(["button", "link", "stat", "heading", "text", "badge", "alert", "dialog"], item.kind))
    ) {
      item.label = item.trigger ?? NAMES[item.kind] ?? item.kind.replace(/^./, (letter) => letter.toUpperCase());
    }
  }
  return {
    screen,
    warnings: sampled.length > 0 ? [`Sample data stands in for what was not given: ${sampled.join(", ")}.`] : [],
  };
}

/** Labels and values for a chart that has none. */
export function sampleChart(label: string, chart: Item["chart"]) {
  const points = chartPoints({ kind: "chart", label, chart }) ?? [];
  return { labels: points.map((point) => point.label), series: [{ values: points.map(({ value }) => value ?? 0) }] };
}
