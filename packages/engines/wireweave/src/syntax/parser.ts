import { closest } from "@core/diagnostics";
import { STATE_NAMES } from "../language/data.ts";
import { type BlockKind, BY_KEYWORD, ENTRIES, ENTRY_HOMES, type Spec, STATE } from "../language/elements.ts";
import type { Document, Element, Node, Position } from "../language/tree.ts";
import { lookUp, oneOf, shorten } from "../language/values.ts";
import { assemble } from "./assemble.ts";
import { checkData } from "./data-check.ts";
import { Definitions } from "./definitions.ts";
import { Faults, spanAt } from "./diagnostics.ts";
import { Expansion } from "./expand.ts";
import { Head } from "./head.ts";
import { elementFix, guessElement } from "./hints.ts";
import { Literals } from "./literals.ts";
import { Meaning } from "./meaning.ts";
import { Scanner } from "./scanner.ts";

/** `unknown` is the block of something that was already reported: any entry may be right there. */
type Within = BlockKind | "unknown";
const REUSE_WORDS = new Set(["slot", "use", "repeat"]);
interface Opening {
  keyword: string;
  at: Position;
}

/** Recursive descent that reports a fault, steps over it and goes on. */
export class Parser {
  readonly faults = new Faults();
  readonly scanner: Scanner;
  private readonly literals: Literals;
  private readonly meaning = new Meaning(this.faults);
  private readonly head: Head;
  private readonly definitions: Definitions;
  private readonly expansion: Expansion;
  private pageIndent = 0;
  /** Blocks whose closing brace is indented like an outer block's: the likely ones, if a brace is missing. */
  private suspects: Opening[] = [];

  constructor(source: string, doubtLongStrings: boolean) {
    this.scanner = new Scanner(source, this.faults, doubtLongStrings);
    this.literals = new Literals(this.scanner, this.faults);
    this.head = new Head(this.scanner, this.faults, this.literals, this.meaning);
    this.definitions = new Definitions(this.scanner, this.faults, this.literals, this.meaning, this.head);
    this.expansion = new Expansion(this.definitions, this.faults, this.meaning);
  }

  document(): Document {
    const { scanner, faults } = this;
    const pages: Element[] = [];
    let isOutside = false;
    for (scanner.next(); !scanner.is("end"); ) {
      const word = scanner.is("word") ? scanner.text : "";
      const spec = BY_KEYWORD.get(word);
      this.pageIndent = 0;
      if (word === "page" || word === "layout" || word === "component") {
        isOutside = false;
        this.pageIndent = scanner.indent;
        this.suspects = [];
        if (spec) pages.push(this.node(spec) as Element);
        else this.reuse(word, "elements");
      } else if (spec || REUSE_WORDS.has(word)) {
        const fix = pages.length > 0 ? "Move it into a page, or remove the extra } above it." : "Wrap it: page { … }";
        if (!isOutside) faults.syntax("OUTSIDE_PAGE", scanner.span(), `${word} is outside any page`, fix);
        isOutside = true;
        if (spec) this.node(spec);
        else this.reuse(word, "elements");
      } else if (word) this.misfit("elements", "");
      else if (!scanner.is("}")) this.junk();
      else if (isOutside) scanner.next();
      else this.literals.unexpected("Remove it: no block is open here.");
    }
    const children = this.expansion.pages(pages);
    if (faults.counts.syntax === 0) this.meaning.finish(children);
    if (faults.counts.syntax === 0 && this.meaning.hasData) checkData(children, faults);
    return {
      type: "Document",
      children,
      loc: { start: { offset: 0, line: 1, column: 1 }, end: scanner.position() },
    };
  }

  private reuse(word: string, within: Within, parent = word): Node[] {
    const { definitions } = this;
    const { indent } = this.scanner;
    const readBlock = () => this.block(within, parent, indent);
    if (word === "slot") return [definitions.slot()];
    if (word === "use") return [definitions.use(readBlock)];
    if (word === "repeat") {
      const repeat = definitions.repeat(readBlock);
      return within === "elements" ? [repeat] : this.expansion.entries(repeat);
    }
    definitions.define(word === "layout" ? word : "component", readBlock);
    return [];
  }

