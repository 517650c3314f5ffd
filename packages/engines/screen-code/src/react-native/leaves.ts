// The nodes that hold no others.
import { safeUrl } from "@core/html";
import { type Box, cellText, type Entry, type Field, type Node, type NodeOf } from "@core/screen";
import { codeOf } from "../jsx/code.ts";
import {
  buttonOf,
  chartProps,
  type Drawing,
  itemsOf,
  navProps,
  progressProps,
  spokenOf,
  statProps,
  tableProps,
  toneOf,
} from "../jsx/displays.ts";
import { Code, Data, type Element, h, type Props } from "../jsx/tree.ts";
import type { Words } from "../jsx/view.ts";
import { extrasOf } from "../plan/extras.ts";
import { leaveOut } from "../plan/held.ts";
import { stretchesOf } from "../plan/labels.ts";
import { AVATAR_SIZES, ICON_SIZES, TITLE_SIZES } from "../plan/measure.ts";
import { notesOf, plain } from "../plan/notes.ts";

type Leaf = Exclude<Node, Box | Field | NodeOf<"slot" | "foreign">>;
type Draw<Each> = (node: Each, place: Props, drawing: Drawing) => Element;

const address = (src: Words) => (typeof src !== "string" || src.startsWith("data:image/") ? src : safeUrl(src));

function widthOf({ columns, rows }: NodeOf<"table">, at: number): number {
  const cells = rows.map((row) => cellText(row[at], String).length + (Array.isArray(row[at]) ? 4 : 0));
  return Math.min(
    240,
    cells.reduce((most, each) => Math.max(most, each), (columns[at]?.label.length ?? 0) + 2) * 8 + 24,
  );
}

function list(entries: Entry[], node: NodeOf<"list">, place: Props, drawing: Drawing): Element {
  const { view, icon } = drawing;
  leaveOut(node, "style=timeline", view.losses);
  const isNumbered = node.style === "numbers" || node.style === "steps";
  const item = (entry: Entry, number: Words, label: Words) =>
    h(
      "ListItem",
      {
        mark: entry.icon ? undefined : isNumbered ? number : node.style !== "plain" && "•",
        icon: icon(entry.icon),
        current: entry.current,
      },
      entry.actions ? h("TextLink", view.destination(entry), label) : label,
    ).noting({ key: "label", when: notesOf(entry).shownIf?.map(codeOf).join(" && ") });
  const name = notesOf(node).list?.item;
  const items = name
    ? view.repeated(node, [
        item(
          { label: "", icon: entries[0]?.icon },
          new Code(`\`\${${name}Index + 1}.\``, true),
          new Code(`textOf(${name})`, true),
        ),
      ])
    : entries.flatMap((entry, at) => [
        item(entry, `${at + 1}.`, view.words(entry, "label")),
        ...(entry.entries ? [list(entry.entries, node, { nested: true }, drawing)] : []),
      ]);
  return h("List", place, items);
}

