import { LIMITS } from "../language/choices.ts";
import { PATH_ATTRIBUTES } from "../language/data.ts";
import { RESERVED } from "../language/elements.ts";
import type { Fields, Position } from "../language/tree.ts";
import { shorten } from "../language/values.ts";
import { type Faults, Stop, spanAt } from "./diagnostics.ts";
import { strayTextFix } from "./hints.ts";
import type { Scanner } from "./scanner.ts";

const ADDRESS = /(?:https?:\/\/|mailto:|tel:)[^\s{}\]"']*/iy;
const BARE_PATH = /\/?[\p{L}_][\p{L}\p{N}_-]*(?:\.[\p{L}\p{N}_-]+)*/uy;

/** Reads values: scalars, arrays and objects. It also counts nesting, for blocks too. */
export class Literals {
  private depth = 0;
  private nextClose = -1;

  constructor(
    private readonly scanner: Scanner,
    private readonly faults: Faults,
  ) {}

  /** Steps over an opening bracket. */
  enter(hasBracket = true): Position {
    const open = this.scanner.position();
    // The page's own braces are not a level.
    if (this.depth++ > LIMITS.depth) {
      this.faults.syntax(
        "TOO_DEEP",
        spanAt(open),
        `Nesting is past the limit of ${LIMITS.depth} levels`,
        "Flatten the layout.",
      );
      throw new Stop();
    }
    if (hasBracket) this.scanner.next();
    return open;
  }

  leave(): void {
    this.depth--;
  }

  unexpected(fix = strayTextFix(this.scanner.text)): void {
    const { text } = this.scanner;
    const shown = this.scanner.is("string") ? `string ${shorten(text)}` : JSON.stringify(shorten(text));
    this.faults.syntax("UNEXPECTED_TEXT", this.scanner.span(), `Unexpected ${shown}`, fix);
    this.scanner.next();
  }

