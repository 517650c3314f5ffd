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

const MAX_GUESSED_CHOICES = 40;

export function choiceHint(typed: unknown, candidates: readonly unknown[]): string {
  const words = candidates.map(String);
  const fold = (word: string) => word.toLowerCase().replace(/[-_ ]/g, "");
  // In a long list, such as the icons, a near spelling is most often another word: "cloud" is no slip for "close".
  // So there, only letter case, one dropped letter or a word added at the end counts.
  const isSlip = (word: string) =>
    String(typed).split(/[-_ ]|(?=[A-Z])/)[0] === word ||
    [...word].some((_, at) => fold(at > 0 ? word.slice(0, at) + word.slice(at + 1) : word) === fold(String(typed)));
  const guess = words.length > MAX_GUESSED_CHOICES ? words.find(isSlip) : meant(String(typed), words);
  if (guess) return `Use ${quote(candidates.find((each) => String(each) === guess))}.`;
  return `Use one of: ${candidates.join(", ")}.`;
}
