export interface Token {
  type: "word" | "quote" | "group" | "mark";
  /** As typed. For a quote or a bracketed group, what is inside. */
  text: string;
  /** What the grammar matches: a word in lower case, or a mark. Empty for a quote or a group. */
  key: string;
  /** No space comes before it. */
  glued: boolean;
}

const MARKS: Record<string, string> = {
  "，": ",",
  "、": ",",
  "،": ",",
  "：": ":",
  "；": ";",
  "。": ".",
  "！": "!",
  "？": "?",
};
const OPENING_QUOTES = "\"“„«「『`'‘";
const QUOTE =
  /"([^"]*)"|[“„]([^“”]*)[”“]|«([^»]*)»|[「『]([^」』]*)[」』]|`([^`]*)`|(?<![\p{L}\p{N}])['‘]((?:[^'’\n]|['’](?=\p{L}))+)['’](?!\p{L})/uy;
/** Apart from `WORD`, as a Unicode class takes far longer to compile in a pattern that ignores case. */
const ADDRESS_OR_ABBREVIATION =
  /https?:\/\/[^\s,;)\]"]*[^\s,;)\]".]|(?:dr|mr|mrs|ms|st|vs|approx|avg|est|dept|incl|e\.g|i\.e)\.(?= )/iy;
/** A dot, colon or comma stays inside a number or a name. */
const WORD =
  /(?:[^\s,;:.!?()[\]"“”«»「」，、،：；。！？（）—]|\.(?=[\p{L}\p{N},)])|(?<=\d):(?=\d)|(?<=\d),(?=\d{3}(?!\d)))+/uy;
const BULLET = /(?<=^|\n)[ \t]*(?:[-*•]|\d+[.)])[ \t]+/y;

function closingBracket(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if ("([（".includes(text.charAt(at))) depth++;
    else if (")]）".includes(text.charAt(at)) && --depth === 0) return at;
  }
  return text.length;
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
  const push = (type: Token["type"], inner: string, length: number, key = "") => {
    tokens.push({ type, text: inner, key, glued: /\S/.test(text.charAt(at - 1)) });
    at += length;
  };
  while (at < text.length) {
    const character = text.charAt(at);
    const bullet = take(BULLET);
    const quote = OPENING_QUOTES.includes(character) && take(QUOTE);
    const word = (take(ADDRESS_OR_ABBREVIATION) ?? take(WORD))?.[0];
    if (bullet) push("mark", "", bullet[0].length, "•");
    else if (/[^\S\n]/.test(character)) at++;
    else if (quote) push("quote", quote.slice(1).join("").trim(), quote[0].length);
    else if ("([（".includes(character)) {
      const end = closingBracket(text, at);
      // Brackets in the middle of a word, as in "f(x)=1", are part of it.
      const isInWord =
        /^\S[^\s,;:.!?([]$/u.test(text.charAt(at - 1) + text.charAt(end + 1)) && /[!-~]/.test(text.charAt(end + 1));
      if (isInWord) push("word", text.slice(at, end + 1), end + 1 - at, "()");
      else push("group", text.slice(at + 1, end).trim(), end + 1 - at);
    } else if (word) push("word", word, word.length, word.toLowerCase().replaceAll("’", "'"));
    else push("mark", character, 1, MARKS[character] ?? character);
  }
  return tokens;
}

/** The tokens as they were typed. A quote alone loses its quotation marks. */
export function textOf(tokens: Token[]): string {
  if (tokens.length === 1 && tokens[0]?.type === "quote") return tokens[0].text;
  const shown = ({ type, text }: Token) => (type === "group" ? `(${text})` : type === "quote" ? `"${text}"` : text);
  return tokens
    .map((token) => (token.glued ? "" : " ") + shown(token))
    .join("")
    .trim();
}

/** The tokens as one line that patterns can match: a quote shows as `"`, and a group as `(`. */
export const keysOf = (tokens: Token[]) =>
  tokens.map(({ key, type }) => key || (type === "quote" ? '"' : "(")).join(" ");

export const pattern = (source: string) => new RegExp(`(?<=^| )(?:${source})(?= |$)`);

/** Where a pattern made by `pattern` first matches, in tokens. */
export function find(tokens: Token[], wanted: RegExp): { start: number; end: number; groups: string[] } | undefined {
  const keys = keysOf(tokens);
  const match = wanted.exec(keys);
  if (!match?.[0]) return undefined;
  const start = keys.slice(0, match.index).split(" ").length - 1;
  return { start, end: start + match[0].split(" ").length, groups: match.slice(1) };
}

/** Removes the first match from the tokens, and gives its groups. */
export function cut(tokens: Token[], wanted: RegExp): { groups: string[]; tokens: Token[] } | undefined {
  const found = find(tokens, wanted);
  return found && { groups: found.groups, tokens: tokens.splice(found.start, found.end - found.start) };
}

export const isCapitalised = (token: Token | undefined) =>
  token?.type === "quote" || /^[^\p{Ll}]/u.test(token?.text ?? "a");

/** A label from the tokens: a quote exactly, and other words with a capital first letter. */
export function labelOf(tokens: Token[]): string | undefined {
  const text = textOf(tokens);
  const isPlain = tokens[0]?.type === "word" && /^\p{Ll}[^\p{Lu}@.]*$/u.test(tokens[0].text);
  return (isPlain ? text.replace(/^./u, (letter) => letter.toUpperCase()) : text) || undefined;
}

/** Sentences end at a full stop, a semicolon or a line's end. A question keeps its mark. */
export function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    const current = sentences.at(-1) ?? [];
    if (token.key === "?") current.push(token);
    // What follows a question may be its answers, and a line that ends in a comma goes on.
    else if (token.key === "\n" && /^(,|and|with)$/.test(current.at(-1)?.key ?? "")) continue;
    else if (/^[.!;\n]$/.test(token.key)) sentences.push([]);
    else if (current.at(-1)?.key === "?" && token.type === "word" && isCapitalised(token)) sentences.push([token]);
    else current.push(token);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}
