// A table's sample rows as the template of its cells.
import {
  absolute,
  allNodes,
  cellText,
  columnKeys,
  type Field,
  isField,
  type Json,
  labelOf,
  linkItems,
  Names,
  type Node,
  type NodeOf,
  pathTo,
  type Tone,
  valueAt,
  walk,
  withValue,
} from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";
import { leaveOut } from "./held.ts";
import { keyName } from "./names.ts";
import { notesOf, plain, variable } from "./notes.ts";

type Table = NodeOf<"table">;

const MORE_THAN_WORDS =
  "aria actions links when size textAlign muted bold code width height maxWidth padding grow span";
/** Whether a cell's node can be written as a string. */
export const isOnlyWords = (node: Node) =>
  node.kind === "text" && MORE_THAN_WORDS.split(" ").every((name) => !Reflect.get(node, name));

const wordsIn = (cell: Table["rows"][0][0] | undefined) => cellText(cell, (words) => plain(words) ?? "");

/** A filter's option such as "All statuses" lets every row pass, and a filter that lacks one gets one. */
function prepareFilter(field: Field | undefined, cells: string[]): void {
  if (field?.kind !== "select" && field?.kind !== "radio") return;
  const before = field.value;
  field.options = field.options.map((option) => {
    const label = plain(option.label) ?? option.value;
    const isAll = /^(all|any)\b/i.test(label) && !cells.includes(label);
    const value = isAll ? "" : cells.includes(label) ? label : option.value;
    if (before === option.value) field.value = value;
    return { ...option, value };
  });
  if (field.options.some(({ value }) => value === "")) return;
  if (field.kind === "select") field.placeholder ??= "All";
}

/** A table that is searched, sorted, paged or acted on shows records, whether or not the design binds it. */
export function prepareTables(nodes: Node[], data: Json): void {
  const names = new Names(Object.keys(data), "");
  const fields = new Map(
    allNodes(nodes)
      .filter(isField)
      .map((field) => [field.name, field]),
  );
  walk(nodes, (node, parent) => {
    if (node.kind !== "table") return;
    const keys = columnKeys(node);
    for (const name of node.filters ?? [])
      prepareFilter(
        fields.get(name),
        node.rows.map((row) => wordsIn(row[keys.indexOf(filteredKey(keys, name) ?? "")])),
      );
    if (!node.path && !(node.search ?? node.filters ?? node.sortable ?? node.pageSize ?? node.rowActions)) return;
    node.path ??= pathTo(names.take(keyName(plain(node.aria ?? (parent && labelOf(parent))), "rows")));
    if (!node.path.startsWith("/") || Array.isArray(valueAt(data, node.path))) return;
    const record = (row: Table["rows"][0]) =>
      keys.reduce<Json>(
        (each, key, at) => withValue(each, key, typeof row[at] === "number" ? row[at] : wordsIn(row[at])),
        {},
      );
    withValue(data, absolute(node.path, ""), node.rows.map(record));
  });
  linkItems(nodes);
}

const folded = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The key of the column that a field with this name filters. */
export const filteredKey = (keys: string[], name: string) => keys.find((key) => folded(key) === folded(name));

/** The nodes of a bound column's cell, as its richest sample has them, or nothing where the cell is only its text. */
export function cellTemplate(table: Table, at: number, key: string, item: string, losses: Losses): Node[] | undefined {
  const cells = table.rows.flatMap((row) => (Array.isArray(row[at]) ? [row[at]] : []));
  const richest = cells.reduce((most, cell) => (cell.length > most.length ? cell : most), []);
  const shape = (cell: Node[]) => cell.map((node) => (node.kind === "icon" ? plain(node.icon) : node.kind)).join();
  if (cells.some((cell) => shape(cell) !== shape(richest)))
    losses.add(
      "stand-in",
      table,
      "A bound column's samples differ in their icons or their kinds, so one stands for all.",
    );
  const worded = richest.findLast((node) => (node.kind === "text" || node.kind === "badge") && plain(labelOf(node)));
  if (richest.length === 1 && worded?.kind === "text") leaveOut(worded, MORE_THAN_WORDS, losses);
  if (richest.length === 0 || (richest.length === 1 && worded?.kind === "text")) return undefined;
  const value = { path: key };
  return richest.map((sample, index) => {
    const node = { ...sample, id: `${table.id} ${key} ${index}` };
    if (sample === worded || node.kind === "avatar")
      Object.assign(node, node.kind === "text" ? { text: value } : { label: value });
    if (node.kind !== "badge") return node;
    const tones = cells.flatMap((cell): [string, Tone][] => {
      const tone = cell.find((each) => each.kind === "badge")?.tone;
      return tone ? [[wordsIn(cell), tone]] : [];
    });
    node.tone = undefined;
    const by = { is: "cast", to: "string", value: variable(item, ...key.split("/")) } as const;
    if (tones.length > 0) notesOf(node).tones = { by, table: Object.fromEntries(tones) };
    return node;
  });
}
