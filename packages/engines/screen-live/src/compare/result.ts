import type { Check, Fault, RuleOptions, Verdict } from "@core/page-check";
import type { SourceFormat } from "@core/screen-formats";

export interface CompareOptions extends RuleOptions {
  /** The design's format. Detected when absent. */
  from?: SourceFormat;
  /** Only this page of the design, by title, id or number. Otherwise `url` is the first, and its links lead on. */
  page?: string;
  /** Called before each click that the design asks for, with their number so far and what is clicked. */
  onClick?(count: number, what: string): void;
}

export interface Difference {
  kind: "missing" | "changed" | "moved" | "broken" | "extra";
  label: string;
  /** The design's page, and the line or path in its source. */
  place: string;
  fix: string;
}

/** Something that does not fit, on purpose or not. What is surely wrong is also among the faults. */
export interface Problem {
  page: string;
  width: number;
  kind: "clipped" | "overflows" | "squeezed";
  text: string;
  side: string;
  pixels: number;
}

export interface NotChecked {
  label: string;
  place?: string;
  why: string;
}

/** `matches` is true only for `pass`. */
export type Comparison = { verdict: Verdict; matches: boolean; pictures: Uint8Array[] } & (
  | {
      valid: true;
      differences: Difference[];
      /** What `checkPage` would say of the pages that were visited. */
      faults: Fault[];
      problems: Problem[];
      checked: Pick<Check["checked"], "pages" | "states" | "ignored" | "off"> & { clicks: number };
      notChecked?: NotChecked[];
      notes?: string[];
    }
  | { valid: false; diagnostics: object[] }
);
