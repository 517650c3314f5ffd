import { safeUrl } from "@core/html";
import {
  allEntries,
  allNodes,
  type Box,
  cellText,
  columnKeys,
  type Entry,
  type Field,
  has,
  isBinding,
  type Json,
  type Node,
  type NodeOf,
  valueAt,
  type Words,
} from "@core/screen";
import { chartRows } from "../shared/charts.ts";
import { TONES } from "./read-displays.ts";
import { fixed, flex, state, type Tree } from "./tree.ts";

const VARIANTS = {
  primary: "Primary",
  danger: "Destructive",
  ghost: "Tertiary",
  secondary: "Secondary",
  outline: "Secondary",
};
const CHARTS = {
  bar: "Bar",
  line: "Line",
  area: "Area",
  pie: "Pie",
  donut: "Pie",
  scatter: "Scatter",
  radar: "Bar",
  funnel: "Bar",
};

/** Words that Markdown will show as they are. */
const escaped = (text: string) =>
  text.replace(
    /[\\`*<]|\](?=[([:])|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|~(?=~)|^(?:#{1,6}|[-+]|=+|-+)(?=\s|$)|^[>|]|[.)](?<=^\d+.)(?=\s)/gmu,
    "\\$&",
  );

export const markdown = (tree: Tree, words: Words | undefined) =>
  typeof words === "string" ? escaped(words) : tree.text(words);

function paragraph({ text, links = [], bold }: NodeOf<"text">, tree: Tree): unknown {
  if (typeof text !== "string") return tree.text(text);
  let [out, rest] = ["", text];
  for (const link of links) {
    const [at, [action]] = [rest.indexOf(link.text), link.actions];
    const url =
      action?.do === "link"
        ? safeUrl(tree.plain(action.url))
        : action?.do === "navigate"
          ? `/${action.page}`
          : undefined;
    if (at < 0 || !url) continue;
    out += `${escaped(rest.slice(0, at))}[${escaped(link.text).replace(/(?<!\\)[[\]]/g, "\\$&")}](${url.replace(/[\s()<>]/g, (each) => `%${each.charCodeAt(0).toString(16).padStart(2, "0")}`)})`;
    rest = rest.slice(at + link.text.length);
  }
  return bold && text.trim() === text && text ? `**${out}${escaped(rest)}**` : out + escaped(rest);
}

function table(node: NodeOf<"table">, tree: Tree): Json {
  const text = (cell: NodeOf<"table">["rows"][0][0] | undefined) => cellText(cell, (words) => tree.plain(words));
  const keys = columnKeys(node);
  const badge = (cell: unknown): NodeOf<"badge"> | undefined =>
    Array.isArray(cell) && cell.length === 1 && cell[0].kind === "badge" ? cell[0] : undefined;
  const columns = keys.map((field, at) => {
    const badges = node.rows.flatMap((row) => badge(row[at]) ?? []);
    const map = Object.fromEntries(badges.map((each) => [text([each]), each.tone ? TONES[each.tone] : "Default"]));
    const isToned = badges.length > 0 && badges.length === node.rows.length;
    if (!isToned && node.rows.some((row) => Array.isArray(row[at])))
      tree.losses.add("stand-in", node, "A table's rich cells are shown as their words.");
    return {
      label: node.columns[at]?.label ?? "",
      field,
      kind: isToned ? { $type: "TonedPill", field, map } : { $type: "Text" },
    };
  });
  const { path, sortable, pageSize, rowActions } = node;
  if (!path && !pageSize && !rowActions && columns.every(({ kind }) => kind.$type === "Text")) {
    const rows = node.rows.map((row) => keys.map((_, at) => text(row[at])));
    return {
      columns: [],
      source: fixed([]),
      staticRows: { headers: columns.map(({ label }) => label), rows, sortable },
    };
  }
  const known = path && valueAt(tree.data, path);
  const records = node.rows.map((row, index) => ({
    ...(Array.isArray(known) && known[index]),
    ...Object.fromEntries(keys.map((key, at) => [key, text(row[at])])),
  }));
  return {
    columns: [
      ...columns.map((column) => ({ ...column, sortable })),
      ...(rowActions ? [buttonsColumn(node, rowActions, tree)] : []),
    ],
    source: path ? state(path.slice(1), records) : fixed(records),
    rowKeyField: path && keys[0],
    sortStateKey: sortable ? tree.keyFor(undefined, `${node.id} sort`) : undefined,
    pageSize,
    pageStateKey: pageSize && tree.keyFor(undefined, `${node.id} page`),
  };
}

function buttonsColumn(node: Node, controls: Node[], tree: Tree): Json {
  tree.losses.add(
    "action",
    node,
    "A row's controls are buttons whose clicks the host handles, so their actions are left out.",
  );
  const labels = allNodes(controls).flatMap((each) =>
    each.kind === "menu"
      ? allEntries(each.entries).map(({ label }) => label)
      : (has(each, "pressed") && each.label) || [],
  );
  return { label: "", kind: { $type: "ButtonGroup", buttons: labels.map((label) => ({ label: tree.plain(label) })) } };
}

export function entryButtons(node: Node, entries: Entry[], tree: Tree): Json[] {
  return allEntries(entries).map(({ label, icon, actions, current, disabled, entries: inner }) => {
    if (inner) return tree.node(node, "Heading", { level: 4, text: tree.text(label), variant: "Eyebrow" }, "group");
    const onClick = tree.action({ id: node.id, kind: "button", label, place: node.place }, actions);
    return tree.node(
      node,
      "Button",
      {
        label: tree.text(label),
        icon,
        onClick,
        variant: current ? "Secondary" : "Tertiary",
        disabled: disabled && fixed(true),
      },
      "entry",
    );
  });
}

export function writeLeaf(
  node: Exclude<Node, Box | Field | NodeOf<"foreign" | "slot">>,
  tree: Tree,
  title: unknown,
): Json {
  const make = ($type: string, fields: Json) => tree.node(node, $type, fields);
  const optional = (words: Words | undefined) => (words === undefined ? undefined : tree.text(words));
  const standsIn = (what: string) => tree.losses.add("stand-in", node, `Fuaran has no ${node.kind}, so ${what}.`);
  const tone = "tone" in node && node.tone ? TONES[node.tone] : undefined;
  const line = (children: Json[], direction: "Vertical" | "Horizontal" = "Horizontal") =>
    tree.box(node, children, { layout: flex(direction, 4) });

  switch (node.kind) {
    case "heading": {
      const level = node.size ? { "3xl": 1, "2xl": 2, xl: 3, lg: 3, md: 4, sm: 5, xs: 6 }[node.size] : node.level;
      return make("Heading", { level: Math.max(level, node.level), text: tree.text(node.text), variant: "Standard" });
    }
    case "text":
      if (node.code)
        return make("CodeBlock", {
          code: tree.plain(node.text),
          language: "text",
          copyable: false,
          lineNumbers: false,
          highlightLines: [],
        });
      return { ...make("Markdown", { text: paragraph(node, tree) }), style: node.muted && { tone: "Subdued" } };
    case "link":
    case "button": {
      const [only, other] = node.actions ?? [];
      if (node.kind === "link" && only?.do === "link" && !other)
        return make("Link", { label: tree.text(node.label), href: fixed(tree.plain(only.url)), download: false });
      const variant = node.kind === "link" ? "Tertiary" : VARIANTS[node.variant ?? "outline"];
      const named = node.label || node.aria ? node : { ...node, aria: node.icon };
      const disabled = node.kind === "button" && node.disabled ? fixed(true) : undefined;
      return tree.node(named, "Button", {
        label: tree.text(node.label),
        icon: node.icon,
        onClick: tree.action(named, node.actions),
        variant,
        disabled,
      });
    }
    case "image":
    case "avatar":
    case "placeholder": {
      if (node.kind === "placeholder") standsIn("an image with no address stands in");
      const alt = tree.text(node.kind === "image" ? node.alt : node.label);
      return make("Image", {
        alt,
        src: fixed(tree.plain("src" in node ? node.src : "")),
        variant: node.kind === "avatar" ? "Avatar" : "Default",
      });
    }
    case "icon":
      return make("Icon", {
        icon: tree.plain(node.icon),
        label: node.aria && tree.plain(node.aria),
        size: /xl$|lg/.test(node.size ?? "") ? "Large" : undefined,
      });
    case "badge":
      return make("Badge", { label: tree.text(node.label), variant: tone ?? "Neutral" });
    case "stat": {
      const help = [node.change, node.hint].flatMap((words) => (words ? tree.plain(words) : [])).join(" ");
      return make("Fact", {
        label: tree.text(node.label),
        value: tree.text(node.value),
        help: help || undefined,
        emphasis: true,
      });
    }
    case "progress":
    case "spinner": {
      const value = node.kind === "progress" && typeof node.value === "number" ? node.value : undefined;
      return make("Progress", {
        fraction: fixed((value ?? 0) / 100),
        indeterminate: value === undefined || undefined,
        label: optional(node.label),
        caveat: optional(node.kind === "progress" ? node.caption : undefined),
      });
    }
    case "alert":
      return make("Callout", {
        heading: optional(node.label),
        body: tree.text(node.text),
        tone: tone ?? "Info",
        icon: node.icon,
        dismissable: node.dismissible,
      });
    case "toast":
      return make("Toast", { message: tree.text(node.text), tone, open: state(tree.openKey(node.id), !!node.open) });
    case "divider":
      return node.label
        ? make("Heading", { level: 4, text: tree.text(node.label), variant: "Eyebrow" })
        : tree.box(node, [], { role: "Separator" });
    case "list": {
      const entries = allEntries(node.entries);
      if (entries.some(({ actions }) => actions))
        return line(
          entryButtons(
            node,
            node.entries.flatMap((entry) => [
              { ...entry, entries: undefined },
              ...allEntries(entry.entries).map((each) => ({ ...each, entries: undefined })),
            ]),
            tree,
          ),
          "Vertical",
        );
      return make("List", {
        items: entries.map(({ label }) => tree.text(label)),
        ordered: /^(numbers|steps|timeline)$/.test(node.style ?? ""),
      });
    }
    case "table":
      return make("DataGrid", table(node, tree));
    case "chart": {
      if (/^(donut|radar|funnel)$/.test(node.type))
        tree.losses.add("stand-in", node, `A ${node.type} chart is a ${CHARTS[node.type].toLowerCase()} chart.`);
      const { keys, rows } = chartRows(node, tree.plain((title ?? node.label) as Words), tree.losses);
      return make("Chart", {
        kind: CHARTS[node.type],
        source: node.path ? state(node.path.slice(1), rows) : fixed(rows),
        xField: "label",
        yFields: keys,
        stacked: false,
        title: optional(node.label),
      });
    }
    case "breadcrumb":
      if (node.entries.some(({ actions, label }) => actions || isBinding(label)))
        return line(entryButtons(node, node.entries, tree));
      return make("Markdown", { text: escaped(node.entries.map(({ label }) => tree.plain(label)).join(" › ")) });
    case "pagination":
      standsIn("two buttons stand in");
      return line(entryButtons(node, [{ label: "Previous" }, { label: "Next" }], tree));
    default:
      return line(
        entryButtons(node, node.entries, tree),
        node.kind === "menu" || node.vertical ? "Vertical" : "Horizontal",
      );
  }
}
