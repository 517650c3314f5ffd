// The basic catalog has few types, so a table, a stat or a field with its hint is known by how its components stand.

import { isBinding, isField, isObject, type Json, type Node, type NodeOf, valueAt } from "@core/screen";
import { CHART_TYPES } from "@core/screen/kinds";
import { chartData } from "../shared/charts.ts";
import { Budget } from "../shared/size.ts";
import { asPart, isPlain } from "./intake.ts";
import { FORMAT } from "./read-leaves.ts";

type Stack = NodeOf<"stack">;

const isNote = (node?: Node): node is NodeOf<"text"> => isPlain(node) && node.kind === "text" && !!node.muted;
const isTitle = (node: Node | undefined, ...levels: number[]): node is NodeOf<"heading"> =>
  isPlain(node) && node.kind === "heading" && levels.includes(node.level);
const textPart = (node: NodeOf<"text" | "heading">) =>
  asPart(node, {
    variant: node.kind === "heading" ? `h${node.level}` : node.muted ? "caption" : undefined,
    weight: node.grow,
  });
const withParts = ({ id, grow, place, aria, foreign }: Node, parts: Record<string, Json>) => ({
  id,
  grow,
  place,
  aria,
  foreign: { format: FORMAT, ...foreign, parts: { ...foreign?.parts, ...parts } },
});

/** A row of headings, a rule, and a list that repeats a row of as many texts. */
function asTable([header, rule, list]: Node[], data: Json): Omit<NodeOf<"table">, "id"> | undefined {
  if (!isPlain(header) || header.kind !== "row" || rule?.kind !== "divider" || list?.kind !== "stack" || !list.repeat)
    return undefined;
  const [row] = list.children;
  const items = valueAt(data, list.repeat.path);
  if (!isPlain(row) || row.kind !== "row" || row.children.length !== header.children.length || !Array.isArray(items))
    return undefined;
  const [lastHead, last] = [header.children.at(-1), row.children.at(-1)];
  const controls =
    isTitle(lastHead, 5) && lastHead.text === "" && isPlain(last) && last.kind === "row" ? last : undefined;
  const columns = header.children.flatMap((head, at) => {
    const cell = row.children[at];
    if (
      !isTitle(head, 5) ||
      typeof head.text !== "string" ||
      !isPlain(cell) ||
      cell.kind !== "text" ||
      !isBinding(cell.text)
    )
      return [];
    return {
      label: head.text,
      key: cell.text.path,
      foreign: { format: FORMAT, parts: { head: textPart(head), cell: textPart(cell) } },
    };
  });
  const fits = (item: unknown) =>
    isObject(item) && columns.every(({ key }) => !key.startsWith("/") && typeof valueAt(item, key) === "string");
  new Budget().spend(items.length * columns.length);
  if (
    columns.length + Number(!!controls) < row.children.length ||
    !list.repeat.path.startsWith("/") ||
    !items.every(fits)
  )
    return undefined;
  const parts = { header: asPart(header), rule: asPart(rule), rows: asPart(list), row: asPart(row) };
  if (controls && lastHead)
    Object.assign(parts, {
      "controls-head": asPart(lastHead, { variant: "h5", weight: lastHead.grow }),
      controls: asPart(controls, { weight: controls.grow }),
    });
  const rows = items.map((item) => columns.map(({ key }) => String(valueAt(item, key))));
  return {
    kind: "table",
    columns,
    rows,
    path: list.repeat.path,
    rowActions: controls?.children,
    place: header.place,
    foreign: { format: FORMAT, parts },
  };
}

function tableIn(stack: Stack, data: Json): Node | undefined {
  const table = stack.children.length === 3 ? asTable(stack.children, data) : undefined;
  if (!table) return undefined;
  const frame = withParts(stack, table.foreign?.parts ?? {});
  const type = CHART_TYPES.find((each) => Object(stack.foreign?.props?.accessibility).description === `${each} chart`);
  if (!type) return { ...table, ...frame };
  const [x = "", ...keys] = table.columns.map(({ key = "" }) => key);
  for (const [at, { foreign }] of table.columns.entries())
    for (const [role, part] of Object.entries(foreign?.parts ?? {})) frame.foreign.parts[`${role}${at}`] = part;
  delete frame.foreign.props;
  return {
    ...frame,
    kind: "chart",
    type,
    path: table.path,
    ...chartData(valueAt(data, table.path ?? "") as unknown[], x, keys),
  };
}

/** A column as the one thing that it shows, where it is one. */
export function compound(stack: Stack, data: Json): Node {
  const { children } = stack;
  const [first, second, third] = children;
  if (stack.repeat || stack.foreign?.type || children.some(({ when }) => when)) return stack;
  if (
    children.length === 2 &&
    first &&
    isField(first) &&
    !first.foreign?.parts?.control &&
    !first.grow &&
    isNote(second)
  )
    return {
      ...first,
      ...withParts(stack, { ...first.foreign?.parts, control: asPart(first), hint: textPart(second) }),
      hint: second.text,
    };
  if (isNote(first) && isTitle(second, 1, 2, 3) && children.length <= 3 && (!third || isNote(third))) {
    const parts = { title: textPart(first), value: textPart(second), ...(third && { note: textPart(third) }) };
    const note = third && { [/^[+-]/.test(String(third.text)) ? "change" : "hint"]: third.text };
    return { ...withParts(stack, parts), kind: "stat", label: first.text, value: second.text, ...note };
  }
  const table = tableIn(stack, data);
  if (table) return table;
  // A title may share the table's column.
  const titled = isTitle(first, 4) && children.length === 4 && asTable(children.slice(1), data);
  const rest = titled
    ? [{ ...titled, id: `${stack.id}_table`, foreign: { ...titled.foreign, format: FORMAT, type: "loose" } }]
    : children.slice(1);
  if (!isTitle(first, 4)) return stack;
  return {
    ...stack,
    ...withParts(stack, { title: textPart(first) }),
    kind: "section",
    label: first.text,
    children: rest,
  };
}
