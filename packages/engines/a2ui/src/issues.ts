import { closest } from "@core/diagnostics";

export interface Issue {
  code: string;
  message: string;
  /** A JSON Pointer into the message array. */
  path: string;
  surfaceId?: string;
  componentId?: string;
  hint?: string;
}

export interface Report {
  errors: Issue[];
  warnings: Issue[];
}

export const pointerPart = (key: string | number) => String(key).replaceAll("~", "~0").replaceAll("/", "~1");

/** A value as a message shows it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

/** The candidate that was meant: a slip of the keyboard, or else a word that begins or ends the one typed. */
export function meant(typed: string, candidates: readonly string[]): string | undefined {
  const lower = typed.toLowerCase();
  const isPart = (word: string) =>
    word.length >= 4 && (lower.startsWith(word.toLowerCase()) || lower.endsWith(word.toLowerCase()));
  return closest(typed, candidates) ?? candidates.filter(isPart).sort((a, b) => b.length - a.length)[0];
}

export function choiceHint(typed: unknown, candidates: readonly unknown[]): string {
  const guess = meant(String(typed), candidates.map(String));
  if (guess) return `Use ${quote(candidates.find((each) => String(each) === guess))}.`;
  return `Use one of: ${candidates.join(", ")}.`;
}
