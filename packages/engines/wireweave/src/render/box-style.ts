import { pixels, spacingPixels } from "../language/measures.ts";
import type { Fields } from "../language/tree.ts";
import { isDimension, isOn, lookUp, numberOf, oneOf } from "../language/values.ts";

// Every declaration is built from a number or a word of a table, never from the source's own text.
type ToCss = (value: unknown) => string | undefined;

const measured =
  (toPixels: (value: unknown) => number | undefined): ToCss =>
  (value) => {
    if (isDimension(value)) return `${value.value}${value.unit}`;
    const amount = toPixels(value);
    return amount === undefined ? undefined : `${amount}px`;
  };
export const length = measured(pixels);
const spacing = measured(spacingPixels);
const margin: ToCss = (value) => (value === "auto" ? "auto" : spacing(value));
const size =
  (screen: string): ToCss =>
  (value) =>
    lookUp({ full: "100%", auto: "auto", fit: "fit-content", screen }, value) ?? length(value);
const word =
  (table: Record<string, string>): ToCss =>
  (value) =>
    lookUp(table, value);
const ENDS = { start: "flex-start", center: "center", end: "flex-end" };

/** In cascade order: a side comes after the shorthand that it overrides. */
// biome-ignore format: a table
const PROPERTIES: [attribute: string, property: string, toCss: ToCss][] = [
  ["p", "padding", spacing], ["px", "padding-inline", spacing], ["py", "padding-block", spacing],
  ["pt", "padding-top", spacing], ["pr", "padding-right", spacing], ["pb", "padding-bottom", spacing], ["pl", "padding-left", spacing],
  ["m", "margin", margin], ["mx", "margin-inline", margin], ["my", "margin-block", margin],
  ["mt", "margin-top", margin], ["mr", "margin-right", margin], ["mb", "margin-bottom", margin], ["ml", "margin-left", margin],
  ["gap", "gap", spacing],
  ["width", "width", size("var(--wf-w)")], ["w", "width", size("var(--wf-w)")],
  ["height", "height", size("var(--wf-h)")], ["h", "height", size("var(--wf-h)")],
  ["minW", "min-width", length], ["maxW", "max-width", length], ["minH", "min-height", length], ["maxH", "max-height", length],
  ["x", "left", length], ["y", "top", length],
  ["direction", "flex-direction", (value) => oneOf(["row", "column", "row-reverse", "column-reverse"], value)],
  ["justify", "justify-content", word({ ...ENDS, between: "space-between", around: "space-around", evenly: "space-evenly" })],
  ["align", "align-items", word({ ...ENDS, stretch: "stretch", baseline: "baseline" })],
  ["wrap", "flex-wrap", (value) => (isOn(value) && value !== "nowrap" ? "wrap" : "nowrap")],
  ["order", "order", (value) => numberOf(value)?.toFixed(0)],
  ["border", "border", (value) => (isOn(value) ? "1px solid var(--wf-line)" : "0")],
  ["scroll", "overflow", (value) => (isOn(value) ? "auto" : undefined)],
];

export const isFixed = (size: unknown) => size !== "auto" && (size === "fit" || length(size) !== undefined);

/** How a parent lays out its children. */
export interface Flow {
  inRow: boolean;
  wraps: boolean;
  gap: string;
}

export function flowOf(node: Fields, isRow: boolean): Flow {
  const inRow = typeof node.direction === "string" ? node.direction.startsWith("row") : isRow;
  return { inRow, wraps: isOn(node.wrap) && node.wrap !== "nowrap", gap: spacing(node.gap) ?? "0px" };
}

function flex(node: Fields, parent: Flow): string {
  const { inRow, wraps } = parent;
  const along = inRow ? (node.w ?? node.width) : (node.h ?? node.height);
  const span = numberOf(node.span);
  const weight = node.flex === true ? 1 : numberOf(node.flex);
  if (weight !== undefined) return weight > 0 ? `flex:${weight} 1 0%;` : "flex:none;";
  if (isFixed(along)) return isDimension(along) && along.unit === "%" ? "flex:0 1 auto;" : "flex:none;";
  if (span !== undefined && inRow) {
    // Where a row wraps, twelve twelfths and the gaps between them must fill one line, with a hair to spare for rounding.
    return wraps ? `flex:0 1 calc((100% + ${parent.gap})*${span}/12 - ${parent.gap} - .1px);` : `flex:${span} 1 0%;`;
  }
  if (along === "full") return inRow ? "flex:1 1 auto;" : "flex:1 1 auto;min-height:0;";
  return "";
}

/** The inline style for the attributes that every element takes. */
export function boxStyle(node: Fields, parent: Flow): string {
  let style = flex(node, parent);
  if (length(node.x) || length(node.y)) style += "position:absolute;";
  // A stated height wins over the element's usual minimum.
  if (isFixed(node.h)) style += "min-height:0;";
  if (isFixed(node.w)) style += "min-width:0;";
  for (const [attribute, property, toCss] of PROPERTIES) {
    const value = node[attribute] === undefined ? undefined : toCss(node[attribute]);
    // A percentage of a row's open height would be no height, and stretching gives what was meant.
    if (value === "100%" && property === "height" && parent.inRow) style += "align-self:stretch;";
    else if (value !== undefined) style += `${property}:${value};`;
  }
  return style;
}
