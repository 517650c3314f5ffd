import type { Json } from "@core/a2ui/dialects";
import { allItems, DESTRUCTION, DISMISSAL, type Item, isField } from "@core/screen/sketch";
import { camel, type Draft, slug, unique } from "../draft/index.ts";

/** Where an item is being put. */
export interface Site {
  draft: Draft;
  /** It is inside a card or a dialog already, so it gets no card of its own. */
  framed: boolean;
  /** The id to take, when it replaces a component. */
  id?: string;
}

/**
 * An item's outermost component is `<kind>-<label>`, and its parts are `<that id>_<part>`.
 * This is how a later edit knows that a card of rows is one table.
 */
export function naming({ draft, id: forced }: Site, { kind, label }: Item) {
  const id =
    forced ?? unique([kind, slug(label ?? "")].filter(Boolean).join("-"), (name) => draft.components.has(name));
  // Holding the id keeps an inner item from taking it.
  draft.add(id, "");
  return {
    id,
    part: (name: string, type: string, properties?: Json) => draft.add(`${id}_${name}`, type, properties),
    whole(type: string, properties?: Json) {
      draft.components.delete(id);
      return draft.add(id, type, properties);
    },
  };
}

export type Naming = ReturnType<typeof naming>;

export const numberOf = (value: unknown, otherwise: number) => {
  const number = Number.parseFloat(String(value).replace(/[^\d.-]/g, ""));
  return Number.isFinite(number) ? number : otherwise;
};

/** "3 of 4" and "75%" both give 75. */
export function percentOf({ value }: Item): number {
  const [part, whole] = String(value)
    .split(/\/| of /)
    .map((each) => numberOf(each, 0));
  return Math.min(100, Math.max(0, Math.round(whole ? ((part ?? 0) / whole) * 100 : (part ?? 0))));
}

export function rangeOf({ min = 0, max = Math.max(100, min + 100), value }: Item) {
  const [low, high] = [Math.min(min, max), Math.max(min, max)];
  return { min: low, max: high, start: Math.min(high, Math.max(low, numberOf(value, Math.round((low + high) / 2)))) };
}

export const isOn = ({ value }: Item) => value === true || /^(true|on|yes)$/i.test(String(value));
export const optionsOf = ({ options = [] }: Item) => [...new Set(options)].map((label) => ({ label, value: label }));

export function tableOf({ columns = [], rows = [] }: Item) {
  const keys: string[] = [];
  for (const label of columns) keys.push(unique(camel(label) || "column", (key) => keys.includes(key), ""));
  return {
    columns: columns.map((label, at) => ({ key: keys[at] ?? "", label })),
    data: rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, row[at] ?? ""]))),
  };
}

export const isWide = (items: Item[]) =>
  allItems(items).some(({ kind }) => /^(stat|chart|table|nav)$/.test(kind)) ||
  items.some(({ kind }) => kind === "section");

/** Splits off the buttons that end a list of items. */
export function splitActions(items: Item[]): [Item[], Item[]] {
  const end = items.findLastIndex(({ kind }) => kind !== "button") + 1;
  return [items.slice(0, end), items.slice(end)];
}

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
    if (/^(button|stat|badge|chart|progress)$/.test(item.kind)) return item.kind;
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
  items.every(({ kind }) => /^(button|badge|link|icon|avatar|text|heading)$/.test(kind));
export const asPane = (item: Item): Item =>
  item.kind === "section" ? item : { kind: "section", label: item.label, items: [item] };
