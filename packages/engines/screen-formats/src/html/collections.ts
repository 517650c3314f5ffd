import { allEntries, allNodes, type Cell, defined, type Entry, type Node } from "@core/screen";
import { arrange, type Cell as BoxCell } from "./boxes.ts";
import { type Document, roleOf } from "./document.ts";
import {
  attribute,
  type Child,
  childElements,
  closest,
  descendants,
  type Element,
  hasClass,
  isElement,
} from "./dom.ts";
import type { Reader } from "./reader.ts";

const MOST_SPAN = 20;

export function readTable(table: Element, reader: Reader): Node[] {
  const { page } = reader;
  const visible = (parent: Element, tags: RegExp) =>
    childElements(parent).filter((each) => tags.test(each.tagName) && !page.styles.isHidden(each));
  const lines = [/^thead$/, /^tbody$/, /^tfoot$/]
    .flatMap((tag) => visible(table, tag))
    .flatMap((part) => visible(part, /^tr$/))
    .map((row) => visible(row, /^t[dh]$/));
  const padded = <Value>(row: Element[], read: (cell: Element) => Value, blank: Value) =>
    row.flatMap((cell) => [
      read(cell),
      ...Array<Value>(Math.min(MOST_SPAN, Math.max(0, Math.floor(Number(attribute(cell, "colspan"))) - 1 || 0))).fill(
        blank,
      ),
    ]);
  const [first] = lines;
  const isHeader =
    first?.every(({ tagName }) => tagName === "th") ||
    (first?.[0] && closest(first[0], ({ tagName }) => /^t(head|able)$/.test(tagName))?.tagName === "thead");
  const columns = isHeader ? padded(lines.shift() ?? [], (cell) => page.text(cell), "") : [];
  const cellOf = (cell: Element): Cell => {
    const nodes = reader.children(cell);
    return allNodes(nodes).every(
      (node) => (node.kind === "text" && !node.links) || node.kind === "stack" || node.kind === "row",
    )
      ? page.text(cell)
      : nodes;
  };
  const rows = lines.map((row) => padded<Cell>(row, cellOf, ""));
  const label = page.text(...visible(table, /^caption$/));
  const node = page.node(
    {
      kind: "table",
      columns: columns.map((each) => ({ label: each })),
      rows,
      striped: hasClass(table, /striped/) || undefined,
    },
    table,
  );
  return [label ? page.node({ kind: "section", label, children: [node] }) : node];
}

/** One line of words or one link, perhaps with an icon, a count, and a list of its own. */
function entryOf(nodes: Node[], isCurrent: boolean): Entry | undefined {
  const flat = nodes.flatMap((node) => (node.kind === "row" || node.kind === "stack" ? node.children : [node]));
  // The link is around the box.
  const outer = nodes.find((node) => !flat.includes(node))?.actions;
  const icon = flat.find((node) => node.kind === "icon");
  const [first, inner, ...others] = flat.filter((node) => node !== icon);
  const label =
    first?.kind === "link" || first?.kind === "button"
      ? (first.label ?? first.aria)
      : first?.kind === "text" && !first.links
        ? first.text
        : undefined;
  if (!first || !label || others.length > 0 || (inner && inner.kind !== "list" && inner.kind !== "nav"))
    return undefined;
  const name = "icon" in first ? first.icon : icon?.icon;
  return defined({
    label,
    icon: typeof name === "string" ? name : undefined,
    actions: first.actions ?? outer,
    current: isCurrent || undefined,
    entries: inner?.entries,
  });
}

const isCurrent = (element: Element) =>
  (attribute(element, "aria-current") ?? "false") !== "false" ||
  attribute(element, "data-active") === "true" ||
  hasClass(element, /^(is-)?(active|current)$/);
const isNav = (element: Element) =>
  element.tagName === "nav" ||
  roleOf(element) === "navigation" ||
  hasClass(element, /^(nav|navbar-nav|menu|pagination|breadcrumbs?)$/);
const says = (element: Element | undefined, word: RegExp) =>
  !!element && (hasClass(element, word) || word.test(attribute(element, "aria-label")?.toLowerCase() ?? ""));

/** In a sidebar's list, the links between its headings are navs. */
function withNavs(cells: BoxCell[], links: Map<Child, Entry | undefined>, page: Document): BoxCell[] {
  let entries: Entry[] = [];
  return cells.flatMap((cell): BoxCell[] => {
    const entry = cell[1] && links.get(cell[1]);
    if (!entry || !allEntries([entry]).some(({ actions }) => actions)) {
      entries = [];
      return [cell];
    }
    return entries.push(entry) > 1 ? [] : [[[page.node({ kind: "nav", entries, vertical: true })], undefined]];
  });
}

