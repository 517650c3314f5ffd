import type { Json } from "@core/a2ui/dialects";
import { tableOf } from "../lower/shared.ts";
import { attribute, childElements, descendants, type Element, textIn } from "./dom.ts";

const INPUTS = new Map(
  Object.entries({
    checkbox: "CheckBox",
    radio: "Radio",
    range: "Slider",
    file: "Upload",
    submit: "Button",
    button: "Button",
    reset: "Button",
  }),
);
const TYPES = new Map(
  Object.entries({
    form: "FormContainer",
    aside: "Sidebar",
    header: "Header",
    section: "Section",
    footer: "Footer",
    button: "Button",
    a: "Link",
    img: "Image",
    hr: "Divider",
    select: "Select",
    textarea: "Textarea",
    progress: "Progress",
    meter: "Progress",
    dialog: "Modal",
    pre: "Code",
    table: "Table",
    ul: "List",
    ol: "List",
    li: "ListItem",
    details: "AccordionItem",
  }),
);

/** The catalog's twin of a native element. Any other is a box, laid out as its style says. */
export function nativeType(element: Element): string {
  if (element.tagName === "input") return INPUTS.get(attribute(element, "type")?.toLowerCase() ?? "") ?? "Input";
  const style = `${attribute(element, "style")} ${attribute(element, "class")}`;
  const isRow =
    /display\s*:\s*(inline-)?flex|(^| )(flex|row)( |$)/i.test(style) &&
    !/flex-direction\s*:\s*column|flex-col/i.test(style);
  return (
    TYPES.get(element.tagName) ??
    (/display\s*:\s*grid/i.test(style) ? "Grid" : isRow || element.tagName === "nav" ? "Row" : "Column")
  );
}

export function optionsIn(select: Element): Json {
  const options = descendants(select).filter(({ tagName }) => tagName === "option");
  const entry = (option: Element) => {
    const group = attribute(option.parentNode as Element, "label");
    const label = textIn(...option.childNodes) || (attribute(option, "label") ?? "");
    return {
      value: attribute(option, "value") ?? label,
      label: option.parentNode !== select && group ? `${group}: ${label}` : label,
    };
  };
  const selected = options.find((option) => attribute(option, "selected") !== undefined);
  return options.length > 0 ? { options: options.map(entry), ...(selected && { value: entry(selected).value }) } : {};
}

export function tableIn(table: Element): Json {
  const rows = childElements(table)
    .flatMap(childElements)
    .filter(({ tagName }) => tagName === "tr")
    .map(childElements);
  const cells = rows.map((row) =>
    row.flatMap((cell) => [
      textIn(cell),
      ...Array<string>(Math.min(20, Math.max(0, Math.floor(Number(attribute(cell, "colspan"))) - 1 || 0))).fill(""),
    ]),
  );
  const header = rows[0]?.every(({ tagName }) => tagName === "th") ? cells.shift() : undefined;
  const width = cells.reduce((most, row) => Math.max(most, row.length), header?.length ?? 0);
  return tableOf({
    kind: "table",
    columns: Array.from({ length: width }, (_, at) => header?.[at] ?? `Column ${at + 1}`),
    rows: cells,
  });
}
