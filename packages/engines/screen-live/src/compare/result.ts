import type { SourceFormat } from "@core/screen-formats";
import type { VisitOptions } from "../page/options.ts";

export interface CompareOptions extends VisitOptions {
  /** The design's format. Detected when absent. */
  from?: SourceFormat;
  /** Only this page of the design, by title, id or number. Otherwise `url` is the first, and its links lead on. */
  page?: string;
  /** Widths at which to look for what is clipped or gone. Default: the one that each page was designed at. */
  widths?: number[];
  /** Called before each click, with their number so far and what is clicked. */
  onClick?(count: number, what: string): void;
}

export interface Difference {
  kind: "missing" | "changed" | "moved" | "broken" | "extra";
  label: string;
  /** The design's page, and the line or path in its source. */
  place: string;
  fix: string;
}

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
  place: string;
  why: string;
}

export type Comparison = { matches: boolean; pictures: Uint8Array[] } & (
  | {
      valid: true;
      differences: Difference[];
      problems: Problem[];
      checked: { pages: string[]; clicks: number };
      notChecked?: NotChecked[];
      notes?: string[];
    }
  | { valid: false; diagnostics: object[] }
);