/** A list or a nav. It is one node of entries where each of its items is a line, and else a box of what they hold. */
export function readList(list: Element, reader: Reader, isMenu = false): Node[] {
  const { page } = reader;
  const items = list.childNodes
    .map((child) => ({ child, nodes: reader.nodes([child]) }))
    .filter(({ nodes }) => nodes.length > 0);
  const lines = items.filter(({ nodes }) => nodes[0]?.kind !== "divider");
  const entries = lines.map(({ child, nodes }) => {
    const entry = entryOf(nodes, isElement(child) && [child, ...childElements(child)].some(isCurrent));
    // Outside a list's item, a link and then a list are a bar's brand and its links.
    return entry?.entries && entry.actions && child.nodeName !== "li" ? undefined : entry;
  });
  const isAside = !!closest(
    list,
    (each) => each.tagName === "aside" || roleOf(each) === "complementary" || hasClass(each, /sidebar$/),
  );
  if (entries.length === 0 || !entries.every((entry) => entry !== undefined)) {
    const cells = items.map(({ nodes, child }): BoxCell => [nodes, child]);
    const links = new Map(lines.map(({ child }, at) => [child, entries[at]]));
    return arrange(list, isAside && !isMenu ? withNavs(cells, links, page) : cells, page);
  }
  if (isMenu) return [page.node({ kind: "menu", entries, open: !page.styles.isHidden(list) || undefined }, list)];
  const nav = isNav(list) ? list : closest(list, isNav);
  if (says(list, /breadcrumb/) || says(nav, /breadcrumb/))
    return [
      page.node(
        { kind: "breadcrumb", entries: entries.filter(({ label }) => /[\p{L}\p{N}]/u.test(String(label))) },
        list,
      ),
    ];
  const style = page.styles.of(list);
  const isRow = /flex/.test(style.display ?? "") ? !/column/.test(style["flex-direction"] ?? "") : undefined;
  // A list's lines have no addresses.
  const leads = (entry: Entry) => !!entry.actions;
  const isLinks = isAside ? allEntries(entries).some(leads) : list.tagName !== "ol" && entries.every(leads);
  if (!nav && !isRow && !isLinks)
    return [page.node({ kind: "list", entries, style: list.tagName === "ol" ? "numbers" : "bullets" }, list)];
  const isInline = lines.some(
    ({ child }) =>
      isElement(child) && /inline/.test(page.styles.of(child).display ?? (child.tagName === "a" ? "inline" : "")),
  );
  const vertical =
    isAside || !(isRow ?? (isInline || !!closest(list, ({ tagName }) => /^(header|footer)$/.test(tagName))));
  return [page.node({ kind: "nav", entries, vertical: vertical || undefined }, list)];
}

/** Each term stands beside its values. */
export function readTerms(list: Element, reader: Reader): Node[] {
  const { page } = reader;
  const rows: Node[][] = [];
  for (const part of list.childNodes.flatMap((each) =>
    isElement(each) && each.tagName === "div" && !page.styles.isHidden(each) ? each.childNodes : [each],
  )) {
    const nodes = reader.nodes([part]);
    const isTerm = isElement(part) && part.tagName === "dt";
    if (nodes.length === 0) continue;
    if (isTerm || rows.length === 0) rows.push([]);
    const [only] = nodes;
    const cell = only && nodes.length === 1 ? only : page.node({ kind: "stack", children: nodes });
    const share = isTerm || rows.at(-1)?.length === 1 ? { grow: isTerm ? 1 : 2 } : {};
    rows.at(-1)?.push({ ...cell, ...share, ...(isTerm && cell.kind === "text" && { muted: true }) });
  }
  return rows.length > 0
    ? [page.node({ kind: "stack", children: rows.map((children) => page.node({ kind: "row", children })) }, list)]
    : [];
}

/** A tab list takes in its panels, hidden or not. */
export function readTabs(list: Element, reader: Reader): Node[] | undefined {
  const { page } = reader;
  const tabs = descendants(list).filter(
    (each) =>
      roleOf(each) === "tab" &&
      !page.styles.isHidden(each) &&
      closest(each, (above) => roleOf(above) === "tablist") === list,
  );
  if (tabs.length === 0) return undefined;
  const active = tabs.findIndex((tab) => attribute(tab, "aria-selected") === "true" || isCurrent(tab));
  const inner = descendants(list).find((each) => roleOf(each) === "tabpanel" && !page.styles.isHidden(each));
  const children = tabs.map((tab) => {
    const panel = page.targetOf(tab) ?? (tab === tabs[Math.max(0, active)] ? inner : undefined);
    const isFree = panel && !page.used.has(panel) && !descendants(panel).includes(list);
    if (isFree) page.used.add(panel);
    return page.node(
      { kind: "pane", label: page.text(tab) || page.nameOf(tab), children: isFree ? reader.children(panel) : [] },
      panel,
    );
  });
  return [page.node({ kind: "tabs", active: active > 0 ? active : undefined, children }, list)];
}
