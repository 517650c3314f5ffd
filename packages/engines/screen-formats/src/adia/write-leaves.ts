import { safeUrl } from "@core/html";
import {
  type Action,
  allEntries,
  allNodes,
  type Box,
  cellText,
  columnKeys,
  defined,
  type Entry,
  type Field,
  has,
  isField,
  type Json,
  type Node,
  type NodeOf,
  slug,
  type Words,
} from "@core/screen";
import type { Piece, Sheet } from "../a2ui/sheet.ts";
import { chartRows } from "../shared/charts.ts";
import { iconFor } from "./icons.ts";
import { isTabBar } from "./write-layout.ts";
import type { Wiring } from "./write-wiring.ts";

type Leaf = Exclude<Node, Box | Field | NodeOf<"foreign" | "slot" | "menu">>;
const SIZES = { xs: "sm", sm: "sm", md: undefined, lg: "lg", xl: "lg", "2xl": "lg", "3xl": "lg" };
/** A heading's look follows its size where it has one, and its level stays in the outline. */
const HEADING_SIZES = { xs: 0.75, sm: 0.875, md: 1, lg: 1.125, xl: 1.25, "2xl": 1.5, "3xl": 1.875 };
const SIDES = { start: "left", center: "center", end: "right" };
const [LETTER, CELL_PADDING, WIDEST_COLUMN] = [8, 36, 320];
const ITEMS = { timeline: ["Timeline", "TimelineItem"], steps: ["Stepper", "StepperItem"] } as const;

const address = (url: Words | undefined) =>
  typeof url !== "string" || url.startsWith("data:image/") ? url : safeUrl(url);

function hrefOf(actions: Action[] = []): Words | undefined {
  for (const action of actions) {
    if (action.do === "link") return address(action.url);
    if (action.do === "navigate") return `/${action.page}`;
  }
  return undefined;
}

/** An Adia list has no markers of its own. */
const BULLET = "display: list-item; list-style: disc; margin-inline-start: 1.25em";

/** Entries as components of `type`. A group of them is a NavGroup, or a list inside its item. */
export function entriesOf(
  node: Node,
  entries: Entry[],
  type: string,
  piece: Piece,
  sheet: Sheet,
  wiring: Wiring,
): string[] {
  return entries.flatMap((entry, at) => {
    const { label, actions, current, disabled } = entry;
    const icon = sheet.own(entry) ? undefined : iconFor(entry.icon, node, sheet.losses);
    const inner = entriesOf(node, entry.entries ?? [], type, piece, sheet, wiring);
    const kept = sheet.own(entry)?.type;
    const as = kept ?? (type === "Text" && actions ? "Link" : type === "NavItem" && entry.entries ? "NavGroup" : type);
    const holds = inner.length > 0 && (!!kept || as === "NavGroup");
    const isLink = /^link/i.test(as);
    const numbered =
      node.kind === "list" && node.style === "numbers" && typeof label === "string" ? `${at + 1}. ${label}` : label;
    const look: Record<string, Json> = {
      NavItem: { icon, selected: current || undefined, disabled },
      NavGroup: { icon, open: true },
      MenuItem: { icon, disabled, variant: entry.danger ? "danger" : undefined },
      Link: { icon, variant: current ? undefined : "subtle", href: `#${slug(String(label))}` },
      ListItem: { icon, style: !icon && node.kind === "list" && node.style === "bullets" ? BULLET : undefined },
      Text: {},
    };
    const words = {
      [/^text/i.test(as) ? "textContent" : "text"]: numbered,
      href: isLink ? hrefOf(actions) : undefined,
      children: holds ? inner : undefined,
    };
    const id = piece.member("entry", as, entry, words, look[as] ?? { icon });
    wiring.click(node, id, actions, isLink ? "press" : as === "NavItem" ? "nav-select" : "click", isLink);
    return [
      ...(entry.divided && as === "MenuItem" ? [piece.part("rule", "MenuDivider")] : []),
      id,
      ...(holds ? [] : inner),
    ];
  });
}

