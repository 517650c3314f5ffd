import { stemmer } from "stemmer";

const FILLER = new Set(
  `a an and any are as at be by can do does for from how i in into is it its like me my need of on or our
  please should so some something that the their them then there this to use using want we what when where which with you your`.split(
    /\s+/,
  ),
);

/** Lower-case words without accents. `DatePicker`, `UIPicker` and `date-picker` each give two. */
export function words(text: string): string[] {
  const spaced = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, " ");
  return spaced.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

/** The words that carry meaning. */
export function keywords(text: string): string[] {
  return words(text).filter((word) => !FILLER.has(word));
}

export function stem(word: string): string {
  return stemmer(word);
}
