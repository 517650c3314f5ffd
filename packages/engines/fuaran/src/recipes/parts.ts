import type { SampleData } from "../evaluate/values.ts";

export interface RecipeSource {
  id: string;
  tag: string;
  title: string;
  /** Its first sentence is the summary. */
  expresses: string;
  prompts: string[];
  /** Other words that people ask for it by. */
  terms: string;
  variants: Record<string, string>;
  avoid: string[];
  /** May use the format's shorthands; it is served in canonical form. */
  tree: object;
  sampleData?: SampleData;
}

export const node = (id: string, $type: string, fields: object) => ({ id, kind: { $type, ...fields } });
const flex = (direction: string, wrap: boolean) => ({ $type: "Flex", direction, wrap });
export const column = (id: string, ...children: object[]) =>
  node(id, "Box", { role: "Group", layout: flex("Vertical", false), children });
export const row = (id: string, ...children: object[]) =>
  node(id, "Box", { role: "Group", layout: flex("Horizontal", true), children });
export const tiles = (id: string, ...children: object[]) =>
  node(id, "Box", { role: "Group", layout: { $type: "Grid", cols: children.length }, children });
export const card = (id: string, heading: string, ...children: object[]) =>
  node(id, "Box", { role: "Card", heading, layout: flex("Vertical", false), children });
export const prose = (id: string, text: string) => node(id, "Markdown", { text });
export const heading = (id: string, level: number, text: string, variant = "Standard") =>
  node(id, "Heading", { level, text, variant });
export const button = (id: string, label: string, onClick: object, variant = "Primary", icon?: string) =>
  node(id, "Button", { label, onClick, variant, icon });
export const link = (id: string, label: string, href: string) => node(id, "Link", { label, href, download: false });
export const fact = (id: string, label: string, value: unknown, icon?: string) =>
  node(id, "Fact", { label, value, icon });
export const field = (id: string, label: string, $type: string, control: object = {}, more: object = {}) => ({
  id,
  label,
  kind: { $type, ...control },
  required: false,
  ...more,
});
export const form = (id: string, submitLabel: string, fields: object[], onSubmit: object = notify(id)) =>
  node(id, "Form", { submitLabel, fields, onSubmit });
export const state = (key: string, defaultValue?: unknown) => ({ $type: "State", key, defaultValue });
export const setState = (key: string, value: unknown) => ({ $type: "SetState", key, value });
export const notify = (channel: string, payload: object = {}) => ({ $type: "Notify", channel, payload });
export const chain = (...ops: object[]) => ({ $type: "Chain", ops });
export const boundText = (binding: object) => ({ $type: "Bound", binding });
export const selected = (nodeId: string, name: string, defaultValue: string) =>
  boundText({ $type: "Selection", nodeId, field: name, defaultValue });
export const gridColumn = (label: string, name: string, $type = "Text", format?: object) => ({
  label,
  field: name,
  kind: { $type },
  format,
});
export const table = (id: string, headers: string[], ...rows: string[][]) =>
  node(id, "DataGrid", { columns: [], source: [], staticRows: { headers, rows } });
export const rowsOf = (names: string[], ...rows: unknown[][]) =>
  rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));

export const REQUIRED = { required: true };
export const DOLLARS = { $type: "Currency", code: "USD" };
export const PERCENT = { $type: "Percent", decimals: 1 };