/** The kit's own column of icon buttons. Each raises an event on the table, with the row in its detail. */
function actionsColumn(node: NodeOf<"table">, piece: Piece, sheet: Sheet, wiring: Wiring): Json {
  sheet.losses.add("stand-in", node, "A row's controls are icon buttons, and only the table's own event has the row.");
  const controls = allNodes(node.rowActions ?? []).flatMap((each): Entry[] => {
    if (each.kind === "menu") return allEntries(each.entries);
    const opensMenu = each.actions?.some(
      (action) => "target" in action && sheet.nodes.get(action.target ?? "")?.kind === "menu",
    );
    if (!has(each, "pressed") || opensMenu) return [];
    return [
      {
        label: each.label ?? each.aria ?? "",
        icon: each.icon,
        actions: each.actions,
        danger: each.kind === "button" && each.variant === "danger",
      },
    ];
  });
  const actions = controls.map(({ label, icon, danger, actions = [] }) => {
    const event = sheet.names.take(`row-${slug(String(sheet.surface.resolve(label))) || "action"}`);
    const bare = actions.map((action) => (action.do === "event" ? { ...action, payload: undefined } : action));
    wiring.click(node, piece.id, bare, event);
    const usual = danger ? "trash-2" : actions.some((action) => action.do === "navigate") ? "arrow-right" : "zap";
    return { label: sheet.surface.resolve(label), event, icon: iconFor(icon ?? usual, node, sheet.losses) };
  });
  return { key: "actions", label: "", type: "actions", sortable: false, meta: { actions } };
}

function table(node: NodeOf<"table">, piece: Piece, sheet: Sheet, wiring: Wiring): string {
  const keys = columnKeys(node);
  const text = (cell: NodeOf<"table">["rows"][0][0] | undefined) =>
    typeof cell === "number" ? cell : cellText(cell, (words) => String(sheet.surface.resolve(words) ?? ""));
  // A grid with gaps, such as a month or a timetable, has no order to sort by.
  const sortable = node.sortable || node.rows.every((row) => row.every((cell) => cell !== ""));
  /** The kit gives every column 6rem and cuts what does not fit, so each asks for the room that its words need. */
  const roomFor = (at: number) => {
    const cells = node.rows.map((row) => String(text(row[at])).length * LETTER + (Array.isArray(row[at]) ? 36 : 0));
    const head = String(node.columns[at]?.label ?? "").length * LETTER + (sortable ? 32 : 8);
    return Math.min(WIDEST_COLUMN, cells.reduce((a, b) => Math.max(a, b), head) + CELL_PADDING);
  };
  const columns = keys.map((key, at) => {
    const column = {
      ...(piece.own ? sheet.own(node.columns[at] ?? {})?.props : { minWidth: roomFor(at) }),
      key,
      label: node.columns[at]?.label ?? "",
    };
    const rich = node.rows.flatMap((row) => (Array.isArray(row[at]) ? [row[at]] : []));
    if (rich.length === 0 || piece.own) return column;
    const isAll = (kind: string, most: number) =>
      rich.length === node.rows.length && rich.every((cell) => cell[0]?.kind === kind && cell.length <= most);
    if (isAll("avatar", 2)) return { ...column, type: "avatar" };
    const tones = rich.map((cell) => [text(cell), (cell[0]?.kind === "badge" && cell[0].tone) || "neutral"]);
    if (isAll("badge", 1)) return { ...column, type: "badge", meta: { variants: Object.fromEntries(tones) } };
    sheet.losses.add("stand-in", node, "A column of mixed or clickable cells is shown as its words.");
    return column;
  });
  const kept = piece.own?.parts?.rows?.list as Json[] | undefined;
  const rows = node.rows.map((row, at) => ({
    ...Object.fromEntries(keys.map((key, index) => [key, text(row[index])])),
    ...kept?.[at],
  }));
  const searched =
    (node.search && [...sheet.nodes.values()].filter(isField).find(({ name }) => name === node.search)) || undefined;
  const isUntouched = piece.own && rows.length === 0;
  const data = node.path ? sheet.putRecords(node.path, rows) : isUntouched ? undefined : rows;
  return piece.whole(
    "Table",
    {
      columns:
        piece.own && columns.length === 0
          ? undefined
          : [...columns, ...(node.rowActions ? [actionsColumn(node, piece, sheet, wiring)] : [])],
      data,
      paginate: node.pageSize,
      search: searched && sheet.pathsOf(searched).map((path) => ({ path }))[0],
    },
    { sortable: sortable || undefined, striped: node.striped },
  );
}