/** The one table of how each kind is drawn. A project's own component takes the place of an entry's element. */
const LEAVES: { [Each in Leaf as Each["kind"]]: Draw<Each> } = {
  heading: (node, place, { view }) =>
    h(
      "Heading",
      { level: node.level, size: node.size ?? TITLE_SIZES[node.level - 1], align: node.textAlign, ...place },
      view.words(node, "text"),
    ).noting({ key: "title" }),
  text(node, place, { view }) {
    const words = view.words(node, "text");
    const parts =
      typeof words !== "string"
        ? [words]
        : stretchesOf(words, node.links).map((part) =>
            typeof part === "string" ? part : h("TextLink", view.destination(part), part.text),
          );
    const { size, muted, bold, code } = node;
    return h("Paragraph", { size, muted, bold, code, align: node.textAlign, ...place }, parts).noting({
      key: bold ? "title" : muted ? "detail" : "text",
    });
  },
  link(node, place, { view, icon }) {
    const label = view.words(node, "label");
    const props = { ...view.destination(node), "aria-label": label && view.words(node, "aria") };
    const link = h("TextLink", props, label ?? spokenOf(node, view));
    return h(
      "Paragraph",
      { size: "sm", ...place },
      !!node.icon && [h("Icon", { name: icon(node.icon), size: 14 }), " "],
      link.noting({ key: "label" }),
    );
  },
  button(node, place, { view, icon }) {
    const [tag, props] = buttonOf(node, view);
    const small = node.size === "xs" || node.size === "sm";
    leaveOut(node, "size=lg", view.losses);
    return h(tag, {
      label: view.words(node, "label"),
      icon: icon(node.icon),
      variant: node.variant,
      small,
      ...place,
      ...props,
    });
  },
  icon: (node, place, { icon }) =>
    h("Icon", {
      name: icon(plain(node.icon) ?? "circle"),
      size: extrasOf(node).size ?? (node.size && ICON_SIZES[node.size]),
      muted: node.muted,
      ...place,
    }),
  avatar: (node, place, { view }) =>
    h("Avatar", {
      name: view.words(node, "label"),
      src: address(view.words(node, "src")),
      size: extrasOf(node).size ?? (node.size && AVATAR_SIZES[node.size]),
      ...place,
    }),
  image: (node, place, { view }) =>
    h("Picture", {
      src: address(view.words(node, "src")),
      label: view.words(node, "alt"),
      ...place,
    }),
  placeholder: (node, place, { view }) => h("Placeholder", { label: view.words(node, "label"), ...place }),
  badge: (node, place, { view, icon }) =>
    h("Badge", { label: view.words(node, "label") ?? "", tone: toneOf(node), icon: icon(node.icon), ...place }),
  stat: (node, place, drawing) => h("Stat", { ...statProps(node, drawing), ...place }),
  progress: (node, place, drawing) => h("ProgressBar", { ...progressProps(node, drawing), ...place }),
  spinner: (node, place, { view }) => h("Spinner", { label: view.words(node, "label"), ...place }),
  alert: (node, place, { view, icon }) =>
    h(
      "Notice",
      {
        tone: node.tone,
        title: view.words(node, "label"),
        icon: icon(node.icon),
        dismissible: node.dismissible,
        ...place,
      },
      view.words(node, "text"),
    ),
  toast: (node, _, { view }) =>
    h(
      "Toast",
      { tone: node.tone, onClose: new Code(`() => ${notesOf(node).name}.close()`, true) },
      view.words(node, "text"),
    ),
  divider: (node, place, { view }) =>
    h("Divider", { label: view.words(node, "label"), vertical: node.vertical, ...place }),
  pagination: (node, place, { view }) =>
    h("Pager", { pages: node.pages ?? 5, ...place, onTurn: view.handler(notesOf(node).steps, "value") }),
  list: (node, place, drawing) => list(node.entries, node, place, drawing),
  table: (node, place, drawing) =>
    h("DataTable", { ...place, ...tableProps(node, drawing, (at) => ({ width: widthOf(node, at) })) }),
  chart(node, place, drawing) {
    if (node.type !== "bar")
      drawing.view.losses.add(
        "stand-in",
        node,
        "React Native's core cannot draw curves, so every chart is drawn with bars.",
      );
    return h("BarChart", {
      ...chartProps(node, drawing),
      horizontal: ["pie", "donut", "funnel", "radar"].includes(node.type),
      ...place,
    });
  },
  nav: (node, place, drawing) => h("Nav", { ...navProps(node, drawing), ...place }),
  breadcrumb: (node, place, drawing) =>
    h("Breadcrumbs", { items: new Data("breadcrumbs", itemsOf(node.entries, drawing)), ...place }),
  // One that has no button of its own shows in its place.
  menu: (node, place, drawing) =>
    h(
      "Card",
      { role: !!node.aria && "group", padding: 1, ...place },
      h("Nav", { variant: "column", items: itemsOf(node.entries, drawing) }),
    ),
};

export const leaf: Draw<Leaf> = (node, place, drawing) => (LEAVES[node.kind] as Draw<Leaf>)(node, place, drawing);
