import type { Position, Span } from "../language/tree.ts";
import { type Dimension, UNITS } from "../language/values.ts";
import { type Faults, spanAt } from "./diagnostics.ts";

type Punctuation = "{" | "}" | "[" | "]" | "(" | ")" | "=" | "," | ":";
/** `glued` is a word that starts with a digit, such as `2xl`. `other` is text that the language has no use for. */
export type TokenKind = Punctuation | "word" | "string" | "number" | "dimension" | "glued" | "other" | "end";

const LINE_FEED = 10;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\\": "\\", '"': '"', "'": "'" };
const PUNCTUATION = new Set("{}[]()=,:");
const OTHER = /```.*|[“”„][^\n“”"]*[“”"]?|‘[^\n’]*’?|<!--.*|#\s.*|[^ \t\n{}[\]"'=,]+/y;

const isDigit = (code: number) => code >= 48 && code <= 57;
const isLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
const isWordPart = (code: number) => isLetter(code) || isDigit(code) || code === 45;

/** Holds one token at a time in its own fields, so that a large source allocates little beyond its tree. */
export class Scanner {
  kind: TokenKind = "end";
  value: string | number | Dimension = "";
  start = 0;
  line = 1;
  column = 1;
  startsLine = true;
  /** The column of the first token on this token's line. */
  indent = 1;
  sawLongString = false;
  private at = 0;
  private atLine = 1;
  private lineStart = 0;
  private lastEnd = 0;
  private lastLine = 0;
  private lastColumn = 1;

  /** With `doubtLongStrings`, a string that runs on to what looks like an opening quote ends at its own line. */
  constructor(
    readonly source: string,
    private readonly faults: Faults,
    private readonly doubtLongStrings: boolean,
  ) {}

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }
  get text(): string {
    return this.source.slice(this.start, this.at);
  }
  position(): Position {
    return { offset: this.start, line: this.line, column: this.column };
  }
  span(): Span {
    return spanAt(this.position(), this.at - this.start);
  }
  previousEnd(): Position {
    return { offset: this.lastEnd, line: this.lastLine || 1, column: this.lastColumn };
  }

  /** Goes back to a word that was read before. */
  rewind({ offset, line, column }: Position): void {
    this.at = offset;
    this.atLine = line;
    this.lineStart = offset - column + 1;
    this.next();
  }

  /** The first character of the next token, or "" at the end. */
  peek(): string {
    return this.source.charAt(this.skipBlanks(this.at));
  }

  next(): void {
    const { source } = this;
    this.lastLine = this.at === 0 ? 0 : this.atLine;
    this.lastEnd = this.at;
    this.lastColumn = this.at - this.lineStart + 1;
    const start = this.skipBlanks(this.at);
    this.moveTo(start);
    this.start = start;
    this.line = this.atLine;
    this.column = start - this.lineStart + 1;
    this.startsLine = this.line !== this.lastLine;
    if (this.startsLine) this.indent = this.column;

    const code = source.charCodeAt(start);
    if (start >= source.length) this.kind = "end";
    else if (isLetter(code)) {
      this.at = this.wordEnd(start);
      this.kind = "word";
      this.value = source.slice(start, this.at);
    } else if (code === 34 || code === 39) this.string(code);
    else if (isDigit(code) || (code === 45 && isDigit(source.charCodeAt(start + 1)))) this.number();
    else if (PUNCTUATION.has(source.charAt(start))) {
      this.kind = source.charAt(this.at++) as Punctuation;
    } else if (source.startsWith("/*", start)) {
      this.faults.syntax(
        "UNCLOSED_COMMENT",
        spanAt(this.position(), 2),
        "This comment is not closed",
        "End it with */.",
      );
      this.moveTo(this.lineEndBeforeBrackets(start));
      this.next();
    } else {
      OTHER.lastIndex = start;
      this.at += OTHER.exec(source)?.[0].length ?? 1;
      this.kind = "other";
    }
  }

  private skipBlanks(from: number): number {
    const { source } = this;
    let at = from;
    while (at < source.length) {
      const code = source.charCodeAt(at);
      if (code === 32 || code === LINE_FEED || code === 9) at++;
      else if (code !== 47) break;
      else if (source[at + 1] === "/") at = this.lineEnd(at);
      else {
        const close = source[at + 1] === "*" ? source.indexOf("*/", at + 2) : -1;
        if (close < 0) break;
        at = close + 2;
      }
    }
    return at;
  }

  private moveTo(end: number): void {
    for (let at = this.at; at < end; at++) {
      if (this.source.charCodeAt(at) !== LINE_FEED) continue;
      this.atLine++;
      this.lineStart = at + 1;
    }
    this.at = end;
  }

  private wordEnd(from: number): number {
    let at = from;
    while (at < this.source.length && isWordPart(this.source.charCodeAt(at))) at++;
    return at;
  }

  private lineEnd(from: number): number {
    const end = this.source.indexOf("\n", from);
    return end < 0 ? this.source.length : end;
  }

  /** Brackets at the end of a broken line still count, or one fault would unbalance all that follows. */
  private lineEndBeforeBrackets(from: number): number {
    let end = this.lineEnd(from);
    while (end > from + 1 && " \t{}],".includes(this.source.charAt(end - 1))) end--;
    return end;
  }

  private number(): void {
    const { source, start } = this;
    let at = start + 1;
    while (isDigit(source.charCodeAt(at))) at++;
    if (source[at] === "." && isDigit(source.charCodeAt(at + 1))) for (at++; isDigit(source.charCodeAt(at)); ) at++;
    const value = Number(source.slice(start, at));
    this.at = source[at] === "%" ? at + 1 : this.wordEnd(at);
    const unit = source.slice(at, this.at);
    if (!Number.isFinite(value) || (unit && !UNITS.has(unit))) {
      this.kind = "glued";
      this.value = this.text;
    } else {
      this.kind = unit ? "dimension" : "number";
      this.value = unit ? { value, unit } : value;
    }
  }

  private string(quote: number): void {
    const { source, start } = this;
    let end = start + 1;
    let hasEscape = false;
    let isLong = false;
    for (let code = source.charCodeAt(end); end < source.length && code !== quote; code = source.charCodeAt(++end)) {
      if (code === LINE_FEED) isLong = true;
      else if (code === 92) {
        hasEscape = true;
        end++;
      }
    }
    this.kind = "string";
    this.sawLongString ||= isLong;
    const looksLikeOpening =
      isLong && this.doubtLongStrings && !/^[^ =[,]["']([\s,\]}]|$)/.test(source.slice(end - 1, end + 2));
    if (end >= source.length || looksLikeOpening) {
      this.faults.syntax(
        "UNCLOSED_STRING",
        spanAt(this.position()),
        "This string is not closed",
        `End it with ${source[start]}.`,
      );
      this.at = this.lineEndBeforeBrackets(start);
      this.value = source.slice(start + 1, this.at);
      return;
    }
    this.value = hasEscape ? this.unescape(start + 1, end) : source.slice(start + 1, end);
    if (isLong || hasEscape) this.moveTo(end + 1);
    else this.at = end + 1;
  }

  private unescape(from: number, to: number): string {
    return this.source.slice(from, to).replace(/\\([\s\S])/g, (written, letter: string, index: number) => {
      const meant = ESCAPES[letter];
      if (meant) return meant;
      this.moveTo(from + index);
      const span = spanAt({ offset: this.at, line: this.atLine, column: this.at - this.lineStart + 1 }, 2);
      this.faults.syntax(
        "BAD_ESCAPE",
        span,
        `Unknown escape ${written}`,
        "Write the character itself, or \\\\ for a backslash. The escapes are \\n \\r \\t \\\\ \\\" \\'.",
      );
      return written;
    });
  }
}
