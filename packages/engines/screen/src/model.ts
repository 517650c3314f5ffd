import { KINDS, type Props, type Trait, type Traits } from "./kinds.ts";
import type { Common, Foreign } from "./parts.ts";
import type { Json } from "./values.ts";

export const VERSION = 2;
export const LIMITS = { nodes: 200_000, depth: 200, pages: 1000, values: 1_000_000 };

export type Kind = keyof Props;

// A type that holds itself must pass through an interface.
interface Holder {
  children: Node[];
}
interface Rows {
  rows: Cell[][];
  rowActions?: Node[];
}
interface StandIn extends Partial<Holder> {
  standIn?: Node[];
}
type Own<K extends Kind> = K extends "table"
  ? Omit<Props[K], "rows" | "rowActions"> & Rows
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

export type NodeWith<Has extends Trait> = NodeOf<{ [K in Kind]: Has extends Traits[K] ? K : never }[Kind]>;
export type Field = NodeWith<"field">;
export type Box = NodeWith<"box">;
/** What a control can open, close and toggle. */
export type Overlay = NodeWith<"overlay">;
export type Cell = string | number | Node[];

export const STATES = ["loading", "empty", "error"] as const;
export type State = (typeof STATES)[number];

export interface Page {
  id: string;
  title?: string;
  /** The id of the layout around it. */
  layout?: string;
  children: Node[];
  /** Its address, such as `/invoices/:number`. */
  route?: string;
  /** What stands in place of its bound content while that loads, is empty or has failed. */
  states?: Partial<Record<State, Node[]>>;
  /** What its bindings point into: samples, where the screen is a design. */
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

const TRAITS = new Map(Object.entries(KINDS).map(([kind, { traits }]) => [kind, new Set<Trait>(traits)]));

export const kindHas = (kind: string, trait: Trait): boolean => TRAITS.get(kind)?.has(trait) ?? false;
export const has = <Has extends Trait>(node: Node | undefined, trait: Has): node is NodeWith<Has> =>
  node !== undefined && kindHas(node.kind, trait);

export const isField = (node: Node): node is Field => kindHas(node.kind, "field");
export const isBox = (node: Node): node is Box => kindHas(node.kind, "box");
export const isOverlay = (node: Node): node is Overlay => kindHas(node.kind, "overlay");
export const screenOf = (...pages: Page[]): Screen => ({ version: VERSION, pages });
