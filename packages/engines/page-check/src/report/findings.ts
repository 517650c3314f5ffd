import { closest, UserError } from "@core/diagnostics";
import type { Fault, NotChecked, RuleOptions, Verdict } from "../options.ts";
import { RULES } from "../rules/index.ts";
import { type Finding, GROUPS, type Rule } from "../rules/rule.ts";

const MOST_LISTED = { error: 20, warning: 6, ofOneRule: 5 };

export interface Entry extends Omit<Finding, "rule"> {
  rule: Rule;
  /** The address of the page, and how to name it. */
  url: string;
  page: string;
  widths?: [number, number];
  after?: string;
  /** What to mark on the page as it first shows: the element, or the control that leads to it. */
  anchor?: string;
  isPartOfAnother?: boolean;
  source?: string;
  picture?: Buffer;
  /** The other elements or requests that have it. */
  others: Set<string>;
}

/** Most of the widths at which `entry` shows have the other too. */
function sharesWidths(
  { widths: [from, to] = [0, 0] }: Entry,
  { widths: [otherFrom, otherTo] = [0, 0] }: Entry,
): boolean {
  return Math.min(to, otherTo) - Math.max(from, otherFrom) >= (to - from) / 2;
}

function rulesNamed(names: string[], setting: string): Rule[] {
  const known = [...GROUPS, ...RULES.map(({ name }) => name)];
  return names.flatMap((given) => {
    const name = given.trim().toLowerCase();
    if (known.includes(name)) return RULES.filter((rule) => rule.name === name || rule.group === name);
    const meant = closest(name, known);
    const hint = meant ? `Did you mean ${meant}?` : `The groups are ${GROUPS.join(", ")}.`;
    throw new UserError("INVALID_ARGUMENTS", `${setting} names "${given}", which is no group or rule. ${hint}`);
  });
}

/** What a check has found, each cause once, and what it could not see. */
export class Findings {
  readonly rules: Rule[];
  readonly notChecked: NotChecked[] = [];
  readonly notes = new Set<string>();
  private readonly off: Rule[];
  private readonly byCause = new Map<string, Entry>();

  constructor({ only, off = [] }: Pick<RuleOptions, "only" | "off">) {
    const asked = only?.length ? rulesNamed(only, "only") : RULES;
    this.rules = RULES.filter((rule) => asked.includes(rule));
    this.off = rulesNamed(off, "off");
  }

  /** One request or exception is one cause, whichever rule meets it. */
  private keyOf = ({ rule, cause }: Finding) => `${rule === "press-breaks" ? "uncaught-exception" : rule} ${cause}`;

  /** A press may change the classes around an element, and with them the cause that is worked out for it. */
  private known(finding: Finding): Entry | undefined {
    const isSame = ({ rule, selector }: Entry) =>
      rule.group === "layout" && rule.name === finding.rule && selector === finding.selector;
    return this.byCause.get(this.keyOf(finding)) ?? [...this.byCause.values()].find(isSame);
  }

  has = (finding: Finding) => !!this.known(finding);
  wants = (...groups: string[]) =>
    this.rules.some(({ name, group }) => groups.includes(group) || groups.includes(name));

  /** Gives the entry if its cause is new, and it will be listed. */
  add(finding: Finding, place: Pick<Entry, "url" | "page" | "widths" | "after" | "anchor">): Entry | undefined {
    const rule = this.rules.find(({ name }) => name === finding.rule);
    const known = this.known(finding);
    const isAnother = finding.selector
      ? known?.selector && finding.selector !== known.selector
      : !known?.selector && finding.text !== known?.text;
    if (isAnother) known?.others.add(finding.selector ?? finding.text);
    if (known && !known.selector && finding.selector)
      Object.assign(known, {
        selector: finding.selector,
        anchor: place.anchor,
        text: known.text.replace(/ failed/, `${/ \(".*"\)/.exec(finding.text)?.[0] ?? ""} failed`),
      });
    if (known || !rule) return undefined;
    const entry = { ...finding, ...place, rule, others: new Set<string>() };
    this.byCause.set(this.keyOf(finding), entry);
    return entry.isIgnored || this.off.includes(rule) ? undefined : entry;
  }

  skip(label: string, why: string): void {
    if (!this.notChecked.some((each) => each.why === why && each.label === label)) this.notChecked.push({ label, why });
  }

  private get all(): Entry[] {
    const entries = [...this.byCause.values()].filter(({ isPartOfAnother }) => !isPartOfAnother);
    // One element that is too wide is also cut off, covered and spilling. The first rule in the table tells it best.
    const follows = (entry: Entry) =>
      entry.rule.group === "layout" &&
      entries.some(
        (other) =>
          other.rule.group === "layout" &&
          RULES.indexOf(other.rule) < RULES.indexOf(entry.rule) &&
          other.url === entry.url &&
          sharesWidths(entry, other) &&
          other.isIgnored === entry.isIgnored &&
          !this.off.includes(other.rule) &&
          (other.culprit === entry.culprit ||
            other.selector === entry.selector ||
            (other.cause === entry.cause && /^window /.test(entry.cause))),
      );
    return entries.filter((entry) => !follows(entry));
  }

  /** Errors first, and then in the order of the table. */
  get shown(): Entry[] {
    const rank = ({ rule }: Entry) => (rule.severity === "error" ? 0 : RULES.length) + RULES.indexOf(rule);
    return this.all
      .filter((entry) => !entry.isIgnored && !this.off.includes(entry.rule))
      .sort((a, b) => rank(a) - rank(b));
  }

  /** Those that a reply has room for. */
  get listed(): Entry[] {
    const { shown } = this;
    return (["error", "warning"] as const).flatMap((severity) => {
      const own = shown.filter(({ rule }) => rule.severity === severity);
      // Each rule's first fault has a place before any rule's second.
      const turnOf = (entry: Entry) => own.filter(({ rule }) => rule === entry.rule).indexOf(entry);
      const kept = own
        .filter((entry) => turnOf(entry) < MOST_LISTED.ofOneRule)
        .sort((a, b) => turnOf(a) - turnOf(b))
        .slice(0, MOST_LISTED[severity]);
      return own.filter((entry) => kept.includes(entry));
    });
  }

  summary(namesPages: boolean) {
    const { all, shown, listed } = this;
    const faults = listed.map(
      ({ rule, page, text, selector, widths, after, source, fix = rule.fix, count = 1, others }): Fault => {
        const more = Math.max(count - 1, others.size);
        return {
          rule: rule.name,
          severity: rule.severity,
          page: namesPages ? page : undefined,
          text: more > 0 ? `${text} (${more} more alike)` : text,
          selector,
          widths,
          after,
          source,
          fix,
        };
      },
    );
    const notes = [...this.notes];
    if (listed.length < shown.length)
      notes.push(
        `${shown.length - listed.length} more faults are not listed. Mend these, or narrow the check with only or within.`,
      );
    const ignored = all.filter(({ isIgnored }) => isIgnored).length;
    const hidden = { ignored: ignored || undefined, off: all.length - shown.length - ignored || undefined };
    const hasError = shown.some(({ rule }) => rule.severity === "error");
    const verdict: Verdict = hasError ? "fail" : this.notChecked.length > 0 ? "incomplete" : "pass";
    return { verdict, faults: JSON.parse(JSON.stringify(faults)) as Fault[], hidden, notes };
  }
}
