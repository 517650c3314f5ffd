import { STATE_NAMES } from "../language/data.ts";
import { ALL_ATTRIBUTES, BY_KEYWORD, RESERVED, type Spec, TYPE_ALIASES } from "../language/elements.ts";
import type { Node, Position } from "../language/tree.ts";
import { lookUp, oneOf, shorten } from "../language/values.ts";
import { type Faults, spanAt } from "./diagnostics.ts";
import { elementFix, guessAttribute, guessElement } from "./hints.ts";
import type { Literals } from "./literals.ts";
import type { Meaning } from "./meaning.ts";
import type { Scanner } from "./scanner.ts";

const OWN_KEYS = new Set(["type", "children", "loc", "__proto__"]);
const CAN_FOLLOW_FLAG = /^[A-Za-z_{}[]?$/;
const REUSE = /(?:use|component)\s+[\w-]+\s*\(|repeat\s+\d/y;
const STATE_HEAD = /state[ \t]+"?([\w-]+)"?\s*\{/y;
/** The original's attributes for state, which we do not run, with what to write in their place. */
const UNSUPPORTED: Record<string, string> = {
  states: "Write state loading, state empty or state error, or show and hide parts with toggles=id.",
  variants: "Write a page for each variant; a layout or a component keeps what they share.",
  on: "Use navigate, opens, toggles or action.",
  visibleWhen: "Write when=path, or give the element an id and a control toggles=id.",
};

/** Reads what stands between a keyword and its block: a number, a string, an array and attributes. */
export class Head {
  /** A bare word that may be a misspelt element, not a flag. */
  private stray: { word: string; at: Position; startsLine: boolean } | undefined;
  /** Whether a layout or a component came before. */
  knowsReuse = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly faults: Faults,
    private readonly literals: Literals,
    private readonly meaning: Meaning,
  ) {}

  /** Fills `node`, and gives the array if one was written. */
  read(spec: Spec, node: Node, at: Position): unknown[] | undefined {
    const { scanner } = this;
    if (spec.takesNumber) this.number(spec, node, at);
    if (spec.textField) this.text(spec, spec.textField, node, at);
    this.stray = undefined;
    this.attributes(spec, node);
    let array: unknown[] | undefined;
    if (spec.arrayField && scanner.is("[") && !this.strayIsElement(false)) {
      const open = scanner.position();
      array = this.literals.array(spec.arrayField === "rows");
      this.meaning.items(array, open);
      this.attributes(spec, node);
    }
    const isUnusable = scanner.is("[") || (scanner.is("{") && (!spec.block || spec.block === "empty"));
    const isDoubtful = scanner.is("{") && spec.needs !== "block";
    if (isUnusable || isDoubtful) this.backToStray(isUnusable);
    return array;
  }

  /** Steps over the head of an unknown element. Nothing in it can be judged. */
  skip(): void {
    const { scanner } = this;
    for (;;) {
      const word = scanner.value as string;
      if (scanner.is("word")) {
        const next = scanner.peek();
        const hasValue = next === "=" || next === ":";
        if (this.startsReuse()) return;
        if (!hasValue && (BY_KEYWORD.has(word) || RESERVED.has(word) || /["']/.test(next))) return;
        if (!hasValue && !ALL_ATTRIBUTES.has(word) && (scanner.startsLine || guessElement(word))) return;
        scanner.next();
        if (!hasValue) continue;
        scanner.next();
        this.literals.value(word);
      } else if (scanner.is("[")) this.literals.array(scanner.peek() === "[");
      else if (scanner.is("{") || scanner.is("}") || scanner.is("end") || scanner.startsLine) return;
      else scanner.next();
    }
  }

  /** These words are not reserved: a source without layouts or components may hold them as flags. */
  private startsReuse(): boolean {
    const { scanner } = this;
    const word = scanner.value;
    if (word !== "use" && word !== "slot" && word !== "repeat" && word !== "component") return false;
    REUSE.lastIndex = scanner.start;
    return REUSE.test(scanner.source) || (this.knowsReuse && scanner.peek() !== "=");
  }

  /** Nor are these. They start something new only where the block after them cannot be meant for this element. */
  private startsData({ block, needs, isEntry }: Spec): boolean {
    const { scanner } = this;
    if (scanner.value === "actions") return isEntry && !block && scanner.peek() === "{";
    if (scanner.value !== "state" || needs === "block") return false;
    STATE_HEAD.lastIndex = scanner.start;
    const name = STATE_HEAD.exec(scanner.source)?.[1];
    if (!name || block !== "elements") return name !== undefined;
    return scanner.startsLine && oneOf(STATE_NAMES, name) !== undefined;
  }

  private strayIsElement(isCertain: boolean): boolean {
    const { stray } = this;
    if (!stray) return false;
    return isCertain
      ? stray.startsLine || Boolean(guessElement(stray.word))
      : stray.startsLine && Boolean(guessElement(stray.word));
  }

  private backToStray(isCertain: boolean): void {
    if (!this.stray || !this.strayIsElement(isCertain)) return;
    this.faults.forgetFrom(this.stray.at.offset);
    this.scanner.rewind(this.stray.at);
  }

  private number(spec: Spec, node: Node, at: Position): void {
    const { scanner } = this;
    node.number = scanner.value;
    if (!scanner.is("number") || !/^\d+$/.test(scanner.text)) {
      this.faults.syntax(
        "MISSING_NUMBER",
        spanAt(at, spec.keyword.length),
        `${spec.keyword} needs a whole number`,
        `Write it as in: ${spec.example}`,
      );
    }
    if (scanner.is("number") || (scanner.is("string") && !spec.textField)) scanner.next();
  }

  private text(spec: Spec, field: string, node: Node, at: Position): void {
    const { scanner } = this;
    if (scanner.is("string")) {
      node[field] = scanner.value || (spec.needsText ? "" : null);
      if (spec.keyword === "icon") this.meaning.reference("icon", scanner.value, at);
      scanner.next();
      return;
    }
    node[field] = null;
    if (scanner.is("other") && !scanner.startsLine) this.literals.unexpected();
    else if (spec.needsText) {
      const words: string[] = [];
      const isText = () =>
        /^(word|number|glued|other|dimension)$/.test(scanner.kind) &&
        !scanner.startsLine &&
        scanner.peek() !== "=" &&
        !RESERVED.has(scanner.text) &&
        !spec.attributes.has(scanner.text);
      for (; isText(); scanner.next()) words.push(scanner.text);
      const empty = spec.keyword === "button" ? ' An icon-only button is: button "" icon=x' : "";
      const fix =
        words.length > 0
          ? `Write ${spec.keyword} "${shorten(words.join(" "))}".`
          : `Put it first, as in: ${spec.example}.${empty}`;
      this.faults.syntax(
        "MISSING_TEXT",
        spanAt(at, spec.keyword.length),
        `${spec.keyword} needs its text in quotes`,
        fix,
      );
      // The text may have been written after the attributes.
      while (!scanner.startsLine && spec.attributes.has(scanner.text) && /["']/.test(scanner.peek())) scanner.next();
      if (scanner.is("string")) scanner.next();
    }
  }

  private attributes(spec: Spec, node: Node): void {
    const { scanner, faults } = this;
    for (;;) {
      if (scanner.kind !== "word") {
        if (!scanner.is(",") && !(scanner.is("other") && !scanner.startsLine)) return;
        this.literals.unexpected();
        continue;
      }
      const name = scanner.value as string;
      if (RESERVED.has(name) || this.startsReuse() || this.startsData(spec)) return;
      const next = scanner.peek();
      if (next === "=" || next === ":") this.assignment(spec, node, name, next);
      else if (next === "(" && name === "at") this.coordinates(node);
      else if (name === "placeholder") {
        if (!scanner.startsLine && spec.attributes.has(name) && /["']/.test(next)) {
          faults.note("advice", "MISSING_EQUALS", scanner.span(), () => [
            `This draws a placeholder box after the ${spec.keyword}`,
            'For a hint inside the field, write placeholder="…".',
          ]);
        }
        return;
      } else if (CAN_FOLLOW_FLAG.test(next) || next === "," || next === ";") this.flag(spec, node, name);
      else if (!scanner.startsLine && spec.attributes.has(name) && !BY_KEYWORD.has(name))
        this.misplacedValue(spec, name);
      else return;
    }
  }

  private assignment(spec: Spec, node: Node, name: string, sign: string): void {
    const { scanner } = this;
    const at = scanner.position();
    scanner.next();
    scanner.next();
    if (sign === ":") {
      const fix = `Write ${shorten(guessAttribute(spec, name) ?? name)}=${shorten(scanner.text)}.`;
      this.faults.syntax(
        "USE_EQUALS",
        spanAt(at, name.length + 1),
        `"${shorten(name)}" is followed by a colon, but attributes are written name=value`,
        fix,
      );
    }
    const value = this.literals.value(name);
    const instead = name === "on" && typeof value === "boolean" ? undefined : lookUp(UNSUPPORTED, name);
    if (instead && sign === "=") {
      this.faults.forgetFrom(at.offset);
      if (value !== undefined) node[name] = value;
      this.faults.note("strict", "UNSUPPORTED", spanAt(at, name.length), () => [
        `"${name}" is not supported here, and has no effect`,
        `Remove it. ${instead}`,
      ]);
    } else if (value !== undefined && sign === "=") this.set(spec, node, name, value, at);
  }

  private flag(spec: Spec, node: Node, name: string): void {
    const { scanner } = this;
    const at = scanner.position();
    const { startsLine } = scanner;
    if (!spec.attributes.has(name) && (startsLine || !this.stray)) {
      this.stray = { word: name, at, startsLine };
      if (startsLine && !ALL_ATTRIBUTES.has(name)) {
        this.faults.note("strict", "STRAY_WORD", scanner.span(), () => [
          `Unknown attribute "${shorten(name)}" on ${spec.keyword}: the word starts a line but is no element`,
          guessAttribute(spec, name) && !guessElement(name)
            ? `Write "${guessAttribute(spec, name)}".`
            : elementFix(name),
        ]);
      }
    }
    this.set(spec, node, name, true, at);
    scanner.next();
  }

  private set(spec: Spec, node: Node, written: string, value: unknown, at: Position): void {
    const name = written === "type" ? (TYPE_ALIASES[spec.keyword] ?? written) : written;
    if (!OWN_KEYS.has(name)) node[name] = value;
    const { stray } = this;
    // What follows a stray word on its line belongs to the element that was meant.
    if (stray?.startsLine && stray.at.line === at.line && !ALL_ATTRIBUTES.has(stray.word)) return;
    this.meaning.attribute(spec, name, value, at);
  }

  private misplacedValue(spec: Spec, name: string): void {
    const { scanner } = this;
    const span = scanner.span();
    scanner.next();
    if (scanner.startsLine || !/^(string|number|dimension|glued)$/.test(scanner.kind)) return;
    if (spec.attributes.get(name)?.text === "<flag>")
      this.literals.unexpected(`The text comes before the attributes, as in: ${spec.example}`);
    else {
      this.faults.syntax(
        "MISSING_EQUALS",
        span,
        `"${name}" needs = before its value`,
        `Write ${name}=${shorten(scanner.text)}.`,
      );
      scanner.next();
    }
  }

  private coordinates(node: Node): void {
    const { scanner } = this;
    const span = scanner.span();
    const values: unknown[] = [];
    let shape = "";
    for (
      scanner.next();
      !/\)$/.test(shape) && !/^([{}]|end)$/.test(scanner.kind) && values.length < 9;
      scanner.next()
    ) {
      shape += scanner.kind;
      values.push(scanner.value);
    }
    if (shape !== "(number,number)")
      this.faults.syntax("BAD_POSITION", span, "at takes two plain numbers", "Write it as in: at(0, 900)");
    node.x = values[1];
    node.y = values[3];
  }
}
