import { stemmer } from "stemmer";
import { FILLER } from "./filler.ts";

/** In "something like a card, using tabs" these choose no component. */
const UI_FILLER = new Set([...FILLER, "like", "use", "using"]);

/** Lower-case words without accents. `DatePicker`, `UIPicker` and `date-picker` each give two. */
export function words(text: string): string[] {
  // Unicode classes are slow to compile, and most text needs none.
  if (/^[\s -~]*$/.test(text))
    return (
      text
        .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})/g, " ")
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? []
    );
  const spaced = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, " ");
  return spaced.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

/** The words that carry meaning. */
export function keywords(text: string): string[] {
  return words(text).filter((word) => !UI_FILLER.has(word));
}

export function stem(word: string): string {
  return stemmer(word);
}
