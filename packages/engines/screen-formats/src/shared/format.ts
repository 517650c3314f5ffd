import type { Screen } from "@core/screen";
import type { Losses } from "./losses.ts";

/** A faulty source gives its format's own diagnostics. */
export type Read = { valid: true; screen: Screen } | { valid: false; diagnostics: object[] };
export type Reader = (text: string, losses: Losses) => Read | Promise<Read>;

export interface File {
  path: string;
  text: string;
}

export type Writer = (screen: Screen, losses: Losses) => File[] | Promise<File[]>;
