import type { PolicyCard } from "../model.ts";

/** The text of a rule file, or of a file that it imports. */
export interface Part {
  file: string;
  text: string;
}

export interface Rule {
  policy: PolicyCard;
  file: string;
  /** Absent for another tool's rule file, which holds for every role. */
  roles?: string[];
  /** Only for another tool's rule file: its own text, then that of its imports. */
  parts?: Part[];
  missingImports?: string[];
  /** A way in which it applies that its author may not expect. */
  remark?: string;
}

/** A file that is not served on purpose, or with `imported`, one of its imports. */
export interface Skipped {
  file: string;
  reason: string;
  imported?: string;
}

export const joinParts = (parts: Part[]) =>
  parts
    .flatMap(({ file, text }, index) => (text ? (index === 0 ? text : `## From ${file}\n\n${text}`) : []))
    .join("\n\n");
