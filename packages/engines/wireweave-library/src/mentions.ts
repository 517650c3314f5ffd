import type { Database } from "@core/sql";

/** The last letter of Latin, Greek and Cyrillic, with their extended blocks. */
const LAST_ACCENTED = 0x1fff;

const fold = (letter: string) =>
  letter
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

let spellings: Map<string, string> | undefined;

/** The letters that differ from this one only in case or accent. */
function spellingsOf(letter: string): string {
  if (!spellings) {
    spellings = new Map();
    for (let code = 0x41; code <= LAST_ACCENTED; code++) {
      const each = String.fromCodePoint(code);
      if (/\p{L}/u.test(each)) spellings.set(fold(each), (spellings.get(fold(each)) ?? "") + each);
    }
  }
  return spellings.get(fold(letter)) ?? letter;
}

/** A test that a text holds `word` in any case and with any accents. Neither database folds them unaided. */
export function mentionOf(word: string, dialect: Database["dialect"]): { operator: string; pattern: string } {
  const isGlob = dialect !== "postgres";
  const parts = [...word.normalize()].map((each) => {
    if (/\p{L}/u.test(each)) return `[${spellingsOf(each)}]`;
    return isGlob ? each.replace(/[*?[]/, "[$&]") : each.replace(/[!-/:-@[-`{-~]/, "\\$&");
  });
  return isGlob ? { operator: "GLOB", pattern: `*${parts.join("")}*` } : { operator: "~", pattern: parts.join("") };
}
