import { stemmer } from "stemmer";

/** Scripts written without spaces, or with endings joined on, are indexed by character and by pair. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー";
const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])`;
const CHUNK = new RegExp(
  `([${UNSPACED}]+)|\\p{Extended_Pictographic}|${LETTER}+(?:(?:['’]|[-_./\\\\:]{1,3})${LETTER}+)*(?:\\+\\+|#(?!\\w))?`,
  "gu",
);
const CAMEL_HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu}\p{Ll})|(?<=\p{Ll}{2})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
const UNACCENTED: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" };
const LONGEST_TERM = 64;

/** One word, identifier, path or unspaced run of a text. */
export interface Chunk {
  start: number;
  text: string;
  kind: "word" | "compound" | "unspaced";
  /** Its words, or its character pairs. */
  parts: string[];
  /** A compound's parts joined, first as a whole and then by piece; an unspaced run's single characters. */
  extras: string[];
}

export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  return bare.replace(/[ßøłđæœıς]/g, (letter) => UNACCENTED[letter] ?? letter);
}

const stems = new Map<string, string>();

/** Terms hold only letters, digits and marks, so neither database reads anything in one as syntax. */
function term(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    const letters = fold(word).replace(/[^\p{L}\p{N}\p{M}]/gu, "");
    stem = stemmer(letters.length > LONGEST_TERM ? [...letters].slice(0, LONGEST_TERM).join("") : letters);
    if (stems.size > 100_000) stems.clear();
    stems.set(word, stem);
  }
  return stem;
}

export function* chunksOf(source: string): Generator<Chunk> {
  for (const { 0: text, 1: unspaced, index: start } of source.matchAll(CHUNK)) {
    if (PLAIN_WORD.test(text)) {
      yield { start, text, kind: "word", parts: [term(text)], extras: [] };
    } else if (unspaced) {
      const characters = [...unspaced.normalize("NFKC")];
      const pairs = characters.slice(1).map((character, index) => characters[index] + character);
      yield {
        start,
        text,
        kind: "unspaced",
        parts: pairs.length > 0 ? pairs : characters,
        extras: pairs.length > 0 ? characters : [],
      };
    } else if (/^\p{Extended_Pictographic}$/u.test(text)) {
      yield { start, text, kind: "word", parts: [`u${text.codePointAt(0)}`], extras: [] };
    } else {
      const spelt = text
        .replace(/['’]s\b|['’]/g, "")
        .replace(/\+\+$/, "plusplus")
        .replace(/#$/, "sharp");
      const words = spelt.split(/[-_./\\:]+/);
      const parts = words
        .flatMap((each) => each.split(CAMEL_HUMP))
        .map(term)
        .filter(Boolean);
      const pieces = [spelt, ...spelt.split(/[/\\:]+/), ...spelt.split(/[./\\:]+/), ...words].map(term);
      const extras = parts.length > 1 ? [...new Set(pieces)].filter((each) => each && !parts.includes(each)) : [];
      if (parts.length > 0) yield { start, text, kind: extras.length > 0 ? "compound" : "word", parts, extras };
    }
  }
}

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const { parts, extras } of chunksOf(text)) {
    for (const part of parts) terms.push(part);
    for (const extra of extras) terms.push(extra);
  }
  return terms;
}
