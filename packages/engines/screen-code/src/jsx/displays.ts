// The props of the displays that React and React Native draw from the same data.
import { allEntries, columnKeys, type Entry, type Node, type NodeOf } from "@core/screen";
import { chartRows } from "@core/screen-formats/shared";
import { lacksRole, nameOf, spokenName } from "../plan/labels.ts";
import { camelName } from "../plan/names.ts";
import { awaits, notesOf, plain } from "../plan/notes.ts";
import { isOnlyWords } from "../plan/tables.ts";
import { codeOf, listOf, negated, recordOf } from "./code.ts";
import { type Child, Code, Data, type Element, Lambda, Mixed, oneValue, type Props, type Value } from "./tree.ts";
import { CURRENT, local, type View } from "./view.ts";

export interface Drawing {
  view: View<unknown>;
  parent?: Node;
  icon(name: string | undefined): Value;
  /** Draws the nodes of a table's cell. */
  cell(nodes: Node[]): Child[];
}

export function itemsOf(entries: Entry[], drawing: Drawing): Props[] {
  return entries.map((entry) => ({
    label: drawing.view.words(entry, "label") ?? "",
    icon: drawing.icon(entry.icon),
    disabled: entry.disabled,
    danger: entry.danger,
    divided: entry.divided,
    hidden: notesOf(entry).shownIf?.map((each) => new Code(negated(each), true))[0],
    ...drawing.view.destination(entry),
    items: entry.entries && itemsOf(entry.entries, drawing),
  }));
}

export function navProps(node: NodeOf<"nav">, drawing: Drawing): Props {
  const { view, parent } = drawing;
  const current = allEntries(node.entries).flatMap((entry) => (entry.current && view.words(entry, "label")) || []);
  const isTabBar = parent?.kind === "footer" && node.entries.every(({ icon }) => icon);
  return {
    "aria-label": view.words(node, "aria"),
    variant: node.vertical ? "column" : isTabBar && "tabs",
    items: new Data("navItems", itemsOf(node.entries, drawing)),
    current: view.isLayout ? CURRENT : current.length > 1 ? current : current[0],
  };
}

export function chartProps(node: NodeOf<"chart">, { view, parent }: Drawing): Props {
  const around = parent && "label" in parent ? plain(parent.label) : undefined;
  const title = plain(node.label) ?? plain(node.aria) ?? around ?? "Chart";
  const { keys, rows } = chartRows(node, around ?? title, view.losses);
  const series = keys.map((key, at) => ({
    key,
    name: node.series[at]?.name ?? (keys.length > 1 ? `Series ${at + 1}` : (around ?? title)),
  }));
  const { list } = notesOf(node);
  // With no data, its label only says what will stand there, such as "Bar chart".
  const label = (!!list || node.series.some(({ values }) => values.length > 0)) && view.words(node, "label");
  const points = list ? new Code(listOf(list), true) : new Data(`${camelName(around ?? title, "chart")}Points`, rows);
  return { label, "aria-label": view.words(node, "aria") ?? (!label && title), points, series };
}

/** `more` gives the further properties of a column, by its index. */
export function tableProps(
  node: NodeOf<"table">,
  { view, cell, parent }: Drawing,
  more?: (at: number) => Props,
): Props {
  const { list, cells, search, filters } = notesOf(node);
  const keys = columnKeys(node).map((key) => (list ? key : key.replaceAll("/", " ")));
  const forRow = (nodes: Node[] | undefined) => nodes && list && new Lambda([list.item], oneValue(cell(nodes)));
  const columns = keys.map((key, at) => ({
    key,
    label: node.columns[at]?.label ?? "",
    ...more?.(at),
    cell: forRow(cells?.[at]),
  }));
  const content = (given: NodeOf<"table">["rows"][0][0] = "") => {
    const [only, other] = Array.isArray(given) ? given : [];
    if (only && !other && isOnlyWords(only)) return view.words(only, "text");
    return Array.isArray(given) ? oneValue(cell(given)) : given;
  };
  const name = camelName(plain(node.aria ?? (parent && "label" in parent && parent.label)), "table");
  const written = () => node.rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, content(row[at])])));
  return {
    "aria-label": view.words(node, "aria"),
    rows: list ? new Code(listOf(list), true) : new Data(`${name}Rows`, written()),
    columns,
    search: search && local(search),
    filters: filters?.length ? new Code(recordOf(filters), true) : undefined,
    sortable: node.sortable,
    pageSize: node.pageSize,
    striped: node.striped,
    actions: forRow(node.rowActions),
  };
}

export function toneOf(node: NodeOf<"badge">): Value {
  const { tones } = notesOf(node);
  if (!tones) return node.tone;
  const key = tones.by.is === "cast" && tones.by.value.is === "path" ? tones.by.value.keys.join(" ") : "";
  return new Mixed([
    new Data(`${camelName(key, "badge")}Tones`, tones.table, "Record<string, Tone>"),
    `[${codeOf(tones.by)}]`,
  ]);
}

export const statProps = (node: NodeOf<"stat">, { view }: Drawing): Props => ({
  label: view.words(node, "label") ?? "",
  value: view.words(node, "value") ?? "",
  change: view.words(node, "change"),
  hint: view.words(node, "hint"),
});

export function progressProps(node: NodeOf<"progress">, { view }: Drawing): Props {
  const bound = notesOf(node).bound?.value;
  return {
    label: view.words(node, "label"),
    "aria-label": view.words(node, "aria"),
    value: bound ? local(bound, "number") : node.value === undefined ? undefined : Number(node.value) || 0,
    caption: view.words(node, "caption"),
  };
}

/** The tag and the handler of a button, by what it does. */
export function buttonOf(node: NodeOf<"button">, view: View<unknown>): [tag: string, props: Props] {
  const { steps, sends, bound } = notesOf(node);
  const name = { "aria-label": bound?.aria ? view.words(node, "aria") : spokenName(node), disabled: node.disabled };
  if (sends)
    return [
      "SubmitButton",
      { ...name, onSubmit: sends === "other" && (view.handler(steps, "values") ?? new Code("() => undefined")) },
    ];
  return [awaits(steps) ? "ActionButton" : "Button", { ...name, [view.dialect.press]: view.handler(steps) }];
}

/** What a screen reader calls a control. */
export const spokenOf = (node: Node, view: View<unknown>) => view.words(node, "aria") ?? nameOf(node);

/** A node's element with its `aria`, unless it has a name already. What is pressed has the name on its link. */
export function withSpokenName(node: Node, element: Element, view: View<unknown>): Element {
  const name = view.words(node, "aria");
  const isPressed = node.kind !== "pagination" && !!notesOf(node).steps?.length;
  if (!name || isPressed || element.props["aria-label"]) return element;
  return element.with({ role: lacksRole(node) ? "group" : element.props.role, "aria-label": name });
}
