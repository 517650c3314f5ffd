import type { Fields, Node } from "./tree.ts";

export const UNITS = new Set(["px", "%", "em", "rem", "vh", "vw"]);

export interface Dimension {
  value: number;
  unit: string;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isDimension(value: unknown): value is Dimension {
  return isFields(value) && typeof value.value === "number" && UNITS.has(value.unit as string);
}

/** Any value as the text that a reader should see. */
export function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined) return "";
  if (isDimension(value)) return `${value.value}${value.unit}`;
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (!isFields(value)) return String(value);
  const named = value.label ?? value.content ?? value.text ?? value.title ?? value.name ?? value.value;
  return textOf(named ?? (value.icon === undefined ? Object.values(value) : ""));
}

/** A number, also when it was typed in quotes. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export const isOn = (value: unknown): boolean => Boolean(value) && value !== "false";

export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

/** The items of a list, nav or menu, each as an object with its text in `label`. */
export function entriesOf(value: unknown): (Fields & { label: string })[] {
  return listOf(value).map((item) => ({ ...(isFields(item) && !isDimension(item) && item), label: textOf(item) }));
}

/** Looks up a word from a source, which may be any value or the name of an inherited property. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>, word: unknown): Value | undefined {
  const key = typeof word === "number" ? String(word) : word;
  return typeof key === "string" && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function oneOf<Word extends string>(words: readonly Word[], value: unknown): Word | undefined {
  return words.find((word) => word === value);
}

/** The text that names a node. */
export function labelOf(node: Node): string {
  return textOf(node.title) || textOf(node.content) || textOf(node.label) || textOf(node.name);
}

/** The name that the source gives an element for screen readers. */
export const ariaOf = (node: Fields) => textOf(node.aria) || textOf(node["aria-label"]);

export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));
export const shorten = (text: string, length = 40) =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

/** Two spellings of a page's name match when their slugs do: `navigate="/sign-in"` finds "Sign in". */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s/#_-]+/g, " ")
    .trim();
}

/** An address of another site, as opposed to the name of a page. */
export const isExternal = (target: string) => /^(https?:\/\/|mailto:|tel:)/i.test(target);

/** Tabs of both forms: the array gives labels, and blocks give panels, matched by label. */
export function tabsOf(node: Node): { tabs: (Node & { label: string })[]; active: number } {
  const named = entriesOf(node.items).map(({ label, active, disabled, icon }) => ({ label, active, disabled, icon }));
  const blocks: (Node & { label: string })[] = (node.children ?? []).map((tab) => ({
    ...tab,
    label: textOf(tab.label),
  }));
  const unplaced = new Map(blocks.toReversed().map((tab) => [tab.label, tab]));
  const listed: (Node & { label: string })[] = named.map((tab) => {
    const block = unplaced.get(tab.label);
    unplaced.delete(tab.label);
    return block ?? tab;
  });
  const placed = new Set(listed);
  const tabs = [...listed, ...blocks.filter((tab) => !placed.has(tab))];
  const active = numberOf(node.active) ?? tabs.findIndex((tab) => isOn(tab.active));
  return { tabs, active: clamp(Math.trunc(active), 0, Math.max(0, tabs.length - 1)) };
}

/** The links of a nav in order, from its array, its block and its groups. */
export function navItemsOf(node: Node): (Fields & { label: string })[] {
  return entriesOf([...listOf(node.items), ...(node.children ?? [])])
    .flatMap((entry) => (entry.type === "group" ? entriesOf(entry.items) : [entry]))
    .filter((entry) => entry.type !== "divider");
}
