import { Names } from "@core/screen";

// biome-ignore format: a word list
const RESERVED = `arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for
function if implements import in instanceof interface let new null package private protected public return static super switch this throw true
try typeof undefined var void while with yield children current event index key ref navigate back styles window Date Error FormData Map Object Promise`.split(/\s+/);

function wordsIn(text: string): string[] {
  const plain = text
    .slice(0, 200)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’]s\b/g, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2");
  return (plain.toLowerCase().match(/[a-z\d]+/g) ?? []).slice(0, 4);
}

export const upper = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** A name in code. Words with no Latin letters, or that start with a digit, lean on `otherwise`. */
export function camelName(text: string | undefined, otherwise: string): string {
  const words = wordsIn(text ?? "");
  if (!/^[a-z]/.test(words[0] ?? "")) words.unshift(otherwise);
  return words.map((word, at) => (at > 0 ? upper(word) : word)).join("");
}

export const pascalName = (text: string | undefined, otherwise: string) => upper(camelName(text, otherwise));
export const fileName = (name: string) => name.replace(/(?<=.)(?=[A-Z])/g, "-").toLowerCase();

/** Hands out names that mean nothing else in a module. */
export const identifiers = (taken: Iterable<string> = []) => new Names([...RESERVED, ...taken], "");
