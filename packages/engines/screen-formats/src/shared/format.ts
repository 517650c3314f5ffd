import type { Screen } from "@core/screen";
import type { Losses } from "./losses.ts";

/** A faulty source gives its format's own diagnostics. */
export type Read = { valid: true; screen: Screen } | { valid: false; diagnostics: object[] };
export type Reader = (text: string, losses: Losses) => Read | Promise<Read>;

export interface File {
  path: string;
  text: string;
}

/** How a project wants its code. */
export interface Conventions {
  /** What an Adia app is called. */
  name?: string;
  /** The import paths of its shadcn/ui components and of `cn`. */
  ui?: string;
  utils?: string;
  /** It has server components, so ours must say "use client". */
  rsc?: boolean;
  /** Its components are built on Base UI, and not on Radix. */
  isBaseUi?: boolean;
}

/** Of code, the first file is the entry. */
export type Writer = (screen: Screen, losses: Losses, conventions?: Conventions) => File[] | Promise<File[]>;
