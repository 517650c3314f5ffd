import { DESTRUCTION, DISMISSAL } from "./aliases.ts";
import { allItems, type Item, isField, isOneOf } from "./item.ts";

export const isWide = (items: Item[]) =>
  allItems(items).some(({ kind }) => isOneOf(["stat", "chart", "table", "nav"], kind)) ||
  items.some(({ kind }) => kind === "section");

/** Among buttons that stand together, the first that is no way out leads, unless one is marked. */
export function withTones(buttons: Item[]): Item[] {
  const lead = buttons.some(({ tone }) => tone === "primary")
    ? undefined
    : buttons.find(({ label = "" }) => !DISMISSAL.test(label));
  return buttons.map((button) => ({
    ...button,
    tone: button.tone ?? (DESTRUCTION.test(button.label ?? "") ? "danger" : button === lead ? "primary" : undefined),
  }));
}

/** Puts neighbours that read better together into rows, grids and cards. */
export function grouped(items: Item[], framed: boolean): Item[] {
  const hasTable = items.some(({ kind }) => kind === "table");
  const groupOf = (item: Item) => {
    if (isOneOf(["button", "stat", "badge", "chart", "progress"], item.kind)) return item.kind;
    if (item.kind === "section" && !framed && !allItems([item]).some((each) => isField(each) || each.kind === "table"))
      return "card";
    return isField(item) ? "field" : undefined;
  };
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.[0] && groupOf(item) && groupOf(item) === groupOf(run[0])) run.push(item);
    else runs.push([item]);
  }
  return runs.flatMap((run): Item[] => {
    const group = run[0] && groupOf(run[0]);
    if (group === "button" || group === "badge") return [{ kind: "row", items: run }];
    if (group === "field" && hasTable && run.length <= 3) return [{ kind: "grid", across: 3, items: run }];
    if (group === "field" || group === "progress") return framed ? run : [{ kind: "section", items: run }];
    if (group === "stat")
      return [{ kind: "grid", across: run.length > 4 ? 3 : Math.max(run.length, framed ? 1 : 2), items: run }];
    return group && run.length > 1 && !framed
      ? [{ kind: "grid", across: group === "chart" || run.length === 4 ? 2 : Math.min(run.length, 3), items: run }]
      : run;
  });
}

export const isTight = ({ items = [] }: Item) =>
  items.every(({ kind }) => isOneOf(["button", "badge", "link", "icon", "avatar", "text", "heading"], kind));
export const asPane = (item: Item): Item =>
  item.kind === "section" ? item : { kind: "section", label: item.label, items: [item] };
