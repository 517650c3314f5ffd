import { type Common, defined, type Json, type Size } from "@core/screen";
import {
  accepts,
  BY_KEYWORD,
  isAttribute,
  isOn,
  lucideName,
  numberOf,
  oneOf,
  pixels,
  type Node as Source,
  spacingPixels,
  textOf,
} from "@core/wireweave/language";
import type { Losses } from "../shared/losses.ts";

export const FORMAT = "wireweave";
/** In a dialog, a button or an action with such a name closes it. */
export const DISMISSES = /^(close|cancel|dismiss)$/i;
const SIZES: Size[] = ["xs", "sm", "md", "lg", "xl", "2xl", "3xl"];

/** An element's attributes, each of which is taken once. What nobody takes is the node's foreign part. */
export class Attributes {
  readonly keyword: string;
  readonly place: string | undefined;
  /** The names not yet taken. An element has so few that a list is quicker than a map. */
  private readonly left: string[];

  constructor(readonly source: Source) {
    this.keyword = source.type?.toLowerCase() ?? "";
    this.place = source.loc && `line ${source.loc.start.line}`;
    this.left = Object.keys(source).filter(isAttribute);
  }

  /** Most elements have only their text, so there is soon nothing left to ask for. */
  get isSpent(): boolean {
    return this.left.length === 0;
  }

  /** Leaves the attribute alone where `read` makes nothing of it. */
  take<Value>(name: string, read: (value: unknown) => Value | undefined): Value | undefined {
    const at = this.left.indexOf(name);
    const given = at === -1 ? undefined : this.source[name];
    const value = given === undefined || given === null ? undefined : read(given);
    if (value !== undefined) this.left.splice(at, 1);
    return value;
  }

  raw(name: string) {
    return this.take(name, (value) => value);
  }

  text(name: string) {
    return this.take(name, textOf) || undefined;
  }

  flag(name: string) {
    return this.take(name, isOn) || undefined;
  }

  number(name: string) {
    return this.take(name, numberOf);
  }

  word<const Word extends string>(name: string, words: readonly Word[]) {
    return this.take(name, (value) => oneOf(words, value));
  }

  size() {
    return this.take("size", (value) => oneOf(SIZES, value === "base" ? "md" : value));
  }

  icon(name = "icon") {
    return this.take(name, (value) => lucideName(textOf(value)) ?? textOf(value)) || undefined;
  }

  private length(name: string, measure = pixels): number | undefined {
    return this.take(name, (value) => ((measure(value) ?? -1) >= 0 ? measure(value) : undefined));
  }

  /** A `span` alone is meant for the page's own width, so on a wide page it starts at `md`. */
  private span(isPhone: boolean): Common["span"] {
    const twelfths = (name: string) =>
      this.take(name, (value) => [numberOf(value) ?? 0].find((n) => n >= 1 && n <= 12));
    const [base, sm, md, lg, xl] = ["span", "sm", "md", "lg", "xl"].map(twelfths);
    if ((sm ?? md ?? lg ?? xl) !== undefined) return defined({ base, sm, md, lg, xl });
    return base === undefined ? undefined : isPhone ? { base } : { md: base };
  }

  common(isPhone: boolean): Common {
    if (this.isSpent) return { place: this.place };
    return {
      aria: this.text("aria") ?? this.text("aria-label"),
      width: this.word("w", ["full"]) ?? this.length("w"),
      height: this.length("h"),
      maxWidth: this.length("maxW"),
      padding: this.length("p", spacingPixels),
      grow: this.take("flex", (value) => (value === true ? 1 : [numberOf(value) ?? -1].find((n) => n >= 0))),
      span: this.span(isPhone),
      place: this.place,
    };
  }

  flow() {
    return {
      gap: this.length("gap", spacingPixels),
      align: this.word("align", ["start", "center", "end", "stretch"]),
      justify: this.word("justify", ["start", "center", "end", "between", "around"]),
      background: this.word("bg", ["muted", "primary", "secondary"]),
      border: this.take("border", isOn),
      scroll: this.flag("scroll"),
    };
  }

  /** The attributes that the language knows and the model does not. */
  rest(losses: Losses): Json | undefined {
    let kept: Json | undefined;
    for (const name of this.left) {
      const value = this.source[name];
      if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) continue;
      const rule = BY_KEYWORD.get(this.keyword)?.attributes.get(name);
      if (rule && accepts(rule, value)) kept = { ...kept, [name]: value };
      else
        losses.add(
          "unknown",
          this,
          `"${name}" on ${this.keyword} is unknown or has an unknown value, so it is left out.`,
        );
    }
    return kept;
  }
}