  /** The value after `name=`. */
  value(name: string): unknown {
    const { scanner } = this;
    const { kind, value } = scanner;
    if (kind === "[") return this.array(name === "data" && scanner.peek() === "[");
    if (kind === "{") return this.object();
    if (this.bareAddress(name)) return undefined;
    const path = PATH_ATTRIBUTES.has(name) && this.barePath();
    if (path) return path;
    const startsElement =
      kind === "word" && scanner.startsLine && RESERVED.has(value as string) && /["']/.test(scanner.peek());
    if (
      !startsElement &&
      (kind === "word" || kind === "string" || kind === "number" || kind === "dimension" || kind === "glued")
    ) {
      scanner.next();
      return kind === "word" && (value === "true" || value === "false") ? value === "true" : value;
    }
    if (kind === "other")
      this.unexpected(
        /^[\w#./@$+]/.test(scanner.text) ? `Put it in quotes: ${name}="${shorten(scanner.text)}".` : undefined,
      );
    else
      this.faults.syntax(
        "MISSING_VALUE",
        spanAt(scanner.previousEnd()),
        `"${shorten(name)}" has no value`,
        "Write a value after the =, or remove the =.",
      );
    return undefined;
  }

  /** A path with dots or a leading slash, which the scanner would take for several tokens. */
  private barePath(): string | undefined {
    const { scanner } = this;
    BARE_PATH.lastIndex = scanner.start;
    const path = BARE_PATH.exec(scanner.source)?.[0];
    if (!path || (scanner.is("word") && path === scanner.value)) return undefined;
    scanner.rewind(spanAt(scanner.position(), path.length).end);
    return path;
  }

  /** Steps over an address typed without quotes, whose // would otherwise hide the rest of its line. */
  private bareAddress(name: string): boolean {
    const { scanner } = this;
    if (!scanner.is("word") || scanner.source[scanner.start + scanner.text.length] !== ":") return false;
    ADDRESS.lastIndex = scanner.start;
    const address = ADDRESS.exec(scanner.source)?.[0];
    if (!address) return false;
    const span = spanAt(scanner.position(), address.length);
    const shown = shorten(address);
    this.faults.syntax("UNEXPECTED_TEXT", span, `Unexpected "${shown}"`, `Put it in quotes: ${name}="${shown}".`);
    scanner.rewind(span.end);
    return true;
  }

  /** With `ofRows`, each item is itself an array, as in a table. */
  array(ofRows: boolean): unknown[] {
    const { scanner, faults } = this;
    const open = this.enter();
    const items: unknown[] = [];
    let mayTakeComma = false;
    let reportedShape = false;
    while (!scanner.is("]")) {
      const startsElement =
        scanner.is("word") && RESERVED.has(scanner.value as string) && scanner.startsLine && !this.closesAhead();
      if (scanner.is("}") || scanner.is("end") || startsElement) {
        faults.syntax("UNCLOSED_ARRAY", spanAt(open), "This [ is not closed", "End the array with ].");
        this.leave();
        return items;
      }
      if (scanner.is(",") && mayTakeComma) {
        mayTakeComma = false;
        scanner.next();
        continue;
      }
      if (/^[,:=()]$/.test(scanner.kind)) {
        this.unexpected();
        continue;
      }
      if (scanner.is("[") !== ofRows && !reportedShape) {
        reportedShape = true;
        if (ofRows)
          faults.syntax(
            "BAD_ARRAY",
            scanner.span(),
            "Each row of a table is an array",
            'Write table [["A", "B"], ["1", "2"]].',
          );
        else
          faults.syntax(
            "BAD_ARRAY",
            scanner.span(),
            "Only a table and a chart's data take arrays inside an array",
            "Remove the inner brackets.",
          );
      } else if (scanner.is("dimension")) {
        faults.syntax(
          "BAD_ARRAY",
          scanner.span(),
          "An array cannot hold a dimension",
          `Put it in quotes: "${scanner.text}".`,
        );
      } else if (ofRows && mayTakeComma && !reportedShape) {
        faults.syntax(
          "MISSING_COMMA",
          scanner.span(),
          "The rows of a table need a comma between them",
          "Add a comma before this row.",
        );
      }
      if (scanner.is("other")) this.unexpected();
      else if (scanner.is("word") && RESERVED.has(scanner.value as string)) {
        items.push(scanner.value);
        scanner.next();
      } else items.push(this.value("item"));
      mayTakeComma = true;
    }
    if (ofRows && items.length === 0)
      faults.syntax("BAD_ARRAY", spanAt(open), "A table needs a header row", 'Write table [["A", "B"]].');
    this.leave();
    scanner.next();
    return items;
  }

  /** Whether the next bracket closes an array, which makes a keyword here a plain item. */
  private closesAhead(): boolean {
    const { source, start } = this.scanner;
    if (start < this.nextClose) return true;
    const bracket = /"(?:[^"\\\n]|\\.){0,2000}"|[[\]{}]/g;
    bracket.lastIndex = start;
    let found = bracket.exec(source);
    while (found && found[0].length > 1) found = bracket.exec(source);
    if (found?.[0] === "]") this.nextClose = found.index;
    return start < this.nextClose;
  }

  private object(): Fields {
    const { scanner, faults } = this;
    const open = this.enter();
    const fields: Fields = {};
    while (!scanner.is("}") && !scanner.is("]") && !scanner.is("end")) {
      if (!scanner.is("word") && !(scanner.is("string") && /[:=]/.test(scanner.peek()))) {
        this.unexpected("An object holds name=value pairs.");
        continue;
      }
      const name = scanner.value as string;
      const span = scanner.span();
      const isQuoted = scanner.is("string");
      scanner.next();
      if (isQuoted || scanner.is(":"))
        faults.syntax("USE_EQUALS", span, "An object's fields are written name=value", `Write ${shorten(name)}=…`);
      let value: unknown = true;
      if (scanner.is("=") || scanner.is(":")) {
        scanner.next();
        value = this.value(name);
      }
      if (name !== "__proto__") fields[name] = value;
      if (scanner.is(",") && scanner.peek() === "}") this.unexpected("Remove the last comma.");
      else if (scanner.is(",")) scanner.next();
    }
    this.leave();
    if (scanner.is("}")) scanner.next();
    else faults.syntax("UNCLOSED_BLOCK", spanAt(open), "This { is not closed", "End the object with }.");
    return fields;
  }
}