function chart(node: NodeOf<"chart">, piece: Piece, sheet: Sheet, title: unknown): string {
  const kept = piece.own?.props;
  if (piece.own && (kept?.data !== undefined || node.labels.length === 0)) return piece.whole("Chart");
  const { keys, rows } = chartRows(node, String(title ?? node.label ?? ""), sheet.losses);
  const x = String(kept?.x ?? "label");
  const points = x === "label" ? rows : rows.map(({ label, ...values }) => ({ [x]: label, ...values }));
  const data = node.path ? sheet.putRecords(node.path, points) : points;
  const type =
    keys.length === 1
      ? node.type
      : node.type === "bar"
        ? "grouped-bar"
        : /^(line|area)$/.test(node.type)
          ? "multi-line"
          : node.type;
  const look = {
    type,
    x,
    y: keys.join(","),
    hideAverage: true,
    // Over a line, or over bars side by side, the figures run into each other and the axis.
    hideValues: type !== "bar" && !/^(pie|donut)$/.test(type) ? true : undefined,
    style: `height: ${Math.max(160, node.height ?? 220)}px`,
  };
  if (!node.label) return piece.whole("Chart", { data }, look);
  const children = [
    piece.part("title", "Text", { textContent: node.label, size: "sm", color: "subtle" }),
    piece.part("content", "Chart", { data }, look),
  ];
  return piece.whole("Column", { gap: "2", children });
}

/** The words before the first link are the paragraph's own, and the rest are its children. */
function paragraph(node: NodeOf<"text">, piece: Piece, wiring: Wiring, look: Json): string {
  const pieces: string[] = [];
  let [lead, rest] = [undefined as string | undefined, String(node.text)];
  const words = (textContent: string) => {
    if (lead === undefined) lead = textContent;
    else if (textContent)
      pieces.push(
        piece.part("words", "Text", { textContent, style: "display: inline; font: inherit; color: inherit" }),
      );
  };
  for (const { text, actions } of node.links ?? []) {
    const at = rest.indexOf(text);
    if (at < 0) continue;
    words(rest.slice(0, at));
    const id = piece.part("link", "Link", { text, href: hrefOf(actions) ?? "#" });
    wiring.click(node, id, actions, "press", true);
    pieces.push(id);
    rest = rest.slice(at + text.length);
  }
  words(rest);
  return piece.whole("Text", { textContent: lead, children: pieces.length > 0 ? pieces : undefined }, look);
}