  private node(spec: Spec): Node {
    const { scanner, faults } = this;
    const { keyword, needs } = spec;
    const { indent } = scanner;
    const start = scanner.position();
    const node: Node = spec.type ? { type: spec.type } : {};
    const faultsBefore = faults.counts.syntax;
    if (keyword === "actions") this.meaning.hasData = true;
    scanner.next();
    const array = this.head.read(spec, node, start);
    let block: Node[] | undefined;
    if (scanner.is("{")) {
      if (!spec.block)
        faults.syntax(
          "UNEXPECTED_BLOCK",
          scanner.span(),
          `${keyword} takes no block`,
          "Remove the braces, or group the elements in a stack.",
        );
      block = this.block(spec.block ?? "unknown", keyword, indent);
    }
    const lacks = needs === "block" ? !block : needs === "array" ? !array : needs === "either" && !array && !block;
    if (lacks && faults.counts.syntax === faultsBefore) this.incomplete(spec, start, indent);
    if (spec.block || spec.arrayField) assemble(spec, node, array, block);
    if (!spec.isEntry) node.loc = { start, end: scanner.previousEnd() };
    return node;
  }

  private state(): Node {
    const { scanner, faults } = this;
    const { indent } = scanner;
    const [start, span] = [scanner.position(), scanner.span()];
    scanner.next();
    const isNamed = !scanner.startsLine && (scanner.is("word") || scanner.is("string"));
    const name = isNamed ? String(scanner.value) : "";
    if (isNamed) scanner.next();
    if (!oneOf(STATE_NAMES, name)) {
      const fix = `Write state ${closest(name, STATE_NAMES) ?? STATE_NAMES.join(", state ")}.`;
      faults.syntax("UNKNOWN_STATE", span, name ? `There is no state "${shorten(name)}"` : "state needs a name", fix);
    }
    this.meaning.hasData = true;
    const children = scanner.is("{") ? this.block("elements", "state", indent) : undefined;
    if (!children) this.incomplete(STATE, start, indent);
    return { type: "State", name, children, loc: { start, end: scanner.previousEnd() } };
  }

  private incomplete(spec: Spec, start: Position, indent: number): void {
    const { scanner } = this;
    const { keyword, example } = spec;
    if (scanner.startsLine || scanner.is("}") || scanner.is("end") || BY_KEYWORD.has(scanner.text)) {
      const part = spec.needs === "block" ? "a { } block" : "an array";
      this.faults.syntax(
        spec.needs === "block" ? "MISSING_BLOCK" : "MISSING_ARRAY",
        spanAt(start, keyword.length),
        `${keyword} needs ${part}`,
        `Write it as in: ${example}`,
      );
      // Deeper lines that follow are its children: only the opening brace was forgotten.
      if (spec.block && scanner.startsLine && scanner.indent > indent && !scanner.is("end"))
        this.block(spec.block, keyword, indent, false);
      return;
    }
    const isLateText = scanner.is("string") && spec.textField;
    this.literals.unexpected(
      isLateText
        ? `Put the text right after the keyword: ${keyword} ${shorten(scanner.text)} …`
        : `Write ${keyword} as in: ${example}`,
    );
    this.head.skip();
    if (scanner.is("{")) this.block(spec.block ?? "unknown", keyword, indent);
  }

  private block(within: Within, keyword: string, indent: number, isOpened = true): Node[] {
    const { scanner } = this;
    const at = this.literals.enter(isOpened);
    const nodes: Node[] = [];
    while (!scanner.is("}") && !scanner.is("end") && (isOpened || scanner.indent > indent)) {
      if (!scanner.is("word")) {
        this.junk();
        continue;
      }
      const word = scanner.value as string;
      const defines = (word === "layout" || word === "component") && /[A-Za-z_]/.test(scanner.peek());
      if ((word === "page" || defines) && scanner.startsLine && scanner.indent <= this.pageIndent) break;
      if (defines)
        this.faults.syntax(
          "MISPLACED",
          scanner.span(),
          `A ${word} is defined beside the pages`,
          "Move it to the top level.",
        );
      const holdsElements = within === "elements" || within === "unknown";
      if (defines || (REUSE_WORDS.has(word) && scanner.peek() !== "=" && (holdsElements || word === "repeat"))) {
        for (const node of this.reuse(word, within, holdsElements ? word : keyword)) nodes.push(node);
        continue;
      }
      const spec = this.specOf(word, within);
      if (spec && word !== "page") nodes.push(this.node(spec));
      else if (word === "state" && holdsElements && scanner.peek() !== "=") nodes.push(this.state());
      else this.misfit(within, keyword);
    }
    this.literals.leave();
    if (!isOpened) {
      if (scanner.is("}") && scanner.indent === indent) scanner.next();
    } else if (scanner.is("}")) {
      if (scanner.startsLine && scanner.indent < indent) this.suspects.push({ keyword, at });
      scanner.next();
    } else this.unclosed({ keyword, at });
    return nodes;
  }

