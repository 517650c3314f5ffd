// The props of the displays that React and React Native draw from the same data.
import { type Action, allEntries, type Entry, type Node, type NodeOf } from "@core/screen";
import { chartRows } from "../shared/charts.ts";
import type { Losses } from "../shared/losses.ts";
import { CURRENT } from "./app.ts";
import { Data, type Props, type Value } from "./jsx.ts";
import { camelName } from "./names.ts";
import { said } from "./tidy.ts";

export interface Words {
  icon(name: string | undefined): Value;
  /** The props of what does these when it is pressed. */
  follow(actions: Action[] | undefined): Props;
}

export function itemsOf(entries: Entry[], words: Words): Props[] {
  return entries.map((entry) => ({
    label: said(entry.label) ?? "",
    icon: words.icon(entry.icon),
    ...words.follow(entry.actions),
    disabled: entry.disabled,
    divided: entry.divided,
    items: entry.entries && itemsOf(entry.entries, words),
  }));
}

export function navProps(node: NodeOf<"nav">, parent: Node | undefined, isLayout: boolean, words: Words): Props {
  const current = allEntries(node.entries).flatMap((entry) => (entry.current && said(entry.label)) || []);
  const isTabBar = parent?.kind === "footer" && node.entries.every(({ icon }) => icon);
  return {
    "aria-label": said(node.aria),
    variant: node.vertical ? "column" : isTabBar && "tabs",
    items: new Data("navItems", itemsOf(node.entries, words)),
    current: isLayout ? CURRENT : current.length > 1 ? current : current[0],
  };
}

export function chartProps(node: NodeOf<"chart">, parent: Node | undefined, losses: Losses): Props {
  const around = parent && "label" in parent ? said(parent.label) : undefined;
  const title = said(node.label) ?? said(node.aria) ?? around ?? "Chart";
  const { keys, rows } = chartRows(node, around ?? title, losses);
  const series = keys.map((key, at) => ({
    name: node.series[at]?.name ?? (keys.length > 1 ? `Series ${at + 1}` : (around ?? title)),
    values: rows.map((row) => Number(row[key])),
  }));
  // With no data, its label only says what will stand there, such as "Bar chart".
  const label = node.series.some(({ values }) => values.length > 0) && said(node.label);
  const data = new Data(`${camelName(around ?? title, "chart")}Data`, {
    labels: rows.map((row) => String(row.label)),
    series,
  });
  return { type: node.type, label, "aria-label": !label && title, data };
}

export const statProps = (node: NodeOf<"stat">): Props => ({
  label: said(node.label) ?? "",
  value: said(node.value) ?? "",
  change: said(node.change),
  hint: said(node.hint),
});

export const progressProps = (node: NodeOf<"progress">): Props => ({
  label: said(node.label),
  "aria-label": said(node.aria),
  value: node.value === undefined ? undefined : Math.min(100, Math.max(0, Number(node.value) || 0)),
  caption: said(node.caption),
});

/** What one of several such boxes is called. */
export function nounOf(node: Node): string {
  if ("children" in node && node.children?.length === 1 && node.children[0]?.kind === "stat") return "stat";
  return /^(card|section|row)$/.test(node.kind) ? node.kind : "item";
}