export function writeLeaf(node: Leaf, sheet: Sheet, wiring: Wiring, title: unknown): string {
  const piece = sheet.piece(node);
  const icon = () =>
    piece.own || !("icon" in node)
      ? undefined
      : iconFor(String(sheet.surface.resolve(node.icon) ?? ""), node, sheet.losses);
  const key = (usual: string) => String(piece.own?.parts?.words?.key ?? usual);
  const size = "size" in node && node.size ? SIZES[node.size] : undefined;
  const entries = (type: string) => entriesOf(node, "entries" in node ? node.entries : [], type, piece, sheet, wiring);

  switch (node.kind) {
    case "heading": {
      const style = [
        node.size && `font-size: ${HEADING_SIZES[node.size]}rem`,
        node.textAlign && `text-align: ${node.textAlign}`,
      ]
        .filter(Boolean)
        .join("; ");
      return piece.whole(
        "Text",
        { [key("textContent")]: node.text },
        { variant: `h${node.level}`, style: style || undefined },
      );
    }
    case "text": {
      if (node.code && !piece.own) return piece.whole("Code", { textContent: node.text });
      const look = defined({
        color: node.muted ? "subtle" : undefined,
        weight: node.bold ? "semibold" : undefined,
        size,
        "text-align": node.textAlign && SIDES[node.textAlign],
      });
      const variant = Object.keys(look).length > 0 ? undefined : "body";
      if (node.links && typeof node.text === "string") return paragraph(node, piece, wiring, { ...look, variant });
      return piece.whole("Text", { [key("textContent")]: node.text }, { ...look, variant });
    }
    case "button": {
      const name = icon();
      const { variant = "outline" } = node;
      const look = {
        variant: variant === "danger" ? "primary" : variant === "secondary" ? "default" : variant,
        color: variant === "danger" ? variant : undefined,
      };
      const isRestyled = piece.own && piece.own.parts?.look?.variant !== node.variant;
      const content = {
        [key("text")]: node.label ?? (name || piece.own ? undefined : (node.aria ?? node.icon)),
        disabled: node.disabled,
        type: wiring.formOf(node) && "submit",
      };
      const aria = node.label ? undefined : node.icon?.replaceAll("-", " ");
      return piece.whole(
        "Button",
        { ...content, ...(isRestyled && { ...look, color: look.color ?? "default" }) },
        { ...look, icon: name, size, stretch: node.width === "full" || undefined, "aria-label": aria },
      );
    }
    case "link":
      return piece.whole(
        "Link",
        { [key("text")]: node.label, href: hrefOf(node.actions) },
        { icon: icon(), href: hrefOf(node.actions) ?? "#" },
      );
    case "stat": {
      const change = String(node.change ?? "");
      const trend = /^(\+|up|▲|↑)/.test(change) ? "up" : /^([-−]|down|▼|↓)/.test(change) ? "down" : undefined;
      const value = typeof node.value === "number" ? String(node.value) : node.value;
      // The kit shows no words for `trend`, so a hint goes where the change is, unless the source had it there.
      const hint = piece.own && !trend ? node.hint : undefined;
      const note = hint === node.hint ? node.change : node.change ? `${change} ${node.hint}` : node.hint;
      return piece.whole("Stat", { label: node.label, value, change: note, trend: hint }, { trend: hint ?? trend });
    }
    case "progress": {
      const { label, value, caption = typeof value === "number" ? `${value}%` : undefined } = node;
      if (piece.own ? !piece.own.parts?.content : !label)
        return piece.whole("Progress", { label, value, meta: piece.own && node.caption }, { "aria-label": "Progress" });
      const title = piece.part("title", "Text", { textContent: label }, { strong: true });
      const figure = caption ? [piece.part("value", "Text", { textContent: caption }, { color: "subtle" })] : [];
      const line = piece.part("line", "Row", { children: [title, ...figure] }, { justify: "space-between" });
      const bar = piece.part("content", "Progress", { value, "aria-label": label });
      return piece.whole("Column", { children: [line, bar] }, { gap: "2" });
    }
    case "chart":
      return chart(node, piece, sheet, title);
    case "table":
      return table(node, piece, sheet, wiring);
    case "list": {
      const [type, item] =
        node.style === "timeline" || node.style === "steps" ? ITEMS[node.style] : ["List", "ListItem"];
      return piece.whole(
        type,
        { children: entries(item) },
        { divider: node.style === "plain" || undefined, step: node.style === "steps" ? 0 : undefined },
      );
    }
    case "nav":
      if (node.vertical) return piece.whole("Nav", { children: entries("NavItem") });
      return piece.whole(
        "Row",
        { children: entries("Link") },
        { align: "center", wrap: true, ...(isTabBar(node) ? { gap: "2", justify: "space-around" } : { gap: "5" }) },
      );
    case "breadcrumb":
      return piece.whole("Breadcrumb", { children: entries("Text") });
    case "image":
    case "placeholder": {
      if (node.kind === "placeholder") sheet.losses.add("stand-in", node, "A placeholder is an image with no address.");
      const [src, alt] = node.kind === "image" ? [address(node.src), node.alt] : [undefined, node.label];
      const pixels = (length: unknown) => (typeof length === "number" ? `${length}px` : undefined);
      return piece.whole(
        "Image",
        { src, alt },
        {
          alt: alt ?? "",
          radius: "md",
          width: pixels(node.width),
          height: pixels(node.height) ?? (src ? undefined : "10rem"),
        },
      );
    }
    case "avatar":
      return piece.whole(
        "Avatar",
        { src: address(node.src), text: node.label },
        { icon: node.label ? undefined : "user", size },
      );
    case "icon":
      return piece.whole(
        "Icon",
        {},
        { name: icon() ?? "circle", size: node.size === "xl" ? "32" : size, label: node.aria },
      );
    case "badge":
      return piece.whole("Badge", { [key("text")]: node.label }, { variant: node.tone, icon: icon() });
    case "alert":
    case "toast": {
      if (node.kind === "toast" && !piece.own)
        sheet.losses.add("stand-in", node, "A toast is shown as an alert, which stays.");
      const label = node.kind === "alert" ? node.label : undefined;
      const look = {
        variant: !node.tone || node.tone === "primary" ? "info" : node.tone,
        icon: icon(),
        closable: node.kind === "toast" || node.dismissible,
      };
      return piece.whole(
        "Alert",
        { title: label, [key(label && !piece.own ? "description" : "text")]: node.text },
        look,
      );
    }
    case "spinner":
      return piece.whole("Spinner", { label: node.label });
    case "divider":
      return piece.whole("Divider", { label: node.label, vertical: node.vertical });
    case "pagination":
      return piece.whole("Pagination", { total: node.pages }, { page: 1, total: node.pages ?? 5 });
  }
}
