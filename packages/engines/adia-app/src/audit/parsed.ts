import type { Node } from "@babel/types";
import type { Root } from "postcss";

/** A script or a style sheet inside a file. */
export interface Block {
  text: string;
  offset: number;
  language: string;
  client?: boolean;
}

export interface Element {
  tag: string;
  /** A value is `undefined` where code computes it. */
  attributes: Map<string, string | undefined>;
  offset: number;
  /** It stands in a script's text, not in markup or JSX. */
  inString?: boolean;
}

/** One file, parsed. Every offset counts from the start of the file. */
export interface Source {
  path: string;
  extension: string;
  text: string;
  elements: Element[];
  sheets: { root: Root; offset: number }[];
  /** Every syntax node of every script. `client` marks an Astro script, which runs only in the browser. */
  code: { node: Node; offset: number; client: boolean }[];
  faults: { message: string; offset: number; unreadable?: boolean }[];
}
