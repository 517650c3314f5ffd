import type { Props } from "./kinds.ts";
import type { Common, Foreign } from "./parts.ts";
import type { Json } from "./values.ts";

export const VERSION = 1;
export const LIMITS = { nodes: 200_000, depth: 200, pages: 1000 };

export type Kind = keyof Props;

// A type that holds itself must pass through an interface.
interface Holder {
  children: Node[];
}
interface Rows {
  rows: Cell[][];
}
interface StandIn extends Partial<Holder> {
  standIn?: Node[];
}
type Own<K extends Kind> = K extends "table"
  ? Omit<Props[K], "rows"> & Rows
  : K extends "foreign"
    ? { foreign: Foreign } & StandIn
    : Props[K] extends { children: unknown }
      ? Omit<Props[K], "children"> & Holder
      : "" extends keyof Props[K]
        ? unknown
        : Props[K];

/** An id is unique in its page, and among the nodes of that page's layout. */
export type NodeOf<K extends Kind> = K extends Kind ? { id: string; kind: K } & Common & Own<K> : never;
export type Node = NodeOf<Kind>;

// biome-ignore format: a word list
export const FIELD_KINDS = ["input", "textarea", "select", "radio", "checklist", "checkbox", "switch", "slider", "rating"] as const;
// biome-ignore format: a word list
export const BOX_KINDS = ["stack", "row", "grid", "card", "section", "form", "header", "sidebar", "main", "footer", "tabs", "accordion", "pane", "dialog", "popover", "tooltip"] as const;

export type Field = NodeOf<(typeof FIELD_KINDS)[number]>;
export type Box = NodeOf<(typeof BOX_KINDS)[number]>;
/** What a control can open, close and toggle. */
export type Overlay = NodeOf<"dialog" | "popover" | "menu" | "toast">;
export type Cell = string | number | Node[];

export interface Page {
  id: string;
  title?: string;
  /** The id of the layout around it. */
  layout?: string;
  children: Node[];
  /** What its bindings point into. */
  data?: Json;
  /** The width that it was designed at, such as 390 for a phone. It is no fixed size. */
  width?: number;
  /** Its content sits in the middle, as a sign-in card does. */
  centered?: boolean;
  background?: "muted" | "primary" | "secondary";
  place?: string;
  foreign?: Foreign;
}

/** A shell that pages share. It holds one `slot`. */
export interface Layout {
  id: string;
  children: Node[];
}

export interface Screen {
  version: typeof VERSION;
  pages: Page[];
  layouts?: Layout[];
}

const FIELDS = new Set<string>(FIELD_KINDS);
const BOXES = new Set<string>(BOX_KINDS);

export const isField = (node: Node): node is Field => FIELDS.has(node.kind);
export const isBox = (node: Node): node is Box => BOXES.has(node.kind);
export const isOverlay = (node: Node): node is Overlay =>
  node.kind === "dialog" || node.kind === "popover" || node.kind === "menu" || node.kind === "toast";
export const screenOf = (...pages: Page[]): Screen => ({ version: VERSION, pages });
