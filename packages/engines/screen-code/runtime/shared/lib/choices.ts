/** An option. A text is both its value and its label. */
export type Choice = string | { value: string; label: string };

export const choicesOf = (options: readonly Choice[]) =>
  options.map((option) => (typeof option === "string" ? { value: option, label: option } : option));
