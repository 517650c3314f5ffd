import type { LaunchOptions } from "@core/browser";

/** Done in this order. `type` replaces the text of what was clicked, or else of what has the focus. */
export interface Step {
  click?: string;
  type?: string;
  press?: string;
  /** What is typed never appears in a result. */
  isSecret?: boolean;
}

/** An answer that is given in the app's place. */
export interface Mock {
  /** Default: GET. */
  method?: string;
  /** `:name` stands for one part of the path, and `*` for any text. */
  path: string;
  /** Default: 200. */
  status?: number;
  /** Sent as JSON, unless it is a string. */
  body?: unknown;
}

/** A browser that outlives a call. Without one, each call starts its own. */
export interface SharedBrowser {
  close(): Promise<void>;
}

export interface VisitOptions extends LaunchOptions {
  /** An http or https address, an HTML file, or a folder with an index.html. */
  url: string;
  /** Hosts, each with or without a port, that the page may be on or load from. Loopback needs none. */
  hosts?: string[];
  /** Loopback too must be in `hosts`, as callers come from other machines. */
  isExposed?: boolean;
  /** For each load and each answer of the page. Default: 20,000. */
  timeoutMs?: number;
  /** No file outside this folder is served. */
  boundary?: string;
  /** Where to sign in first, and how. These requests are sent. */
  signIn?: { url?: string; steps: Step[] };
  /** The path of a Playwright storage state, in place of `signIn`. */
  session?: string;
  /** Default: `hold`, which lets no write reach the app. */
  writes?: "hold" | "send";
  mocks?: Mock[];
  browser?: SharedBrowser;
  signal?: AbortSignal;
}

export interface RuleOptions extends VisitOptions {
  /** Only these. Default: every width from 320 to 1440. */
  widths?: number[];
  /** A CSS selector: look only there. */
  within?: string;
  /** Groups or rules to run. Default: all. */
  only?: string[];
  /** CSS selectors of elements to leave out. */
  ignore?: string[];
  /** Groups or rules to leave out. */
  off?: string[];
  /** For the whole call, which then ends with what it has found. Default: 45,000. */
  budgetMs?: number;
  /** Called as each step begins, with their number so far. */
  onProgress?(count: number, what: string): void;
}

export interface CheckOptions extends RuleOptions {
  /** How many pages to check, following the app's own links. Default: 1. */
  pages?: number;
  /** Adds `report`, a page for a person, with a picture of each fault. */
  report?: boolean;
}

export type Verdict = "pass" | "fail" | "incomplete";

export interface Fault {
  rule: string;
  severity: "error" | "warning";
  /** Where there are several. */
  page?: string;
  text: string;
  selector?: string;
  /** The narrowest and the widest window that shows it. */
  widths?: [from: number, to: number];
  /** The press or state that led to it. */
  after?: string;
  /** A file and line. */
  source?: string;
  fix: string;
}

/** Something that was asked for and could not be seen. */
export interface NotChecked {
  label: string;
  /** The cause, and the setting that would reach it. */
  why: string;
}

export interface Check {
  verdict: Verdict;
  faults: Fault[];
  checked: {
    pages: string[];
    /** The range that was swept, or the widths that were asked for. */
    widths?: string;
    presses?: number;
    links?: number;
    states?: string[];
    /** Faults that `ignore` and `off` hid. */
    ignored?: number;
    off?: number;
  };
  notChecked: NotChecked[];
  /** What was left out or assumed, and does not change the verdict. */
  notes?: string[];
  /** One, with the faults numbered, unless the page no longer answers. */
  pictures: Uint8Array[];
  report?: string;
}
