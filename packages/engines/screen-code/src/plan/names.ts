import { createHash } from "node:crypto";
import { Names } from "@core/screen";
import anyAscii from "any-ascii";

// biome-ignore format: a word list
const RESERVED = `arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for
function if implements import in instanceof interface let new null package private protected public return static super switch this throw true
try typeof undefined var void while with yield children current event index key ref navigate back styles window document
data status params values value result lists actions routes samples onReload
Array Boolean Date Error FormData Infinity JSON Map NaN Number Object Partial Promise Record Set String Actions Data Route`.split(/\s+/);

function wordsIn(text: string, most: number): string[] {
  const spaced = text
    .slice(0, 200)
    .normalize()
    .replace(/['’]s\b/g, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return (spaced.toLowerCase().match(/(?:(?!_)\p{ID_Continue})+/gu) ?? []).slice(0, most);
}

export const upper = (name: string) => name.replace(/^./u, (letter) => letter.toUpperCase());

function joined(words: string[], otherwise: string): string {
  if (!/^\p{ID_Start}/u.test(words[0] ?? "")) words.unshift(otherwise);
  return words.map((word, at) => (at > 0 ? upper(word) : word)).join("");
}

/** A name in Latin letters, for a file or a component. One that has no word, or starts with a digit, leans on `otherwise`. */
export const camelName = (text: string | undefined, otherwise: string) =>
  joined(
    wordsIn(
      (text ?? "").slice(0, 200).replace(/[^\0-\x7f]+/g, (run) => (/\p{L}/u.test(run) ? anyAscii(run) : " ")),
      4,
    ),
    otherwise,
  );

/** A key, which keeps its own script. */
export const keyName = (text: string | undefined, otherwise: string) => joined(wordsIn(text ?? "", 6), otherwise);

export const pascalName = (text: string | undefined, otherwise: string) => upper(camelName(text, otherwise));
export const fileName = (name: string) => name.replace(/(?<=.)(?=[A-Z])/g, "-").toLowerCase();
export const isIdentifier = (name: string) => /^[\p{ID_Start}_$]\p{ID_Continue}*$/u.test(name);

/** Hands out names that mean nothing else in a module. */
export const identifiers = (taken: Iterable<string> = []) => new Names([...RESERVED, ...taken], "");

/** The name itself if it is free, and else the name with a word after it. */
export const freeName = (names: Names, name: string, suffix: string) =>
  names.take(names.has(name) ? name + suffix : name);

export interface Named {
  /** What it is in the design. It is unique. */
  source: string;
  /** The names that it may have, the best first. */
  wanted: string[];
  name: string;
}

/**
 * Names each by its source and never by its position, so that a handler cannot pass to another control. A name that an
 * earlier export gave is kept. A name that several want goes to none of them. `fold` says which names count as one.
 */
export function giveNames(
  groups: Named[][],
  known: Record<string, string>,
  fold: (name: string) => string,
  reserved: string[] = [],
): void {
  const taken = new Set([...Object.getOwnPropertyNames(Object.prototype), ...reserved].map(fold));
  const give = (each: Named, name: string) => {
    each.name = name;
    taken.add(fold(name));
  };
  for (const each of groups.flat()) {
    const name = Object.hasOwn(known, each.source) ? String(known[each.source]) : "";
    if (isIdentifier(name) && !taken.has(fold(name))) give(each, name);
  }
  for (const group of groups) {
    for (const choice of [0, 1]) {
      const open = group.filter(({ name, wanted }) => !name && wanted[choice]);
      const counts = new Map<string, number>();
      for (const name of open.map(({ wanted }) => fold(wanted[choice] ?? "")))
        counts.set(name, (counts.get(name) ?? 0) + 1);
      for (const each of open) {
        const name = each.wanted[choice] ?? "";
        if (counts.get(fold(name)) === 1 && !taken.has(fold(name))) give(each, name);
      }
    }
    for (const each of group.filter(({ name }) => !name))
      give(each, each.wanted[0] + upper(createHash("sha256").update(each.source).digest("hex").slice(0, 6)));
  }
}
