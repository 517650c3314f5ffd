import { LAYOUT, REUSE_EXAMPLES } from "../language/elements.ts";
import type { Fields, Node, Span } from "../language/tree.ts";
import { shorten } from "../language/values.ts";
import type { Faults } from "./diagnostics.ts";
import type { Head } from "./head.ts";
import type { Literals } from "./literals.ts";
import type { Meaning, PendingCheck } from "./meaning.ts";
import type { Scanner } from "./scanner.ts";

export interface Definition {
  kind: "layout" | "component";
  name: string;
  span: Span;
  /** Each with its default, if it has one. */
  parameters: Map<string, unknown>;
  /** What a layout gives the pages that use it. */
  attributes: Fields;
  body: Node[];
  hasSlot: boolean;
  /** Checks that wait for the value of a parameter. */
  pending: PendingCheck[];
}

/** What stands in the tree until it is expanded. */
export type Reuse =
  | { type: "Slot"; span: Span }
  | { type: "Repeat"; span: Span; count: number; children: Node[] }
  | { type: "Use"; span: Span; name: string; given: [name: string | undefined, value: unknown][]; children: Node[] };

/** Reads `layout`, `component`, `use`, `slot` and `repeat`. Each takes a function that reads its block. */
export class Definitions {
  readonly layouts = new Map<string, Definition>();
  readonly components = new Map<string, Definition>();
  readonly calls: (Reuse & { type: "Use" })[] = [];
  /** Whether the source has anything to expand. */
  isUsed = false;
  private open: Definition | undefined;
  private repeatDepth = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly faults: Faults,
    private readonly literals: Literals,
    private readonly meaning: Meaning,
    private readonly head: Head,
  ) {}

  define(kind: Definition["kind"], readBlock: () => Node[]): void {
    const { scanner, faults } = this;
    const at = scanner.position();
    const span = this.keyword();
    this.head.knowsReuse = true;
    const name = this.name(kind, span);
    const parameters = new Map(scanner.is("(") ? this.parameters() : []);
    if (kind === "layout" && parameters.size > 0)
      faults.syntax("BAD_PARAMETER", span, "A layout takes no parameters", "Remove them, or use a component.");
    const attributes: Node = {};
    this.head.read(kind === "layout" ? LAYOUT : { ...LAYOUT, keyword: kind, attributes: new Map() }, attributes, at);
    const definition: Definition = { kind, name, span, parameters, attributes, body: [], hasSlot: false, pending: [] };
    const outer = this.open;
    const faultsBefore = faults.counts.syntax;
    this.open = definition;
    this.meaning.within = definition;
    definition.body = this.block(kind, span, readBlock);
    this.open = outer;
    this.meaning.within = outer;
    if (kind === "layout" && !definition.hasSlot && faults.counts.syntax === faultsBefore)
      faults.syntax(
        "MISSING_SLOT",
        span,
        `The layout "${shorten(name)}" has no slot`,
        "Write slot where the content of each page goes.",
      );
    const known = kind === "layout" ? this.layouts : this.components;
    const first = known.get(name);
    if (!first) known.set(name, definition);
    else if (name)
      faults.syntax(
        "DUPLICATE_NAME",
        span,
        `The ${kind} "${shorten(name)}" is already defined at line ${first.span.start.line}`,
        "Rename or remove one of them.",
      );
  }

  slot(): Reuse {
    const span = this.keyword();
    const { open } = this;
    const misplaced = (message: string, fix: string) => this.faults.syntax("MISPLACED", span, message, fix);
    if (!open) misplaced("slot belongs in a layout or a component", `Write it as in: ${REUSE_EXAMPLES.layout}`);
    else if (open.hasSlot) misplaced(`A ${open.kind} has only one slot`, "Remove this one.");
    else if (this.repeatDepth > 0) misplaced("A slot cannot be repeated", "Move it out of the repeat.");
    if (open) open.hasSlot = true;
    return { type: "Slot", span };
  }

  repeat(readBlock: () => Node[]): Reuse & { type: "Repeat" } {
    const { scanner } = this;
    const span = this.keyword();
    const isWhole = scanner.is("number") && /^\d+$/.test(scanner.text);
    const count = isWhole ? (scanner.value as number) : 1;
    if (!isWhole)
      this.faults.syntax("MISSING_NUMBER", span, "repeat needs a whole number", `Write ${REUSE_EXAMPLES.repeat}`);
    if (!scanner.startsLine && /^(number|string|word|glued|dimension|other)$/.test(scanner.kind)) scanner.next();
    this.repeatDepth++;
    const children = this.block("repeat", span, readBlock);
    this.repeatDepth--;
    return { type: "Repeat", span, count, children };
  }

  use(readBlock: () => Node[]): Reuse {
    const { scanner } = this;
    const span = this.keyword();
    const name = this.name("use", span);
    const given = scanner.is("(") ? this.list(() => this.argument()) : [];
    const call = { type: "Use" as const, span, name, given, children: scanner.is("{") ? readBlock() : [] };
    if (name) this.calls.push(call);
    return call;
  }

  private keyword(): Span {
    const span = this.scanner.span();
    this.isUsed = true;
    this.scanner.next();
    return span;
  }

  private name(keyword: keyof typeof REUSE_EXAMPLES, span: Span): string {
    const { scanner } = this;
    const name = scanner.is("word") || scanner.is("string") ? (scanner.value as string) : "";
    if (!name) this.faults.syntax("MISSING_NAME", span, `${keyword} needs a name`, `Write ${REUSE_EXAMPLES[keyword]}`);
    if (scanner.is("word") || scanner.is("string")) scanner.next();
    return name;
  }

  private block(keyword: keyof typeof REUSE_EXAMPLES, span: Span, readBlock: () => Node[]): Node[] {
    if (this.scanner.is("{")) return readBlock();
    this.faults.syntax("MISSING_BLOCK", span, `${keyword} needs a { } block`, `Write ${REUSE_EXAMPLES[keyword]}`);
    return [];
  }

  private list<Item>(readItem: () => Item | undefined): Item[] {
    const { scanner } = this;
    const span = scanner.span();
    const items: Item[] = [];
    for (scanner.next(); !/^([){}]|end)$/.test(scanner.kind); ) {
      const { start } = scanner;
      const item = scanner.is(",") ? undefined : readItem();
      if (item) items.push(item);
      if (scanner.start === start) scanner.next();
    }
    if (scanner.is(")")) scanner.next();
    else this.faults.syntax("UNCLOSED_LIST", span, "This ( is not closed", "End the list with ).");
    return items;
  }

  /** `name`, `name="default"` or `name: type`. A type is read and not enforced. */
  private parameters(): [string, unknown][] {
    const { scanner } = this;
    return this.list<[string, unknown]>(() => {
      if (!scanner.is("word")) return void this.literals.unexpected(`Write it as in: ${REUSE_EXAMPLES.component}`);
      const name = scanner.value as string;
      scanner.next();
      if (scanner.is(":")) {
        scanner.next();
        if (scanner.is("word")) scanner.next();
      }
      if (!scanner.is("=")) return [name, undefined];
      scanner.next();
      return [name, this.literals.value(name)];
    });
  }

  private argument(): [string | undefined, unknown] {
    const { scanner } = this;
    if (!scanner.is("word") || !/[=:]/.test(scanner.peek())) return [undefined, this.literals.value("use")];
    const name = scanner.value as string;
    scanner.next();
    scanner.next();
    return [name, this.literals.value(name)];
  }
}