  private unclosed(innermost: Opening): void {
    const { keyword, at } = this.suspects.shift() ?? innermost;
    this.faults.syntax(
      "UNCLOSED_BLOCK",
      spanAt(at),
      `The { of this ${shorten(keyword)} is not closed`,
      "Add } after its last child.",
    );
  }

  private specOf(word: string, within: Within): Spec | undefined {
    if (within === "elements") return BY_KEYWORD.get(word);
    if (within === "unknown") return word === "row" && this.scanner.peek() === "[" ? undefined : BY_KEYWORD.get(word);
    return ENTRIES[within].find((entry) => entry.keyword === word);
  }

  /** Reports a word that cannot start anything here, then steps over all that belongs to it. */
  private misfit(within: Within, parent: string): void {
    const { scanner, faults } = this;
    const word = scanner.value as string;
    const { indent } = scanner;
    const home = word === "actions" ? "table" : lookUp(ENTRY_HOMES, word);
    const report = (code: string, message: string, fix: string) => faults.syntax(code, scanner.span(), message, fix);
    let meant = home ? undefined : guessElement(word);
    if (word === "page") report("NESTED_PAGE", "Pages do not nest", "Close the outer page first, or use a section.");
    else if (within !== "elements" && within !== "unknown") {
      const entries = ENTRIES[within];
      const guess = closest(
        word,
        entries.map(({ keyword }) => keyword),
      );
      const entry = entries.find(({ keyword }) => keyword === guess);
      const forms = (entry ? [entry] : entries).map(({ example }) => example).join(" or ");
      if (entry)
        report("UNKNOWN_ELEMENT", `Unknown entry "${shorten(word)}" in ${parent}`, `Write "${guess}", as in: ${forms}`);
      else
        report(
          "MISPLACED",
          `${parent} cannot hold "${shorten(word)}"`,
          forms ? `Write ${forms}` : `Give it an array, as in: ${BY_KEYWORD.get(parent)?.example}`,
        );
      meant = entry ?? meant;
    } else if (home || word === "row") {
      if (within === "elements")
        report(
          "MISPLACED",
          `"${word}" belongs in the block of ${home}`,
          word === "group" ? "To group elements, use stack." : `Move it into ${home} { … }.`,
        );
    } else if (scanner.peek() === "=") {
      report(
        "MISPLACED",
        `The attribute "${shorten(word)}" belongs to no element`,
        "Write it after its element's text and before the {.",
      );
      scanner.next();
      scanner.next();
      this.literals.value(word);
      if (scanner.is("{")) this.block("unknown", word, indent);
      return;
    } else report("UNKNOWN_ELEMENT", `Unknown element "${shorten(word)}"`, elementFix(word));
    scanner.next();
    this.head.skip();
    if (scanner.is("{"))
      this.block(meant?.block === "elements" || meant?.block === "table" ? meant.block : "unknown", word, indent);
  }

  private junk(): void {
    const { scanner } = this;
    if (scanner.is("{")) {
      this.faults.syntax(
        "UNEXPECTED_BLOCK",
        scanner.span(),
        "This block belongs to no element",
        "Put an element such as stack before it.",
      );
      this.block("unknown", "block", scanner.indent);
    } else if (scanner.is("[")) {
      this.faults.syntax(
        "UNEXPECTED_TEXT",
        scanner.span(),
        "This array belongs to no element",
        "Only select, table, list, dropdown, nav, tabs and breadcrumb take an array.",
      );
      this.head.skip();
    } else {
      this.literals.unexpected();
      if (!scanner.startsLine) this.head.skip();
    }
  }
}
