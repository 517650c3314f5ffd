import { closest, nearest } from "@core/diagnostics";
import { LIMITS } from "../language/choices.ts";
import { ALL_ATTRIBUTES, type Spec } from "../language/elements.ts";
import { iconNames, lucideName } from "../language/icons.ts";
import type { Element, Position } from "../language/tree.ts";
import { accepts } from "../language/value-rules.ts";
import { isExternal, isFields, shorten, slug, textOf } from "../language/values.ts";
import { type Faults, spanAt } from "./diagnostics.ts";
import { attributeFix, valueFix } from "./hints.ts";
import { mentionsParameter } from "./parameters.ts";

const CHECKED_LATER = new Set("adds keys search filter is isNot samples pattern min minLength route".split(" "));

export interface PendingCheck {
  spec?: Spec;
  name: string;
  value: unknown;
  at: Position;
}

/** Checks what the grammar lets through: attribute names, their values, and what they point to. */
export class Meaning {
  private readonly ids = new Set<string>();
  private readonly references: { name: string; target: string; at: Position }[] = [];
  private readonly settled = new Set<string>();
  /** The component that is being read. */
  within: { parameters: Map<string, unknown>; pending: PendingCheck[] } | undefined;
  /** Whether the source has any of the syntax for data, which is checked once it is written out. */
  hasData = false;

  constructor(private readonly faults: Faults) {}

  private waits(check: PendingCheck): boolean {
    const waits = this.within !== undefined && mentionsParameter(check.value, this.within.parameters);
    if (waits) this.within?.pending.push(check);
    return waits;
  }

  /** Runs a check that waited, once for each value that it is given. */
  settle({ spec, name, at }: PendingCheck, value: unknown): void {
    const key = `${at.offset} ${name} ${JSON.stringify(value)}`;
    if (this.settled.has(key)) return;
    this.settled.add(key);
    if (spec) this.attribute(spec, name, value, at);
    else this.reference(name, value, at);
  }

  attribute(spec: Spec, name: string, value: unknown, at: Position): void {
    const rule = spec.attributes.get(name);
    this.hasData ||= CHECKED_LATER.has(name);
    if (rule && this.waits({ spec, name, value, at })) return;
    if (name === "id") this.ids.add(textOf(value));
    if (!rule) this.unknownAttribute(spec, name, value, at);
    else if (!accepts(rule, value)) {
      this.faults.note("strict", "INVALID_VALUE", spanAt(at, name.length), () => [
        value === true
          ? `Attribute "${name}" on ${spec.keyword} needs a value`
          : `Invalid value "${shorten(textOf(value))}" for "${name}" on ${spec.keyword}`,
        valueFix(name, rule, value),
      ]);
    } else this.reference(name, value, at);
  }

  private unknownAttribute(spec: Spec, name: string, value: unknown, at: Position): void {
    this.faults.note("strict", "UNKNOWN_ATTRIBUTE", spanAt(at, name.length), () => [
      ALL_ATTRIBUTES.has(name)
        ? `Attribute "${name}" is not valid on ${spec.keyword}`
        : `Unknown attribute "${shorten(name)}" on ${spec.keyword}`,
      attributeFix(spec, name, value),
    ]);
  }

  /** The objects in the array of a nav, menu or breadcrumb can point to things too. */
  items(items: unknown[], at: Position): void {
    for (const item of items) if (isFields(item)) for (const name in item) this.reference(name, item[name], at);
  }

  reference(name: string, value: unknown, at: Position): void {
    if (this.waits({ name, value, at })) return;
    if (name === "navigate" || name === "opens" || name === "toggles")
      this.references.push({ name, target: textOf(value), at });
    if (name !== "icon" || lucideName(textOf(value))) return;
    this.faults.note("advice", "UNKNOWN_ICON", spanAt(at, name.length), () => {
      const icon = textOf(value);
      const guesses = [
        ...nearest(icon, iconNames()),
        ...iconNames().filter((known) => known.split("-").includes(icon)),
      ];
      const fix =
        guesses.length > 0
          ? `Try: ${[...new Set(guesses)].slice(0, 3).join(", ")}.`
          : "Use a Lucide name, such as search or circle-check.";
      return [`Unknown icon "${shorten(icon)}"; a stand-in is drawn`, fix];
    });
  }

  finish(pages: Element[]): void {
    const titles = pages.map((page) => textOf(page.title)).filter(Boolean);
    const slugs = new Set([...titles, ...pages.flatMap(({ id, route }) => [textOf(id), textOf(route)])].map(slug));
    const advise = (target: string, known: Iterable<string>, otherwise: string) => {
      const guess = closest(target, [...known].slice(0, LIMITS.diagnostics * 10));
      return guess ? `Write "${shorten(guess)}".` : otherwise;
    };
    for (const { name, target, at } of this.references) {
      if (name !== "navigate") {
        if (this.ids.has(target)) continue;
        this.faults.note("advice", "UNKNOWN_TARGET", spanAt(at, name.length), () => [
          `Nothing has the id "${shorten(target)}"`,
          advise(target, this.ids, "Give a modal or a drawer that id."),
        ]);
        // A lone screen often links to screens that are drawn elsewhere.
      } else if (pages.length > 1 && !slugs.has(slug(target)) && !isExternal(target)) {
        this.faults.note("advice", "UNKNOWN_TARGET", spanAt(at, name.length), () => [
          `No page has the title "${shorten(target)}"`,
          advise(target, titles, "Add that page, or use the title of another."),
        ]);
      }
    }
  }
}
