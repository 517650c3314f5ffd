// What the plan adds to a node or an entry. The node keeps its samples as plain values, by which it is laid out.
import { allNodes, type Kind, type Node, type Tone } from "@core/screen";
import type { Named } from "./names.ts";

export type Expression =
  | { is: "literal"; value: unknown }
  /** `root` is a variable: `data`, `params`, `values`, `value`, `result`, a list's item or a field's live value. */
  | { is: "path"; root: string; keys: string[]; mayLack?: boolean }
  | { is: "list"; items: Expression[] }
  | { is: "record"; entries: [string, Expression][] }
  | { is: "join"; parts: Expression[] }
  | { is: "cast"; to: "string" | "number" | "boolean" | "texts"; value: Expression }
  /** Whether a text is one of these, or with `isNegated` none of them. */
  | { is: "among"; value: Expression; texts: string[]; isNegated: boolean }
  /** One of the functions in `lib/functions`. */
  | { is: "call"; name: string; args: Expression }
  /** A form's values, with more. */
  | { is: "values"; hasForm: boolean; more: Expression }
  /** Whether the node with this switch shows. */
  | { is: "shown"; name: string; item?: Expression };

export const literal = (value: unknown): Expression => ({ is: "literal", value });
export const variable = (root: string, ...keys: string[]): Expression => ({ is: "path", root, keys });

export interface Parameter {
  name: string;
  /** As TypeScript writes it. `Values` is what the target's forms send. */
  type: string;
}

export interface PlannedAction extends Named {
  /** The event's name in the design, where it has one. */
  event?: string;
  /** What each control that calls it passes. */
  uses: Parameter[][];
  /** The parameters of the route that follows it, which it must give, each with a sample. */
  result: Record<string, string>;
}

export interface PlannedRoute extends Named {
  path: string;
  /** A sample for each of its parameters. */
  params: Record<string, string>;
}

export type Step =
  | { do: "ensure"; condition: Expression; message: string }
  | { do: "call"; action: PlannedAction; args: Expression[]; keepsResult?: boolean }
  | { do: "go"; route: PlannedRoute; params: [string, Expression][] }
  | { do: "link"; url: Expression }
  | { do: "back" | "reload" }
  /** `name` is an overlay's, and `args` what it is opened with; or a switch's, and `args` the item that it is for. */
  | { do: "open" | "close" | "toggle"; name: string; args: Expression[] }
  | { do: "add" | "remove"; list: Expression; item: Expression };

export interface Notes {
  /** By property, what it shows in place of its sample. */
  bound?: Record<string, Expression>;
  /** It shows while all of these hold. */
  shownIf?: Expression[];
  /** What a press does. On a field outside a form, what a finished value does. */
  steps?: Step[];
  /** The items of a repeat, a table, a list or a chart. */
  list?: {
    items: Expression;
    /** The variable for one of them. */
    item: string;
    /** Items are added or removed on the page. */
    isEdited: boolean;
    /** What shows in its place while it has none. */
    empty?: Node;
  };
  /** For each column of a bound table, the nodes of its cell, unless that is just its text. */
  cells?: (Node[] | undefined)[];
  search?: Expression;
  filters?: [string, Expression][];
  /** A badge's tone, by the value of this. */
  tones?: { by: Expression; table: Record<string, Tone> };
  /** A field's name in its form, the live value that it sets, and its further rules. */
  field?: { name: Expression; live?: string; checks?: { holds: Expression; message: string }[] };
  /** It sends its form: as the form's own button, or as another. */
  sends?: "main" | "other";
  /** The menu or popover that opens under it. */
  opens?: Node;
  /** It is drawn with the control that opens it. */
  isAnchored?: boolean;
  /** The overlay of a dialog, or the switch of anything else that a control shows and hides. */
  name?: string;
}

/** A symbol, so that a copy of a node keeps its notes and nothing that lists a node's properties sees them. */
const NOTES = Symbol("notes");

export function notesOf(holder: object): Notes {
  if (!Reflect.has(holder, NOTES)) Reflect.set(holder, NOTES, {});
  return Reflect.get(holder, NOTES);
}

/** A planned node's words, which are plain. */
export const plain = (words: unknown) =>
  (typeof words === "string" || typeof words === "number" ? String(words) : undefined) || undefined;

export const contains = (nodes: Node[], ...kinds: Kind[]) => allNodes(nodes).some(({ kind }) => kinds.includes(kind));

export const awaits = (steps: Step[] = []) => steps.some((step) => step.do === "call" || step.do === "ensure");
